"""`beatkeeper results`: how each seat answered, in the last games of a box or the simulator."""

import base64
import csv
import io
import json
import re
import sys
from argparse import Namespace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from beatkeeper import storage
from beatkeeper._saves.layout import FILES, RESULTS_FILES
from beatkeeper._saves.results import GAMES_KEPT

from ..card_text import in_words
from ..connection import connect
from ..errors import UserError
from ..sim.folder import default_folder
from ..sim.memory import MemoryFiles
from ..sim.simulator import Simulator
from ..textfile import _read_bytes, check_output, write_output

_MOST_KB = 16
_RECORDING_MS = 3_000


class Row(NamedTuple):
    table: str
    game_number: int
    game: str
    deck: str
    finished: str
    minutes: int
    seat: int
    answers: int
    right: int
    percent: int
    held_best: int
    missed_own_best: int
    pressed_wrongly: int
    cards: int
    winner: str
    table_missed_most: str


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
    return str(folder), {path.name: _read_bytes(path, _MOST_KB) for path in paths if path.exists()}


def _brought_up_to_date(files: dict[str, bytes]) -> dict[str, bytes]:
    """A game that was cut off is listed at the next power-on, so a copy of the box is given one."""
    copy = MemoryFiles(files)
    Simulator(copy).do(("wait", _RECORDING_MS, []))
    return copy.contents


def _rows(files: dict[str, bytes], source: str) -> list[Row]:
    """A file that cannot be read costs only its own games."""
    games: dict[int, list[Row]] = {}
    check = storage.Store(MemoryFiles(files))
    after = storage.Store(MemoryFiles(_brought_up_to_date(files)))
    for name in RESULTS_FILES:
        check.load(name, _games, upgrade=True)
        games |= after.load(name, _games, upgrade=True) or {}
    faults = "; ".join(notice.lower() for notice in check.notices if notice.startswith("Saved"))
    if faults and not games:
        raise UserError(f"{source} has no results that can be read: {faults}.")
    if faults:
        print(f"beatkeeper: warning: some games are left out: {faults}.", file=sys.stderr)
    return [row for number in sorted(games)[-GAMES_KEPT:] for row in games[number]]


def _games(data: dict[str, bytes]) -> dict[int, list[Row]]:
    lines = [line.split(b" ", 1) for line in data["lines"].split(b"\n")]
    return {int(number): _seats(int(number), json.loads(game)) for number, game in lines}


def _seats(number: int, game: dict[str, Any]) -> list[Row]:
    missed = "; ".join(f"{in_words(rhythm)} ({times})" for rhythm, times in game["missed"])
    return [
        Row(
            table=base64.b64decode(game["table"]).decode(),
            game_number=number,
            game=game["game"],
            deck=game["deck"],
            finished="yes" if game["over"] else "no",
            minutes=round(game["seconds"] / 60),
            seat=seat,
            answers=asked,
            right=right,
            percent=round(100 * right / asked),
            held_best=best,
            missed_own_best=best - found,
            pressed_wrongly=asked - right - (best - found),
            cards=cards,
            winner="yes" if won else "no",
            table_missed_most=missed,
        )
        for seat, asked, right, best, found, cards, won in game["seats"]
    ]


def _print(rows: list[Row]) -> None:
    for _, group in groupby(rows, lambda row: row.game_number):
        seats = list(group)
        game = seats[0]
        facts = (game.table, f"game {game.game_number}", game.deck, f"{game.minutes} min")
        print(", ".join(filter(None, facts)) + ("" if game.finished == "yes" else ", unfinished"))
        for row in seats:
            print(
                f"  Seat {row.seat}: {row.right} of {row.answers} right ({row.percent}%); "
                f"missed {row.missed_own_best} of {row.held_best} best cards; "
                f"{row.pressed_wrongly} wrong presses"
            )
        if game.table_missed_most:
            print(f"  Missed most: {game.table_missed_most}")


def _csv(rows: list[Row]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([Row._fields, *([_as_text(cell) for cell in row] for row in rows)])
    return file.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a date or a number."""
    risky = isinstance(cell, str) and re.fullmatch(
        r"\s*[=+@-].*|(?![1-9]\d{0,8}$)\d[\d\W_e]*", cell, re.I | re.S
    )
    return f"'{cell}" if risky else cell
