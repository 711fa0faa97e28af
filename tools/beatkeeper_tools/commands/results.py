"""`beatkeeper results`: how each seat answered, in the last games of a box or the simulator."""

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from beatkeeper.saves import storage
from beatkeeper.saves.layout import FILES, RESULTS, kind_of_file

from ..common.errors import UserError
from ..common.textfile import check_output, read_bytes, write_output
from ..install.connection import connect
from ..results.rows import KINDS, rows_in, spreadsheet
from ..sim.folder import default_folder
from ..sim.memory import MemoryFiles
from ..sim.simulator import Simulator

if TYPE_CHECKING:
    from ..results.rows import Row

_MOST_KB = 16
_LEAST_TO_TELL, _WEAK_SHARE = 4, 0.7  # of the answers about one kind of note
_RECORDING_MS = 3_000


def main(arguments: Namespace) -> int:
    if arguments.data and arguments.port:
        raise UserError("--port reads a box, and --data the simulator. Give only one.")
    if arguments.csv:
        check_output(arguments.csv)
    if arguments.data is None:
        source, files = _from_box(arguments.port)
    else:
        source, files = _from_folder(default_folder() if arguments.data is True else arguments.data)
    lessons = getattr(arguments, "lessons", None) or []  # a program's arguments may lack it
    rows = _rows(files, source, lessons)
    if missing := sorted(set(lessons) - {row["lesson"] for row in rows}):
        raise UserError(
            f"{source} has no lesson {missing[0]}. Leave out --lessons to see which it has."
        )
    if not rows:
        raise UserError(f"{source} has no results yet. They come from Practice and All answer.")
    _print(rows)
    if arguments.csv:
        write_output(arguments.csv, _csv(rows))
        print(f"Wrote {len(rows)} rows to {arguments.csv}.")
    return 0


def _is_saved(name: str) -> bool:
    """Only results are numbered, and they always are."""
    return (kind_of_file(name) == RESULTS) != (name in FILES)


def _from_box(port: str | None) -> tuple[str, dict[str, bytes]]:
    with connect(port) as pico:
        transport = pico.transport
        found = transport.fs_listdir(storage.FOLDER) if transport.fs_exists(storage.FOLDER) else []
        names = [entry.name for entry in found if _is_saved(entry.name)]
        files = {name: pico.read(f"{storage.FOLDER}/{name}") for name in names}
    return f"the box at {pico.port}", {name: raw for name, raw in files.items() if raw is not None}


def _from_folder(folder: Path) -> tuple[str, dict[str, bytes]]:
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}. Give the one that `sim --data` was given.")
    paths = [path for path in folder.glob("*") if _is_saved(path.name)]
    return str(folder), {path.name: read_bytes(path, _MOST_KB) for path in paths}


def _brought_up_to_date(files: dict[str, bytes]) -> dict[str, bytes]:
    """A game that was cut off is listed at the next power-on, so a copy of the box is given one."""
    copy = MemoryFiles(files)
    Simulator(copy).do(("wait", _RECORDING_MS, []))
    return copy.contents


def _rows(files: dict[str, bytes], source: str, lessons: list[int]) -> "list[Row]":
    check = storage.Store(MemoryFiles(files))
    rows_in(check)
    rows = rows_in(storage.Store(MemoryFiles(_brought_up_to_date(files))), lessons)
    faults = "; ".join(notice.lower() for notice in check.notices if notice.startswith("Saved"))
    if faults and not rows:
        raise UserError(f"{source} has no results that can be read: {faults}.")
    if faults:
        print(f"beatkeeper: warning: some games are left out: {faults}.", file=sys.stderr)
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
    tallies = {kind: (row[f"{kind}_right"], row[f"{kind}_answers"]) for kind in KINDS}
    weak = [
        f"{kind} {right} of {answers}"
        for kind, (right, answers) in tallies.items()
        if answers and answers >= _LEAST_TO_TELL and right < _WEAK_SHARE * answers
    ]
    if weak:
        yield "weak on " + ", ".join(weak)
    if row["offset_ms"] != "":
        side = "late" if row["offset_ms"] > 0 else "early"
        yield f"{abs(row['offset_ms'])} ms {side}, give or take {row['spread_ms']}"
    if row["rush_percent"]:
        yield f"{'rushes' if row['rush_percent'] > 0 else 'drags'} by {abs(row['rush_percent'])}%"
    if row["false_idea"]:
        yield f"probably {row['false_idea']}"


def _csv(rows: "list[Row]") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(spreadsheet(rows))
    return file.getvalue().encode("utf-8-sig")
