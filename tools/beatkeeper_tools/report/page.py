"""The report, as a page and as CSV. The desk and `beatkeeper results` both show this one."""

import csv
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from ..common.language import spoken
from ..common.templates import templates_of
from ..record.review import Marked, Reviews
from ..record.school_class import Pupil
from ..results.cells import as_text
from ..results.rows import KINDS
from . import findings, plots
from .advice import Advice
from .findings import Tally, Work
from .ideas import KIND_OF, Held, ideas_held

if TYPE_CHECKING:
    from ..results.rows import Row

_TEMPLATES = templates_of(__package__)
_MS_STEP = 50
_COLUMNS = (
    *("pupil", "lessons", "right", "answers", "offset_ms", "spread_ms", "false_idea"),
    *(kind + tally for kind in KINDS for tally in ("_right", "_answers")),
    *("number", "surname", "first_name", "percent", "beat_steady", "beat_rounds"),
    *("by_ear_right", "by_ear_answers", "matching_right", "matching_answers"),
)


class Report:
    def __init__(
        self, title: str, marked: list[Marked], members: Sequence[Pupil] = (), since: str = ""
    ) -> None:
        """`marked` is in the order of its lessons. With no `members`, it has the whole class."""
        self.title, self._since = title, since
        self.questions = 0  # that keep results out of it
        self._lessons = list(dict.fromkeys(each.lesson for each in marked))
        self._work = findings.work_in(marked, members)
        self._members = [pupil.name for pupil in members or [it.pupil for it in self._work]]
        self._held = ideas_held(self._work, len(self._members))

    @classmethod
    def of(cls, reviews: Reviews, class_id: str, since: str = "") -> "Report":
        review = reviews.of[class_id]
        own = review.school_class
        members = [own.pupils[who] for who in own.members()]
        report = cls(own.name, review.marked(since), members, since)
        report.questions = len(reviews.questions(class_id))
        return report

    def fragment(self) -> Markup:
        """HTML that needs report.css."""
        numbers = {lesson: number for number, lesson in enumerate(self._lessons, 1)}
        pupils = [_figures(*each, numbers) for each in zip(self._work, self._held, strict=True)]
        rows = [row for work in self._work for row in work.rows()]
        largest = max((abs(ms) for each in pupils for _, ms in each["offsets"]), default=0)
        widest = max((ms for each in pupils for _, ms in each["spreads"]), default=0)
        most, wide = (_MS_STEP * (ms // _MS_STEP + 1) for ms in (largest, widest))
        ticks = {"progress": (0, 50, 100), "offsets": (-most, 0, most), "spreads": (0, wide)}
        html = _TEMPLATES.get_template("report.html").render(
            title=self.title,
            lessons=self._lessons,
            pupils=pupils,
            since=self._since,
            questions=self.questions,
            everyone=findings.by_kind(rows),
            skills=_skills(rows),
            advice=Advice(self._work, self._held, self._members, self._lessons),
            kind_of=KIND_OF,
            plotters={name: plots.Plotter(len(numbers), ticks[name]) for name in ticks},
            findings=findings,
            plots=plots,
        )
        return Markup(html)

    def page(self) -> bytes:
        template = _TEMPLATES.get_template("alone.html")
        return template.render(title=self.title, report=self.fragment()).encode()

    def spreadsheet(self) -> bytes:
        """A row for each pupil. Where a comma marks decimals, spreadsheets expect semicolons."""
        table: list[Sequence[object]] = [_COLUMNS]
        for work, held in zip(self._work, self._held, strict=True):
            pupil, rows = work.pupil, work.rows()
            reading = findings.reading(rows)
            table.append(
                (
                    as_text(pupil.name),
                    len(work.lessons),
                    *reading,
                    *(findings.timing(rows) or ("", "")),
                    " + ".join(each.idea for each in held),
                    *(count for tally in findings.by_kind(rows).values() for count in tally),
                    *map(as_text, (pupil.number, pupil.surname, pupil.first_name)),
                    reading.percent if reading.answers else "",
                    *findings.steadiness(rows),
                    *findings.hearing(rows),
                    *findings.matching(rows),
                )
            )
        return csv_file(table, "," if spoken.get().startswith("en") else ";")


def csv_file(table: Sequence[Sequence[object]], separator: str = ",") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(table)
    return file.getvalue().encode("utf-8-sig")


def _skills(rows: "list[Row]") -> list[Tally]:
    """Those that have a column beside reading's."""
    return [findings.hearing(rows), findings.matching(rows), findings.steadiness(rows)]


def _figures(work: Work, held: list[Held], numbers: dict[str, int]) -> dict[str, Any]:
    rows = work.rows()
    read = {numbers[lesson]: findings.reading(own) for lesson, own in work.lessons.items()}
    timed = {numbers[lesson]: findings.timing(own) for lesson, own in work.lessons.items()}
    return {
        "name": work.pupil.name,
        "lessons": len(work.lessons),
        "kinds": findings.by_kind(rows),
        "reading": findings.reading(rows),
        "skills": _skills(rows),
        "ideas": held,
        "progress": [
            (n, it.percent) for n, it in read.items() if it.answers >= findings.LEAST_TO_TELL
        ],
        "offsets": [(n, it.offset_ms) for n, it in timed.items() if it],
        "spreads": [(n, it.spread_ms) for n, it in timed.items() if it],
    }
