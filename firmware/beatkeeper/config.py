"""What `beatkeeper flash` installed beside the code: pins, settings, a lock and a deck."""

from .pins import PINS
from .rules.games import MAX_CARDS, SEATS
from .settings import Settings
from .storage import CONFIG, DECK, SETTINGS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Config:
    """Each installed file carries a stamp, so that its settings are applied once per install."""

    def __init__(self, store: Store) -> None:
        self.pins = dict(PINS)
        self.locked = False
        self.custom_deck: list[str] = []
        self.settings = Settings()
        self._stamps: dict[str, str] = {}
        store.load(SETTINGS, self._take_saved)
        self.settings.edits = 0
        store.load(CONFIG, self._take_config)
        store.load(DECK, self._take_deck)

    def settings_data(self) -> "dict[str, Any]":
        return {"settings": self.settings.chosen, "stamps": self._stamps}

    def _take_saved(self, data: "Any") -> None:
        self._stamps = dict(data["stamps"])
        self.settings.adopt(data["settings"])

    def _take_config(self, data: "Any") -> None:
        pins = {name: int(data["pins"].get(name, usual)) for name, usual in PINS.items()}
        self._apply_once(CONFIG, data["stamp"], data["settings"])
        self.pins, self.locked = pins, bool(data["locked"])

    def _take_deck(self, data: "Any") -> None:
        cards = [card for card, copies in data["cards"] for _ in range(copies)]
        if not len(SEATS) <= len(cards) <= MAX_CARDS:
            raise ValueError("not a deck")
        self._apply_once(DECK, data["stamp"], {"deck": "custom"})
        self.custom_deck = cards

    def _apply_once(self, name: str, stamp: str, settings: "dict[str, Any]") -> None:
        if self._stamps.get(name) != stamp:
            self.settings.adopt(settings)
            self._stamps[name] = stamp
