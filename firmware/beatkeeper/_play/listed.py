"""A position as the nested lists that `Game.position` gives and `Game.restore` takes."""

from ..rules.war import War
from .match import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def to_list(position: Position) -> "list[Any]":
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


def from_list(listed: "list[Any]", seats: list[int]) -> Position:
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
