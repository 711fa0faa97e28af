"""Who can echo a step's rhythms and who can read them, and so whether the class can go on."""

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from beatkeeper.rules.games import STEP_DECKS, step_of

from . import findings
from .findings import LEAST_FOR_A_PUPIL, Tally, Work
from .ideas import is_many

if TYPE_CHECKING:
    from ..results.rows import Row


class Skills(NamedTuple):
    """One pupil's, with the same rhythms."""

    hearing: Tally
    reading: Tally


class Readiness(NamedTuple):
    step: int
    sure: list[str]  # both by ear and in reading
    unsure: list[str]
    can_tell: bool

    @property
    def is_ready(self) -> bool:
        pupils = len(self.sure) + len(self.unsure)
        return self.can_tell and not is_many(len(self.unsure), pupils)

    @property
    def is_the_last(self) -> bool:
        return self.step == len(STEP_DECKS)


def skills_of(work: Work, lessons: list[str], deck: str = "") -> Skills | None:
    """With that deck, or else with the last that they echoed. None if there are too few answers.

    It goes back only as far as it must, so that a step which is taught again counts afresh.
    """
    echoed = [row["deck"] for row in work.rows(lessons) if findings.hearing([row]).answers]
    deck = deck or "".join(echoed[-1:])
    rows: list[Row] = []
    for lesson in reversed(lessons):
        rows += [row for row in work.rows([lesson]) if row["deck"] == deck]
        hearing, reading = findings.hearing(rows), findings.reading(rows)
        if min(hearing.answers, reading.answers) >= LEAST_FOR_A_PUPIL:
            return Skills(hearing, reading)
    return None


def readiness(members: list[Work], lessons: list[str]) -> Readiness | None:
    """For the step that most of the last lesson was at, if it was at one."""
    decks = Counter(row["deck"] for work in members for row in work.rows(lessons[-1:]))
    deck = next((deck for deck, _ in decks.most_common() if deck), "")
    if not step_of(deck):
        return None
    skills = {work.pupil.name: it for work in members if (it := skills_of(work, lessons, deck))}
    sure = [name for name, it in skills.items() if it.hearing.is_sure and it.reading.is_sure]
    unsure = [name for name in skills if name not in sure]
    return Readiness(step_of(deck), sure, unsure, 2 * len(skills) >= len(members))
