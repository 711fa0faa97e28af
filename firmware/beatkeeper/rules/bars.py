"""A rhythm in one or two whole bars."""

from .values import TICKS_PER_BEAT, ticks_in

# The beats in a bar, and the ticks in a beat.
METRES = {
    "2/4": (2, TICKS_PER_BEAT),
    "3/4": (3, TICKS_PER_BEAT),
    "4/4": (4, TICKS_PER_BEAT),
    "6/8": (2, 3 * TICKS_PER_BEAT // 2),
}


class Bars:
    """`starts` has the ticks at which each note begins, and then the end."""

    def __init__(self, metre: str, rhythm: str) -> None:
        self.metre, self.rhythm = metre, rhythm
        self.bar, self.beat_ticks = METRES[metre]
        self.starts = [0]
        self.sounded: list[int] = []  # the places of notes that are no rest, nor the end of a tie
        is_tied = False
        for place, note in enumerate(rhythm.encode().split()):
            if not is_tied and b"r" not in note:
                self.sounded.append(place)
            self.starts.append(self.starts[-1] + ticks_in(note))
            is_tied = b"~" in note
        self.beats = self.starts[-1] // self.beat_ticks

    @property
    def onsets(self) -> list[int]:
        """In ticks. They are all that a tap can show of a rhythm."""
        return [self.starts[place] for place in self.sounded]

    @property
    def count_in(self) -> int:
        """A bar, or two if one would be too short to find the beat from."""
        return self.bar if self.bar > 2 else 2 * self.bar

    def spans(self) -> list[tuple[int, int]]:
        """Each bar's first note, and the next bar's. Empty unless the bars are whole."""
        starts, bar_ticks = self.starts, self.bar * self.beat_ticks
        firsts = [place for place, start in enumerate(starts) if start % bar_ticks == 0]
        is_whole = (len(firsts) - 1) * bar_ticks == starts[-1]
        return [(firsts[bar], firsts[bar + 1]) for bar in range(len(firsts) - 1) if is_whole]
