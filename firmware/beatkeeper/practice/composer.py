"""Puts cells together into whole bars."""

from ..hints import Callable
from ..rules.bars import METRES, Bars
from ..rules.shuffler import Shuffler
from ..rules.values import MAX_NOTES, note_ticks
from .cells import Cells

_TRIES, _PROBES = 8, 6


class Composer:
    """It first tries each of the `metres`, and keeps those that the cells can fill.

    `samples` then has one or two rhythms in each, which sound different.
    """

    def __init__(
        self, cells: Cells, metres: list[str], fits: "Callable[[Bars], bool]", chance: Shuffler
    ) -> None:
        self._cells, self._fits, self._chance = cells, fits, chance
        # A metre, and the place in the deck of a cell to use, or None to leave that to chance.
        self._untried: list[tuple[str, int | None]] = []
        for metre in metres:
            self._untried += [(metre, None)] * _PROBES
        self.samples: dict[str, list[Bars]] = {metre: [] for metre in metres}

    def probe(self) -> bool:
        """False once there is no more of that to do."""
        if not self._untried:
            return False
        untried = self._untried
        metre, place = untried.pop()
        samples, cell = self.samples[metre], "" if place is None else self._cells.deck[place]
        if len(samples) < 2:
            bars = self._attempt(metre, 1, cell) or self._attempt(metre, 2, cell)
            if bars and not (samples and samples[0].onsets == bars.onsets):
                samples.append(bars)
        if len(samples) == 1 and not cell and (metre, None) not in untried:
            for ticks in self._cells.lengths():  # chance may have missed a second
                untried += [(metre, each) for each in self._cells.by_ticks[ticks]]
        return True

    def compose(self, metre: str, count: int) -> Bars:
        """That many bars, unless the screen has no room for them."""
        return self._attempt(metre, count) or self._attempt(metre, 1) or self.samples[metre][0]

    def _attempt(self, metre: str, count: int, cell: str = "") -> Bars | None:
        """Each try has sparser cells, and the last few put up with a dull rhythm."""
        count = 2 if metre == "2/4" else count  # as one bar is hardly a rhythm
        for tries in range(_TRIES):
            rhythm = self._drawn(metre, count, 1 + tries // 2, cell)
            if rhythm and rhythm.count(" ") < MAX_NOTES:
                bars = Bars(metre, rhythm)
                least = count + 1 if tries < _TRIES - 2 else 1
                if len(bars.sounded) >= least and bars.spans() and self._fits(bars):
                    return bars
        return None

    def _drawn(self, metre: str, count: int, choices: int, first: str) -> str:
        """That cell or a new one goes in first, and others round it. Empty if they leave a hole."""
        beats, beat_ticks = METRES[metre]
        end = count * beats * beat_ticks
        lengths = self._fitting(metre, 0, end)
        first = first or self._cells.any_of(lengths, new=True)
        if not first or note_ticks(first) not in lengths:
            return ""
        ticks = note_ticks(first)
        starts = [at for at in range(0, end, beat_ticks) if ticks in self._fitting(metre, at, end)]
        start = starts[self._chance.below(len(starts))]
        cells, at = [], 0
        while at < end:
            cell = first
            if at != start:
                lengths = self._fitting(metre, at, start if at < start else end)
                cell = min([self._cells.any_of(lengths) for _ in range(choices)], key=len)
            if not cell:
                return ""
            cells.append(cell.rstrip("~"))
            at += note_ticks(cell)
        return " ".join(cells).replace("[", "").replace("]", "")  # the beat says where beams go

    def _fitting(self, metre: str, at: int, end: int) -> list[int]:
        """The lengths that may begin there. None hides the middle of a bar of four."""
        beats, beat_ticks = METRES[metre]
        bar_ticks = beats * beat_ticks
        room = beat_ticks if beats == 4 and at % (2 * beat_ticks) else bar_ticks - at % bar_ticks
        return [
            ticks
            for ticks in self._cells.lengths()
            if ticks % beat_ticks == 0
            and at + ticks <= end
            and (ticks <= room or ticks == 2 * bar_ticks)
        ]
