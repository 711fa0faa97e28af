"""Export and import of everything."""

from ...common.language import tr
from ...report.term import read_export
from . import form
from .desk import Desk, Fields, files_in


def export(desk: Desk, fields: Fields) -> None:
    desk.download(f"beatkeeper-desk-{fields['today']}.json", desk.export())
    desk.say(tr("That file holds your pupils' names, so keep it as you would a mark book."))


def restore(desk: Desk, fields: Fields) -> None:
    """It adds to what is here, and takes nothing away."""
    path = files_in(fields)[0]
    term, lesson = read_export(path)
    differing = desk.term.merge(term)
    lesson = form.FIRST | {key: lesson[key] for key in form.FIRST if key in lesson}
    desk.say(tr("Imported {}.", path))
    if desk.lesson["cards"].strip() and desk.lesson["cards"] != lesson["cards"]:
        desk.say(tr("Its lesson was not taken, as that would replace your own deck."))
    else:
        desk.lesson = desk.reply.fields = lesson
    for name in differing:
        desk.say(tr("Where it seats {} differently on the same day, your seating stands.", name))
    desk.keep("lesson", "classes", "places", "results")
