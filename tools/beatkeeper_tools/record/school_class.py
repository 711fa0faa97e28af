"""A class: its pupils, its seating by date, and each lesson's register."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..common.errors import UserError, quoted
from ..common.language import tr
from ..common.textfile import cleaned
from .seating import ALL_SEATS, Plan, plan_of, seated, seats_in

LONGEST_NAME = 60


class Pupil(NamedTuple):
    name: str
    surname: str = ""  # where it is known, and likewise the others
    first_name: str = ""
    number: str = ""  # the school's


class SchoolClass(NamedTuple):
    """Neither it nor its parts are ever changed. Each change makes a new one."""

    id: str
    name: str
    pupils: dict[str, Pupil]  # by id, with those who have left
    seatings: dict[str, Plan]  # by the date from which each holds
    registers: dict[str, Plan]  # by date, for a lesson that sat otherwise
    absences: dict[str, list[str]]  # by date

    @property
    def began(self) -> str:
        return min(self.seatings)

    def members(self) -> list[str]:
        return list(seats_in(self.seatings[max(self.seatings)]))

    def seating_on(self, date: str) -> Plan:
        """Before the first seating, that one holds."""
        return self.seatings[max((d for d in self.seatings if d <= date), default=self.began)]

    def plan_on(self, date: str) -> Plan:
        return self.registers[date] if date in self.registers else self.seating_on(date)

    def register_on(self, date: str) -> tuple[Plan, list[str]]:
        """Who sat where, and who was absent."""
        return self.plan_on(date), self.absences.get(date, [])

    def with_register(self, date: str, plan: Plan, absent: Iterable[str]) -> "SchoolClass":
        registers, absences = self.registers | {date: plan}, self.absences | {date: sorted(absent)}
        if plan == self.seating_on(date):
            del registers[date]
        if not absences[date]:
            del absences[date]
        return self._replace(registers=registers, absences=absences)

    def with_seating(self, date: str, plan: Plan) -> "SchoolClass":
        """Those who join or leave with it do so in every later seating too."""
        before, now = seats_in(self.seating_on(date)), seats_in(plan)
        seatings = self.seatings | {date: plan}
        for later in [each for each in seatings if each > date]:
            seats = seats_in(seatings[later])
            seats = {who: at for who, at in seats.items() if who in now or who not in before}
            for pupil in [who for who in now if who not in before and who not in seats]:
                if free := [at for at in (now[pupil], *ALL_SEATS) if at not in seats.values()]:
                    seats[pupil] = free[0]
            seatings[later] = plan_of(seats)
        return self._replace(seatings=seatings)

    def with_pupils(self, pupils: dict[str, Pupil]) -> "SchoolClass":
        everyone = self.pupils | pupils
        times = Counter(pupil.name.casefold() for pupil in everyone.values())
        if twice := [pupil.name for pupil in pupils.values() if times[pupil.name.casefold()] > 1]:
            raise UserError(
                tr("Two pupils are called {}. Add an initial to one.", quoted(twice[0]))
            )
        return self._replace(pupils=everyone)

    def with_ids(self, ids: dict[str, str]) -> "SchoolClass":
        """Those pupils get other ids. One who gets "" is gone."""

        def changed(plan: Plan) -> Plan:
            return plan_of(seats_in([[ids.get(who, who) for who in table] for table in plan]))

        absences = {
            date: sorted(filter(None, (ids.get(who, who) for who in absent)))
            for date, absent in self.absences.items()
        }
        return self._replace(
            pupils={new: it for who, it in self.pupils.items() if (new := ids.get(who, who))},
            seatings={date: changed(plan) for date, plan in self.seatings.items()},
            registers={date: changed(plan) for date, plan in self.registers.items()},
            absences={date: absent for date, absent in absences.items() if absent},
        )

    def pupil_named(self, name: str) -> str:
        """The id, or ""."""
        wanted = name.casefold()
        return next((who for who, it in self.pupils.items() if it.name.casefold() == wanted), "")


def new_class(name: str, pupils: list[Pupil], tables: int, today: str) -> SchoolClass:
    by_id = {new_id("p"): pupil for pupil in pupils}
    empty = SchoolClass(new_id("c"), name, {}, {today: seated(list(by_id), tables)}, {}, {})
    return empty.with_pupils(by_id)


def new_id(letter: str) -> str:
    """The letter keeps a spreadsheet from taking it for a number."""
    return letter + secrets.token_hex(5)


def tidy(name: str) -> str:
    name = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cleaned(name)).split())
    if len(name) > LONGEST_NAME:
        raise UserError(tr("{0} is over the limit of {1} characters.", quoted(name), LONGEST_NAME))
    return name
