"""What the answers show about each pupil, and about the class."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ..results.rows import KINDS

if TYPE_CHECKING:
    from ..results.rows import Row

LEAST_TO_TELL = 4  # of one pupil's answers, about one kind of note
LEAST_FOR_A_CLASS = 20
WEAK_PERCENT = 70
RECENT_LESSONS = 4  # what to teach next goes by these
_LEAST_FOR_A_PUPIL = 10  # of all kinds
_UNSTEADY_PERCENT = 3
_KIND_COLUMNS = [(kind, f"{kind}_right", f"{kind}_answers") for kind in KINDS]


class Marked(NamedTuple):
    pupil: str
    lesson: str  # its date, if that is known
    row: "Row"


class Tally(NamedTuple):
    right: int = 0
    answers: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that a weak one never reads as the mark itself."""
        return 100 * self.right // self.answers

    def is_weak(self, least: int = LEAST_TO_TELL) -> bool:
        return self.answers >= least and self.percent < WEAK_PERCENT


class Timing(NamedTuple):
    offset_ms: int
    spread_ms: int


@dataclass
class Pupil:
    name: str
    lessons: "dict[str, list[Row]]" = field(default_factory=dict)

    def rows(self, lessons: Iterable[str] | None = None) -> "list[Row]":
        chosen = self.lessons if lessons is None else lessons
        return [row for lesson in chosen for row in self.lessons.get(lesson, ())]

    def false_idea(self) -> str:
        """As the last lesson with "Which is longer?" showed it."""
        asked = [row for row in self.rows() if row["game"] == "which-is-longer" and row["answers"]]
        return str(asked[-1]["false_idea"]) if asked else ""


class Advice(NamedTuple):
    weak: list[tuple[str, Tally]]  # kinds, the worst first
    too_few: list[str]  # kinds that were asked too seldom to tell
    sound: list[str]  # the other kinds that were asked
    false_ideas: dict[str, list[str]]  # with those who hold each
    struggling: list[str]
    silent: list[str]
    rushing: list[str]
    dragging: list[str]


def pupils_in(marked: list[Marked], names: Sequence[str] = ()) -> list[Pupil]:
    """All of `names`, even with no answers, and then anybody else who answered."""
    pupils = {name: Pupil(name) for name in names}
    for name, lesson, row in marked:
        if name not in pupils:
            pupils[name] = Pupil(name)
        pupils[name].lessons.setdefault(lesson, []).append(row)
    return list(pupils.values())


def by_kind(rows: "list[Row]") -> dict[str, Tally]:
    drills = [row for row in rows if row["rest_answers"] != ""]
    return {
        kind: Tally(
            sum([row[right] or 0 for row in drills]), sum([row[answers] or 0 for row in drills])
        )
        for kind, right, answers in _KIND_COLUMNS
    }


def reading(rows: "list[Row]") -> Tally:
    """In a game only presses and mistakes count, so sitting still earns nothing."""
    right = answers = 0
    for row in rows:
        if row["game"] != "keep-the-beat":
            right += row["score"] or 0
            answers += row["answers" if row["held_best"] == "" else "out_of"]
    return Tally(right, answers)


def timing(rows: "list[Row]") -> Timing | None:
    offset, spread = _mean(rows, "offset_ms"), _mean(rows, "spread_ms")
    return None if offset is None or spread is None else Timing(offset, spread)


def advice(pupils: list[Pupil], lessons: list[str]) -> Advice:
    recent = {pupil.name: pupil.rows(lessons[-RECENT_LESSONS:]) for pupil in pupils}
    kinds = by_kind([row for rows in recent.values() for row in rows])
    weak = [kind for kind, tally in kinds.items() if tally.is_weak(LEAST_FOR_A_CLASS)]
    too_few = [kind for kind, tally in kinds.items() if 0 < tally.answers < LEAST_FOR_A_CLASS]
    ideas: dict[str, list[str]] = {}
    for pupil in pupils:
        if idea := pupil.false_idea():
            ideas.setdefault(idea, []).append(pupil.name)
    rush = {name: _mean(rows, "rush_percent") or 0 for name, rows in recent.items()}
    return Advice(
        weak=sorted(((kind, kinds[kind]) for kind in weak), key=lambda pair: pair[1].percent),
        too_few=too_few,
        sound=[kind for kind in kinds if kinds[kind].answers and kind not in weak + too_few],
        false_ideas=ideas,
        struggling=[n for n, rows in recent.items() if reading(rows).is_weak(_LEAST_FOR_A_PUPIL)],
        silent=[name for name, rows in recent.items() if _is_silent(rows)],
        rushing=[name for name in rush if rush[name] > _UNSTEADY_PERCENT],
        dragging=[name for name in rush if rush[name] < -_UNSTEADY_PERCENT],
    )


def _mean(rows: "list[Row]", column: str) -> int | None:
    """Each row weighs as much as its answers."""
    total = weight = 0
    for row in rows:
        if row[column] != "":
            total += row[column] * row["answers"]
            weight += row["answers"]
    return round(total / weight) if weight else None


def _is_silent(rows: "list[Row]") -> bool:
    drills = [row for row in rows if row["held_best"] == ""]
    asked = sum(row["out_of"] for row in drills)
    return asked >= _LEAST_FOR_A_PUPIL and 2 * sum(row["answers"] for row in drills) < asked
