"""Turns --config and --deck into the files that the firmware reads at power-on."""

import base64
import secrets
from argparse import Namespace
from collections import Counter
from pathlib import Path

from beatkeeper.saves import storage
from beatkeeper.saves.deck_packing import packed

from ..common.errors import UserError
from ..decks.built_in import built_in_name
from ..decks.deck_file import NO_CHOICE, Card, Choice, numbered, read_deck
from .build import board_files
from .config_file import DeviceConfig, read_config

DATA = storage.FOLDER.lstrip("/")


def read_inputs(
    config_path: Path | None, deck_path: Path | None, choice: Choice = NO_CHOICE
) -> tuple[DeviceConfig | None, list[Card] | None]:
    return (
        read_config(config_path) if config_path else None,
        read_deck(deck_path, choice) if deck_path else None,
    )


def inputs_of(arguments: Namespace) -> tuple[DeviceConfig | None, list[Card] | None]:
    return read_inputs(arguments.config, arguments.deck, Choice.of(arguments))


def data_files(config: DeviceConfig | None, deck: list[Card] | None) -> dict[str, bytes]:
    """A new stamp each time makes the device take the settings, whatever was changed on it."""
    stamp = secrets.token_hex(4)
    files = {}
    if config:
        table = base64.b64encode(config.table.encode()).decode()  # any name, in ASCII
        optional = {"code": config.teacher_code, "table": table}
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
        if not any(card.name for card in deck):
            fields["chosen"] = built_in_name(rhythms) or "custom"
        files[storage.DECK] = storage.encode(fields)
    return files


def files_to_install(config: DeviceConfig | None, deck: list[Card] | None) -> dict[str, bytes]:
    """All but main.py, by path on the board."""
    data = data_files(config, deck)
    return board_files() | {f"{DATA}/{name}": raw for name, raw in data.items()}


def require_rhythm_game(game: str, deck: list[Card] | None) -> None:
    if deck and game == "war":
        raise UserError("--deck holds rhythms, and war is played by rank. Use --game time-war.")
