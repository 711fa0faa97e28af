"""A teacher's deck, as a spreadsheet exports it: notes, copies and an optional name."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from beatkeeper.rules.games import MAX_CARDS, SEATS
from beatkeeper.rules.values import MAX_NOTES

from .card_text import parse_rhythm
from .errors import UserError, quoted
from .textfile import read_text

MOST_KB = 128
LONGEST_NAME = 40

_HEADINGS = {
    "notes": ("notes", "note", "rhythm"),
    "copies": ("copies", "copy", "count", "quantity", "qty"),
    "name": ("name", "names", "label"),
}

Rows = list[tuple[int, list[str]]]  # with their line numbers


@dataclass(frozen=True)
class Card:
    notes: str
    name: str = ""


def read_deck(path: Path) -> list[Card]:
    """One entry for each copy."""
    text = read_text(path, MOST_KB)
    try:
        rows, columns = _table(text)
        deck: list[Card] = []
        for line, cells in rows:
            deck += _cards(line, cells, columns)
            if len(deck) > MAX_CARDS:
                raise UserError(f"line {line} takes it past the limit of {MAX_CARDS} cards.")
        if len(deck) < len(SEATS):
            raise UserError(f"it has {len(deck)} cards. A deck needs {len(SEATS)} to {MAX_CARDS}.")
    except (UserError, csv.Error) as error:
        raise UserError(f"{path}: {error}") from None
    return deck


def _table(text: str) -> tuple[Rows, dict[str, int]]:
    """The separator is the one that makes a header appear or, with no header, a row of copies."""
    readings = [_rows(text, separator) for separator in ",;\t|"]
    for rows in readings:
        for place, (_, cells) in enumerate(rows):
            columns = _columns(cells)
            if "notes" in columns and "copies" in columns:
                return _without_summaries(rows[place + 1 :], cells), columns
    for rows in readings:
        if rows and rows[0][1][1:] and _copies(rows[0][1][1]) is not None:
            return rows, {"notes": 0, "copies": 1, "name": 2}
    raise UserError("no header row found. Start the table with: notes,copies,name")


def _without_summaries(rows: Rows, header: list[str]) -> Rows:
    """Drops a repeated header, and the total that people put under a column of numbers."""
    last = next(filter(None, rows[-1][1])).lower() if rows else ""
    is_total = re.fullmatch(r"(total|sum)( cards| copies)?:?", last)
    return [row for row in (rows[:-1] if is_total else rows) if row[1] != header]


def _rows(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if any(cell.strip() for cell in cells) and not cells[0].startswith("# "):
            rows.append((line, [cell.strip() for cell in cells]))
        line = reader.line_num + 1
    return rows


def _columns(cells: list[str]) -> dict[str, int]:
    words = [re.sub(r"\(.*\)|\W", "", cell.lower()) for cell in cells]
    return {
        column: place
        for column, headings in _HEADINGS.items()
        for heading in reversed(headings)  # the first spelling wins
        for place, word in enumerate(words)
        if word == heading
    }


def _copies(cell: str) -> int | None:
    match = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", unicodedata.normalize("NFKC", cell))
    return int(match[1]) if match else None


def _cards(line: int, cells: list[str], columns: dict[str, int]) -> list[Card]:
    def cell(column: str) -> str:
        return cells[columns[column]] if columns.get(column, len(cells)) < len(cells) else ""

    def fault(column: str, problem: object) -> UserError:
        letter = chr(ord("A") + columns[column]) if columns[column] < 26 else ""
        return UserError(f"line {line}, cell {letter}{line} ({column}): {problem}")

    try:
        notes = parse_rhythm(cell("notes"))
    except UserError as error:
        raise fault("notes", error) from None
    if len(notes.split()) > MAX_NOTES:
        raise fault("notes", f"{quoted(notes)} is over the limit of {MAX_NOTES} notes to a card.")
    copies = _copies(cell("copies"))
    if copies is None or copies > MAX_CARDS:
        raise fault("copies", f"{quoted(cell('copies'))} is not a whole number, 0 to {MAX_CARDS}.")
    if re.search(r"\n.*[,;\t]", cell("name")):
        raise fault("name", "a quotation mark is not closed, so it runs into the next row.")
    if len(cell("name")) > LONGEST_NAME:
        raise fault("name", f"it is over the limit of {LONGEST_NAME} characters. Shorten it.")
    return [Card(notes, " ".join(cell("name").split()))] * copies
