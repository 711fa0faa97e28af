"""Makes a `Config` from the saved settings, and then from the installed config and deck."""

from ..hardware.pins import HEADER_GPIOS, NO_PIN, OWN_LED, PINS, i2c_bus
from ..hints import Any, Fields
from ..loader import imported
from ..rules.games import MAX_CARDS, METRE_NAMES, SEATS
from ..setting_table import TABLE, allowed
from ..settings import Settings
from .config import Config
from .layout import require
from .storage import CONFIG, DECK, SETTINGS, Store


def read_config(store: Store) -> Config:
    config = Config(Settings(TABLE))
    store.load(SETTINGS, lambda data: _take_saved(config, data), upgrade=True)
    config.settings.edits = 0
    store.load(CONFIG, lambda data: _take_config(config, data), upgrade=True)
    store.load(DECK, lambda data: _take_deck(config, data), upgrade=True)
    return config


def _take_saved(config: Config, data: Any) -> None:
    stamps = {name: data["stamps"].get(name, "") for name in (CONFIG, DECK)}
    require(all(isinstance(stamp, str) for stamp in stamps.values()))
    part, closed = data["part"], data["closed"]
    require(type(part) is int and type(closed) is int and part > 0 and closed >= 0)
    streak, good_step = int(data.get("best_streak", 0)), int(data.get("good_step", 0))
    config.settings.adopt(allowed(data["settings"]))
    config.best_streak, config.good_step = streak, good_step
    config.part, config.closed = part, closed
    config.stamps = {name: stamp for name, stamp in stamps.items() if stamp}


def _take_config(config: Config, data: Any) -> None:
    pins = {name: data["pins"].get(name, usual) for name, usual in PINS.items()}
    locked = bool(data["locked"])
    code, table = data.get("code", ""), data.get("table", "")
    require(_can_be_wired(pins) and isinstance(table, str) and not code.strip("123456"))
    # A released box saved no stamp for a config that had no settings.
    is_new = config.stamps.get(CONFIG, "" if data["settings"] else data["stamp"]) != data["stamp"]
    _apply_once(config, CONFIG, data["stamp"], data["settings"])
    config.is_new, config.class_id = is_new, str(data.get("class", ""))
    config.pins, config.locked, config.code, config.table = pins, locked, code, table


def _take_deck(config: Config, data: Any) -> None:
    """A box with no deck starts sooner without these. One at a time, they take less stack."""
    imported("rules.values")
    make = imported("rules.packed_deck").PackedDeck
    rhythms = make(data["notes"], data["cards"], data["crc"], data["width"], data["numbered"])
    require(len(SEATS) <= len(rhythms) <= MAX_CARDS)
    metre, chosen = data.get("metre", ""), {"deck": data["chosen"]}
    require(not metre or metre in METRE_NAMES)
    if not config.is_new:  # a deck that comes by itself is meant for the drills too
        chosen["step"] = "deck"
    _apply_once(config, DECK, data["stamp"], chosen)
    config.rhythms, config.metre = rhythms, metre


def _apply_once(config: Config, name: str, stamp: str, settings: Fields) -> None:
    require(isinstance(stamp, str))
    if config.stamps.get(name) != stamp:
        config.settings.adopt(allowed(settings))
        config.stamps[name] = stamp
        config.settings.edits += 1


def _can_be_wired(pins: dict[str, int]) -> bool:
    wired = [pins[name] for name in pins if name != "led" or pins[name] not in (OWN_LED, NO_PIN)]
    gpios, sda, scl = set(wired), pins["sda"], pins["scl"]
    if len(gpios) != len(wired) or not all(type(g) is int and g in HEADER_GPIOS for g in gpios):
        return False
    return sda % 2 == 0 and scl % 2 == 1 and i2c_bus(sda) == i2c_bus(scl)
