"""One game or drill at one table, as the desk keeps it."""

import re
from binascii import crc32
from typing import TYPE_CHECKING, Any, NamedTuple

from ..results.false_ideas import FITS_COLUMNS
from ..results.rows import COLUMNS
from .seating import MOST_TABLES

if TYPE_CHECKING:
    from ..results.rows import Row

SHARED = (
    *("table", "game_number", "game", "deck", "finished", "minutes", "table_missed_most"),
    *("lesson", "date", "class", "device", "class_id"),
)
OWN = tuple(column for column in COLUMNS if column not in (*SHARED, "seat"))
_TALLIES = ("answers", "right", "score", "out_of", "held_best", "timed", *FITS_COLUMNS)
_GROWING = [at for at, name in enumerate(OWN) if name in _TALLIES or name.endswith(_TALLIES[:2])]
_FIGURES = [at for at in range(OWN.index("timed")) if OWN[at] != "false_idea"]
_ANSWERS, _RIGHT = OWN.index("answers"), OWN.index("right")

Seats = dict[int, list[Any]]  # each one's values, in the order of OWN


class Place(NamedTuple):
    """Whose a result is. A part that is not yet known is empty."""

    class_id: str
    table: int
    date: str


class Result(NamedTuple):
    """It is never changed, only replaced, which is how the desk tells what to store."""

    id: str
    source: str  # the file, code or box that it first came from
    collected: str  # the desk's date then
    shared: dict[str, Any]  # by column, as its device wrote them
    seats: Seats
    place: Place
    left_out: bool = False
    ignored: tuple[int, ...] = ()  # seats that the teacher has left out
    erased: tuple[int, ...] = ()  # seats that a later copy must not bring back
    accepted: tuple[str, ...] = ()  # the doubts that the teacher has dismissed
    disputed: bool = False  # it was imported from a desk that seats its table differently
    earlier: Seats | None = None  # what an earlier copy had, which counts for that copy's lesson

    def rows(self) -> "dict[int, Row]":
        """By seat."""
        return {
            seat: dict(zip(OWN, self._own(seat), strict=True), seat=seat, **self.shared)
            for seat in self.seats
        }

    def answers(self) -> dict[int, int]:
        """How many each seat gave, if it gave any."""
        return {seat: count for seat in self.seats if (count := self._own(seat)[_ANSWERS])}

    def holds(self, other: "Result") -> bool:
        """Whether it has all the other's answers, as a later copy of one result does."""
        return all(
            seat in self.seats and _has_grown(theirs, self.seats[seat])
            for seat, theirs in other.seats.items()
            if seat not in self.erased
        )

    def has_the_figures_of(self, other: "Result") -> bool:
        """With no id to go by, equal scores are not enough: two tables can both be perfect."""
        pairs = [(self.shared[column], other.shared[column]) for column in ("deck", "minutes")]
        for seat in self.seats.keys() & other.seats.keys():
            pairs += [(self.seats[seat][at], other.seats[seat][at]) for at in _FIGURES]
        return all(a == b or "" in (a, b) for a, b in pairs)

    def is_by_the_device_of(self, other: "Result") -> bool:
        return bool(self.shared["device"] == other.shared["device"] != "")

    def may_be(self, other: "Result") -> bool:
        """Whether nothing in their labels tells them apart."""
        if self.heading != other.heading:
            return False
        labels = ("device", "lesson", "date", "class", "class_id")
        pairs = [(self.shared[label], other.shared[label]) for label in labels]
        return self.is_by_the_device_of(other) or all(a == b or "" in (a, b) for a, b in pairs)

    @property
    def heading(self) -> tuple[str, int, str]:
        return self.shared["table"], self.shared["game_number"], self.shared["game"]

    def without(self, seats: tuple[int, ...]) -> "Result":
        def rest(all_seats: Seats) -> Seats:
            return {seat: own for seat, own in all_seats.items() if seat not in seats}

        return self._replace(
            seats=rest(self.seats),
            earlier=self.earlier and rest(self.earlier),
            erased=tuple(sorted({*self.erased, *seats})),
        )

    def _own(self, seat: int) -> list[Any]:
        own = self.seats[seat]
        if not (self.earlier and seat in self.earlier):
            return own
        before = self.earlier[seat]
        return [
            now - before[at] if at in _GROWING and "" not in (now, before[at]) else now
            for at, now in enumerate(own)
        ]


def results_of(rows: "list[Row]", source: str, today: str) -> list[Result]:
    """A seat that comes again begins another copy of its game, as in two files that were joined."""
    copies: dict[tuple[object, ...], list[Seats]] = {}
    for row in rows:
        own = copies.setdefault(tuple(row[column] for column in SHARED), [{}])
        if row["seat"] in own[-1]:
            own.append({})
        own[-1][row["seat"]] = [row[column] for column in OWN]
    results = []
    for values, own in copies.items():
        shared: dict[str, Any] = dict(zip(SHARED, values, strict=True))
        place = Place(shared["class_id"], _table_in(shared["table"]), shared["date"])
        for seats in (dict(sorted(each.items())) for each in own):
            results.append(Result(id_of(shared, seats), source, today, shared, seats, place))
    return results


def id_of(shared: dict[str, Any], seats: Seats) -> str:
    """Its device and number. A box's may be collected in parts, so its figures tell those apart."""
    name = f"{shared['device']}-{shared['game_number']}"
    if shared["device"] and shared["date"]:
        return name
    labels = [shared[label] for label in ("table", "game", "deck", "lesson", "date", "class")]
    figures = [(seat, [own[at] for at in _FIGURES]) for seat, own in seats.items()]
    return f"{name}-{crc32(repr((labels, figures)).encode()):08x}"


def _has_grown(before: list[Any], now: list[Any]) -> bool:
    more_wrong = now[_ANSWERS] - now[_RIGHT] >= before[_ANSWERS] - before[_RIGHT]
    return more_wrong and all(
        "" in (before[at], now[at]) or before[at] <= now[at] for at in _GROWING
    )


def _table_in(name: str) -> int:
    """0 unless the name has one number, which a table can have."""
    numbers = re.findall(r"[0-9]+", name)
    return int(numbers[0]) if len(numbers) == 1 and int(numbers[0]) <= MOST_TABLES else 0
