"""What the teacher says about results, in answer to a question or from a lesson's register."""

from ...common.errors import UserError
from ...common.language import tr
from ...record.result import Place, Result
from ...record.review import AGAIN, DISPUTED
from ...record.seating import MOST_TABLES
from ...record.sources import is_date
from . import collect, register
from .desk import Desk, Fields, changed_elsewhere


def place(desk: Desk, fields: Fields) -> None:
    """With no `table`, each keeps its own. With `seats`, those that count are ticked."""
    results = _results_in(desk, fields)
    if fields.get("leave_out"):
        desk.term.put(result._replace(left_out=True) for result in results)
        desk.say(tr("Those results are left out of every report."))
    else:
        if not fields["class"]:
            raise UserError(tr("Choose their class. If it is not there, add it under Classes."))
        chosen = desk.class_named(fields)
        desk.term.put([_placed(result, chosen.id, fields) for result in results])
        desk.say(tr("Those are now {0}'s, on {1}.", chosen.name, fields["date"]))
    _answered(desk, fields)


def accept(desk: Desk, fields: Fields) -> None:
    """What looked wrong is right."""
    doubt = fields["doubt"]
    for result in _results_in(desk, fields):
        if doubt == DISPUTED:
            desk.term.put([result._replace(disputed=False)])
        else:
            desk.term.put([result._replace(accepted=tuple(sorted({*result.accepted, doubt})))])
    _answered(desk, fields)


def join(desk: Desk, fields: Fields) -> None:
    """The first of the two is a later copy of the second."""
    later, earlier = _results_in(desk, fields)
    desk.term.put([later._replace(earlier=earlier.seats, accepted=(*later.accepted, AGAIN))])
    _answered(desk, fields)


def ignore_seats(desk: Desk, fields: Fields) -> None:
    seats = set(map(int, fields["seats"].split()))
    results = _results_in(desk, fields)
    desk.term.put(it._replace(ignored=tuple(sorted({*it.ignored, *seats}))) for it in results)
    _answered(desk, fields)


def _results_in(desk: Desk, fields: Fields) -> list[Result]:
    try:
        return [desk.term.results[each] for each in fields["results"].split("\t")]
    except KeyError:
        raise changed_elsewhere() from None


def _placed(result: Result, class_id: str, fields: Fields) -> Result:
    table, date = str(fields.get("table", result.place.table)), fields["date"]
    if not (table.isdecimal() and 1 <= int(table) <= MOST_TABLES and is_date(date)):
        raise UserError(tr("Give the table's number, 1 to {}, and the lesson's date.", MOST_TABLES))
    if date > fields["today"]:
        raise UserError(tr("{} is still to come. Give the day of the lesson.", date))
    place = Place(class_id, int(table), date)
    if place != result.place:  # what was said of it held only for its old place
        accepted = tuple(doubt for doubt in result.accepted if doubt == AGAIN)
        result = result._replace(place=place, accepted=accepted, ignored=(), disputed=False)
    elif "seats" in fields:
        ignored = tuple(seat for seat in result.answers() if f"seat-{seat}" not in fields)
        result = result._replace(ignored=ignored)
    return result._replace(left_out=False, collected=max(result.collected, date))


def _answered(desk: Desk, fields: Fields) -> None:
    desk.contents.is_backup_due = True
    collect.show(desk, fields)
    if "register_date" in fields:
        lesson = {"class": fields["register_class"], "date": fields["register_date"]}
        register.show(desk, fields | lesson)
