"""What the loop's chores cost on this very board, in time and in memory."""

from .board import UNKNOWN_FREE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

_FIRST_LITTER_BYTES = 4_000  # from one chore, until that has been measured
_RESERVE_BYTES = 16_000  # for a picture of notation, which leaves several chores' litter
_TIGHT_BYTES = 32_000  # with less, the gaps in the heap may all be too short for a save
_COLLECTION_MS = 5_000  # even a loop with no chores leaves a little

_WEIGH, _COLLECT, _REWEIGH = range(3)


class Cost:
    """How much time to leave for a chore: the most that it has lately taken, and a quarter more.

    A guess is added for what has not been seen yet. Each measurement halves it. The most that
    it has taken fades over about `memory` measurements.
    """

    def __init__(self, guess_us: int, memory: int = 128) -> None:
        self._memory = memory
        self.us = self._guess_us = guess_us
        self._worst_us = 0

    def note(self, took_us: int) -> None:
        took_us = min(took_us, 2 * self.us)  # so that one freak does not slow everything
        self._worst_us = max(took_us, self._worst_us - self._worst_us // self._memory)
        self._guess_us //= 2
        self.us = self._worst_us + self._worst_us // 4 + self._guess_us


class Heap:
    """Has garbage collected in the gaps, as a full heap would collect by itself, across a beat.

    Asking how much is free takes a third as long as collecting. So it is asked only before and
    after a collection, which tells how many chores the heap has room for.
    """

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._litter = _FIRST_LITTER_BYTES
        self._collected_ms = 0
        self._free = UNKNOWN_FREE_BYTES
        self.chores = 0  # since it had that much free
        self._step = _REWEIGH
        self.tight = False  # as it was weighed just after a collection

    @property
    def crowded(self) -> bool:
        """No other chore should go first."""
        reserve = max(2 * self._free // 5, min(_RESERVE_BYTES, 3 * self._free // 5))
        return self._free - self.chores * self._litter < reserve

    def wants_tidying(self, now_ms: int, sparingly: bool) -> bool:
        if now_ms - self._collected_ms >= _COLLECTION_MS:
            return True
        littered = self._step != _WEIGH or 3 * self.chores * self._litter >= self._free
        return littered and not sparingly

    def code_was_loaded(self) -> None:
        self._step = _REWEIGH

    def tidy(self, now_ms: int) -> None:
        """One step, as all three together might fit no gap."""
        if self._step == _COLLECT or self.crowded:
            self._board.collect_garbage()
            self._collected_ms, self.chores, self._step = now_ms, 0, _REWEIGH
        elif self._step == _REWEIGH:
            clean = not self.chores
            self._free, self.chores, self._step = self._board.free_bytes(), 0, _WEIGH
            if clean:
                self.tight = self._free < _TIGHT_BYTES
        else:
            litter = (self._free - self._board.free_bytes()) // (self.chores + 1)
            self._litter, self._step = max(litter, self._litter * 15 // 16), _COLLECT
