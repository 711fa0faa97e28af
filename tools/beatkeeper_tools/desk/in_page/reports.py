"""The Report tab."""

from ...common.errors import UserError
from ...common.language import tr
from ...report.page import Report
from .desk import Desk, Fields


def show(desk: Desk, fields: Fields) -> None:
    desk.reply.html["findings"] = ""
    classes = sorted(desk.term.classes)
    desk.show("report-class", "class_choice.html", classes=classes, name=desk.class_in(fields))
    desk.reply.html["findings"] = _report(desk, fields).fragment()


def prepare(desk: Desk, fields: Fields) -> None:
    """While nobody is waiting. It reads the stored term, and compiles the template."""
    if desk.term.games:
        Report("", []).fragment()


def as_csv(desk: Desk, fields: Fields) -> None:
    report = _report(desk, fields)
    desk.download(f"report-{report.title}-{fields['today']}.csv", report.spreadsheet())


def _report(desk: Desk, fields: Fields) -> Report:
    name, term = desk.class_in(fields), desk.term
    if not name:
        raise UserError(tr("There is no class yet. Add one under Classes."))
    if term.unplaced():
        desk.reply.problems.append(
            tr("Some results are in no report yet. Say whose they are, under Collect.")
        )
    return Report(name, term.marked(name, fields.get("since", "")), term.pupils(name))
