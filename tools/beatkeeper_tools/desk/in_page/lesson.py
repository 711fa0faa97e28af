"""The Lesson tab."""

from ...common.language import tr
from ...install.config_file import read_config
from ...rhythms.mei import to_mei
from . import form, unit
from .desk import Desk, Fields, files_in


def show(desk: Desk, fields: Fields) -> None:
    desk.reply.fields = desk.lesson
    form.config_of(desk.lesson)


def change(desk: Desk, fields: Fields) -> None:
    """Only the fields that changed are given, as another tab may have changed others."""
    desk.lesson.update({key: str(fields[key]) for key in form.FIRST if key in fields})
    form.config_of(desk.lesson)


def print_unit(desk: Desk, fields: Fields) -> None:
    desk.print("unit.html", lessons=unit.LESSONS.values(), mei=to_mei)


def open_config(desk: Desk, fields: Fields) -> None:
    path = files_in(fields)[0]
    config = read_config(path)
    taken = form.fields_of(config)
    if "language" in config.settings:
        taken["language"] = str(config.settings["language"])
    change(desk, taken | {"teacher_code": config.teacher_code, "unit": "off"})
    desk.reply.fields = desk.lesson
    desk.say(tr("The form now holds {}.", path))
    unused = [key for key in config.settings if key not in taken]
    unused += ["table"] * bool(config.table) + ["pins"] * bool(config.pins)
    if unused:
        desk.say(tr("The desk does not take these from a file: {}.", ", ".join(unused)))
