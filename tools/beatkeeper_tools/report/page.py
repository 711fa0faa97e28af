"""The report, as a page and as CSV. The desk and `beatkeeper results` both show this one."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from ..common.templates import templates_of
from ..results.cells import as_text
from ..results.rows import KINDS
from . import findings, plots
from .findings import Marked, Pupil

_TEMPLATES = templates_of(__package__)
_MS_STEP = 50


class Report:
    def __init__(self, title: str, marked: list[Marked], names: Sequence[str] = ()) -> None:
        """`marked` is in the order of its lessons."""
        self.title = title
        self._lessons = list(dict.fromkeys(each.lesson for each in marked))
        self._pupils = findings.pupils_in(marked, names)

    def fragment(self) -> Markup:
        """HTML that needs report.css."""
        numbers = {lesson: number for number, lesson in enumerate(self._lessons, 1)}
        pupils = [_figures(pupil, numbers) for pupil in self._pupils]
        largest = max((abs(ms) for each in pupils for _, ms in each["offsets"]), default=0)
        widest = max((ms for each in pupils for _, ms in each["spreads"]), default=0)
        most, wide = (_MS_STEP * (ms // _MS_STEP + 1) for ms in (largest, widest))
        ticks = {"progress": (0, 50, 100), "offsets": (-most, 0, most), "spreads": (0, wide)}
        html = _TEMPLATES.get_template("report.html").render(
            title=self.title,
            lessons=self._lessons,
            pupils=pupils,
            everyone=findings.by_kind([row for pupil in self._pupils for row in pupil.rows()]),
            advice=findings.advice(self._pupils, self._lessons),
            plotters={name: plots.Plotter(len(numbers), ticks[name]) for name in ticks},
            findings=findings,
            plots=plots,
        )
        return Markup(html)

    def page(self) -> bytes:
        template = _TEMPLATES.get_template("alone.html")
        return template.render(title=self.title, report=self.fragment()).encode()

    def spreadsheet(self) -> bytes:
        """A row for each pupil."""
        tallies = [kind + tally for kind in KINDS for tally in ("_right", "_answers")]
        table: list[Sequence[object]] = [
            (
                "pupil",
                "lessons",
                "right",
                "answers",
                "offset_ms",
                "spread_ms",
                "false_idea",
                *tallies,
            )
        ]
        for pupil in self._pupils:
            rows = pupil.rows()
            overall = (*findings.reading(rows), *(findings.timing(rows) or ("", "")))
            kinds = [count for tally in findings.by_kind(rows).values() for count in tally]
            table.append(
                (as_text(pupil.name), len(pupil.lessons), *overall, pupil.false_idea(), *kinds)
            )
        return csv_file(table)


def csv_file(table: Sequence[Sequence[object]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(table)
    return file.getvalue().encode("utf-8-sig")


def _figures(pupil: Pupil, numbers: dict[str, int]) -> dict[str, Any]:
    rows = pupil.rows()
    read = {numbers[lesson]: findings.reading(own) for lesson, own in pupil.lessons.items()}
    timed = {numbers[lesson]: findings.timing(own) for lesson, own in pupil.lessons.items()}
    return {
        "name": pupil.name,
        "lessons": len(pupil.lessons),
        "kinds": findings.by_kind(rows),
        "reading": findings.reading(rows),
        "false_idea": pupil.false_idea(),
        "progress": [
            (n, it.percent) for n, it in read.items() if it.answers >= findings.LEAST_TO_TELL
        ],
        "offsets": [(n, it.offset_ms) for n, it in timed.items() if it],
        "spreads": [(n, it.spread_ms) for n, it in timed.items() if it],
    }
