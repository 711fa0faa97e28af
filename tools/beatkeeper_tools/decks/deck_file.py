"""A teacher's deck, from a spreadsheet: rhythms, with optional copies and names."""

import re
import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from beatkeeper.rules.games import MAX_CARDS, SEATS
from beatkeeper.rules.numbering import printed_order
from beatkeeper.rules.values import MAX_NOTES

from ..common.errors import UserError, quoted
from ..rhythms.card_text import parse_rhythm
from ..rhythms.phrases import length, triplets_complete
from ..rhythms.words import looks_musical
from .built_in import BUILT_IN
from .sheets import Rows as Rows
from .sheets import read_sheets

MOST_KB = 128
LONGEST_NAME = 40
_MOST_WARNINGS = 5

_HEADINGS = {  # without spaces; of two in one sheet, the earlier here wins
    "notes": "notes note rhythm rhythms notation pattern rhythmpattern notevalue notevalues "
    "rhythmus noten rythme ritmo card",
    "copies": "copies copy count quantity qty howmany howmanycards howmanycopies numberofcards "
    "numberofcopies noofcards noofcopies amount anzahl exemplaires quantité copias cantidad",
    "name": "name names label cardname nom nombre",
}
_NOT_COPIES = re.compile(r"|no|nr|id|cardno|cardnumber|level|.*(beats?|value|total|length)")
_TOTAL = re.compile(r"\b(sub|grand )?(totals?|sum|gesamt|summe|suma)\b", re.IGNORECASE)

_Columns = dict[str, int]


@dataclass(frozen=True)
class Card:
    notes: str
    name: str = ""


def read_deck(path: Path) -> list[Card]:
    """One entry for each copy. A built-in deck's name will do, unless a file has that name."""
    if name := built_in_at(path):
        return [Card(notes) for notes in BUILT_IN[name]]
    if not path.exists() and re.fullmatch(r"level\W?\d+", str(path), re.IGNORECASE):
        raise UserError(f"there is no deck {quoted(path)}. Built in: {', '.join(BUILT_IN)}.")
    sheets = read_sheets(path, MOST_KB)
    try:
        rows, columns = _only_table(sheets)
        deck: list[Card] = []
        warnings = []
        for line, cells in _without_totals(rows, columns):
            cards = _cards(line, cells, columns)
            deck += cards
            if len(deck) > MAX_CARDS:
                raise UserError(f"line {line} takes it past the limit of {MAX_CARDS} cards.")
            if cards and not triplets_complete(notes := cards[0].notes.split()):
                warnings.append(
                    f'{path}: line {line}: "{cards[0].notes}" has an incomplete triplet, and '
                    f"counts {length(notes)}. A whole one is e3 e3 e3."
                )
        if len(deck) < len(SEATS):
            raise UserError(f"it has {len(deck)} cards. A deck needs {len(SEATS)} to {MAX_CARDS}.")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    if len(warnings) > _MOST_WARNINGS:
        more = len(warnings) - _MOST_WARNINGS + 1
        warnings[_MOST_WARNINGS - 1 :] = [f"{path}: {more} more rows have incomplete triplets."]
    for warning in warnings:
        print(f"beatkeeper: warning: {warning}", file=sys.stderr)
    return deck


def numbered(deck: list[Card]) -> list[Card]:
    """Each different card, in the order of its printed number."""
    return sorted(set(deck), key=lambda card: (printed_order(card.notes), card.name))


def built_in_at(path: Path) -> str | None:
    name = re.sub(r"level[ _-]?", "level-", str(path).lower())
    return name if name in BUILT_IN and not path.is_file() else None


def _only_table(sheets: dict[str, list[Rows]]) -> tuple[Rows, _Columns]:
    for find in (_under_a_header, _with_no_header):
        tables = {name: table for name, readings in sheets.items() if (table := find(readings))}
        if len(tables) > 1:
            names = " and ".join(map(quoted, list(tables)[:2]))
            raise UserError(f"the sheets {names} both hold a deck. Hide or remove all but one.")
        if tables:
            return next(iter(tables.values()))
    raise UserError("no header row found. Start the table with: notes,copies,name")


def _under_a_header(readings: list[Rows]) -> tuple[Rows, _Columns] | None:
    """The separator is the one that makes the fullest header appear."""
    headers = [
        (rows, place, columns)
        for rows in readings
        for place, (_, cells) in enumerate(rows)
        if "notes" in (columns := _columns(cells))
    ]
    if not headers:
        return None
    rows, place, columns = max(headers, key=lambda h: ("copies" in h[2], len(h[0][h[1]][1])))
    header = rows[place][1]
    rows = [row for row in rows[place + 1 :] if row[1] != header]
    if "copies" not in columns:
        _refuse_unnamed_copies(header, rows)
    if len(header) == 1:  # so a comma is part of a rhythm
        rows = [(line, [", ".join(cells)]) for line, cells in rows]
    return rows, columns


