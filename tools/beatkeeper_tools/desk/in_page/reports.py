"""The Report tab."""

from ...common.errors import UserError
from ...common.language import tr
from ...report.page import Report
from .desk import Desk, Fields


def show(desk: Desk, fields: Fields) -> None:
    chosen, desk.reply.html["findings"] = desk.class_in(fields), ""
    desk.show("report-class", "class_choice.html", name=chosen and chosen.name)
    desk.reply.html["findings"] = _report(desk, fields).fragment()


def prepare(desk: Desk, fields: Fields) -> None:
    """While nobody is waiting. It reviews the stored term, and compiles the template."""
    if desk.term.results:
        desk.reviews()
        Report("", []).fragment()


def as_csv(desk: Desk, fields: Fields) -> None:
    report = _report(desk, fields)
    if report.questions:
        desk.reply.problems.append(
            tr("Some results are in no report yet. Answer the questions under Collect.")
        )
    desk.download(f"report-{report.title}-{fields['today']}.csv", report.spreadsheet())


def _report(desk: Desk, fields: Fields) -> Report:
    chosen = desk.class_in(fields)
    if not chosen:
        raise UserError(tr("There is no class yet. Add one under Classes."))
    return Report.of(desk.reviews(), chosen.id, fields.get("since", ""))
