"""Gives each result to its pupils, unless it looks wrong. Then it waits as a question."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .result import Result
from .school_class import Pupil, SchoolClass
from .seating import table_in
from .term import Term

if TYPE_CHECKING:
    from ..results.rows import Row

WHOSE, FUTURE, EARLY, AGAIN, SHARED, DISPUTED, SEAT = (
    "whose",  # it lacks a class of this desk's, a table or a date
    "future",  # it is dated after the day on which it was collected
    "early",  # or before its class began
    "again",  # it may be a later copy of another, and no id tells
    "shared",  # two devices, or two lessons, were at one table on one day
    "disputed",  # the desk that it was imported from seats that table differently
    "seat",  # an empty seat, or an absent pupil's, has answered
)

Key = TypeVar("Key", bound=Hashable)


class Question(NamedTuple):
    doubt: str
    results: list[Result]  # for AGAIN, the later copy and then the earlier
    seats: tuple[int, ...] = ()  # for SEAT


class Marked(NamedTuple):
    pupil: Pupil
    lesson: str  # its date, if that is known
    row: "Row"


class Review:
    """Of one class."""

    def __init__(self, school_class: SchoolClass, results: list[Result]) -> None:
        self.school_class, self.results = school_class, results
        self.questions: list[Question] = []
        self.dates = {result.place.date for result in results}
        self.tables_in: dict[str, set[int]] = {}  # by date
        self._counted: list[tuple[Result, dict[int, str]]] = []  # with each seat's pupil
        standing = [result for result in results if not result.left_out]
        copies = self._possible_copies(standing)
        for date, of_the_day in sorted(grouped(standing, lambda it: it.place.date).items()):
            self.tables_in[date] = {result.place.table for result in of_the_day}
            timely = self._timely([result for result in of_the_day if result.id not in copies])
            for at_table in grouped(timely, lambda it: it.place.table).values():
                self._count(self._undisputed(self._alone(at_table)))

    def marked(self, since: str = "") -> list[Marked]:
        """In order of date."""
        pupils = self.school_class.pupils
        return [
            Marked(pupils[seats[seat]], result.place.date, row)
            for result, seats in self._counted
            if result.place.date >= since
            for seat, row in result.rows().items()
            if seat in seats
        ]

    def tables_missing(self, date: str) -> list[int]:
        plan, absent = self.school_class.register_on(date)
        present = [n for n, table in enumerate(plan, 1) if set(table) - {"", *absent}]
        return [table for table in present if table not in self.tables_in.get(date, ())]

    def _possible_copies(self, results: list[Result]) -> set[str]:
        held = set()
        for alike in grouped(results, lambda it: (it.heading, it.place.table)).values():
            if all(result.shared["device"] for result in alike):
                continue
            for later in [it for it in alike if not it.earlier and AGAIN not in it.accepted]:
                earlier = [it for it in alike if it is not later and _may_go_on(it, later)]
                if nearest := [it for it in earlier if all(map(it.holds, earlier))] or earlier:
                    self.questions.append(Question(AGAIN, [later, nearest[0]]))
                    held.add(later.id)
        return held

    def _timely(self, results: list[Result]) -> list[Result]:
        """Of one day."""
        ahead = [result for result in results if result.place.date > result.collected]
        if ahead:
            self.questions.append(Question(FUTURE, ahead))
            results = [result for result in results if result not in ahead]
        is_early = results and results[0].place.date < self.school_class.began
        if is_early and not any(EARLY in result.accepted for result in results):
            self.questions.append(Question(EARLY, results))
            return []
        return results

    def _alone(self, results: list[Result]) -> list[Result]:
        """Of one table on one day."""
        sittings = sittings_in(results)
        accepted = [it for it in sittings if any(SHARED in result.accepted for result in it)]
        if len(sittings) in (1, len(accepted)):
            return results
        self.questions.append(Question(SHARED, results))
        return [result for sitting in accepted for result in sitting]

    def _undisputed(self, results: list[Result]) -> list[Result]:
        if disputed := [result for result in results if result.disputed]:
            self.questions.append(Question(DISPUTED, disputed))
        return [result for result in results if not result.disputed]

    def _count(self, results: list[Result]) -> None:
        strays: dict[int, list[Result]] = {}
        for result in results:
            plan, absent = self.school_class.register_on(result.place.date)
            pupils = {
                seat: pupil
                for seat, pupil in enumerate(table_in(plan, result.place.table), 1)
                if pupil and pupil not in absent and seat not in result.ignored
            }
            self._counted.append((result, pupils))
            for seat in result.answers().keys() - pupils.keys() - set(result.ignored):
                strays.setdefault(seat, []).append(result)
        if strays:
            self.questions.append(Question(SEAT, results, tuple(sorted(strays))))


class Reviews:
    """Of a whole term. A class that has not changed since the `last` is not gone through again."""

    def __init__(self, term: Term, last: "Reviews | None" = None) -> None:
        placed: dict[str, list[Result]] = {class_id: [] for class_id in term.classes}
        unplaced: list[Result] = []
        for result in term.results.values():
            is_placed = all(result.place) and result.place.class_id in placed
            (placed[result.place.class_id] if is_placed else unplaced).append(result)
        self.of: dict[str, Review] = {}
        for each in term.by_name():
            old = last.of.get(each.id) if last else None
            is_current = old and (old.school_class, old.results) == (each, placed[each.id])
            self.of[each.id] = old if old and is_current else Review(each, placed[each.id])
        self.left_out = _hand_ins([result for result in unplaced if result.left_out])
        self.unplaced = _hand_ins([result for result in unplaced if not result.left_out])

    def questions(self, class_id: str = "") -> list[Question]:
        """All, or those that may bear on that class."""
        reviews = [self.of[class_id]] if class_id else self.of.values()
        asked = [question for review in reviews for question in review.questions]
        return asked + [Question(WHOSE, results) for results in self.unplaced]


def sittings_in(results: list[Result]) -> list[list[Result]]:
    """Those of each lesson on each device. Two that bear one number are from two boxes."""
    sittings = []
    for own in grouped(results, lambda it: (it.shared["device"], it.shared["lesson"])).values():
        numbers = [result.shared["game_number"] for result in own if not result.earlier]
        are_two = len(set(numbers)) < len(numbers)
        sittings += list(grouped(own, lambda it: it.source).values()) if are_two else [own]
    return [sorted(own, key=lambda it: it.shared["game_number"]) for own in sittings]


def grouped(results: Iterable[Result], key: Callable[[Result], Key]) -> dict[Key, list[Result]]:
    groups: dict[Key, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return groups


def _may_go_on(earlier: Result, later: Result) -> bool:
    return earlier.may_be(later) and not earlier.is_by_the_device_of(later) and later.holds(earlier)


def _hand_ins(results: list[Result]) -> list[list[Result]]:
    """Each is one lesson of one device. With no date, that is so only within one source."""

    def hand_in(result: Result) -> Hashable:
        shared = result.shared
        when = shared["date"] or result.source, shared["lesson"] or -shared["game_number"]
        return result.place, shared["table"], shared["device"] or result.source, when

    in_order = sorted(results, key=lambda it: (it.collected, it.source, it.shared["game_number"]))
    return list(grouped(in_order, hand_in).values())
