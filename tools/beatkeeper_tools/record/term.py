"""All that a teacher keeps: the classes, and each result that was collected, once.

A result knows its class, table and date. `review` matches it to pupils each time that it is read,
so the order of collecting and seating makes no difference.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .result import Result, id_of
from .school_class import SchoolClass
from .seating import table_in


@dataclass
class Term:
    classes: dict[str, SchoolClass] = field(default_factory=dict)  # by id, as are the results
    results: dict[str, Result] = field(default_factory=dict)
    erased: dict[str, str] = field(default_factory=dict)  # ids that must not return, and since when
    same: dict[str, str] = field(default_factory=dict)  # our ids, by those that another desk gave

    def copy(self) -> "Term":
        return Term(dict(self.classes), dict(self.results), dict(self.erased), dict(self.same))

    def by_name(self) -> list[SchoolClass]:
        return sorted(self.classes.values(), key=lambda each: each.name.casefold())

    def class_named(self, name: str) -> SchoolClass | None:
        wanted = name.casefold()
        return next((it for it in self.classes.values() if it.name.casefold() == wanted), None)

    def results_of(self, class_id: str) -> list[Result]:
        """Those of its lessons, even if they are left out."""
        return [
            it for it in self.results.values() if it.place.class_id == class_id and it.place.date
        ]

    def put_class(self, school_class: SchoolClass) -> None:
        is_new = school_class.id not in self.classes
        self.classes[school_class.id] = school_class
        if is_new:
            self.put([self._with_its_class(result) for result in self.results.values()])

    def put(self, results: Iterable[Result]) -> None:
        self.results.update({result.id: result for result in results})

    def collect(self, results: list[Result]) -> list[Result]:
        """Returns those that brought new answers, as they are now kept."""
        headings = {result.heading for result in results}
        alike: dict[object, list[str]] = {}
        for known in self.results.values():
            if known.heading in headings:
                alike.setdefault(known.heading, []).append(known.id)
        news = {}
        for result in results:
            ids = alike.setdefault(result.heading, [])
            if not self.was_removed(result) and (kept := self._take(result, ids)):
                news[kept.id] = self.results[kept.id] = kept
                ids.append(kept.id)
        return list(news.values())

    def placed_with_their_lessons(self, results: list[Result]) -> list[Result]:
        """What a page hands in later goes wherever the teacher has put the rest of that lesson."""
        devices = {result.shared["device"] for result in results} - {""}
        known = [it for it in self.results.values() if it.shared["device"] in devices]
        known.sort(key=lambda it: it.shared["game_number"])
        latest = {_lesson_of(result): result for result in known if result.shared["date"]}
        return [
            result._replace(place=last.place, left_out=last.left_out) if last else result
            for result in results
            for last in [latest.get(_lesson_of(result))]
        ]

    def was_removed(self, result: Result) -> bool:
        """A removed class's link may have been used since, and then by others."""
        removed_on = self.erased.get(result.place.class_id, "")
        return result.id in self.erased or "" < result.place.date <= removed_on

    def remove_class(self, class_id: str, today: str) -> None:
        for result in [it for it in self.results.values() if it.place.class_id == class_id]:
            if result.place.date or result.left_out:  # a box may have gone on to another class
                self._remove(result, today)
        del self.classes[class_id]
        self.erased[class_id] = today

    def erase_pupil(self, class_id: str, pupil: str, today: str) -> None:
        school_class = self.classes[class_id]
        for result in [it for it in self.results_of(class_id) if it.place.table]:
            table = table_in(school_class.plan_on(result.place.date), result.place.table)
            if pupil in table and (seat := table.index(pupil) + 1) in result.seats:
                self.put([result.without((seat,))])
                if list(result.seats) == [seat]:
                    self._remove(result, today)
        self.classes[class_id] = school_class.with_ids({pupil: ""})
        self.erased[pupil] = today

    def _remove(self, result: Result, today: str) -> None:
        del self.results[result.id]
        self.erased |= dict.fromkeys((result.id, id_of(result.shared, result.seats)), today)

    def _take(self, result: Result, alike: list[str]) -> Result | None:
        """None if it has nothing new."""
        result = self._with_its_class(result)
        copies = [self.results[each] for each in alike if self.results[each].may_be(result)]
        for known in copies:
            is_one = known.is_by_the_device_of(result) or known.has_the_figures_of(result)
            if is_one and known.holds(result) and result.holds(known):
                self.put([_better_of(known, result)])
                return None
        own = [known for known in copies if known.is_by_the_device_of(result)]
        if any(known.holds(result) for known in own):
            return None
        for known in sorted(filter(result.holds, own), key=_answers_in, reverse=True)[:1]:
            if result.shared["date"] or not known.place.date:
                return known._replace(shared=result.shared, seats=result.seats).without(
                    known.erased
                )
            # An older box does not close what it hands in, so only the rest is a new lesson's.
            result = result._replace(earlier=known.seats).without(known.erased)
        while result.id in self.results:  # a box whose files were copied uses a number again
            result = result._replace(id=result.id + "+")
        return result

    def _with_its_class(self, result: Result) -> Result:
        """A link from before classes had ids gives only a name."""
        given = result.place.class_id
        named = None if given else self.class_named(result.shared["class"])
        class_id = named.id if named else self.same.get(given, given)
        if class_id == given:
            return result
        return result._replace(place=result.place._replace(class_id=class_id))


def _better_of(known: Result, copy: Result) -> Result:
    """One may have columns that the other has lost, or never had."""
    shared = {key: value or copy.shared[key] for key, value in known.shared.items()}
    shared["finished"] = max(known.shared["finished"], copy.shared["finished"])
    seats = {
        seat: [b if a == "" else a for a, b in zip(own, copy.seats.get(seat, own), strict=True)]
        for seat, own in known.seats.items()
    }
    place = known.place if all(known.place) or not all(copy.place) else copy.place
    better = known._replace(shared=shared, seats=seats, place=place)
    return known if better == known else better


def _lesson_of(result: Result) -> tuple[object, ...]:
    return result.shared["device"], result.shared["lesson"], result.shared["date"]


def _answers_in(result: Result) -> int:
    return sum(result._replace(earlier=None).answers().values())
