"""What to teach next, and who needs help. docs/teachers.md gives the rules."""

from collections.abc import Callable
from math import log
from typing import TYPE_CHECKING, NamedTuple

from ..results.false_ideas import IDEAS
from ..results.rows import KINDS
from . import findings, steps
from .findings import LEAST_FOR_A_CLASS, LEAST_FOR_A_PUPIL, RECENT_LESSONS, Tally, Work
from .ideas import KIND_OF, Held, is_many

if TYPE_CHECKING:
    from ..results.rows import Row

_PLENTY = 100  # answers about one kind, after which earlier lessons are not needed
_POOR_PERCENT = 50
_WIDE_GAP = 35  # percentage points
_UNSTEADY_PERCENT = 3
_STANDS_OUT = 11  # the G-test's value for one chance in a thousand


class Idea(NamedTuple):
    name: str
    holders: list[str]
    is_common: bool
    earlier: list[tuple[str, str]]  # holders, each with the lesson since which nothing has shown


class _Kind(NamedTuple):
    name: str
    asked: Tally  # the answers to questions that had it
    others: Tally  # in the same lessons

    @property
    def blame(self) -> float:
        """How well it accounts for the wrong answers. Each counts against all the kinds in it."""
        asked, others = self.asked, self.others
        if asked.right * others.answers > others.right * asked.answers:
            return 0
        both = Tally(asked.right + others.right, asked.answers + others.answers)
        return 2 * (_likelihood(asked) + _likelihood(others) - _likelihood(both))


