"""Every setting, once: the menus, the saved file and the host's config check all read TABLE."""

from .hints import Any, Value
from .modes import chosen_kind
from .rules.games import (
    GAME_NAMES,
    LAST_CARD,
    LEVEL_DECKS,
    LOSE,
    MAX_CARDS,
    MAX_FACE_DOWN,
    SEATS,
    STEP_DECKS,
    Variant,
)
from .words import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    V = TypeVar("V", bound=Value)

AUTO = "auto"  # whatever the chosen game normally uses
MIN_TEMPO, MAX_TEMPO = 20, 300
LONGEST_BAR = 16
_MATCH_MINUTES = 15  # a match of heats ends on time, so it cannot go without a limit
DRILL_NAMES = ("echo", "poison", "which-did-you-hear", "tap-it", "keep-the-beat", "which-is-longer")
_PARTS = ("off", "cards", "box-deals", "all-answer") + DRILL_NAMES
SUBDIVISIONS = ("none", "eighths", "triplets", "sixteenths")


def beats_listed(beats: list[str]) -> str:
    """Those that a bar can have."""
    numbers = [str(beat + 1) for beat in range(LONGEST_BAR)]
    return ",".join([number for number in numbers if number in beats]) or "none"


class Setting:
    """A switch if its default is a bool. Otherwise one of `words`, or a number within `span`.

    `menus` lists it by its `label`. An editor beeps for one that is `audible`, and steps from
    "auto" to the game's own value, which is the attribute `usual` of its variant. One that
    `lists_beats` also takes beats of a bar, in order, as in "1,4,6".
    """

    label = unit = hint = usual = ""
    menus: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    span: tuple[int, int] | None = None
    audible = lists_beats = False

    def __init__(
        self,
        key: str,
        default: Value,
        words: tuple[str, ...] = (),
        span: tuple[int, int] | None = None,
        **shown: object,
    ) -> None:
        self.key = key
        self.default = default
        if words:  # a default is left to the class, where it takes no memory
            self.words = words
        if span:
            self.span = span
        for name, value in shown.items():
            setattr(self, name, value)

    @property
    def is_a_switch(self) -> bool:
        return not self.span and len(self.words) in (0, 2)

    def allows(self, value: object) -> bool:
        if isinstance(value, bool) or isinstance(self.default, bool):
            return type(value) is type(self.default)
        if isinstance(value, int):
            return self.span is not None and self.span[0] <= value <= self.span[1]
        if self.lists_beats and isinstance(value, str):
            return value == beats_listed(value.split(","))
        return value in self.words

    def stepped(self, value: Value, step: int) -> Value:
        """The next value up or down. Words come before numbers; numbers stop at their ends."""
        if isinstance(value, bool):
            return not value
        words = self.words
        if not self.span:
            return words[(words.index(str(value)) + step) % len(words)]
        low, high = self.span
        number = value if isinstance(value, int) else low - len(words) + words.index(value)
        number = max(low - len(words), min(high, number + step))
        return number if number >= low else words[number - low]


_table: list[Setting] = []


def _declare(key: str, default: "V", *choices: Any, **shown: Any) -> "V":
    _table.append(Setting(key, default, *choices, **shown))
    return default


