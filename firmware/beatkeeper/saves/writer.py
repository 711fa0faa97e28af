"""A game as the bytes of its file."""

from ..play.game import Game
from ..play.history import Move
from ..play.match import Position
from ..play.order import POT
from ..rules.games import SEATS
from . import card_order, layout
from .layout import UNDONE_SAVED, seats_text
from .storage import encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLACES = len(SEATS) + 1  # the pot, and then each seat


def game_file(game: Game) -> bytes:
    position = game.snapshot()
    now = _position_fields(position)
    data = _differing(_plan_fields(game), layout.PLAN)
    data.update(_differing(now, layout.POSITION))
    data["kind"] = game.kind.name
    if position.cards:
        data["cards"] = _cards(game, position) + game.kind.saved_bytes()
    elif game.correction or game.real_cards.order:
        data.update(_correction_fields(game))
    moves = game.history.latest(1 if position.cards else layout.MOVES_SAVED)
    while moves and moves[0].before.cards == position.cards:  # a second deck would not fit
        data["moves"] = _moves(moves, now)
        raw = encode(data)
        if len(raw) <= layout.INLINE_BYTES or _needs_them_all(game, moves):
            return raw
        del data["moves"], moves[0]
    return encode(data)


def _moves(moves: list[Move], now: "dict[str, Any]") -> "list[Any]":
    listed: list[Any] = []
    follows = False
    for before, called, resets in moves:
        fields = {} if follows and called else _differing(_position_fields(before), now)
        if called:
            fields["called"] = seats_text(called)
        if resets:
            fields["resets"] = 1
        listed.append(fields["called"] if follows and called else fields)
        follows = called and before.roster == before.seats
    return listed


def _needs_them_all(game: Game, moves: list[Move]) -> bool:
    calls = sum([1 for move in moves if move.called])
    undone = len(game.correction.undone) if game.correction else 0
    return bool(moves[0].called) and calls + undone <= layout.CALLS_SAVED


def _differing(fields: "dict[str, Any]", others: "dict[str, Any]") -> "dict[str, Any]":
    return {name: value for name, value in fields.items() if value != others.get(name)}


def _plan_fields(game: Game) -> "dict[str, Any]":
    rules, clock = game.rules, game.clock
    fields = {
        "game": rules.variant.name,
        "size": rules.deck_size,
        "down": rules.face_down,
        "short": rules.short,
        "all": int(rules.everyone_joins),
        "even": int(rules.equal_piles),
        "first": game.first,
        "limit": clock.minutes,
        "heats": clock.heat_minutes,
        "ms": clock.elapsed_ms,
    }
    fields.update(game.kind.saved_fields())
    return fields


def _position_fields(position: Position) -> "dict[str, Any]":
    seats, war = position.seats, position.war
    fields = {
        "stage": position.stage,
        "up": int(position.revealed),
        "seats": seats_text(seats),
        "next": "" if position.roster == seats else seats_text(position.roster),
        "war": "".join([str(war.lays.get(seat, "-")) for seat in seats]) if war else "",
        "drawn": int(position.drawn),
        "rounds": position.rounds,
        "wars": position.wars,
        "heat": position.heat,
        "began": position.heat_start_ms,
        "wins": list(position.heat_wins) if any(position.heat_wins) else [],
    }
    if not position.cards:
        spent = [seat for seat in position.players if not position.counts[seats.index(seat)]]
        fields.update(counts=list(position.counts), pot=position.pot, spent=seats_text(spent))
    return fields


def _cards(game: Game, position: Position) -> bytes:
    rows = 2 * len(position.seats)
    order = card_order.pack(position.cards[rows:], game.rules.deck_size)
    return bytes(game.kind.fingerprint.to_bytes(4, "big") + position.cards[:rows] + order)


def _correction_fields(game: Game) -> "dict[str, Any]":
    correction, order = game.correction, game.real_cards.order
    data: dict[str, Any] = {}
    if order:
        data["order"] = [int(field) for field in order]
    if correction:
        real, undone = correction.real, correction.undone
        data["real"] = {
            "owned": [real.owned.get(place, 0) for place in range(_PLACES)],
            "laid": [real.laid.get(place, 0) for place in range(_PLACES)],
            "up": int(real.face_up),
        }
        changes = [step for step in undone[UNDONE_SAVED:] if not hasattr(step, "called")]
        data["undone"] = " ".join(
            [_step_text(step) for step in undone[:UNDONE_SAVED] + changes[-1:]]
        )
        if len(undone) > UNDONE_SAVED:
            data["order"] = [0, 0, POT, 1]
    return data


def _step_text(step: "Any") -> str:
    """A `Call` or a `Seating`, whose module only refereed play has loaded."""
    if not hasattr(step, "called"):
        return f"s:{seats_text(step.roster)}:{seats_text(step.newcomers)}"
    return f"{'w' if step.at_war else 'c'}:{seats_text(step.contenders)}:{seats_text(step.called)}"
