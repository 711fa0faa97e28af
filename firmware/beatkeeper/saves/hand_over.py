"""What the saved files leave out, carried across a restart of the interpreter."""

import io

from ..play.history import UNDO_DEPTH, Move
from ..play.match import OVER, Position
from ..rules.war import War
from .layout import require
from .storage import HAND_OVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..play.game import Game

    Games = tuple[Game | None, ...]

RESIDENT = False
_WAR = 7  # its place in a Position, whose last field is the cards


def can_carry(games: "Games") -> bool:
    """A correction, or the misses of a game in which all still answer, are saved only in part."""
    game = games[0]
    answering = game and game.kind.has_results and game.begun and game.stage != OVER
    return not (answering or any(game and game.correction for game in games))


def to_data(games: "Games", seats: list[int]) -> "dict[str, Any]":
    moves = [game.history.latest(UNDO_DEPTH) if game else [] for game in games]
    histories = [[_listed(move) for move in each] for each in moves]
    restored = [bool(game and game.real_cards.restored) for game in games]
    data = {"seats": seats, "histories": histories, "restored": restored, "ms": _clocks(games)}
    cards = b"".join([move.before.cards for each in moves for move in each])
    return dict(data, kind=HAND_OVER, cards=cards)


def take(data: "Any", games: "Games") -> list[int]:
    """Gives each game its whole history back, and returns the seats."""
    require(data["ms"] == _clocks(games))  # or they are other games
    cards = io.BytesIO(data["cards"])
    for game, history, restored in zip(games, data["histories"], data["restored"]):
        if game:
            moves = [_move(cards, *listed) for listed in history]
            while game.history:
                game.history.pop()
            for move in moves:
                game.history.append(move)
            game.real_cards.restored = restored
    return list(data["seats"])


def _clocks(games: "Games") -> list[int]:
    return [game.clock.elapsed_ms if game else -1 for game in games]


def _listed(move: Move) -> "list[Any]":
    fields, war = list(move.before), move.before.war
    fields[_WAR] = war and [list(war.lays.items()), war.fighters, war.decided]
    fields[-1] = len(move.before.cards)  # which follow the JSON
    return [fields, move.called, move.resets]


def _move(cards: io.BytesIO, fields: "list[Any]", called: list[int], resets: bool) -> Move:
    war = fields[_WAR]
    fields[_WAR] = war and War(dict(war[0]), war[1], war[2])
    fields[-1] = cards.read(fields[-1])
    return Move(Position(*fields), tuple(called), resets)
