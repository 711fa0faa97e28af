"""A game as JSON-ready lists, and back. The layout is in docs/architecture.md."""

from .game import OVER, Game, Plan
from .rules.games import MAX_CARDS, MAX_FACE_DOWN, MIN_PLAYERS, SEATS, Rules
from .table_setup import dealt_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def to_data(game: Game) -> "list[Any]":
    rules = game.rules
    options = [int(rules.everyone_joins), int(rules.equal_piles)]
    return [
        [rules.variant.name, rules.deck_size, rules.face_down, rules.short] + options,
        [game.seats, game.first, game.minutes, game.heat_minutes, int(game.counting)],
        game.fingerprint,
        game.elapsed_ms,
        game.position(),
    ]


def from_data(data: "Any", custom_deck: list[str], seed: int) -> Game:
    """Raises ValueError, TypeError or LookupError for anything that is not a playable game."""
    (name, size, face_down, short, everyone, equal), table, fingerprint, elapsed_ms, position = data
    seats, first, minutes, heat_minutes, counting = table
    _require(len(seats) >= MIN_PLAYERS and seats == [seat for seat in SEATS if seat in seats])
    _require(len(seats) <= size <= MAX_CARDS and face_down <= MAX_FACE_DOWN)
    _require(_whole([size, face_down, first, minutes, heat_minutes, elapsed_ms]))
    rules = Rules(name, size, face_down, short, bool(everyone), bool(equal))
    plan = Plan(rules, seats, first, minutes, heat_minutes, bool(counting))
    game = dealt_game(plan, custom_deck, seed) if fingerprint else Game(plan)
    if game.fingerprint != fingerprint:
        game = dealt_game(plan, [], seed)
    _require(game.fingerprint == fingerprint)
    game.elapsed_ms = elapsed_ms
    game.restore(position)
    _check(game)
    return game


def _check(game: Game) -> None:
    referee = game.referee
    tallies = [referee.pot, referee.rounds, referee.wars, game.heat, game.left_ms or 0]
    _require(_whole(list(referee.counts.values()) + list(game.heat_wins.values()) + tallies))
    _require(0 <= game.stage <= OVER and 0 < referee.total <= MAX_CARDS)
    _require(bool(referee.contenders) and all(s in referee.players for s in referee.contenders))
    _require(all(referee.counts[seat] or referee.war for seat in referee.players))


def _whole(numbers: "list[Any]") -> bool:
    return all(isinstance(number, int) and number >= 0 for number in numbers)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a playable game")
