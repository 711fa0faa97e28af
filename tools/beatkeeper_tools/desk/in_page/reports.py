"""The Report tab."""

from ...common.errors import UserError
from ...common.language import tr
from ...record.review import Reviews
from ...report.made_up import made_up_term
from ...report.page import Report
from .desk import Desk, Fields


def show(desk: Desk, fields: Fields) -> None:
    desk.reply.html["findings"] = ""  # so that another class's never stays on show
    if chosen := desk.class_in(fields):
        desk.reply.html["findings"] = _report(desk, fields).fragment()
        desk.reply.is_a_report = bool(desk.term.results_of(chosen.id))
    else:
        desk.show("findings", "no_report.html", made_up=None)


def show_made_up(desk: Desk, fields: Fields) -> None:
    """It is never stored, so it can reach no export and no real report."""
    term = made_up_term(pupils=18, lessons=4, tables=3)
    report = Report.of(Reviews(term), next(iter(term.classes)))
    report.title = tr("a made-up class")
    desk.show("findings", "no_report.html", made_up=report.fragment())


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
