"""What the answers show about one pupil."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ..record.review import Marked
from ..record.school_class import Pupil
from ..results.rows import BY_EAR, KEEPING, KINDS, MATCHING

if TYPE_CHECKING:
    from ..results.rows import Row

LEAST_TO_TELL = 4  # of one pupil's answers, about one kind of note or the beat
LEAST_FOR_A_PUPIL = 10  # answers, of all kinds
LEAST_FOR_A_CLASS = 20
WEAK_PERCENT = 70
RECENT_LESSONS = 4  # what to teach next goes by these
_LEAST_TIMED = 3  # rounds of Keep the beat
_NOT_READING = (KEEPING, MATCHING, *BY_EAR)
_KIND_COLUMNS = [(kind, f"{kind}_right", f"{kind}_answers") for kind in KINDS]


class Tally(NamedTuple):
    right: int = 0
    answers: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that a weak one never reads as the mark itself."""
        return 100 * self.right // self.answers

    def is_weak(self, least: int = LEAST_TO_TELL, below: int = WEAK_PERCENT) -> bool:
        return self.answers >= least and self.percent < below

    @property
    def is_sure(self) -> bool:
        return self.answers >= LEAST_FOR_A_PUPIL and self.percent >= WEAK_PERCENT


class Timing(NamedTuple):
    offset_ms: int
    spread_ms: int


@dataclass
class Work:
    """One pupil's."""

    pupil: Pupil
    lessons: "dict[str, list[Row]]" = field(default_factory=dict)  # in order

    def rows(self, lessons: Iterable[str] | None = None) -> "list[Row]":
        chosen = self.lessons if lessons is None else lessons
        return [row for lesson in chosen for row in self.lessons.get(lesson, ())]


def work_in(marked: list[Marked], members: Sequence[Pupil] = ()) -> list[Work]:
    """Of all the `members`, even with no answers, and then of anybody else who answered."""
    work = {pupil: Work(pupil) for pupil in members}
    for pupil, lesson, row in marked:
        if pupil not in work:
            work[pupil] = Work(pupil)
        work[pupil].lessons.setdefault(lesson, []).append(row)
    return list(work.values())


def with_kinds(rows: "list[Row]") -> "list[Row]":
    """Those that say which kinds of note were read."""
    return [row for row in rows if row["rest_answers"] != "" and row["game"] not in _NOT_READING]


def by_kind(rows: "list[Row]") -> dict[str, Tally]:
    drills = with_kinds(rows)
    return {kind: total(drills, right, answers) for kind, right, answers in _KIND_COLUMNS}


def total(rows: "list[Row]", right: str = "right", answers: str = "answers") -> Tally:
    return Tally(sum([row[right] or 0 for row in rows]), sum([row[answers] or 0 for row in rows]))


def reading(rows: "list[Row]") -> Tally:
    """In a game only presses and mistakes count, so sitting still earns nothing."""
    right = answers = 0
    for row in rows:
        if row["game"] not in _NOT_READING:
            right += row["score"] or 0
            answers += row["answers" if row["held_best"] == "" else "out_of"]
    return Tally(right, answers)


def hearing(rows: "list[Row]") -> Tally:
    return total([row for row in rows if row["game"] in BY_EAR])


def matching(rows: "list[Row]") -> Tally:
    return total([row for row in rows if row["game"] == MATCHING])


def steadiness(rows: "list[Row]") -> Tally:
    """The rounds of Keep the beat."""
    return total([row for row in rows if row["game"] == KEEPING])


def timing(rows: "list[Row]") -> Timing | None:
    offset, spread = _mean(rows, "offset_ms"), _mean(rows, "spread_ms")
    return None if offset is None or spread is None else Timing(offset, spread)


def rush_percent(rows: "list[Row]") -> int:
    """0 unless the pupil kept a beat in most rounds, as one who taps at random has no speed."""
    rounds = [row for row in rows if row["game"] == KEEPING and row["timed"] != ""]
    timed, tried = total(rounds, "timed")
    enough = timed >= _LEAST_TIMED and 4 * timed >= 3 * tried
    return (_mean(rounds, "rush_percent") or 0) if enough else 0


def _mean(rows: "list[Row]", column: str) -> int | None:
    """Each row weighs as much as its timed attempts. Older ones give only their answers."""
    weighed = weight = 0
    for row in rows:
        if row[column] != "":
            attempts = row["timed"] or row["answers"]
            weighed += row[column] * attempts
            weight += attempts
    return round(weighed / weight) if weight else None
