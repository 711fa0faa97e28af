"""Importing another desk's record. It adds what is new, and changes nothing else unasked."""

from collections.abc import Container
from itertools import count
from typing import NamedTuple

from ..common.language import tr, tr_n
from .result import Result
from .school_class import LONGEST_NAME, SchoolClass
from .seating import seats_in, table_in
from .term import Term


class Choice(NamedTuple):
    key: str
    words: str
    is_chosen: bool


class Merger:
    """`term` is what the import would leave, with those `chosen` of its choices."""

    def __init__(self, ours: Term, theirs: Term, chosen: Container[str], today: str) -> None:
        self.term, self._theirs, self._chosen = ours.copy(), theirs.copy(), chosen
        self._today = today
        self.changes: list[str] = []
        self.choices: list[Choice] = []
        self.term.same = {**theirs.same, **ours.same}
        for known in [*ours.classes, *(who for it in ours.classes.values() for who in it.pupils)]:
            self.term.same.pop(known, None)
        for school_class in theirs.by_name():
            self._take_class(school_class)
        loose = [it for it in theirs.results.values() if not _is_in_a_class(it, theirs)]
        if news := self.term.collect(loose):
            self.changes.append(
                tr_n("Adds {} result of no class.", "Adds {} results of no class.", len(news))
            )
        self._take_erasures()

    def asks(self, key: str, words: str) -> bool:
        self.choices.append(Choice(key, words, key in self._chosen))
        return key in self._chosen

    def _take_class(self, theirs: SchoolClass) -> None:
        term, class_id = self.term, self._our_id(theirs.id)
        for pupil in [who for who in theirs.pupils if self._our_id(who) in term.erased]:
            self._theirs.erase_pupil(theirs.id, pupil, self._today)
        theirs, results = self._theirs.classes[theirs.id], self._theirs.results_of(theirs.id)
        if class_id in term.erased:
            if not self.asks(f"back-{class_id}", tr("Bring back {}, which I removed", theirs.name)):
                return
            for each in (class_id, *(result.id for result in results)):
                term.erased.pop(each, None)
        twin = None if class_id in term.classes else term.class_named(theirs.name)
        words = tr("Its {} was typed in separately, but is the same class as mine", theirs.name)
        if twin and self.asks(f"same-{theirs.id}", words):
            class_id = term.same[theirs.id] = twin.id
        if class_id in term.classes:
            self._merge(term.classes[class_id], theirs, results)
            return
        term.same.pop(theirs.id, None)
        names = (f"{theirs.name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        name = next(each for each in names if not term.class_named(each)) if twin else theirs.name
        term.put_class(theirs._replace(name=name))
        self.changes.append(
            tr_n(
                "Adds the class {1}, with {0} pupil.",
                "Adds the class {1}, with {0} pupils.",
                len(theirs.pupils),
                name,
            )
        )
        self._collect(name, results)

    def _merge(self, ours: SchoolClass, theirs: SchoolClass, results: list[Result]) -> None:
        theirs, merged = self._with_our_ids(ours, theirs), ours
        our_days = {result.place.date for result in self.term.results_of(ours.id)}
        if theirs.id == ours.id:
            for date in sorted(theirs.seatings.keys() - ours.seatings.keys()):
                merged = merged._replace(seatings=merged.seatings | {date: theirs.seatings[date]})
                self.changes.append(tr("Adds the seating of {0} from {1} on.", ours.name, date))
        for date in our_days:
            merged = merged.with_register(date, *ours.register_on(date))
        self._take_corrections(ours, results)
        news = self._collect(ours.name, results)
        days = {result.place.date for result in results} | {*theirs.registers, *theirs.absences}
        for date in sorted(
            day for day in days if theirs.register_on(day) != merged.register_on(day)
        ):
            words = tr("Take its register of {0} on {1}, which differs from mine", ours.name, date)
            if date not in {*our_days, *ours.registers, *ours.absences}:
                self.changes.append(tr("Adds the register of {0} on {1}.", ours.name, date))
            elif not self.asks(f"register-{ours.id}-{date}", words):
                self._dispute([it for it in news if it.place.date == date], merged, theirs)
                continue
            merged = merged.with_register(date, *theirs.register_on(date))
        self.term.put_class(self._with_their_names(merged, theirs))

    def _with_our_ids(self, ours: SchoolClass, theirs: SchoolClass) -> SchoolClass:
        """A pupil who was typed in on both desks is known by name, and from then on by id."""
        ids = {who: self._our_id(who) for who in theirs.pupils if self._our_id(who) in ours.pupils}
        for who in [who for who in theirs.pupils if who not in ids]:
            namesake = ours.pupil_named(theirs.pupils[who].name)
            if namesake and namesake not in ids.values():
                ids[who] = self.term.same[who] = namesake
        return theirs.with_ids(ids)

    def _with_their_names(self, ours: SchoolClass, theirs: SchoolClass) -> SchoolClass:
        plans = [*ours.seatings.values(), *ours.registers.values()]
        wanted = {who for each in (*map(seats_in, plans), *ours.absences.values()) for who in each}
        for who, pupil in theirs.pupils.items():
            is_free = ours.pupil_named(pupil.name) in ("", who)
            if who in ours.pupils:
                words = tr("Change {0} to {1}", _in_full(*ours.pupils[who]), _in_full(*pupil))
                if pupil != ours.pupils[who] and is_free and self.asks(f"name-{who}", words):
                    ours = ours.with_pupils({who: pupil})
            elif who in wanted:
                name = pupil.name if is_free else f"{pupil.name[: LONGEST_NAME - 7]} ({who[-4:]})"
                ours = ours.with_pupils({who: pupil._replace(name=name)})
                self.changes.append(tr("Adds {0} to {1}.", name, ours.name))
        words = tr("Change {0} to {1}", ours.name, theirs.name)
        if not self.term.class_named(theirs.name) and self.asks(f"name-{ours.id}", words):
            return ours._replace(name=theirs.name)
        return ours

    def _take_corrections(self, ours: SchoolClass, results: list[Result]) -> None:
        """Those that the teacher made on one desk, to results that both have."""
        corrected = []
        for result in [it for it in results if it.id in self.term.results]:
            known = self.term.results[result.id]
            place = result.place._replace(class_id=ours.id)
            taken = known._replace(place=place, left_out=result.left_out, ignored=result.ignored)
            if taken != known:
                corrected.append(
                    taken._replace(collected=result.collected, accepted=result.accepted)
                )
        words = tr_n(
            "Take its class, table and date for {0} result of {1}, where mine differ",
            "Take its class, table and date for {0} results of {1}, where mine differ",
            len(corrected),
            ours.name,
        )
        if corrected and self.asks(f"places-{ours.id}", words):
            self.term.put(corrected)

    def _collect(self, name: str, results: list[Result]) -> list[Result]:
        if news := self.term.collect(results):
            self.changes.append(
                tr_n("Adds {0} result to {1}.", "Adds {0} results to {1}.", len(news), name)
            )
        return news

    def _dispute(self, results: list[Result], ours: SchoolClass, theirs: SchoolClass) -> None:
        for result in results:
            _, table, date = result.place
            if table_in(ours.plan_on(date), table) != table_in(theirs.plan_on(date), table):
                self.term.put([result._replace(disputed=True)])

    def _take_erasures(self) -> None:
        term, erased = (
            self.term,
            {self._our_id(id_): day for id_, day in self._theirs.erased.items()},
        )
        for ours in term.by_name():
            words = tr("Remove {}, as that desk did", ours.name)
            if ours.id in erased and self.asks(f"erase-{ours.id}", words):
                term.remove_class(ours.id, self._today)
                continue
            for who in [who for who in ours.pupils if who in erased]:
                words = tr("Remove {}, as that desk did", ours.pupils[who].name)
                if self.asks(f"erase-{who}", words):
                    term.erase_pupil(ours.id, who, self._today)
        kept = {
            *term.classes,
            *term.results,
            *(p for it in term.classes.values() for p in it.pupils),
        }
        term.erased = {id_: day for id_, day in erased.items() if id_ not in kept} | term.erased

    def _our_id(self, theirs: str) -> str:
        return self.term.same.get(theirs, theirs)


def _is_in_a_class(result: Result, term: Term) -> bool:
    return result.place.class_id in term.classes and result.place.date != ""


def _in_full(name: str, surname: str, first_name: str, number: str) -> str:
    parts = ", ".join(filter(None, (surname, first_name, number)))
    return f"{name} ({parts})" if parts else name
