"""Changing who sits where, from a date on. A register changes one lesson alone."""

from ...common.errors import UserError, quoted
from ...common.language import tr
from ...record.school_class import Pupil, SchoolClass, new_id, tidy
from ...record.seating import ALL_SEATS, Plan, Seat, plan_of, rearranged, seats_in, table_in
from ...record.sources import is_date
from . import classes
from .desk import Desk, Fields


def retype(desk: Desk, fields: Fields) -> None:
    """A name that has been cleared is absent on that day, and keeps the seat."""
    chosen, date = desk.class_named(fields), date_in(fields)
    typed = {seat: name for seat in ALL_SEATS if (name := tidy(fields.get(field_of(seat), "")))}
    unknown = {name.casefold(): name for name in typed.values() if not chosen.pupil_named(name)}
    chosen = chosen.with_pupils({new_id("p"): Pupil(name) for name in unknown.values()})
    pupils = {seat: chosen.pupil_named(name) for seat, name in typed.items()}
    shown = chosen.seating_on(fields.get("shown") or date)
    plan = rearranged(shown, seats_chosen(chosen, shown, pupils))
    cleared = [who for who, seat in seats_in(shown).items() if seat not in typed]
    absent = [who for who in cleared if who not in pupils.values()]
    _refuse_the_unseated(chosen, shown, plan)
    _save(desk, fields, chosen, plan, absent)
    if unknown:
        desk.say(tr("These count as new pupils: {}.", "; ".join(unknown.values())))
    if absent:
        names = "; ".join(chosen.pupils[who].name for who in absent)
        desk.say(tr("Marked absent on {0}, and still in the class: {1}.", date, names))


def move(desk: Desk, fields: Fields) -> None:
    """To a seat, where any other pupil changes places with this one, or out of the class."""
    chosen, date = desk.class_named(fields), date_in(fields)
    who, before = classes.pupil_in(chosen, fields), chosen.seating_on(date)
    if fields["seat"]:
        table, seat = map(int, fields["seat"].split("-"))
        plan = rearranged(before, {who: (table, seat)})
        _refuse_the_unseated(chosen, before, plan)
    else:
        plan = plan_of({other: at for other, at in seats_in(before).items() if other != who})
    _save(desk, fields, chosen, plan, [])


def mark_absent(desk: Desk, fields: Fields) -> None:
    chosen, date = desk.class_named(fields), date_in(fields)
    plan, absent = chosen.register_on(date)
    desk.term.put_class(
        chosen.with_register(date, plan, {*absent, classes.pupil_in(chosen, fields)})
    )
    desk.say(tr("Marked absent on {0}, and still in the class: {1}.", date, fields["pupil"]))


def field_of(seat: Seat) -> str:
    return f"seat-{seat[0]}-{seat[1]}"


def seats_chosen(chosen: SchoolClass, before: Plan, pupils: dict[Seat, str]) -> dict[str, Seat]:
    """One who stands in the old seat and in a new one has moved."""
    old, seats = seats_in(before), {}
    for seat, who in pupils.items():
        if seat != old.get(who):
            if who in seats:
                name = quoted(chosen.pupils[who].name)
                raise UserError(tr("{} has been given two new seats. Choose one.", name))
            seats[who] = seat
    return {who: seat for seat, who in pupils.items()} | seats


def date_in(fields: Fields) -> str:
    if not is_date(fields["date"]):
        raise UserError(tr("Give the date."))
    return str(fields["date"])


def _refuse_the_unseated(chosen: SchoolClass, before: Plan, plan: Plan) -> None:
    for who in seats_in(before).keys() - seats_in(plan).keys():
        raise UserError(
            tr(
                "{} would have no seat. Move that pupil first or, under Pupils, correct the name.",
                quoted(chosen.pupils[who].name),
            )
        )


def _save(desk: Desk, fields: Fields, chosen: SchoolClass, plan: Plan, absent: list[str]) -> None:
    date, changed = fields["date"], chosen
    if plan != chosen.seating_on(date) or date < chosen.began:
        changed = chosen.with_seating(date, plan)
        if later := sorted(each for each in chosen.seatings if each > date):
            words = tr("Saved the seating of {0} from {1} until {2}.", chosen.name, date, later[0])
        else:
            words = tr("Saved the seating of {0} from {1} on.", chosen.name, date)
        desk.say(words)
    moved = _lessons_moved(desk, chosen, changed)
    if moved and not fields.get("also_collected"):
        raise UserError(
            tr(
                "That would give other pupils the results of {}. Choose a later date or, if those "
                "seats were wrong, tick the box.",
                ", ".join(moved),
            )
        )
    that_day, away = changed.register_on(date)
    desk.term.put_class(changed.with_register(date, that_day, {*away, *absent}))
    classes.show(desk, fields)


def _lessons_moved(desk: Desk, before: SchoolClass, after: SchoolClass) -> list[str]:
    """The dates of collected results that this would take from a pupil."""
    dates = set()
    for result in desk.term.results_of(before.id):
        _, table, date = result.place
        if table and not result.left_out and date <= result.collected:
            old, new = (table_in(each.plan_on(date), table) for each in (before, after))
            if any(old[seat - 1] not in ("", new[seat - 1]) for seat in result.answers()):
                dates.add(date)
    return sorted(dates)
