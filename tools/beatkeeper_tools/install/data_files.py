"""A config and a deck, as the files that the firmware reads at power-on."""

import base64
import secrets
from collections import Counter

from beatkeeper.hardware.board import FOLDER
from beatkeeper.saves import storage
from beatkeeper.saves.deck_packing import packed
from beatkeeper.saves.layout import FILES, RESULTS, VOLUME, kind_of_file

from ..decks.built_in import built_in_name
from ..decks.deck_file import numbered
from ..decks.reading import Card
from ..results.labels import LABELS
from .config_file import DeviceConfig

DATA = FOLDER.lstrip("/")


def is_saved(name: str) -> bool:
    """Whether a box or a page keeps a file of that name. Only results are numbered, and always."""
    if kind_of_file(name) in (RESULTS, VOLUME):
        return name != kind_of_file(name)
    return name == LABELS or name in FILES


def data_files(
    config: DeviceConfig | None, deck: list[Card] | None, stamp: str = ""
) -> dict[str, bytes]:
    """A new stamp each time makes the device take the settings, whatever was changed on it."""
    stamp = stamp or secrets.token_hex(4)
    files = {}
    if config:
        table = base64.b64encode(config.table.encode()).decode()  # any name, in ASCII
        optional = {"code": config.teacher_code, "table": table, "class": config.class_id}
        files[storage.CONFIG] = storage.encode(
            {
                "kind": storage.CONFIG,
                "stamp": stamp,
                "settings": config.settings,
                "pins": config.pins,
                "locked": config.locked,
            }
            | {name: text for name, text in optional.items() if text}
        )
    if deck:
        rhythms = [card.notes for card in deck]
        copies = Counter(rhythms)
        places = list(copies.elements())
        fields = packed(stamp, list(copies.items()))
        fields["numbered"] = [places.index(card.notes) for card in numbered(deck)]
        if deck[0].metre:
            fields["metre"] = deck[0].metre
        elif not any(card.name for card in deck):
            fields["chosen"] = built_in_name(rhythms) or "custom"
        files[storage.DECK] = storage.encode(fields)
    return files