def _with_no_header(readings: list[Rows]) -> tuple[Rows, _Columns] | None:
    """Rhythms and copies, or rhythms alone."""
    for rows in readings:
        if rows and len(rows[0][1]) > 1 and _copies(rows[0][1][1]) is not None:
            return rows, {"notes": 0, "copies": 1, "name": 2}
    rows = readings[0]
    filled = {place for _, cells in rows for place, cell in enumerate(cells) if cell}
    if len(filled) == 1 and any(looks_musical(cells[min(filled)]) for _, cells in rows[:5]):
        return rows, {"notes": min(filled)}
    return None


def _refuse_unnamed_copies(header: list[str], rows: Rows) -> None:
    """A column of numbers may be the copies, under a heading that is not known."""
    for place in range(max((len(cells) for _, cells in rows), default=0)):
        heading = header[place] if place < len(header) else ""
        numbers = [_copies(cells[place]) for _, cells in rows if any(cells[place : place + 1])]
        known = heading and _NOT_COPIES.fullmatch(_word(heading))
        counts_the_rows = numbers == list(range(1, len(numbers) + 1))
        if numbers and None not in numbers and not (known or counts_the_rows):
            raise UserError(
                f"column {_letter(place)}, {quoted(heading)}, holds numbers. If they say how many "
                'cards, head it "copies". If not, remove it.'
            )


def _without_totals(rows: Rows, columns: _Columns) -> Rows:
    """A row with no rhythm is a total if it says so, or if it is last and adds up the copies."""
    kept: Rows = []
    for line, cells in rows:
        says_so = any(_TOTAL.search(cell) for cell in cells)
        if not (says_so and _is_no_rhythm(_cell(cells, columns, "notes"))):
            kept.append((line, cells))
    copies = [_copies(_cell(cells, columns, "copies")) for _, cells in kept]
    adds_up = len(kept) > 1 and copies[-1] == sum(count or 0 for count in copies[:-1])
    if adds_up and _is_no_rhythm(_cell(kept[-1][1], columns, "notes")):
        kept.pop()
    return kept


def _is_no_rhythm(cell: str) -> bool:
    """A misspelt one is to be reported, and not dropped."""
    return bool(_TOTAL.search(cell)) or not looks_musical(cell)


def _word(heading: str) -> str:
    return re.sub(r"\(.*\)|\W", "", heading.lower())


def _columns(cells: list[str]) -> _Columns:
    words = [_word(cell) for cell in cells]
    return {
        column: place
        for column, headings in _HEADINGS.items()
        for heading in reversed(headings.split())
        for place, word in enumerate(words)
        if word == heading
    }


def _letter(place: int) -> str:
    return chr(ord("A") + place) if place < 26 else ""


def _cell(cells: list[str], columns: _Columns, column: str) -> str:
    return cells[columns[column]] if columns.get(column, len(cells)) < len(cells) else ""


def _copies(cell: str) -> int | None:
    match = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", unicodedata.normalize("NFKC", cell))
    return int(match[1]) if match else None


def _cards(line: int, cells: list[str], columns: _Columns) -> list[Card]:
    def cell(column: str) -> str:
        return _cell(cells, columns, column)

    def fault(column: str, problem: object) -> UserError:
        return UserError(
            f"line {line}, cell {_letter(columns[column])}{line} ({column}): {problem}"
        )

    try:
        notes = parse_rhythm(cell("notes"))
    except UserError as error:
        raise fault("notes", error) from None
    if len(notes.split()) > MAX_NOTES:
        raise fault("notes", f"{quoted(notes)} is over the limit of {MAX_NOTES} notes to a card.")
    copies = _copies(cell("copies")) if "copies" in columns else 1
    if copies is None or copies > MAX_CARDS:
        raise fault("copies", f"{quoted(cell('copies'))} is not a whole number, 0 to {MAX_CARDS}.")
    if re.search(r"\n.*[,;\t]", cell("name")):
        raise fault("name", "a quotation mark is not closed, so it runs into the next row.")
    if len(cell("name")) > LONGEST_NAME:
        raise fault("name", f"it is over the limit of {LONGEST_NAME} characters. Shorten it.")
    return [Card(notes, " ".join(cell("name").split()))] * copies
