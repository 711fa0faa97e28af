"""The lesson that the page is to play: from its address, or else the one built into it."""

import json
from binascii import a2b_base64

from beatkeeper.rules.games import STEP_DECKS
from beatkeeper.saves import storage
from beatkeeper.saves.config_reader import read_config
from beatkeeper.setting_table import BY_KEY

from ...common import codes
from .files import PageFiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def opened(code: str, built_in: str, step: int) -> str:
    """A `Lesson` of types.d.ts, at that step if it is a unit. It touches nothing that is stored."""
    try:
        return json.dumps(_linked(code, step) if code else _built_in(json.loads(built_in)))
    except codes.NewerCodeError:
        return json.dumps({"problem": "newer"})
    except (ValueError, KeyError, TypeError, AttributeError):
        return json.dumps({"problem": "damaged"})


def for_the_day(installed: dict[str, str], date: str) -> dict[str, str]:
    """A new stamp begins a new lesson, so one link serves a class all term."""
    config = _config_in(installed)
    config["stamp"] += date
    return dict(installed, **{storage.CONFIG: storage.encode(config).hex()})


def _built_in(installed: dict[str, str]) -> dict[str, object]:
    config = _config_in(installed) if storage.CONFIG in installed else {}
    return _lesson(installed, config, config["stamp"] if config.get("locked") else "", None)


def _linked(code: str, step: int) -> dict[str, object]:
    fields, deck = codes.unpacked(codes.LESSON, code)
    installed = {storage.CONFIG: fields["config"].encode().hex()}
    if deck:
        installed[storage.DECK] = deck.hex()
    trial = storage.Store(PageFiles({}, installed))
    read_config(trial)
    if any(str(notice).endswith("too new") for notice in trial.notices):
        raise codes.NewerCodeError
    if trial.notices:
        raise ValueError("damaged")
    config = _config_in(installed)
    if not all(key in BY_KEY and BY_KEY[key].allows(it) for key, it in config["settings"].items()):
        raise codes.NewerCodeError  # the firmware would pass over it without a word
    shelf, is_a_unit = config["stamp"], bool(fields.get("unit"))
    if is_a_unit:  # its lessons share a shelf, so that one file hands in all their results
        config["stamp"] += f"-{step}-"
        config["settings"]["deck"] = STEP_DECKS[step - 1]
        installed[storage.CONFIG] = storage.encode(config).hex()
    return dict(_lesson(installed, config, shelf, str(fields["class"])), unit=is_a_unit)


def _lesson(
    installed: dict[str, str], config: "Any", shelf: str, linked_class: str | None
) -> dict[str, object]:
    return {
        "installed": installed,
        "shelf": shelf,
        "linked": linked_class is not None,
        "class": linked_class or "",
        "table": a2b_base64(config.get("table", "").encode()).decode(),
    }


def _config_in(installed: dict[str, str]) -> "Any":
    return storage.decode(bytes.fromhex(installed[storage.CONFIG]))
