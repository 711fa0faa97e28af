"""Adding a class: its list is shown as a table first, and only the chosen cells are stored."""

from itertools import count, takewhile

from ...common.errors import UserError, quoted
from ...common.language import tr, tr_n
from ...record.class_list import ClassList, list_in_file, list_in_text
from ...record.school_class import new_class, tidy
from . import classes
from .desk import Desk, Fields, files_in


def read(desk: Desk, fields: Fields) -> None:
    desk.reply.html["class-list"] = ""
    paths = files_in(fields)
    listed = list_in_file(paths[0]) if paths else list_in_text(fields["names"])
    desk.show("class-list", "class_list.html", listed=listed)
    desk.reply.reveals = "class-list"


def add(desk: Desk, fields: Fields) -> None:
    name = tidy(fields["name"])
    if not name:
        raise UserError(tr("Give the class a name, such as 5B."))
    if desk.term.class_named(name):
        raise UserError(tr("There is already a class {}. Change its seating below.", quoted(name)))
    pupils = _corrected(fields).pupils()
    desk.term.put_class(new_class(name, pupils, int(fields["tables"]), fields["today"]))
    desk.reply.html["class-list"] = desk.reply.fields["names"] = ""
    desk.say(
        tr_n(
            "{1} has {0} pupil. Check the seat below.",
            "{1} has {0} pupils. Check their seats below.",
            len(pupils),
            name,
        )
    )
    classes.show(desk, fields | {"class": name})


def _corrected(fields: Fields) -> ClassList:
    columns = list(takewhile(lambda column: f"use-{column}" in fields, count()))
    rows = list(takewhile(lambda row: f"cell-{row}-0" in fields, count()))
    return ClassList(
        [[fields[f"cell-{row}-{column}"] for column in columns] for row in rows],
        [fields[f"use-{column}"] for column in columns],
        [f"pupil-{row}" in fields for row in rows],
    )
