"""A readable account of a run: what was pressed, what the screen said, and what was heard."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from .cues import Cue
from .script import describe
from .simulator import Simulator

if TYPE_CHECKING:
    from .rig import Action

_CLOCK = re.compile(r"\d+:\d\d")


class Transcript:
    """Leaves out the clock's seconds and the soft ticks, which would drown the rest."""

    def __init__(self, simulator: Simulator, write: Callable[[str], None]) -> None:
        self._simulator = simulator
        self._write = write
        self._shown = ""
        self._tones_seen = 0

    def step(self, step: "Action | Cue") -> None:
        if step[0] != "wait":
            self._note(self._simulator.board.now_us, ">", describe(step))

    def look(self) -> None:
        text = self._simulator.text()
        if text is not None and _CLOCK.sub("", text) != self._shown:
            self._shown = _CLOCK.sub("", text)
            self._note(self._simulator.board.now_us, "screen", text or "(dark)")

    def finish(self) -> None:
        self._note(self._simulator.board.now_us, "end", summary(self._simulator))

    def _note(self, at_us: int, kind: str, text: str) -> None:
        board = self._simulator.board
        flashes = board.flashes_us[-len(board.tones) + self._tones_seen - 1 :]
        for tone in board.tones[self._tones_seen :]:
            if tone.start_us in flashes:
                self._line(tone.start_us, "sound", f"{tone.hertz} Hz")
        self._tones_seen = len(board.tones)
        self._line(at_us, kind, text)

    def _line(self, at_us: int, kind: str, text: str) -> None:
        minutes, millis = divmod(at_us // 1000, 60_000)
        self._write(f"{minutes:3}:{millis / 1000:06.3f}  {kind:6}  {text}")


def summary(simulator: Simulator) -> str:
    game = simulator.game
    if game is None:
        return "no game"
    referee = game.match.referee
    counts = ", ".join(f"seat {seat} has {referee.counts[seat]}" for seat in game.match.seats)
    result = "; won by " + " and ".join(f"seat {s}" for s in game.winners) if game.winners else ""
    return f"{counts}; pot {referee.pot}; rounds {referee.rounds}; wars {referee.wars}{result}"
