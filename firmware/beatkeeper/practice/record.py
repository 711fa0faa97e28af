"""Each seat's tallies in a drill: by kind of note, and by the false idea that an answer fits."""

from ..rules.games import SEATS

# Whole, half, quarter, eighth, sixteenth, rest, dot, triplet and tie. Results go by this order.
NOTE_SIGNS = ("wb", "h", "q", "e", "st", "r", ".", "3", "~")
FALSE_IDEAS = 4


def kinds_in(rhythm: str) -> list[int]:
    """By their places in NOTE_SIGNS."""
    return [
        kind for kind, signs in enumerate(NOTE_SIGNS) if signs[0] in rhythm or signs[-1] in rhythm
    ]


# A seat's tallies. From FITS on, the answers that each false idea would have given too. From
# BY_KIND on, two for each kind of note: the answers to questions that had it, and those right.
ASKED, ANSWERED, RIGHT, FITS = range(4)
BY_KIND = FITS + FALSE_IDEAS
_TALLIES = BY_KIND + 2 * len(NOTE_SIGNS)
_TIMINGS = 4  # the attempts that were timed, and the sums of their offset, spread and rush


class Record:
    def __init__(self) -> None:
        self.tallies = bytearray(_TALLIES * len(SEATS))
        self.timing = [0] * (_TIMINGS * len(SEATS))

    def of(self, seat: int) -> list[int]:
        """Its tallies, and then its timing."""
        tallies = list(self.tallies[(seat - 1) * _TALLIES : seat * _TALLIES])
        return tallies + self.timing[(seat - 1) * _TIMINGS : seat * _TIMINGS]

    def count(self, seat: int, tally: int) -> None:
        self.tallies[(seat - 1) * _TALLIES + tally] += 1

    def mark(self, seat: int, right: bool, kinds: list[int]) -> None:
        for answered in [ANSWERED] + [BY_KIND + 2 * kind for kind in kinds]:
            self.count(seat, answered)
            if right:
                self.count(seat, answered + 1)

    def time(self, seat: int, timing: tuple[int, int, int]) -> None:
        for place, value in enumerate((1,) + timing):
            self.timing[(seat - 1) * _TIMINGS + place] += value
