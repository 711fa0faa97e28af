"""The settings as they stand. They outlast their table, which play has no use for."""

from .hints import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .setting_table import Declared, Setting
else:
    Declared = object


class Settings(Declared):
    """It has an attribute for each row of the table."""

    def __init__(self, table: "tuple[Setting, ...]") -> None:
        self.chosen: dict[str, Value] = {}  # what was ever set; only this is saved
        self.edits = 0
        for setting in table:
            setattr(self, setting.key, setting.default)

    def get(self, key: str) -> Value:
        value: Value = getattr(self, key)
        return value

    def change(self, key: str, value: Value) -> None:
        setattr(self, key, value)
        self.chosen[key] = value
        self.edits += 1

    def change_if_new(self, key: str, value: Value) -> None:
        if value != self.get(key):
            self.change(key, value)

    def turn(self, setting: "Setting", step: int) -> None:
        self.change(setting.key, setting.stepped(self.get(setting.key), step))

    def adopt(self, values: dict[str, Value]) -> None:
        for key, value in values.items():
            self.change(key, value)


class Voice:
    """A tempo, volume and pitch that a screen uses in place of the settings'."""

    def __init__(self, settings: Settings, tempo: int = 0, pitch: int = 0) -> None:
        self.tempo = tempo or settings.tempo
        self.volume = settings.volume
        self.pitch = pitch or settings.pitch
        self.loud_voice = settings.loud_voice
