"""`beatkeeper results`: how each seat answered, in the last games of a box or the simulator."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from beatkeeper.saves.storage import DEVICE

from ..box.box_data import put_saved, saved_on
from ..box.connection import connect
from ..box.survey import Survey
from ..common.errors import UserError, quoted
from ..common.language import speaking, tr
from ..common.textfile import check_outputs, write_output
from ..record.review import Marked, Reviews
from ..record.school_class import Pupil
from ..record.sources import ledger_of
from ..record.stored import read_export
from ..report.findings import by_kind, rush_percent
from ..report.page import Report, csv_file
from ..results.ledger import Ledger
from ..results.rows import spreadsheet
from ..sim.folder import named_folder, saved_files

if TYPE_CHECKING:
    from ..results.rows import Row


def main(arguments: Namespace) -> int:
    lessons, page, desk = arguments.lessons, arguments.report, arguments.desk
    class_name, language = arguments.class_name, arguments.language
    data = named_folder(arguments.data) if arguments.data else None
    check_outputs([path for path in (arguments.csv, page) if path], desk, data)
    if desk:
        if arguments.data or arguments.port or lessons:
            raise UserError("--desk reads the desk's file. Leave out --port, --data and --lessons.")
        _from_desk(desk, class_name, page, arguments.csv, language)
        return 0
    if class_name:
        raise UserError("--class names a class of the desk's. Add --desk FILE.")
    if data and arguments.port:
        raise UserError("--port reads a box, and --data a backup or the simulator. Give only one.")
    if data:
        rows = _saved_rows(str(data), ledger_of(saved_files(data)), arguments)
    else:
        rows = _from_box(arguments)
    _print(rows)
    if arguments.csv:
        print(f"Wrote {len(rows)} rows to {arguments.csv}.")
    if page:
        with speaking(language):
            report = Report(rows[-1]["table"] or tr("one table"), _by_seat(rows, bool(lessons)))
        _write_report(report, page, language)
    return 0


def _from_box(arguments: Namespace) -> "list[Row]":
    """Once all its results are in a file, the box is told that they have been fetched."""
    is_fetched = bool(arguments.csv and not arguments.lessons)
    with connect(arguments.port) as pico:
        ledger = ledger_of(saved_on(pico, survey := Survey(pico)), is_fetched)
        rows = _saved_rows(f"the box at {pico.port}", ledger, arguments)
        if is_fetched:
            put_saved(
                pico, survey, DEVICE, ledger.receipt(not ledger.faults and arguments.csv.is_file())
            )
    return rows


def _saved_rows(source: str, ledger: Ledger, arguments: Namespace) -> "list[Row]":
    rows = _rows(source, ledger, arguments.lessons or [])
    if arguments.csv:
        write_output(arguments.csv, csv_file(spreadsheet(rows)))
    return rows


def _from_desk(
    export: Path, name: str | None, page: Path | None, table: Path | None, language: str
) -> None:
    if not (page or table):
        raise UserError("--desk makes a report. Add --report FILE, or --csv FILE.")
    term, _ = read_export(export, date.today().isoformat())
    classes = term.by_name()
    chosen = classes[0] if name is None and len(classes) == 1 else term.class_named(name or "")
    if not chosen:
        names = ", ".join(quoted(each.name) for each in classes) or "none"
        raise UserError(f"add --class with one of the classes in {export}: {names}.")
    report = Report.of(Reviews(term), chosen.id)
    if report.questions:
        warning = "some results are left out, until the desk's questions about them are answered"
        print(f"beatkeeper: warning: {warning}.", file=sys.stderr)
    if table:
        with speaking(language):
            write_output(table, report.spreadsheet())
        print(f"Wrote a row for each pupil to {table}.")
    if page:
        _write_report(report, page, language)


def _write_report(report: Report, page: Path, language: str) -> None:
    with speaking(language):
        html = report.page()
    write_output(page, html)
    print(f"Wrote the report to {page}. Open it in a browser.")


def _by_seat(rows: "list[Row]", one_class: bool) -> list[Marked]:
    """A box knows no names, and from lesson to lesson a seat may be another pupil's."""
    marked = []
    for row in rows:
        lesson = (
            tr("lesson {}", row["lesson"]) if row["lesson"] else tr("game {}", row["game_number"])
        )
        seat = (
            tr("Seat {}", row["seat"]) if one_class else tr("Seat {0} in {1}", row["seat"], lesson)
        )
        marked.append(Marked(Pupil(seat), lesson, row))
    return marked


def _rows(source: str, ledger: Ledger, lessons: list[int]) -> "list[Row]":
    rows, faults = ledger.rows(lessons), "; ".join(ledger.faults)
    if faults and not rows:
        raise UserError(f"{source} has no results that can be read: {faults}.")
    if faults:
        print(f"beatkeeper: warning: some games are left out: {faults}.", file=sys.stderr)
    if missing := sorted(set(lessons) - {row["lesson"] for row in rows}):
        raise UserError(
            f"{source} has no lesson {missing[0]}. Leave out --lessons to see which it has."
        )
    if not rows:
        raise UserError(f"{source} has no results yet. They come from Practice and All answer.")
    return rows


def _print(rows: "list[Row]") -> None:
    for _, group in groupby(rows, lambda row: row["game_number"]):
        seats = list(group)
        game = seats[0]
        facts = (
            game["table"],
            f"game {game['game_number']}",
            game["deck"],
            game["game"].replace("-", " ") if game["held_best"] == "" else "",
            f"{game['minutes']} min",
            game["lesson"] and f"lesson {game['lesson']}",
        )
        print(
            ", ".join(filter(None, facts)) + ("" if game["finished"] == "yes" else ", unfinished")
        )
        for row in seats:
            facts_of = _drill_facts if row["held_best"] == "" else _game_facts
            print(f"  Seat {row['seat']}: {'; '.join(facts_of(row))}")
        if game["table_missed_most"]:
            print(f"  Missed most: {game['table_missed_most']}")


def _game_facts(row: "Row") -> Iterator[str]:
    yield f"scored {row['score']} of {row['out_of']}"
    yield f"missed {row['missed_own_best']} of {row['held_best']} best cards"
    yield f"{row['pressed_wrongly']} wrong presses"


def _drill_facts(row: "Row") -> Iterator[str]:
    if not row["answers"]:
        yield "no answers"
        return
    yield f"scored {row['score']} of {row['out_of']}"
    kinds = by_kind([row]).items()
    weak = [f"{kind} {tally.right} of {tally.answers}" for kind, tally in kinds if tally.is_weak()]
    if weak:
        yield "weak on " + ", ".join(weak)
    if row["offset_ms"] != "":
        side = "late" if row["offset_ms"] > 0 else "early"
        yield f"{abs(row['offset_ms'])} ms {side}, give or take {row['spread_ms']}"
    if rush := rush_percent([row]):
        yield f"{'rushes' if rush > 0 else 'drags'} by {abs(rush)}%"
    if row["false_idea"]:
        yield f"probably {row['false_idea']}"
