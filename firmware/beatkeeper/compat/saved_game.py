"""A game as JSON-ready data, and back. The firmware's saves are made by `saves.writer`."""

from ..play.game import Game
from ..saves import reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules.packed_deck import Rhythms


def to_data(game: Game) -> "list[Any]":
    """In the layout of version 1, which has no place for undo or for players who wait to join."""
    rules = game.rules
    options = [int(rules.everyone_joins), int(rules.equal_piles)]
    return [
        [rules.variant.name, rules.deck_size, rules.face_down, rules.short] + options,
        [game.seats, game.first, game.minutes, game.heat_minutes, int(game.counting)],
        game.fingerprint,
        game.elapsed_ms,
        game.position(),
    ]


def from_data(data: "Any", custom_deck: "Rhythms", seed: int) -> Game:
    """Raises ValueError, TypeError or LookupError for anything that is not a playable game."""
    return reader.read_game(data, custom_deck, seed)
