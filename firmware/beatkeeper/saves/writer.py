"""A game as the bytes of its file."""

from ..hints import Any, Fields
from ..play.game import Game
from ..play.match import Move, Position
from ..rules.games import seats_in_a_word
from . import card_order, layout
from .storage import encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.dealt import Dealt


def game_file(game: Game) -> bytes:
    position = game.snapshot()
    now = _position_fields(position)
    data = _differing(_plan_fields(game), layout.PLAN)
    data.update(_differing(now, layout.POSITION))
    data["kind"] = game.kind.name
    if position.cards:
        data["cards"] = _cards(game, position)
    moves = game.match.history[-1 if position.cards else -layout.MOVES_SAVED :]
    while moves and moves[0].before.cards == position.cards:  # a second deck would not fit
        data["moves"] = _moves(moves, now)
        raw = encode(data)
        if len(raw) <= layout.INLINE_BYTES or _needs_them_all(moves, data.get("undone", "")):
            return raw
        del data["moves"], moves[0]
    return encode(data)


def _moves(moves: list[Move], now: Fields) -> list[Any]:
    listed: list[Any] = []
    follows = False
    for before, called, resets in moves:
        fields = {} if follows and called else _differing(_position_fields(before), now)
        if called:
            fields["called"] = seats_in_a_word(called)
        if resets:
            fields["resets"] = 1
        listed.append(fields["called"] if follows and called else fields)
        follows = called and before.roster == before.seats
    return listed


def _needs_them_all(moves: list[Move], undone: str) -> bool:
    calls = sum([1 for move in moves if move.called])
    return bool(moves[0].called) and calls + len(undone.split()) <= layout.CALLS_SAVED


def _differing(fields: Fields, others: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value != others.get(name)}


def _plan_fields(game: Game) -> Fields:
    rules, clock = game.rules, game.match.clock
    fields = {
        "game": rules.variant.name,
        "size": rules.deck_size,
        "down": rules.face_down,
        "short": rules.short,
        "all": int(rules.everyone_joins),
        "even": int(rules.equal_piles),
        "first": game.match.first,
        "limit": clock.minutes,
        "heats": clock.heat_minutes,
        "ms": clock.elapsed_ms,
        "won": game.won_before,
    }
    fields.update(game.kind.saved_fields())
    return fields


def _position_fields(position: Position) -> Fields:
    seats, war = position.seats, position.war
    fields = {
        "stage": position.stage,
        "up": int(position.revealed),
        "seats": seats_in_a_word(seats),
        "next": "" if position.roster == seats else seats_in_a_word(position.roster),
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
        fields.update(counts=list(position.counts), pot=position.pot, spent=seats_in_a_word(spent))
    return fields


def _cards(game: Game, position: Position) -> bytes:
    kind: Dealt = game.kind  # type: ignore[assignment]
    rows = 2 * len(position.seats)
    order = card_order.pack(position.cards[rows:], game.rules.deck_size)
    deck = kind.fingerprint.to_bytes(4, "big")
    return bytes(deck + position.cards[:rows] + order + kind.saved_bytes())
