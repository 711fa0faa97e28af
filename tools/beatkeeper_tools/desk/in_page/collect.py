"""The Collect tab."""

from binascii import crc32
from typing import TYPE_CHECKING

from ...common.errors import UserError
from ...common.language import tr, tr_n
from ...report import sources
from ...report.seating import MOST_TABLES
from ...report.term import Game, Place, checked_place, games_of, table_in
from .desk import Desk, Fields, files_in

if TYPE_CHECKING:
    from ...results.rows import Row

_MOST_ASKED = 12  # hand-ins at a time


def show(desk: Desk, fields: Fields) -> None:
    term = desk.term
    lessons: dict[tuple[str, str], set[int]] = {}
    placed, unplaced = {}, {}
    for sitting, games in term.sittings().items():
        place = term.place_of(sitting, games[0])
        if place is None:
            unplaced[sitting] = _about(games)
            continue
        placed[sitting] = (place, _about(games))
        if place.class_name:
            lessons.setdefault((place.date, place.class_name), set()).add(place.table)
    desk.show(
        "collected",
        "collected.html",
        classes=sorted(term.classes),
        most_tables=MOST_TABLES,
        unplaced=list(unplaced.items())[:_MOST_ASKED],
        more=max(0, len(unplaced) - _MOST_ASKED),
        placed=sorted(placed.items(), key=lambda item: item[1][0].date, reverse=True),
        lessons=[
            (date, name, sorted(tables), _missing(desk, name, date, tables))
            for (date, name), tables in sorted(lessons.items(), reverse=True)
        ],
    )


def from_files(desk: Desk, fields: Fields) -> None:
    """A file that is refused costs only itself."""
    for path in files_in(fields):
        try:
            rows = sources.rows_in_file(path)
            _take(desk, path.name, rows, path.read_bytes())
        except UserError as error:
            desk.reply.problems.append(str(error))
    _kept(desk, fields)


def from_codes(desk: Desk, fields: Fields) -> None:
    for rows in sources.rows_in_codes(fields["codes"]):
        _take(desk, tr("The code"), rows, repr(rows).encode())
    _kept(desk, fields)


def from_a_box(desk: Desk, fields: Fields) -> None:
    files = {name: bytes.fromhex(text) for name, text in fields["box"]["files"].items()}
    rows, faults = sources.rows_in_box(files, [])
    if faults:
        desk.reply.problems.append(tr("Some of the box's games are left out: {}.", faults))
    _take(desk, tr("The box"), rows, repr(rows).encode())
    _kept(desk, fields)


def place(desk: Desk, fields: Fields) -> None:
    chosen = Place(fields["class"], int(fields["table"] or 0), fields["date"])
    desk.term.places[fields["sitting"]] = checked_place(chosen)
    desk.keep("places")
    if chosen.class_name:
        desk.say(
            tr(
                "Those are now {0}'s, at table {1} on {2}.",
                chosen.class_name,
                chosen.table,
                chosen.date,
            )
        )
    else:
        desk.say(tr("Those results are left out of every report."))
    show(desk, fields)


def _take(desk: Desk, source: str, rows: "list[Row]", contents: bytes) -> None:
    games = games_of(f"{source} ({crc32(contents):08x})", rows)
    new = desk.term.collect(games)
    whose = {", ".join(filter(None, (row["class"], row["table"]))) for row in rows} - {""}
    named = f"{source} ({whose.pop()})" if len(whose) == 1 else source
    if not games:
        desk.say(tr("{} has no results yet.", named))
    elif new:
        desk.say(
            tr_n("{1}: collected {0} new result.", "{1}: collected {0} new results.", new, named)
        )
    else:
        desk.say(tr("{}: you had all of these already.", named))


def _kept(desk: Desk, fields: Fields) -> None:
    desk.keep("results")
    show(desk, fields)


def _about(games: list[Game]) -> dict[str, object]:
    row = games[0].rows[0]
    return {
        "source": games[0].source.rpartition(" (")[0],
        "row": row,
        "table": table_in(row["table"]),
        "games": list(dict.fromkeys(tr(game.rows[0]["game"].replace("-", " ")) for game in games)),
        "seats": sorted({row["seat"] for game in games for row in game.rows}),
    }


def _missing(desk: Desk, name: str, date: str, tables: set[int]) -> list[int]:
    plan = desk.term.plan_on(name, date)
    return [table for table, seats in enumerate(plan, 1) if any(seats) and table not in tables]
