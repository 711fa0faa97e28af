"""Every setting, once: the menus, the saved file and the host's config check all read TABLE."""

from .rules.games import GAME_NAMES, LAST_CARD, LOSE, MAX_CARDS, MAX_FACE_DOWN, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Value = int | str | bool

AUTO = "auto"  # whatever the chosen game normally uses
MIN_TEMPO, MAX_TEMPO = 20, 300
SUBDIVISIONS = ("none", "eighths", "triplets", "sixteenths")


class Setting:
    """A switch if its default is a bool. Otherwise one of `words`, or a number within `span`."""

    def __init__(
        self,
        key: str,
        default: "Value",
        words: tuple[str, ...] = (),
        span: tuple[int, int] | None = None,
    ) -> None:
        self.key = key
        self.default = default
        self.words = words
        self.span = span

    def allows(self, value: object) -> bool:
        if isinstance(value, bool) or isinstance(self.default, bool):
            return type(value) is type(self.default)
        if isinstance(value, int):
            return self.span is not None and self.span[0] <= value <= self.span[1]
        return value in self.words

    def stepped(self, value: "Value", step: int) -> "Value":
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


_TEMPOS = (MIN_TEMPO, MAX_TEMPO)
TABLE = (
    Setting("game", "time-war", GAME_NAMES),
    Setting("tempo", 80, (), _TEMPOS),
    Setting("time_limit", AUTO, (AUTO, "none"), (1, 120)),
    Setting("volume", 4, (), (0, 5)),
    Setting("pitch", 3, (), (1, 6)),
    Setting("pickup_beats", 3, (), (1, 8)),
    Setting("thinking_beats", 4, (), (1, 8)),
    Setting("ticking", True),
    Setting("chant", True),
    Setting("counting", True),
    Setting("deck", "standard", ("standard", "beatkeeper", "custom")),
    Setting("device_deals", False),
    Setting("heats", "off", ("off",), (1, 10)),
    Setting("deck_size", AUTO, (AUTO,), (len(SEATS), MAX_CARDS)),
    Setting("face_down", AUTO, (AUTO,), (0, MAX_FACE_DOWN)),
    Setting("short", AUTO, (AUTO, LOSE, LAST_CARD)),
    Setting("everyone_joins", False),
    Setting("equal_piles", False),
    Setting("display", "ssd1306", ("ssd1306", "sh1106")),
    Setting("flip", False),
    Setting("metronome_tempo", 80, (), _TEMPOS),
    Setting("metronome_bar", 4, (), (1, 9)),
    Setting("metronome_subdivision", "none", SUBDIVISIONS),
    Setting("metronome_sound", True),
    Setting("metronome_timer", "off", ("off",), (1, 60)),
)
BY_KEY = {setting.key: setting for setting in TABLE}


class Settings:
    game: str
    tempo: int
    time_limit: int | str
    volume: int
    pitch: int
    pickup_beats: int
    thinking_beats: int
    ticking: bool
    chant: bool
    counting: bool
    deck: str
    device_deals: bool
    heats: int | str
    deck_size: int | str
    face_down: int | str
    short: str
    everyone_joins: bool
    equal_piles: bool
    display: str
    flip: bool
    metronome_tempo: int
    metronome_bar: int
    metronome_subdivision: str
    metronome_sound: bool
    metronome_timer: int | str

    def __init__(self) -> None:
        self.chosen: dict[str, Value] = {}  # what was ever set; only this is saved
        self.edits = 0
        for setting in TABLE:
            setattr(self, setting.key, setting.default)

    def get(self, key: str) -> "Value":
        value: Value = getattr(self, key)
        return value

    def change(self, key: str, value: "Value") -> None:
        setattr(self, key, value)
        self.chosen[key] = value
        self.edits += 1

    def step(self, key: str, step: int) -> None:
        self.change(key, BY_KEY[key].stepped(self.get(key), step))

    def adopt(self, values: "dict[str, Any]") -> None:
        """Take each value that is allowed; a bad one costs only itself."""
        for key, value in values.items():
            if key in BY_KEY and BY_KEY[key].allows(value):
                self.change(key, value)
