"""The Classes tab."""

from dataclasses import replace

from beatkeeper.rules.games import SEATS

from ...common.errors import UserError, quoted
from ...common.language import tr, tr_n
from ...report.seating import MOST_TABLES, Plan, checked_plan, names_in, seated, tidy
from ...report.sources import is_date
from ...report.term import Term
from .desk import Desk, Fields


def show(desk: Desk, fields: Fields) -> None:
    name, term = desk.class_in(fields), desk.term
    date = fields.get("date") or fields["today"]
    plan = term.plan_on(name, date) if name else []
    desk.show(
        "seating",
        "seating.html",
        classes=sorted(term.classes),
        name=name,
        date=date,
        dates=sorted(term.classes.get(name, ())),
        plan=[*plan, [""] * len(SEATS)][:MOST_TABLES],  # with room for another table
        pupils=_everyone(term, name) if name else [],
    )


def add(desk: Desk, fields: Fields) -> None:
    name = tidy(fields["name"])
    if not name:
        raise UserError(tr("Give the class a name, such as 5B."))
    if name.casefold() in map(str.casefold, desk.term.classes):
        raise UserError(tr("There is already a class {}. Change its seating below.", quoted(name)))
    names = names_in(fields["names"])
    desk.term.classes[name] = {fields["today"]: seated(names, int(fields["tables"]))}
    _kept(
        desk,
        fields | {"class": name},
        tr_n(
            "{1} has {0} pupil. Check the seat below.",
            "{1} has {0} pupils. Check their seats below.",
            len(names),
            name,
        ),
    )


def reseat(desk: Desk, fields: Fields) -> None:
    name, date = _class_named(desk, fields), fields["date"]
    if not is_date(date):
        raise UserError(tr("Give the date from which this seating holds."))
    tables = [
        [fields.get(f"seat-{table}-{seat}", "") for seat in SEATS]
        for table in range(1, MOST_TABLES + 1)
    ]
    known = {pupil.casefold(): pupil for pupil in _everyone(desk.term, name)}
    plan = [
        [known.get(pupil.casefold(), pupil) for pupil in table] for table in checked_plan(tables)
    ]
    moved = _lessons_moved(desk.term, name, {date: plan})
    if moved and not fields.get("also_collected"):
        raise UserError(
            tr(
                "That would give other pupils the results of {}. Choose a later date or, if those "
                "seats were wrong, tick the box.",
                ", ".join(moved),
            )
        )
    desk.term.classes[name][date] = plan
    _kept(
        desk,
        fields,
        tr("Saved the seating of {0}, for the lesson of {1} and those after it.", name, date),
    )
    if new := [pupil for table in plan for pupil in table if pupil and pupil not in known.values()]:
        desk.say(tr("These count as new pupils: {}.", "; ".join(new)))


def rename(desk: Desk, fields: Fields) -> None:
    name, old, new = _class_named(desk, fields), fields["old"], tidy(fields["new"])
    if not new:
        raise UserError(tr("Give the name as it should be."))
    desk.term.classes[name] = {
        date: checked_plan([[new if pupil == old else pupil for pupil in table] for table in plan])
        for date, plan in desk.term.classes[name].items()
    }
    _kept(desk, fields, tr("{0} is now {1}, in every lesson.", old, new))


def remove(desk: Desk, fields: Fields) -> None:
    name, term = _class_named(desk, fields), desk.term
    own = term.sittings_of(name)
    term.places = {sitting: place for sitting, place in term.places.items() if sitting not in own}
    term.games = [game for game in term.games if game.sitting not in own]
    del term.classes[name]
    desk.keep("results", "places")
    _kept(desk, fields, tr("Removed {}, with its names and its results.", name))


def _lessons_moved(term: Term, name: str, plans: dict[str, Plan]) -> list[str]:
    """The dates of collected results that these plans would take from a pupil."""
    changed = replace(term, classes={name: term.classes[name] | plans})
    named = _everyone(term, name)
    pairs = zip(term.marked(name), changed.marked(name), strict=True)
    return sorted(
        {old.lesson for old, new in pairs if old.pupil != new.pupil and old.pupil in named}
    )


def _class_named(desk: Desk, fields: Fields) -> str:
    if fields["class"] not in desk.term.classes:
        raise UserError(tr("That class has been removed in another tab. Reload this one."))
    return str(fields["class"])


def _everyone(term: Term, name: str) -> list[str]:
    plans = term.classes[name].values()
    return sorted({pupil for plan in plans for table in plan for pupil in table if pupil})


def _kept(desk: Desk, fields: Fields, news: str) -> None:
    desk.keep("classes")
    desk.say(news)
    show(desk, fields)
