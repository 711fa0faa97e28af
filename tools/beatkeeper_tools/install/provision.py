"""Turns --config and --deck into the files that go on a board."""

from argparse import Namespace
from pathlib import Path

from ..common.errors import UserError
from ..decks.deck_file import NO_CHOICE, Choice, read_deck
from ..decks.reading import Card
from .build import board_files
from .config_file import DeviceConfig, read_config
from .data_files import DATA, data_files


def read_inputs(
    config_path: Path | None, deck_path: Path | None, choice: Choice = NO_CHOICE
) -> tuple[DeviceConfig | None, list[Card] | None]:
    return (
        read_config(config_path) if config_path else None,
        read_deck(deck_path, choice) if deck_path else None,
    )


def inputs_of(arguments: Namespace) -> tuple[DeviceConfig | None, list[Card] | None]:
    return read_inputs(arguments.config, arguments.deck, Choice.of(arguments))


def files_to_install(config: DeviceConfig | None, deck: list[Card] | None) -> dict[str, bytes]:
    """All but main.py, by path on the board."""
    data = data_files(config, deck)
    return board_files() | {f"{DATA}/{name}": raw for name, raw in data.items()}


def require_rhythm_game(game: str, deck: list[Card] | None) -> None:
    if deck and game == "war":
        raise UserError("--deck holds rhythms, and war is played by rank. Use --game time-war.")
