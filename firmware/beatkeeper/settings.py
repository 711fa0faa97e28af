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
        label: str,
        default: "Value",
        hint: str,
        words: tuple[str, ...] = (),
        span: tuple[int, int] | None = None,
        unit: str = "",
    ) -> None:
        self.key = key
        self.label = label
        self.default = default
        self.hint = hint
        self.words = words
        self.span = span
        self.unit = unit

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

    def text(self, value: "Value") -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        if isinstance(value, int):
            return f"{value} {self.unit}".strip()
        return value.replace("-", " ")


_TEMPOS = (MIN_TEMPO, MAX_TEMPO)
TABLE = (
    Setting("game", "Game", "time-war", "", GAME_NAMES),
    Setting("tempo", "Tempo", 80, "Beats in a minute", (), _TEMPOS, "BPM"),
    Setting(
        "time_limit", "Time limit", AUTO, "Then most cards wins", (AUTO, "none"), (1, 120), "min"
    ),
    Setting("volume", "Volume", 4, "0 is silent", (), (0, 5)),
    Setting("pitch", "Pitch", 3, "Give each table its own", (), (1, 6)),
    Setting("pickup_beats", "Pick-up", 3, "Before the next chant", (), (1, 8), "beats"),
    Setting("thinking_beats", "Thinking", 4, "To choose from a hand", (), (1, 8), "beats"),
    Setting("ticking", "Ticking", True, "Tick between chants"),
    Setting("chant", "Chant", True, "Off: referee only"),
    Setting("counting", "Counting", True, "Off: no press per round"),
    Setting("deck", "Deck", "standard", "Time War's cards", ("standard", "beatkeeper", "custom")),
    Setting("device_deals", "Box deals", False, "Play with no deck"),
    Setting("heats", "Heats", "off", "House rule: short games", ("off",), (1, 10), "min"),
    Setting("deck_size", "Deck size", AUTO, "Cards in play", (AUTO,), (len(SEATS), MAX_CARDS)),
    Setting("face_down", "Face down", AUTO, "Cards laid in a war", (AUTO,), (0, MAX_FACE_DOWN)),
    Setting("short", "Short pile", AUTO, "Too few cards for a war", (AUTO, LOSE, LAST_CARD)),
    Setting("everyone_joins", "All at war", False, "Everyone joins a war"),
    Setting("equal_piles", "Even piles", False, "Spare cards sit out"),
    Setting("display", "Display", "ssd1306", "The screen's chip", ("ssd1306", "sh1106")),
    Setting("flip", "Flip", False, "Turn the picture round"),
    Setting("metronome_tempo", "Tempo", 80, "Beats in a minute", (), _TEMPOS, "BPM"),
    Setting("metronome_bar", "Bar", 4, "The first has an accent", (), (1, 9), "beats"),
    Setting("metronome_subdivision", "Subdivide", "none", "Clicks in between", SUBDIVISIONS),
    Setting("metronome_sound", "Sound", True, "Off: light only"),
    Setting("metronome_timer", "Timer", "off", "Stop after this long", ("off",), (1, 60), "min"),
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
