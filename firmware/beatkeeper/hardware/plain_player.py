"""Plays a timeline edge by edge, on a board that cannot keep time by itself."""

from . import ticks
from .board import Board, Note

_NEAR_US = 1_500  # the board waits out this much more exactly than it sleeps


class PlainPlayer:
    """Whatever keeps the loop busy makes an edge late. The LED follows the sound."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._notes: list[Note] = []  # those that have not begun
        self._began: int | None = None  # the note that is sounding
        self._ends = 0
        self.worst_late_us = 0

    def play(self, notes: "list[Note]") -> None:
        self._notes = [note for note in notes if note[1] and note[0] != self._began]
        if notes and notes[0][0] == self._began:
            self._ends = ticks.add(notes[0][0], notes[0][1])

    def forget(self) -> None:
        self._notes, self._began = [], None

    def next_edge(self) -> int | None:
        if self._starts_next():
            return self._notes[0][0]
        return None if self._began is None else self._ends

    def make_edge(self) -> None:
        board = self._board
        if not self._starts_next():
            self._began = None
            board.strike(0, self._ends)
            board.set_led(False)
            return
        at, micros, hertz, duty, lit = self._notes.pop(0)
        if ticks.diff(board.ticks_us(), at) < micros:
            if self._began is not None:
                board.strike(0, at)  # the pitch changes only in silence
            self._began, self._ends = at, ticks.add(at, micros)
            board.set_pitch(hertz)
            self.worst_late_us = max(self.worst_late_us, board.strike(duty, at))
            board.set_led(lit)

    def sleep_us(self, most: int) -> None:
        """Sleeps no further than the next edge, and makes each that is near or past."""
        most = min(most, self._free_us(most))
        if most > 0:
            self._board.sleep_us(most)
        while self._free_us(_NEAR_US + 1) <= _NEAR_US:
            self.make_edge()

    def _free_us(self, with_no_edge: int) -> int:
        edge = self.next_edge()
        return with_no_edge if edge is None else ticks.diff(edge, self._board.ticks_us()) - _NEAR_US

    def _starts_next(self) -> bool:
        if not self._notes:
            return False
        return self._began is None or ticks.diff(self._notes[0][0], self._ends) <= 0
