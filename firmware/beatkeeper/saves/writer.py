"""A game as the bytes of its file."""

from ..play.game import Game
from ..play.match import Position
from ..rules.games import SEATS
from . import layout
from .layout import seats_text
from .storage import encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def game_file(game: Game | None) -> bytes:
    if game is None:
        return encode(None)
    position = game.snapshot()
    now = _position_fields(position)
    data = _differing(_plan_fields(game), layout.PLAN)
    data.update(_differing(now, layout.POSITION))
    data["kind"] = game.kind.name
    if position.cards:
        data["cards"] = _cards(game, position) + game.kind.saved_bytes()
    else:
        data.update(_correction_fields(game))
    move = game.history[-1] if game.history else None
    if move and move.before.cards == position.cards:  # a second deck would not fit
        undo = data["undo"] = _differing(_position_fields(move.before), now)
        if move.called:
            undo["called"] = seats_text(move.called)
        if move.resets:
            undo["resets"] = 1
        raw = encode(data)
        if len(raw) <= layout.INLINE_BYTES:
            return raw
        del data["undo"]
    return encode(data)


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


def _correction_fields(game: Game) -> "dict[str, Any]":
    if not game.correction:
        return {}
    real, places = game.correction.real, range(len(SEATS) + 1)
    return {
        "real": {
            "owned": [real.owned.get(place, 0) for place in places],
            "laid": [real.laid.get(place, 0) for place in places],
            "up": int(real.face_up),
        },
        "ahead": [
            [int(call.at_war), seats_text(call.contenders), seats_text(call.called)]
            for call in game.correction.ahead[: layout.AHEAD_SAVED]
        ],
    }


def _cards(game: Game, position: Position) -> bytes:
    from . import card_order  # the screens of a dealt game have loaded it

    rows = 2 * len(position.seats)
    order = card_order.pack(position.cards[rows:], game.rules.deck_size)
    return bytes(game.kind.fingerprint.to_bytes(4, "big") + position.cards[:rows] + order)
