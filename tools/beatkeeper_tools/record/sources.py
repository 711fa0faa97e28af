"""Rows of results from wherever they come: a box's files, a page's code or a CSV file."""

import csv
import io
import re
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from beatkeeper.rules.games import SEATS, VARIANTS
from beatkeeper.saves.layout import RESULTS
from beatkeeper.saves.storage import DEVICE
from beatkeeper.setting_table import DRILL_NAMES

from ..common import codes
from ..common.errors import UserError, quoted
from ..common.language import tr
from ..common.textfile import read_bytes, read_text
from ..results.cells import as_text
from ..results.ledger import Ledger
from ..results.rows import COLUMNS, rows_of
from ..sim.memory import MemoryFiles
from .school_class import new_id

if TYPE_CHECKING:
    from ..results.rows import Row

MOST_KB = 4096
_RECORDING_MS = 3_000
_TEXTS = {"table", "game", "deck", "finished", "winner", "table_missed_most", "false_idea"}
_TEXTS |= {"date", "class", "device", "class_id"}
_FIRST_COLUMNS = COLUMNS[: COLUMNS.index("lesson")]  # all that the first release wrote
_ALWAYS_FILLED = ("game_number", "seat", "answers", "right", "out_of")
_OF_A_GAME = ("game", "deck", "finished")
_GAMES = {*DRILL_NAMES, *(variant.name for variant in VARIANTS)}
_DATE_FORMS = [
    *("%Y/%m/%d", "%Y-%m-%d", "%Y.%m.%d", "%b %d, %Y", "%B %d, %Y", "%d %B %Y"),
    *(
        day + year
        for day in ("%d/%m/", "%m/%d/", "%d.%m.", "%d-%m-", "%d-%b-")
        for year in ("%Y", "%y")
    ),
]
_BLANK = dict.fromkeys(COLUMNS, "")


def ledger_of(files: dict[str, bytes], is_fetched: bool = False) -> Ledger:
    """A box that `is_fetched` is then sent the receipt, so one with no id can be given one."""
    from ..sim.simulator import Simulator  # the desk starts sooner without the whole firmware

    # A game that was cut off is listed at the next power-on, so a copy of the box is given one.
    copy = MemoryFiles(files)
    Simulator(copy).do(("wait", _RECORDING_MS, []))
    ledger = Ledger(copy)
    ledger.faults = Ledger(MemoryFiles(files)).faults  # the copy has set such files aside
    if is_fetched and not ledger.labels["device"]:
        ledger.labels["device"] = new_id("b")
    return ledger


def as_a_new_box(files: dict[str, bytes]) -> dict[str, bytes]:
    """A backup's files, with another id for the results that are still to come."""
    if DEVICE not in files:
        return files
    ledger = ledger_of(files)
    ledger.go_on_as(new_id("b"))
    return files | {DEVICE: ledger.receipt(is_whole=False)}


class Code(NamedTuple):
    """A day's results may take several, to be scanned in turn."""

    rows: "list[Row]"
    part: int
    parts: int


def codes_in(text: str) -> list[Code]:
    """Each of any number of links or codes, even if an email has broken their lines."""
    found = text.split(codes.RESULTS + "=")[1:]
    if not found:
        raise UserError(tr("That holds no results. Copy the link from More, on the player's page."))
    read = []
    for rest in found:
        code = re.sub(r"^([^.]*\.[^.]*\.[0-9a-f]{8}).*", r"\1", "".join(rest.split()))
        try:
            fields, _ = codes.unpacked(codes.RESULTS, f"{codes.RESULTS}={code}")
            rows = [checked(row) for row in rows_of(dict(fields["games"]), fields["labels"])]
            read.append(Code(rows, *map(int, fields.get("part", (1, 1)))))
        except codes.NewerCodeError:
            raise UserError(tr("That code is from a newer Beatkeeper. Use a newer desk.")) from None
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            raise UserError(
                tr("That code is damaged or cut short. Copy all of it again.")
            ) from None
    return read