# A menu lists its settings in the order in which they are declared.
# fmt: off
class Declared:
    game: str = _declare(
        "game", "time-war", GAME_NAMES,
        menus=("play",), label="Game", hint="Which card game to play")
    tempo: int = _declare(
        "tempo", 80, (), (MIN_TEMPO, MAX_TEMPO), audible=True,
        menus=("speed",), label="Tempo", unit="BPM", hint="Beats in a minute")
    time_limit: int | str = _declare(
        "time_limit", AUTO, (AUTO, "none"), (1, 120), usual="minutes",
        menus=("play",), label="Time limit", unit="min", hint="Then most cards wins")
    volume: int = _declare(
        "volume", 4, (), (0, 5), audible=True,
        menus=("settings", "options"), label="Volume", hint="How loud it is. 0 is silent")

    pitch: int = _declare(
        "pitch", 3, (), (1, 6), audible=True,
        menus=("settings",), label="Pitch", hint="A note for each table")
    chant: bool = _declare(
        "chant", True,
        menus=("settings",), label="Chant", hint="Beeps say when to flip")
    ticking: bool = _declare(
        "ticking", True,
        menus=("settings",), label="Ticking", hint="Tick between chants")
    pickup_beats: int = _declare(
        "pickup_beats", 3, (), (1, 8),
        menus=("speed",), label="Pick-up", unit="beats", hint="Time to gather the cards")
    pace: str = _declare(
        "pace", "steady", ("steady", "ready"),
        menus=("speed",), label="Wait for winner", hint="They press when ready")
    thinking_beats: int = _declare(
        "thinking_beats", 4, (), (1, 8),
        menus=("speed",), label="Thinking", unit="beats", hint="Time to choose, in Hand of 4")
    loud_voice: int | str = _declare(
        "loud_voice", "off", ("off",), (1, 9), audible=True,
        menus=("hardware",), label="Loud voice", hint="Choose the loudest")

    step: int | str = _declare(
        "step", "deck", ("deck",), (1, len(STEP_DECKS)),
        menus=("practice",), label="Step", hint="Which notes the drills have")
    syllables: str = _declare(
        "syllables", "off", ("off", "kodaly", "takadimi", "counts"),
        menus=("practice",), label="Syllables", hint="Words under the notes")
    deck: str = _declare(
        "deck", "standard",
        ("standard", "beatkeeper", "custom") + LEVEL_DECKS,
        menus=("play", "practice"), label="Deck", hint="Time War's cards")
    device_deals: bool = _declare(
        "device_deals", False,
        label="Cards on screen", hint="Play with no deck")
    heats: int | str = _declare(
        "heats", "off", ("off",), (1, 10),
        menus=("play",), label="Short games", unit="min", hint="Deal again every few minutes")
    counting: bool = _declare(
        "counting", True,
        label="Count the cards", hint="Off: no press per round")
    all_answer: bool = _declare(
        "all_answer", False,
        label="All answer", hint="Each seat is marked")
    answer_beats: int = _declare(
        "answer_beats", 8, (), (2, 32),
        menus=("speed", "answers"), label="To answer", unit="beats", hint="Time, when all answer")

    deck_size: int | str = _declare(
        "deck_size", AUTO, (AUTO,), (len(SEATS), MAX_CARDS), usual="deck_size",
        menus=("rules",), label="Deck size", hint="Cards in play")
    face_down: int | str = _declare(
        "face_down", AUTO, (AUTO,), (0, MAX_FACE_DOWN), usual="face_down",
        menus=("rules",), label="Face down", hint="Cards laid in a war")
    short: str = _declare(
        "short", AUTO, (AUTO, LOSE, LAST_CARD),
        menus=("rules",), label="Short pile", hint="Too few cards for a war")
    everyone_joins: bool = _declare(
        "everyone_joins", False,
        menus=("rules",), label="All at war", hint="Everyone joins a war")
    equal_piles: bool = _declare(
        "equal_piles", False,
        menus=("rules",), label="Even piles", hint="Spare cards sit out")

    display: str = _declare(
        "display", "ssd1306", ("ssd1306", "sh1106", "ssd1315", "ssd1309"),
        menus=("hardware",), label="Display", hint="The screen's chip")
    flip: bool = _declare(
        "flip", False,
        menus=("hardware",), label="Flip", hint="Turn the picture round")
    language: str = _declare(
        "language", "en", LANGUAGES,
        label="Language", hint="Of the words on the screen")

    part_1: str = _declare(
        "part_1", AUTO, (AUTO,) + _PARTS[1:],
        menus=("lesson",), label="Part 1", hint="A new lesson starts here")
    part_2: str = _declare(
        "part_2", "all-answer", _PARTS,
        menus=("lesson",), label="Part 2", hint="What comes next")
    part_3: str = _declare(
        "part_3", "which-is-longer", _PARTS,
        menus=("lesson",), label="Part 3", hint="What comes next")
    part_4: str = _declare(
        "part_4", "tap-it", _PARTS,
        menus=("lesson",), label="Part 4", hint="What comes next")
    part_5: str = _declare(
        "part_5", "keep-the-beat", _PARTS,
        menus=("lesson",), label="Part 5", hint="What comes next")
    metronome_tempo: int = _declare(
        "metronome_tempo", 80, (), (MIN_TEMPO, MAX_TEMPO),
        label="Tempo", unit="BPM", hint="Beats in a minute")
    metronome_bar: int = _declare(
        "metronome_bar", 4, (), (1, LONGEST_BAR),
        menus=("clicks",), label="Bar", unit="beats", hint="Beats in a bar")
    metronome_subdivision: str = _declare(
        "metronome_subdivision", "none", SUBDIVISIONS + ("swing",),
        menus=("clicks",), label="Subdivide", hint="Clicks in between")
    metronome_sound: bool = _declare(
        "metronome_sound", True,
        menus=("clicks",), label="Sound", hint="Off: light only")
    metronome_timer: int | str = _declare(
        "metronome_timer", "off", ("off",), (1, 60),
        menus=("training",), label="Timer", unit="min", hint="Stop after this long")
    metronome_accents: str = _declare(
        "metronome_accents", "1", ("none",), lists_beats=True,
        menus=("clicks",), label="Accents", hint="Which beats are higher")
    metronome_goal: int | str = _declare(
        "metronome_goal", "off", ("off",), (MIN_TEMPO, MAX_TEMPO),
        menus=("options",), label="Goal", unit="BPM", hint="The tempo moves to this")
    metronome_rise: int = _declare(
        "metronome_rise", 4, (), (1, 20),
        menus=("training",), label="Rise by", unit="BPM", hint="Each step to the goal")
    metronome_every: int = _declare(
        "metronome_every", 4, (), (1, 16),
        menus=("training",), label="Rise every", unit="bars", hint="Between those steps")
    metronome_silent: int | str = _declare(
        "metronome_silent", "off", ("off",), (1, 8),
        menus=("training",), label="Silent", unit="bars", hint="Keep the beat yourself")
    metronome_heard: int = _declare(
        "metronome_heard", 2, (), (1, 8),
        menus=("training",), label="Heard", unit="bars", hint="Before each silence")
# fmt: on


TABLE = tuple(_table)
BY_KEY = {setting.key: setting for setting in TABLE}


def allowed(values: dict[str, Any]) -> dict[str, Value]:
    """A bad value costs only itself."""
    return {key: it for key, it in values.items() if key in BY_KEY and BY_KEY[key].allows(it)}


def heat_minutes(settings: Declared) -> int:
    """For the next deal, or 0 for a game without heats."""
    heats = settings.heats
    return heats if isinstance(heats, int) and chosen_kind(settings).counting else 0


def limit_minutes(settings: Declared, variant: Variant, in_heats: bool) -> int:
    """0 is no limit."""
    if isinstance(settings.time_limit, int):
        return settings.time_limit
    if in_heats:
        return _MATCH_MINUTES
    return variant.minutes if settings.time_limit == AUTO else 0
