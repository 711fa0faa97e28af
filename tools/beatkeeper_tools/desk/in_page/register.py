"""One lesson's register: who sat where, who was absent, and which results came in."""

from ...common.language import tr
from ...record.review import grouped
from ...record.seating import ALL_SEATS, plan_of, rearranged, seats_in, table_in
from . import collect, seats
from .desk import Desk, Fields


def show(desk: Desk, fields: Fields) -> None:
    chosen, date = desk.class_named(fields), seats.date_in(fields)
    review, (plan, absent) = desk.reviews().of[chosen.id], chosen.register_on(date)
    of_the_day = [result for result in review.results if result.place.date == date]
    results = grouped(of_the_day, lambda result: result.place.table)
    tables = range(1, max(len(plan), len(chosen.seating_on(date)), *results, 1) + 1)
    answers: dict[str, int] = {}
    for pupil, lesson, row in review.marked(date):
        answers[pupil.name] = answers.get(pupil.name, 0) + row["answers"] * (lesson == date)
    desk.show(
        "register",
        "register.html",
        own=chosen,
        date=date,
        tables=[(table, table_in(plan, table), results.get(table, [])) for table in tables],
        absent=absent,
        unseated=[who for who in seats_in(chosen.seating_on(date)) if who not in seats_in(plan)],
        answers=answers,
        waiting={it.id for question in review.questions for it in question.results},
        **collect.shown_with_results(desk, fields),
    )
    desk.reply.reveals = "register"


def save(desk: Desk, fields: Fields) -> None:
    chosen, date = desk.class_named(fields), fields["date"]
    before = chosen.plan_on(date)
    names = {seat: fields.get(seats.field_of(seat), "") for seat in ALL_SEATS}
    pupils = {seat: who for seat, name in names.items() if (who := chosen.pupil_named(name))}
    emptied = {who for who, at in seats_in(before).items() if at not in pupils} - {*pupils.values()}
    plan = rearranged(before, seats.seats_chosen(chosen, before, pupils))
    plan = plan_of({who: at for who, at in seats_in(plan).items() if who not in emptied})
    # A tick goes with whoever was shown beside it.
    ticked = [
        who for who, (table, seat) in seats_in(before).items() if f"absent-{table}-{seat}" in fields
    ]
    desk.term.put_class(chosen.with_register(date, plan, set(ticked) & seats_in(plan).keys()))
    desk.say(tr("Saved the register of {0} for {1}.", chosen.name, date))
    desk.contents.is_backup_due = True
    collect.show(desk, fields)
    show(desk, fields)
