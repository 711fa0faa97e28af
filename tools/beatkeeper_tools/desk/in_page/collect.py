"""The Collect tab: taking results in. `questions` and `register` have its other actions."""

from binascii import crc32
from typing import TYPE_CHECKING

from beatkeeper.saves.storage import DEVICE

from ...common.errors import UserError
from ...common.language import tr, tr_n
from ...record import sources
from ...record.result import Result, results_of
from ...record.review import sittings_in
from ...record.seating import MOST_TABLES
from .desk import Desk, Fields, files_in

if TYPE_CHECKING:
    from ...results.rows import Row

_MOST_ASKED, _MOST_LISTED = 12, 20  # at a time


def show(desk: Desk, fields: Fields) -> None:
    reviews = desk.reviews()
    questions = reviews.questions()
    chosen = desk.class_in(fields)
    own = [reviews.of[chosen.id]] if chosen else []
    lessons = [(date, review) for review in own for date in review.dates]
    lessons.sort(key=lambda lesson: lesson[0], reverse=True)
    desk.reply.html["register"] = ""
    desk.show(
        "collected",
        "collected.html",
        questions=questions[:_MOST_ASKED],
        more=max(0, len(questions) - _MOST_ASKED),
        lessons=lessons[:_MOST_LISTED],
        chosen=desk.reply.chosen,
        left_out=reviews.left_out,
        **shown_with_results(desk, fields),
    )


def shown_with_results(desk: Desk, fields: Fields) -> dict[str, object]:
    """What the macros of results.html need."""
    return {
        "term": desk.term,
        "today": fields["today"],
        "most_tables": MOST_TABLES,
        "sittings_in": sittings_in,
    }


def from_files(desk: Desk, fields: Fields) -> None:
    """A file that is refused costs only itself."""
    news = []
    for path in files_in(fields):
        try:
            news += _take(desk, fields, path.name, sources.rows_in_file(path))
        except UserError as error:
            desk.reply.problems.append(str(error))
    _collected(desk, fields, news)


def from_codes(desk: Desk, fields: Fields) -> None:
    codes = sources.codes_in(fields["codes"])
    news = [result for code in codes for result in _take(desk, fields, tr("The code"), code.rows)]
    _collected(desk, fields, news)
    lacking = {}
    for rows, part, parts in codes:
        for row in rows[:1]:
            seen = desk.parts_seen.setdefault((row["device"], row["date"], parts), set())
            seen.add(part)
            lacking[row["table"]] = parts - len(seen)
    if missing := sum(lacking.values()):
        desk.reply.is_collected = False
        desk.reply.problems.append(
            tr_n(
                "That table has {} more code. Keep the camera on it.",
                "That table has {} more codes. Keep the camera on it.",
                missing,
            )
        )


def from_a_box(desk: Desk, fields: Fields) -> None:
    files = {name: bytes.fromhex(text) for name, text in fields["box"]["files"].items()}
    ledger = sources.ledger_of(files, is_fetched=True)
    if ledger.faults:
        faults = "; ".join(ledger.faults)
        desk.reply.problems.append(tr("Some of the box's games are left out: {}.", faults))
    desk.reply.for_the_box = {DEVICE: ledger.receipt(not ledger.faults).hex()}
    _collected(desk, fields, _take(desk, fields, tr("The box"), ledger.rows()))


def _take(desk: Desk, fields: Fields, source: str, rows: "list[Row]") -> list[Result]:
    results = results_of(rows, f"{source} ({crc32(repr(rows).encode()):08x})", fields["today"])
    results = desk.term.placed_with_their_lessons(results)
    news, removed = desk.term.collect(results), sum(map(desk.term.was_removed, results))
    whose = {", ".join(filter(None, (row["class"], row["table"]))) for row in rows} - {""}
    named = f"{source} ({whose.pop()})" if len(whose) == 1 else source
    if not results:
        desk.say(tr("{} has no results yet.", named))
    elif news:
        desk.say(
            tr_n(
                "{1}: collected {0} new result.",
                "{1}: collected {0} new results.",
                len(news),
                named,
            )
        )
    elif removed < len(results):
        desk.say(tr("{}: you had all of these already.", named))
    if removed:
        desk.say(tr("{}: the results of a class or pupil that you removed were not taken.", named))
    return news


def _collected(desk: Desk, fields: Fields, news: list[Result]) -> None:
    desk.contents.is_backup_due |= bool(news)
    reviews = desk.reviews()
    lessons = {(it.place.class_id, it.place.date) for it in news if all(it.place)}
    desk.reply.is_collected = any(
        class_id in reviews.of and not reviews.of[class_id].tables_missing(date)
        for class_id, date in lessons
    )
    for class_id in {class_id for class_id, _ in lessons} & reviews.of.keys():
        desk.reply.chosen = desk.term.classes[class_id].name  # the class that is in the room
    if {it.id for it in news} & {it.id for each in reviews.questions() for it in each.results}:
        desk.reply.problems.append(tr("The desk has a question about these, below."))
    show(desk, fields)
