"""One drill at a table: who is in, the set and the question that are on, and the record."""

from collections import namedtuple

from ..rules.games import SEATS
from ..words import phrase
from .record import ASKED, NOTE_SIGNS, Record, kinds_in

# `length` is the questions in a set, and `cards` the fewest rhythms in each. A game keeps the beat
# going through a set, and gives stars.
_Row = namedtuple("_Row", ("title", "hint", "module", "length", "cards", "is_a_game"))

# fmt: off
DRILLS = {
    "echo": _Row(
        phrase("Echo"), phrase("Tap back what you hear"), "echo", 8, 1, True),
    "poison": _Row(
        phrase("Poison"), phrase("Echo all but one rhythm"), "poison", 8, 1, True),
    "which-did-you-hear": _Row(
        phrase("Which did you hear?"), phrase("Find it among the notes"), "heard", 6, 2, True),
    "tap-it": _Row(
        phrase("Tap it"), phrase("Read a rhythm and tap it"), "tap_it", 6, 1, False),
    "keep-the-beat": _Row(
        phrase("Keep the beat"), phrase("Tap on when the click stops"), "keep_beat", 4, 0, False),
    "which-is-longer": _Row(
        phrase("Which is longer?"), phrase("Compare two rhythms"), "longer", 10, 2, False),
}
# fmt: on
_MOST_ASKED = 240  # a tally is a byte
_TWO_STARS, _THREE_STARS = 50, 80  # percent right


class Drill:
    """The `record` runs on from set to set, and is one line of the results."""

    def __init__(self, name: str, seats: list[int], given: bool = False) -> None:
        row = DRILLS[name]
        self.name, self.length, self.is_a_game = name, int(row.length), bool(row.is_a_game)
        self.module: str = "screens.practice." + row.module
        self.seats = sorted(seats)
        self.given = given  # by the teacher, as a part of the lesson
        self.trouble = bytearray(len(NOTE_SIGNS))  # the percent of recent answers that were wrong
        self.streak = 0  # of questions that the whole table has got right
        self.begin_record("")
        self.begin_set()

    def begin_record(self, deck: str) -> None:
        self.deck, self.record = deck, Record()
        self.number = self.seconds = 0

    def begin_set(self) -> None:
        self.done, self.metre = 0, ""
        self.asked, self.right = bytearray(len(SEATS)), bytearray(len(SEATS))  # in this set
        # A drill may keep a rhythm through a set, and a number for the table and for each seat.
        self.theme, self.memo = "", bytearray(1 + len(SEATS))
        self._close_question()

    @property
    def is_over(self) -> bool:
        return self.done == self.length

    @property
    def is_full(self) -> bool:
        return max([self.record.of(seat)[ASKED] for seat in SEATS]) >= _MOST_ASKED

    def stars(self, seat: int) -> int:
        percent = 100 * self.right[seat - 1] // max(1, self.asked[seat - 1])
        return 1 + (percent >= _TWO_STARS) + (percent >= _THREE_STARS)

    def join(self, seat: int) -> None:
        self.seats = sorted(set(self.seats) | {seat})

    def mark(self, right: dict[int, bool]) -> None:
        """`right` has each seat that answered."""
        kinds = kinds_in(" ".join(self.question))
        for seat in self.seats:
            self.record.count(seat, ASKED)
            self.asked[seat - 1] += 1
        for seat in right:
            self.record.mark(seat, right[seat], kinds)
            self.right[seat - 1] += right[seat]
        for kind in kinds if right else ():
            wrong = 100 - 100 * sum(right.values()) // len(right)
            self.trouble[kind] = (2 * self.trouble[kind] + wrong) // 3
        self.streak = self.streak + 1 if sum(right.values()) == len(self.seats) else 0
        self.done += 1
        self._close_question()

    def _close_question(self) -> None:
        self.question: list[str] = []
        self.chosen = bytearray(len(SEATS))  # each seat's answer, if the question is a choice
