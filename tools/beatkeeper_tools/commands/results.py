"""`beatkeeper results`: how each seat answered, in the last games of a box or the simulator."""

import csv
import io
import sys
from argparse import Namespace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from beatkeeper.saves import storage
from beatkeeper.saves.layout import FILES

from ..common.errors import UserError
from ..common.textfile import check_output, read_bytes, write_output
from ..install.connection import connect
from ..results.rows import rows_in, spreadsheet
from ..sim.folder import default_folder
from ..sim.memory import MemoryFiles
from ..sim.simulator import Simulator

if TYPE_CHECKING:
    from ..results.rows import Row

_MOST_KB = 16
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
    rows = _rows(files, source)
    if not rows:
        raise UserError(
            f"{source} has no results yet. They come from games with Ways to play, All answer on."
        )
    _print(rows)
    if arguments.csv:
        write_output(arguments.csv, _csv(rows))
        print(f"Wrote {len(rows)} rows to {arguments.csv}.")
    return 0


def _from_box(port: str | None) -> tuple[str, dict[str, bytes]]:
    with connect(port) as pico:
        files = {name: pico.read(f"{storage.FOLDER}/{name}") for name in FILES}
    return f"the box at {pico.port}", {name: raw for name, raw in files.items() if raw is not None}


def _from_folder(folder: Path) -> tuple[str, dict[str, bytes]]:
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}. Give the one that `sim --data` was given.")
    paths = [folder / name for name in FILES]
    return str(folder), {path.name: read_bytes(path, _MOST_KB) for path in paths if path.exists()}


def _brought_up_to_date(files: dict[str, bytes]) -> dict[str, bytes]:
    """A game that was cut off is listed at the next power-on, so a copy of the box is given one."""
    copy = MemoryFiles(files)
    Simulator(copy).do(("wait", _RECORDING_MS, []))
    return copy.contents


def _rows(files: dict[str, bytes], source: str) -> "list[Row]":
    check = storage.Store(MemoryFiles(files))
    rows_in(check)
    rows = rows_in(storage.Store(MemoryFiles(_brought_up_to_date(files))))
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
            f"{game['minutes']} min",
        )
        print(
            ", ".join(filter(None, facts)) + ("" if game["finished"] == "yes" else ", unfinished")
        )
        for row in seats:
            print(
                f"  Seat {row['seat']}: {row['right']} of {row['answers']} right "
                f"({row['percent']}%); "
                f"missed {row['missed_own_best']} of {row['held_best']} best cards; "
                f"{row['pressed_wrongly']} wrong presses"
            )
        if game["table_missed_most"]:
            print(f"  Missed most: {game['table_missed_most']}")


def _csv(rows: "list[Row]") -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(spreadsheet(rows))
    return file.getvalue().encode("utf-8-sig")
