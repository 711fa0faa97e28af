"""Export and import of everything."""

import base64
from pathlib import Path

from ...common.language import tr
from ...record.merging import Merger
from ...record.stored import exported, read_export
from . import form
from .desk import Desk, Fields, files_in

_CODE, _ADDRESS = "teacher_code", "address"


def export(desk: Desk, fields: Fields) -> None:
    desk.download(*_file(desk, fields))
    desk.say(tr("That file holds your pupils' names, so keep it as you would a mark book."))


def if_due(desk: Desk, fields: Fields) -> None:
    """At the end of a collection, where no file is kept up to date."""
    if desk.contents.is_backup_due:
        desk.say(tr("A backup of the desk has been saved among your downloads."))
        export(desk, fields)


def for_the_file(desk: Desk, fields: Fields) -> None:
    """The one that is kept up to date."""
    name, contents = _file(desk, fields)
    desk.reply.backup = name, base64.b64encode(contents).decode()


def preview(desk: Desk, fields: Fields) -> None:
    """An empty desk has nothing to lose, so there the file's lesson is ticked at first."""
    desk.reply.html["import"] = ""
    path = Path(fields["file"]) if "file" in fields else files_in(fields)[0]
    is_new = not desk.term.classes and desk.lesson | {_CODE: ""} == form.FIRST | {_CODE: ""}
    ticked = dict.fromkeys(("lesson", _CODE, _ADDRESS)) if is_new and "file" not in fields else {}
    merger, _ = _merged(desk, fields | ticked, path)
    desk.show("import", "import.html", path=path, merger=merger)
    desk.reply.reveals = "import"


def restore(desk: Desk, fields: Fields) -> None:
    path = Path(fields["file"])
    merger, lesson = _merged(desk, fields, path)
    desk.contents.term, desk.contents.lesson = merger.term, lesson
    desk.reply.fields, desk.reply.html["import"] = lesson, ""
    desk.say(tr("Imported {}.", path))


def cancel(desk: Desk, fields: Fields) -> None:
    desk.reply.html["import"] = ""


def _file(desk: Desk, fields: Fields) -> tuple[str, bytes]:
    desk.contents.is_backup_due = False
    return f"beatkeeper-desk-{fields['today']}.json", exported(desk.term, desk.lesson)


def _merged(desk: Desk, fields: Fields, path: Path) -> tuple[Merger, dict[str, str]]:
    term, given = read_export(path, fields["today"])
    merger, lesson = Merger(desk.term, term, fields, fields["today"]), dict(desk.lesson)
    theirs = form.FIRST | {key: given[key] for key in form.FIRST if key in given}
    settings = [key for key in theirs if key not in (_CODE, _ADDRESS)]
    for choice, keys, words in (
        ("lesson", settings, tr("Replace my lesson and my deck")),
        (_CODE, [_CODE], tr("Replace my teacher's code")),
        (_ADDRESS, [_ADDRESS], tr("Replace the address of the player's page")),
    ):
        taken = {key: theirs[key] for key in keys}
        if any(taken.values()) and lesson | taken != lesson and merger.asks(choice, words):
            lesson |= taken
    return merger, lesson
