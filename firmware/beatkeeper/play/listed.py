"""A position as the nested lists that `Game.position` gives and `Game.restore` takes."""

from binascii import a2b_base64, b2a_base64

from ..rules.war import War
from .match import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def listed(game: "Any") -> "list[Any]":
    position = game.snapshot()
    if not position.cards:
        return _to_list(position)
    cards = b2a_base64(position.cards).decode()[:-1]
    return _to_list(position) + [game.calls, game.right_calls, cards]


def restore(game: "Any", position: "list[Any]") -> None:
    holds_cards = game.kind.holds_cards
    game.return_to(_from_list(position[:-3] if holds_cards else position, game.seats))
    game.correction = game.real_cards.order = None
    if holds_cards:
        game.calls, game.right_calls, text = position[-3:]
        game.kind.return_to(game.match, a2b_base64(text))
        game.showing()  # raises unless every contender has a card of this deck


def _to_list(position: Position) -> "list[Any]":
    war = position.war
    return [
        position.stage,
        int(position.revealed),
        list(position.counts),
        position.pot,
        list(position.players),
        [war.fighters, [war.lays.get(seat, -1) for seat in position.seats]] if war else 0,
        [int(position.drawn), position.rounds, position.wars],
        [position.heat, position.heat_start_ms, list(position.heat_wins)],
    ]


def _from_list(listed: "list[Any]", seats: list[int]) -> Position:
    stage, revealed, counts, pot, players, war, (drawn, rounds, wars), heats = listed
    if war:
        lays = {seat: cards for seat, cards in zip(seats, war[1]) if cards >= 0}
        war = War(lays, war[0], decided=False)
    return Position(
        stage=stage,
        revealed=bool(revealed),
        seats=seats,
        roster=seats,
        counts=counts,
        pot=pot,
        players=players,
        war=war or None,
        drawn=bool(drawn),
        rounds=rounds,
        wars=wars,
        heat=heats[0],
        heat_start_ms=heats[1],
        heat_wins=heats[2],
        cards=b"",
    )
