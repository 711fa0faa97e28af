"""A game as JSON-ready lists, and back. The layout is in docs/architecture.md."""

from binascii import a2b_base64, b2a_base64, crc32

from .game import OVER, Game
from .rules.decks import faces_for
from .rules.games import MAX_CARDS, MIN_PLAYERS, SEATS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules.dealer import Shuffle


def to_data(game: Game) -> "list[Any]":
    rules = game.rules
    position = game.position()
    position[-1] = [b2a_base64(row).decode().strip() for row in position[-1]]
    options = [int(rules.everyone_joins), int(rules.equal_piles)]
    return [
        [rules.variant.name, rules.deck_size, rules.face_down, rules.short] + options,
        [game.seats, game.first, game.minutes, game.heat_minutes, int(game.counting)],
        _fingerprint(game.cards) if game.cards else 0,
        game.elapsed_ms,
        position,
    ]


def from_data(data: "Any", custom_deck: list[str], shuffle: "Shuffle") -> Game:
    """Raises ValueError, TypeError or LookupError for anything that is not a playable game."""
    (name, size, face_down, short, everyone, equal), table, fingerprint, elapsed_ms, position = data
    seats, first, minutes, heat_minutes, counting = table
    _require(len(seats) >= MIN_PLAYERS and seats == [seat for seat in SEATS if seat in seats])
    _require(len(seats) <= size <= MAX_CARDS and _whole([face_down, first, minutes, heat_minutes]))
    rules = Rules(name, size, face_down, short, bool(everyone), bool(equal))
    cards = None
    if fingerprint:
        decks = (faces_for(rules, []), faces_for(rules, custom_deck))
        cards = {_fingerprint(deck): deck for deck in decks}[fingerprint]
    game = Game(rules, seats, first, minutes, heat_minutes, bool(counting), cards, shuffle)
    game.elapsed_ms = elapsed_ms
    game.restore(position[:-1] + [[a2b_base64(row) for row in position[-1]]])
    _check(game)
    return game


def _check(game: Game) -> None:
    referee = game.referee
    tallies = [referee.pot, referee.rounds, referee.wars, game.elapsed_ms, game.left_ms or 0]
    _require(_whole(list(referee.counts.values()) + list(game.heat_wins.values()) + tallies))
    _require(0 <= game.stage <= OVER and 0 < referee.total <= MAX_CARDS)
    _require(all(seat in game.seats for seat in referee.players + referee.contenders))
    _require(bool(referee.war) or all(referee.counts[seat] for seat in referee.players))
    _require(bool(referee.contenders) and (not game.cards or bool(game.showing())))


def _fingerprint(cards: list[str]) -> int:
    """Tells which deck the saved card numbers belong to."""
    return int(crc32(",".join(cards).encode()))


def _whole(numbers: "list[Any]") -> bool:
    return all(isinstance(number, int) and number >= 0 for number in numbers)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a playable game")
