"""What `beatkeeper flash` installed beside the code: pins, settings, a lock and a deck."""

from ..hardware.pins import PINS
from ..hints import Fields, Rhythms
from ..settings import Settings
from .storage import SETTINGS


class Config:
    """Each installed file carries a stamp, so that its settings are applied once per install."""

    hidden_rows: tuple[str, ...] = ()  # of the menus, for hardware that the web page lacks

    def __init__(self, settings: Settings) -> None:
        self.pins = dict(PINS)
        self.locked = False
        self.code = ""  # the teacher's
        self.table = self.class_id = ""  # for the results
        self.rhythms: Rhythms = []  # the installed deck
        self.metre = ""  # that it states
        self.settings = settings
        self.stamps: dict[str, str] = {}  # of the files that have been applied
        self.part = 1  # of the lesson
        self.closed = 0  # the number of the last result of an earlier lesson
        self.best_streak = self.good_step = 0  # of a child who plays alone
        self.is_new = False  # the config has been applied just now, and so begins a lesson

    @property
    def has_a_lesson(self) -> bool:
        """A teacher has set the box up for a class."""
        parts = [key for key in self.settings.chosen if key.startswith("part_")]
        return bool(self.locked or self.table or parts)

    def settings_data(self) -> Fields:
        data: Fields = {"kind": SETTINGS, "settings": self.settings.chosen, "stamps": self.stamps}
        data.update(best_streak=self.best_streak, good_step=self.good_step)
        return dict(data, part=self.part, closed=self.closed)
