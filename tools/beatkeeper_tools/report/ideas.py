"""Who holds a false idea. The evidence for each is pooled over the lessons that could show it."""

from typing import TYPE_CHECKING, NamedTuple

from ..results.false_ideas import FITS_COLUMNS, IDEAS, LEAST_ANSWERS, SURE_LEAD, false_idea
from ..results.rows import LONGER
from .findings import LEAST_TO_TELL, RECENT_LESSONS, Work, total

if TYPE_CHECKING:
    from ..results.rows import Row

KIND_OF = dict(zip(IDEAS, ("dot", "rest", "", "triplet"), strict=True))  # "" stands for all
_LIKELY_LEAD = 2  # enough for one pupil, once many in the class show as much
_LEAST_MANY = 3
_REFUTING_PERCENT = 80


class Held(NamedTuple):
    idea: str
    lesson: str  # the last that showed it


class _Evidence(NamedTuple):
    """One pupil's, from one lesson."""

    lesson: str
    answers: int
    right: int
    fits: list[int]  # the answers that each idea would have given too
    bears_on: list[str]  # the ideas whose notes were asked about


def is_many(count: int, pupils: int) -> bool:
    """A fifth of the class."""
    return 5 * count >= pupils and count > 0


def ideas_held(everyone: list[Work], pupils: int) -> list[list[Held]]:
    """For each of them. The class now has that many `pupils`."""
    evidence = [_by_lesson(work) for work in everyone]
    held: list[list[Held]] = [[] for _ in everyone]
    for idea in IDEAS:
        found = [_last_shown(idea, lessons, _LIKELY_LEAD) for lessons in evidence]
        likely = sum(map(bool, found))
        if likely < _LEAST_MANY or not is_many(likely, pupils):
            found = [_last_shown(idea, lessons, SURE_LEAD) for lessons in evidence]
        for own, lesson in zip(held, found, strict=True):
            own += [Held(idea, lesson)] * bool(lesson)
    return held


def _last_shown(idea: str, lessons: list[_Evidence], lead: int) -> str:
    """It goes back from the latest lesson until they settle it. "" if the idea is not held."""
    place = IDEAS.index(idea)
    pooled: list[_Evidence] = []
    for lesson in reversed([it for it in lessons if idea in it.bears_on][-RECENT_LESSONS:]):
        pooled.append(lesson)
        answers, right = sum(it.answers for it in pooled), sum(it.right for it in pooled)
        fits = [sum(each) for each in zip(*(it.fits for it in pooled), strict=True)]
        if false_idea(answers, right, fits, lead) == idea:
            return next(it.lesson for it in pooled if it.fits[place] > it.right)
        if right - fits[place] >= SURE_LEAD:
            break
    return ""


def _by_lesson(work: Work) -> list[_Evidence]:
    lessons = []
    for lesson, rows in work.lessons.items():
        if asked := [row for row in rows if row["game"] == LONGER and row["answers"]]:
            right, answers = total(asked)
            has_fits = all(row[FITS_COLUMNS[0]] != "" for row in asked)
            fits = [
                sum([row[column] for row in asked]) if has_fits else _least_fits(idea, asked)
                for idea, column in zip(IDEAS, FITS_COLUMNS, strict=True)
            ]
            bears_on = [
                idea
                for (idea, kind), fit in zip(KIND_OF.items(), fits, strict=True)
                if fit != right or not kind or any(row[f"{kind}_answers"] for row in asked)
            ]
            lessons.append(_Evidence(lesson, answers, right, fits, bears_on))
    return lessons


def _least_fits(idea: str, rows: "list[Row]") -> int:
    """An older file has only the idea that its lesson showed, and the tallies of each kind."""
    right, answers = total(rows)
    if rows[-1]["false_idea"] == idea:
        return max(right + SURE_LEAD, -(-3 * answers // 4))
    kind = KIND_OF[idea]
    its_own = total(rows, f"{kind}_right", f"{kind}_answers") if kind else total(rows)
    was_asked = its_own.answers >= (LEAST_TO_TELL if kind else LEAST_ANSWERS)
    return right - _LIKELY_LEAD if was_asked and its_own.percent >= _REFUTING_PERCENT else right