class Advice:
    """`members` are the names of those who are in the class now."""

    def __init__(
        self, everyone: list[Work], held: list[list[Held]], members: list[str], lessons: list[str]
    ) -> None:
        self._lessons, self._members = lessons[-RECENT_LESSONS:], members
        self._work = {work.pupil.name: work for work in everyone}
        self._held = dict(zip(self._work, held, strict=True))
        self._recent = {name: self._work[name].rows(self._lessons) for name in members}

        self.missing = self._who(lambda rows: not findings.total(rows).answers)
        readers = self._who(lambda rows: findings.reading(rows).answers > 0)
        self.has_too_few_pupils = 2 * len(self.missing) > len(members)
        self.struggling = self._who(lambda rows: findings.reading(rows).is_weak(LEAST_FOR_A_PUPIL))
        self.silent = self._who(_is_silent)
        self.rushing = self._who(lambda rows: findings.rush_percent(rows) > _UNSTEADY_PERCENT)
        self.dragging = self._who(lambda rows: findings.rush_percent(rows) < -_UNSTEADY_PERCENT)
        unsteady = self._who(lambda rows: findings.steadiness(rows).is_weak(below=_POOR_PERCENT))
        self.unsteady = [name for name in unsteady if name not in self.rushing + self.dragging]

        self.step = steps.readiness([self._work[name] for name in members], self._lessons)
        self._tell_hearing_from_reading()

        can_tell = 2 * len(readers) >= len(members)
        ideas = [self._idea(name, can_tell) for name in IDEAS]
        self.ideas = sorted(ideas, key=lambda idea: -len(idea.holders))
        self.weak: list[tuple[str, Tally]] = []  # the most to blame first
        self.weak_all_over: Tally | None = None
        self.too_few: list[str] = []  # kinds that were asked too seldom to tell
        self.sound: list[str] = []
        self.has_doubts = self.is_ready_for_more = False
        # A common idea explains its holders' mistakes, so other faults are sought among the rest.
        explained = {name for idea in ideas if idea.is_common for name in idea.holders}
        explained |= set(self.only_echo if self.many_only_echo else ())
        others = [name for name in readers if name not in explained]
        if 2 * len(others) >= len(members):
            kinds = [kind for kind in self._kinds(others) if kind.asked.answers]
            self._find_weak(kinds)
            if not explained:
                self._find_sound(kinds)

    @property
    def can_go_on(self) -> bool:
        """To the next step. Not while something has to be taught again."""
        faults = self.weak or self.weak_all_over or any(idea.is_common for idea in self.ideas)
        return bool(self.step and self.step.is_ready and not faults)

    def _tell_hearing_from_reading(self) -> None:
        """A pupil is named only for a wide gap between the two."""
        found = {name: steps.skills_of(self._work[name], self._lessons) for name in self._members}
        skills = {name: it for name, it in found.items() if it}
        self.only_echo = [name for name, it in skills.items() if _lags(it.reading, it.hearing)]
        self.only_read = [name for name, it in skills.items() if _lags(it.hearing, it.reading)]
        self.many_only_echo = self._are_many(len(self.only_echo)) and not self.has_too_few_pupils
        weak = self._who(lambda rows: findings.hearing(rows).is_weak(LEAST_FOR_A_PUPIL))
        self.weak_by_ear = [name for name in weak if name not in self.only_read + self.only_echo]

    def _who(self, shows: "Callable[[list[Row]], bool]") -> list[str]:
        return [name for name, rows in self._recent.items() if shows(rows)]

    def _idea(self, name: str, can_tell: bool) -> Idea:
        shown = [
            (who, it.lesson) for who in self._members for it in self._held[who] if it[0] == name
        ]
        holders = [who for who, lesson in shown if lesson in self._lessons]
        earlier = [(who, lesson) for who, lesson in shown if who not in holders]
        return Idea(name, holders, can_tell and self._are_many(len(holders)), earlier)

    def _are_many(self, count: int) -> bool:
        return is_many(count, len(self._members))

    def _kinds(self, names: list[str]) -> list[_Kind]:
        """Each goes back only as far as it must, so that a fault which was mended is let go."""
        kinds: dict[str, _Kind] = {}
        rows: list[Row] = []
        for lesson in reversed(self._lessons):
            rows += [row for name in names for row in self._work[name].rows([lesson])]
            right, answers = findings.total(findings.with_kinds(rows))
            for name, asked in findings.by_kind(rows).items():
                if name not in kinds or kinds[name].asked.answers < _PLENTY:
                    others = Tally(right - asked.right, answers - asked.answers)
                    kinds[name] = _Kind(name, asked, others)
        return [kinds[name] for name in KINDS if name in kinds]

    def _find_weak(self, kinds: list[_Kind]) -> None:
        weak = [kind for kind in kinds if kind.asked.is_weak(LEAST_FOR_A_CLASS)]
        if not weak:
            return
        worst, *rest = sorted(weak, key=lambda kind: (-kind.blame, kind.asked.percent))
        if worst.blame < _STANDS_OUT and worst.others.is_weak(LEAST_FOR_A_CLASS):
            self.weak_all_over = Tally(*map(sum, zip(worst.asked, worst.others, strict=True)))
            return
        # Another kind is weak only if it would be so with all of the worst one's mistakes forgiven.
        forgiven = worst.asked.answers - worst.asked.right
        also = [it for it in rest if Tally(it.asked.right + forgiven, it.asked.answers).is_weak()]
        self.weak = [(kind.name, kind.asked) for kind in (worst, *also)]

    def _find_sound(self, kinds: list[_Kind]) -> None:
        self.too_few = [kind.name for kind in kinds if kind.asked.answers < LEAST_FOR_A_CLASS]
        own = [findings.by_kind(rows) for rows in self._recent.values()]
        for name, asked, _ in kinds:
            ideas = [idea for idea in self.ideas if KIND_OF[idea.name] in ("", name)]
            holders = {who for it in ideas for who in (*it.holders, *dict(it.earlier))}
            poor = sum(tallies[name].is_weak(below=_POOR_PERCENT) for tallies in own)
            is_doubted = any(map(self._are_many, (len(holders), poor, len(self.struggling))))
            self.has_doubts |= is_doubted and name not in self.too_few
            if not (is_doubted or name in self.too_few or asked.is_weak()):
                self.sound.append(name)
        self.has_doubts |= any(self._are_many(len(idea.earlier)) for idea in self.ideas)
        self.is_ready_for_more = 0 < len(self.sound) == len(kinds) and not self.has_doubts


def _lags(one: Tally, other: Tally) -> bool:
    return other.is_sure and not one.is_sure and other.percent - one.percent >= _WIDE_GAP


def _likelihood(tally: Tally) -> float:
    counts = (tally.right, tally.answers - tally.right)
    return sum(count * log(count / tally.answers) for count in counts if count > 0)


def _is_silent(rows: "list[Row]") -> bool:
    answers, asked = findings.total([r for r in rows if r["held_best"] == ""], "answers", "out_of")
    return asked >= LEAST_FOR_A_PUPIL and 0 < 2 * answers < asked
