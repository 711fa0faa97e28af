"""One drill at a table: who is in, the question that is open, and the record."""

from collections import namedtuple

from ..rules.games import SEATS
from .record import ASKED, NOTE_SIGNS, Record, kinds_in

# `length` is the questions in a set, and `cards` the rhythms in each.
_Row = namedtuple("_Row", ("title", "module", "length", "cards"))

DRILLS = {
    "which-is-longer": _Row("Which is longer?", "longer", 10, 2),
    "tap-it": _Row("Tap it", "tap_it", 6, 1),
    "keep-the-beat": _Row("Keep the beat", "keep_beat", 4, 0),
}
_MOST_ASKED = 240  # a tally is a byte


class Drill:
    """The `record` runs on from set to set, and is one line of the results."""

    def __init__(self, name: str, seats: list[int], given: bool = False) -> None:
        self.name = name
        self.length: int = DRILLS[name].length
        self.module: str = "screens.practice." + DRILLS[name].module
        self.seats = sorted(seats)
        self.given = given  # by the teacher, as a part of the lesson
        self.trouble = [0] * len(NOTE_SIGNS)  # the percent of recent answers that were wrong
        self.begin_record("")
        self.begin_set()

    def begin_record(self, deck: str) -> None:
        self.deck, self.record = deck, Record()
        self.number = self.seconds = 0

    def begin_set(self) -> None:
        self.done = 0
        self._close_question()

    @property
    def is_full(self) -> bool:
        return max([self.record.of(seat)[ASKED] for seat in SEATS]) >= _MOST_ASKED

    def join(self, seat: int) -> None:
        self.seats = sorted(set(self.seats) | {seat})

    def mark(self, right: dict[int, bool]) -> None:
        """`right` has each seat that answered, of which there is at least one."""
        kinds = kinds_in(" ".join(self.question))
        for seat in self.seats:
            self.record.count(seat, ASKED)
        for seat in right:
            self.record.mark(seat, right[seat], kinds)
        wrong = 100 - 100 * sum(right.values()) // len(right)
        for kind in kinds:
            self.trouble[kind] = (2 * self.trouble[kind] + wrong) // 3
        self.done += 1
        self._close_question()

    def _close_question(self) -> None:
        self.question: list[str] = []
        self.chosen = [0] * len(SEATS)  # each seat's answer to the question, if it is a choice
