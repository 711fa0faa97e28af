"""What `beatkeeper flash` installed beside the code: pins, settings, a lock and a deck."""

from ._saves.layout import require
from .pins import HEADER_GPIOS, PINS, i2c_bus
from .rules.games import MAX_CARDS, SEATS
from .settings import Settings
from .storage import CONFIG, DECK, SETTINGS, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules._packed_deck import Rhythms


class Config:
    """Each installed file carries a stamp, so that its settings are applied once per install."""

    def __init__(self, store: Store) -> None:
        self.pins = dict(PINS)
        self.locked = False
        self._code = self._table = ""  # the teacher's, and the name for the results
        self.rhythms: Rhythms = []  # the installed deck
        self.settings = Settings()
        self._stamps: dict[str, str] = {}
        store.load(SETTINGS, self._take_saved, upgrade=True)
        self.settings.edits = 0
        store.load(CONFIG, self._take_config, upgrade=True)
        store.load(DECK, self._take_deck, upgrade=True)

    @property
    def custom_deck(self) -> list[str]:
        return [self.rhythms[place] for place in range(len(self.rhythms))]

    @custom_deck.setter
    def custom_deck(self, cards: list[str]) -> None:
        self.rhythms = cards

    @property
    def _guards_game(self) -> bool:
        """In a class, the game is not to be ended or changed by a stray press."""
        settings = self.settings
        return self.locked and bool(self._code or settings.heats != "off" or settings.all_answer)

    def settings_data(self) -> "dict[str, Any]":
        return {"kind": SETTINGS, "settings": self.settings.chosen, "stamps": self._stamps}

    def _take_saved(self, data: "Any") -> None:
        stamps = {name: data["stamps"].get(name, "") for name in (CONFIG, DECK)}
        require(all(isinstance(stamp, str) for stamp in stamps.values()))
        self.settings.adopt(data["settings"])
        self._stamps = {name: stamp for name, stamp in stamps.items() if stamp}

    def _take_config(self, data: "Any") -> None:
        pins = {name: data["pins"].get(name, usual) for name, usual in PINS.items()}
        locked = bool(data["locked"])
        code, table = data.get("code", ""), data.get("table", "")
        require(_can_be_wired(pins) and isinstance(table, str) and not code.strip("123456"))
        self._apply_once(CONFIG, data["stamp"], data["settings"])
        self.pins, self.locked, self._code, self._table = pins, locked, code, table

    def _take_deck(self, data: "Any") -> None:
        from .rules._packed_deck import PackedDeck  # most boxes have no deck installed

        rhythms = PackedDeck(
            data["notes"], data["cards"], data["crc"], data["width"], data["numbered"]
        )
        require(len(SEATS) <= len(rhythms) <= MAX_CARDS)
        self._apply_once(DECK, data["stamp"], {"deck": data["chosen"]})
        self.rhythms = rhythms

    def _apply_once(self, name: str, stamp: str, settings: "dict[str, Any]") -> None:
        require(isinstance(stamp, str))
        if self._stamps.get(name) != stamp:
            self.settings.adopt(settings)
            self._stamps[name] = stamp


def _can_be_wired(pins: dict[str, int]) -> bool:
    gpios, sda, scl = set(pins.values()), pins["sda"], pins["scl"]
    if len(gpios) != len(pins) or not all(type(g) is int and g in HEADER_GPIOS for g in gpios):
        return False
    return sda % 2 == 0 and scl % 2 == 1 and i2c_bus(sda) == i2c_bus(scl)
