"""The Classes tab: a class and its pupils. `new_class` and `seats` have its other actions."""

from beatkeeper.rules.games import SEATS

from ...common.errors import UserError, quoted
from ...common.language import tr
from ...record.class_list import USES
from ...record.school_class import Pupil, SchoolClass, tidy
from ...record.seating import MOST_TABLES
from .desk import Desk, Fields, changed_elsewhere


def show(desk: Desk, fields: Fields) -> None:
    chosen, date = desk.class_in(fields), fields.get("date") or fields["today"]
    desk.reply.html["seating"] = ""
    if chosen:
        plan = [*chosen.seating_on(date), [""] * len(SEATS)][:MOST_TABLES]  # and one more table
        pupils = sorted(chosen.pupils.values(), key=lambda pupil: pupil.name.casefold())
        desk.show("seating", "seating.html", own=chosen, date=date, plan=plan, pupils=pupils)


def rename(desk: Desk, fields: Fields) -> None:
    chosen, name = desk.class_named(fields), tidy(fields["name"])
    if not name:
        raise UserError(tr("Give the class a name, such as 5B."))
    if desk.term.class_named(name) not in (None, chosen):
        raise UserError(tr("There is already a class {}. Choose another name.", quoted(name)))
    desk.term.put_class(chosen._replace(name=name))
    desk.say(tr("{0} is now {1}, in every lesson.", chosen.name, name))
    show(desk, fields | {"class": name})


def remove(desk: Desk, fields: Fields) -> None:
    chosen = desk.class_named(fields)
    desk.term.remove_class(chosen.id, fields["today"])
    desk.say(tr("Removed {}, with its names and its results.", chosen.name))
    show(desk, fields)


def correct_pupil(desk: Desk, fields: Fields) -> None:
    chosen = desk.class_named(fields)
    who = pupil_in(chosen, fields)
    old, new = chosen.pupils[who], Pupil(*(tidy(fields[part]) for part in USES))
    if not new.name:
        raise UserError(tr("Give the name as it should be."))
    desk.term.put_class(chosen.with_pupils({who: _in_step(old, new)}))
    desk.say(tr("{0} is now {1}, in every lesson.", old.name, _in_step(old, new).name))
    show(desk, fields)


def erase_pupil(desk: Desk, fields: Fields) -> None:
    chosen = desk.class_named(fields)
    desk.term.erase_pupil(chosen.id, pupil_in(chosen, fields), fields["today"])
    desk.say(tr("That pupil's name and results are erased. Delete any older exports too."))
    show(desk, fields)


def pupil_in(chosen: SchoolClass, fields: Fields) -> str:
    if who := chosen.pupil_named(fields["pupil"]):
        return who
    raise changed_elsewhere()


def _in_step(old: Pupil, new: Pupil) -> Pupil:
    """A name and its two parts are corrected together, if only one of them was retyped."""
    if old.name != f"{old.first_name} {old.surname}":
        return new
    if new.name == old.name:
        return new._replace(name=tidy(f"{new.first_name} {new.surname}") or new.name)
    if (new.surname, new.first_name) != (old.surname, old.first_name):
        return new
    if new.name.endswith(f" {old.surname}"):
        return new._replace(first_name=new.name.removesuffix(f" {old.surname}"))
    if new.name.startswith(f"{old.first_name} "):
        return new._replace(surname=new.name.removeprefix(f"{old.first_name} "))
    return new._replace(surname="", first_name="")
