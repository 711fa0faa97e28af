"""The moves that UNDO can take back."""

from collections import namedtuple

UNDO_DEPTH = 22  # twenty rulings, and then a recount and the end of the game

# `before` is a Position. `called` is empty unless the move was a call. After a move that `resets`
# the counts, such as a recount or a deal, it is unknown where the real cards were before.
Move = namedtuple("Move", ("before", "called", "resets"))


class History:
    def __init__(self) -> None:
        self._moves: list[Move] = []

    def __len__(self) -> int:
        return len(self._moves)

    def __getitem__(self, place: int) -> Move:
        return self._moves[place]

    def append(self, move: Move) -> None:
        self._moves.append(move)
        del self._moves[:-UNDO_DEPTH]

    def pop(self) -> Move:
        return self._moves.pop()

    def latest(self, moves: int) -> list[Move]:
        return self._moves[-moves:]
