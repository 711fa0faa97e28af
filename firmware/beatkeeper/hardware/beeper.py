"""Spells the coming sounds out as notes, and hands those to the board."""

from ..loader import imported
from ..sounds import Sound
from . import ticks
from .board import Board, Note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .plain_player import PlainPlayer

    Cue = tuple[int, Sound | None, int, int]  # its ticks, the sound, the volume and the pitch

FURTHEST_US = 1_900_000  # the board is told no further ahead, so a crash soon silences it


class Beeper:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._cues: list[Cue] = []  # in order; the first may be sounding
        self._extra: Cue | None = None  # one that is off the beat
        self._notes: list[Note] = []  # as the board has them
        self.reach = board.ticks_us()  # how far the board's notes go
        self.loud_voice: int | str = "off"  # as the setting has it
        self.dropped = 0
        self.plain: PlainPlayer | None = None
        if not board.keeps_time:
            self.plain = imported("hardware.plain_player").PlainPlayer(board)

    @property
    def worst_late_us(self) -> int:
        return self.plain.worst_late_us if self.plain else 0

    def plan(self, cues: "list[Cue]", since: int, reach_us: int) -> None:
        """In place of all that were to begin from `since` on."""
        self._cues = [cue for cue in self._cues if ticks.diff(cue[0], since) < 0] + cues
        self.reach = ticks.add(self._board.ticks_us(), reach_us)
        self._tell_the_board(reach_us)

    def cue(self, sound: Sound, at_ticks: int, volume: int, pitch: int) -> None:
        """One more sound. A tune that is still playing then is left to finish."""
        self._cues += [self._extra] if self._extra else []
        self._extra = (at_ticks, sound, volume, pitch)
        self._tell_the_board(FURTHEST_US)

    def hush(self) -> None:
        self._board.silence()
        self._board.set_led(False)
        self._cues, self._notes, self._extra, self.reach = [], [], None, self._board.ticks_us()
        if self.plain:
            self.plain.forget()

    def sleep_us(self, most: int) -> None:
        """With 0, it only lets a plain player catch up."""
        if self.plain:
            self.plain.sleep_us(most)
        elif most > 0:
            self._board.sleep_us(most)

    def _tell_the_board(self, reach_us: int) -> None:
        now, cues, extra = self._board.ticks_us(), self._cues, self._extra
        if extra:
            cues.append(extra)
            cues.sort(key=lambda cue: ticks.diff(cue[0], now))
            self._extra = extra if ticks.diff(extra[0], now) > 0 else None
        self._cues, self._notes = [], []
        free_us = None  # from now until the last sound ends
        for cue in cues:
            start_us = ticks.diff(cue[0], now)
            if free_us is not None and start_us < free_us:
                continue
            free_us = self._spell(cue, start_us, reach_us)
            if free_us > 0 and cue is not self._extra:
                self._cues.append(cue)
            if start_us >= reach_us:
                break
        (self.plain or self._board).play(self._notes)

    def _spell(self, cue: "Cue", start_us: int, reach_us: int) -> int:
        """Adds those of its notes that are to come and within reach. Returns when it ends."""
        at, sound, volume, pitch = cue
        if sound is None or start_us >= reach_us:
            if start_us > 0:
                self._notes.append((at, 0, 0, 0, False))
            return start_us
        duty = sound.duty(volume)
        for percent, millis in sound.notes:
            end_us = start_us + millis * 1000
            if percent and end_us > 0 and start_us < reach_us:
                hertz = sound.hertz(percent, pitch, self.loud_voice)
                self._notes.append((at, min(end_us, reach_us) - start_us, hertz, duty, sound.lit))
            at, start_us = ticks.add(at, millis * 1000), end_us
        return start_us