def rows_in_file(path: Path) -> "list[Row]":
    """A CSV file that any release wrote, a results file from a box, or a text file of links."""
    if re.match(rb"beatkeeper \d+ ", raw := read_bytes(path, 16)):
        ledger = Ledger(MemoryFiles({RESULTS + "1": raw}))
        if ledger.faults:
            raise UserError(tr("{} is damaged, too new, or not a file of results.", path))
        return ledger.rows()
    text = read_text(path, MOST_KB)
    header = next((line for line in text.lower().split("\n") if "game_number" in line), "")
    if not header and codes.RESULTS + "=" in text:
        return [row for code in codes_in(text) for row in code.rows]
    lines = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=header.count))
    try:
        columns = next((names for names in map(_names, lines) if "game_number" in names), [])
        if missing := [name for name in _FIRST_COLUMNS if name not in columns]:
            raise UserError(
                tr(
                    "{0} is not a file of results: it has no column {1}. Give the file as it was "
                    "downloaded.",
                    path,
                    quoted(missing[0]),
                )
            )
        rows = [_row(columns, cells) for cells in lines if _is_a_row(columns, cells)]
    except (ValueError, csv.Error) as error:
        raise UserError(
            tr(
                "{0}, line {1}: {2}. Give the file as it was downloaded.",
                path,
                lines.line_num,
                error,
            )
        ) from None
    dates = _dates_meant(path, list(dict.fromkeys(row["date"] for row in rows if row["date"])))
    return [row | {"date": dates.get(row["date"], "")} for row in rows]


def is_date(text: str) -> bool:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat() == text
    return False


def checked(row: "Row") -> "Row":
    """Raises ValueError for one that no box could have written."""
    for column in COLUMNS:
        value, kind = row[column], str if column in _TEXTS else int
        if type(value) is not kind and (value != "" or column in _ALWAYS_FILLED):
            raise ValueError(tr("{0} cannot be {1}", column, quoted(value)))
    if row["date"] and not is_date(row["date"]):
        raise ValueError(tr("{0} cannot be {1}", "date", quoted(row["date"])))
    if not (row["seat"] in SEATS and 0 <= row["right"] <= row["answers"]):
        raise ValueError(tr("its seat or its answers are impossible"))
    return row


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _is_a_row(columns: list[str], cells: list[str]) -> bool:
    """Two files that were joined have their headings twice, and a row of totals names no game."""
    texts = [cell for name, cell in zip(columns, cells, strict=False) if name in _OF_A_GAME]
    worded = [cell for cell in _names(texts) if re.search("[a-z]", cell)]
    is_a_total = len(cells) >= len(columns) and len(worded) <= 1 and not _GAMES & set(worded)
    return bool("".join(cells).strip()) and "game_number" not in _names(cells) and not is_a_total


def _dates_meant(path: Path, texts: list[str]) -> dict[str, str]:
    """A spreadsheet writes them in its own way, but all in the same one."""
    others = [text for text in texts if not is_date(text)]
    readings = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days = (datetime.strptime(text.removesuffix(" 00:00:00"), form) for text in others)
            readings.add(tuple(day.date().isoformat() for day in days))
    if len(readings) != 1:
        doubtful = [
            text for text, *read in zip(others, *readings, strict=True) if len({*read}) != 1
        ]
        raise UserError(
            tr(
                "{0}: the date has become {1}, which can be misread. Give the file as it was "
                "downloaded.",
                path,
                quoted(doubtful[0]),
            )
        )
    return {text: text for text in texts} | dict(zip(others, readings.pop(), strict=True))


def _row(columns: list[str], cells: list[str]) -> "Row":
    if len(cells) < len(columns):
        raise ValueError(tr("the line is cut short"))
    row: Row = dict(_BLANK)
    for column, cell in zip(columns, map(str.strip, cells), strict=False):
        if column in _TEXTS:
            row[column] = cell[1:] if cell and as_text(cell[1:]) == cell else cell
        elif column in row:
            row[column] = int(float(cell)) if re.fullmatch(r"-?[0-9]{1,9}(\.0+)?", cell) else cell
    if "score" not in columns:
        with suppress(TypeError):  # `checked` names the cell
            row["score"] = row["held_best"] - row["missed_own_best"]
            row["out_of"] = row["score"] + row["answers"] - row["right"]
    return checked(row | {"date": ""}) | {"date": row["date"]}
