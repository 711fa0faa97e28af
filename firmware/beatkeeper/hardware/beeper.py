"""Starts each sound at its exact moment, and ends it. The LED follows the sound."""

from ..sounds import Sound, base_hertz
from . import ticks
from .costs import Cost

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

SPIN_US = 3000  # this close to a sound, the processor does nothing but wait for it
_END_SPIN_US = 2000  # the same before a note ends, which need not be as exact
PIECE_US = 5000  # for a line of text or a look at the buttons, until those have been timed
TOO_LATE_US = 2000  # a beat later than this is dropped


class Beeper:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._sound: Sound | None = None
        self._played = 0  # how many of the sound's notes have begun
        self._due = 0  # ticks of the next edge
        self._hertz = 0
        self._duty = 0
        self._piece = Cost(PIECE_US)
        self._free_before = self._longest_piece = 0
        self.worst_late_us = 0
        self.dropped = 0

    def cue(self, sound: Sound, at_ticks: int, volume: int, pitch: int) -> None:
        """Make ready to start at `at_ticks`. A tune that is still playing is left to finish."""
        if self._sound:
            return
        self._sound, self._played, self._due = sound, 0, at_ticks
        self._hertz, self._duty = base_hertz(pitch), sound.duty(volume)
        self._tune(sound.notes[0][0])

    def hush(self) -> None:
        """Give up the sound in hand."""
        self._board.silence()
        self._board.set_led(False)
        self._sound = None

    def free_us(self, now: int) -> int | None:
        """How long other work may take before `serve` must run; None with no sound in hand."""
        if not self._sound:
            return None
        return ticks.diff(self._due, now) - (_END_SPIN_US if self._played else SPIN_US)

    def make_room(self) -> None:
        """Before each piece of work: if an edge is near, wait for it and serve it."""
        if self._longest_piece:
            self._piece.note(self._longest_piece)
        self._free_before = self._longest_piece = 0
        self._wait_for_near_edges()

    def give_way(self) -> None:
        """The same between the pieces of one drawing, from which it learns how long they take."""
        if self._sound:
            free = self.free_us(self._board.ticks_us()) or 0
            if self._free_before - free > self._longest_piece and self._free_before:
                self._longest_piece = self._free_before - free
            self._free_before = free
            if free <= self._piece.us:
                self._free_before = 0
                self._wait_for_near_edges()

    def _wait_for_near_edges(self) -> None:
        while self._sound:
            now = self._board.ticks_us()
            free = self.free_us(now) or 0
            if free > self._piece.us:
                return
            if free > 0:
                self._board.sleep_us(free)
            else:
                self.serve(now)

    def serve(self, now: int) -> None:
        sound, free = self._sound, self.free_us(now)
        if sound is None or free is None or free > 0:
            return
        if self._played:
            self._next_note(sound)
        elif ticks.diff(now, self._due) > TOO_LATE_US:
            self.dropped += 1
            self._sound = None
        else:
            self.worst_late_us = max(self.worst_late_us, self._begin_note(sound))

    def _next_note(self, sound: Sound) -> None:
        self._board.strike(0, self._due)
        if self._played == len(sound.notes):
            self.hush()
        else:
            self._tune(sound.notes[self._played][0])
            self._begin_note(sound)

    def _begin_note(self, sound: Sound) -> int:
        percent, millis = sound.notes[self._played]
        late_us = self._board.strike(self._duty if percent else 0, self._due)
        self._board.set_led(sound.lit and percent > 0)
        self._due = ticks.add(self._due, millis * 1000)
        self._played += 1
        return late_us

    def _tune(self, percent: int) -> None:
        if percent:
            self._board.set_pitch(self._hertz * percent // 100)
