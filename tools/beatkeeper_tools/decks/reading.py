"""A table's cards, and an account of every cell: each is used, or is named as left out."""

import re
import sys
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial, reduce
from itertools import groupby
from pathlib import Path

from beatkeeper.rules.games import MAX_CARDS
from beatkeeper.rules.values import MAX_NOTES, beats_text, card_value
from beatkeeper.words import phrase

from ..common.errors import UserError, quoted
from ..common.language import tr, tr_n
from ..rhythms.beats import beats_in, lasts
from ..rhythms.card_text import parse_rhythm
from ..rhythms.phrases import length, triplets_complete
from ..rhythms.words import plain
from .cells import NO_RESULT, Cell, Row, letter
from .columns import same_card
from .headings import BEATS, COPIES, NAME, NOTES, word
from .rows import Rows, cell_in, notes_cell
from .table import Columns, Table

LONGEST_NAME = 40
QUARTER, DOTTED_QUARTER, EIGHTH = Fraction(1), Fraction(3, 2), Fraction(1, 2)

_MOST_QUOTED, _MOST_FAULTS = 5, 20
_USES = {
    NOTES: phrase("rhythms from column {}"),
    COPIES: phrase("copies from column {}"),
    NAME: phrase("names from column {}"),
    BEATS: phrase("beats checked in column {}"),
}


@dataclass(frozen=True)
class Card:
    notes: str
    name: str = ""
    metre: str = ""  # the whole deck's, if it states one

    @property
    def beats(self) -> str:
        """In 6/8 they are dotted quarters."""
        ticks = card_value(self.notes)
        return beats_text(ticks * 2 // 3 if self.metre == "6/8" else ticks)


@dataclass
class Reading:
    cards: list[Card] = field(default_factory=list)  # one entry for each copy
    used: str = ""
    left_out: list[str] = field(default_factory=list)
    warnings: list[tuple[int, str]] = field(default_factory=list)  # with their lines
    rows: list[tuple[int, list[Card] | str]] = field(default_factory=list)  # or what is wrong
    cautions: list[str] = field(default_factory=list)  # about the whole deck
    wrong_beats: int = 0  # rows

    @property
    def faults(self) -> list[str]:
        return [found for _, found in self.rows if isinstance(found, str)]

    def account(self) -> str:
        return self.used + (f"\n{self.what_is_left_out()}" if self.left_out else "")

    def what_is_left_out(self) -> str:
        return tr("Left out: {}.", "; ".join(self.left_out)) if self.left_out else ""

    def warn(self, path: Path) -> None:
        lines = [f"line {line}: {warning}" for line, warning in self.warnings[:_MOST_QUOTED]]
        if more := sorted({line for line, _ in self.warnings[_MOST_QUOTED:]}):
            lines.append(
                f"there are more on {'lines' if len(more) > 1 else 'line'} {_spans(more)}."
            )
        for line in lines + self.cautions:
            print(f"beatkeeper: warning: {path}: {line}", file=sys.stderr)


def read_table(
    table: Table, groups: list[Columns], metre: str = "", beats: tuple[Fraction, ...] = (QUARTER,)
) -> Reading:
    """There is a group of columns for each table that stands on the sheet. Its column of beats
    may count in any of `beats`, which are in quarter notes.

    It goes on past a faulty row, so that all can be shown. The caller must look at `faults`.
    """
    reading, lines = Reading(), set[int]()
    spare = {line: dict(row) for line, row in (table.sheet.rows | table.body).items()}
    spare.pop(table.header, None)
    for columns in groups:
        for line, row in Rows(table, columns).of_cards():
            try:
                cards = _CardRow(table, columns, line, row, reading).cards(metre, beats)
                reading.cards += cards
                reading.rows.append((line, cards))
            except UserError as error:
                reading.rows.append((line, str(error)))
            if len(reading.cards) > MAX_CARDS:
                reading.rows.append(
                    (line, tr("line {0} takes it past the limit of {1} cards.", line, MAX_CARDS))
                )
            if len(reading.cards) > MAX_CARDS or len(reading.faults) >= _MOST_FAULTS:
                return reading
            lines.add(line)
            for column in _places([columns]):
                spare[line].pop(column, None)
    uses = reduce(partial(tr, phrase("{0}; and {1}")), [_uses(table, group) for group in groups])
    if table.sheet.name:
        reading.used = tr("Read sheet {0}: {1}.", quoted(table.sheet.name), uses)
    else:
        reading.used = tr("Read the file: {}.", uses)
    if metre:
        reading.used += " " + tr("The deck is in {}.", metre)
    reading.left_out = _named(table, spare, lines, _places(groups))
    return reading


def _places(groups: list[Columns]) -> set[int]:
    return {at for columns in groups for _, places in columns.uses() for at in places}


def _uses(table: Table, columns: Columns) -> str:
    uses = [tr(_USES[use], " + ".join(map(table.title, at))) for use, at in columns.uses()]
    return ", ".join(uses + [tr("one card for each row")] * (columns.copies is None))


def _named(table: Table, spare: dict[int, Row], cards: set[int], used: set[int]) -> list[str]:
    """The columns that stand beside cards, and then whatever else is not in those."""
    beside = {at for line in cards for at in spare[line]}
    columns = sorted((beside | set(table.headings)) - used)
    names = [tr("column {}", table.title(at)) for at in columns]
    rows = {
        line: cells
        for line, row in spare.items()
        if (cells := {at: c for at, c in row.items() if at not in columns and not c.inherited})
    }
    for line, cells in list(rows.items())[:_MOST_QUOTED]:
        first = min(cells)
        place = (
            tr_n("row {1}", "rows {1}", 1, line)
            if len(cells) > 1 and line not in cards
            else tr("cell {}", f"{letter(first)}{line}")
        )
        text = cells[first].text
        holds = tr("a formula") if text == NO_RESULT else quoted(text)
        names.append(f"{place} ({holds})")
    if more := list(rows)[_MOST_QUOTED:]:
        names.append(tr_n("row {1}", "rows {1}", len(more), _spans(more)))
    return names


def _spans(lines: list[int]) -> str:
    """As "3 to 7, 9"."""
    runs = [
        [line for _, line in run] for _, run in groupby(enumerate(lines), lambda p: p[1] - p[0])
    ]
    spans = [tr("{0} to {1}", run[0], run[-1]) if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(spans)


class _CardRow:
    def __init__(
        self, table: Table, columns: Columns, line: int, row: Row, reading: Reading
    ) -> None:
        self._table, self._columns, self._line, self._row = table, columns, line, row
        self._reading = reading

    def cards(self, metre: str, beats: tuple[Fraction, ...]) -> list[Card]:
        notes, copies = self._notes(), self._copies()
        if copies and not triplets_complete(notes.split()):
            self._warn(
                tr(
                    '"{0}" has an incomplete triplet, and counts {1}. A whole one is e3 e3 e3.',
                    notes,
                    length(notes.split()),
                )
            )
        self._check_beats(notes, copies, beats)
        return [Card(notes, self._name(), metre)] * copies

    def _notes(self) -> str:
        cell, column = notes_cell(self._row, self._columns), self._columns.notes[0]
        try:
            notes = cell.rhythm or parse_rhythm(cell.text)  # which says what is wrong
        except UserError as error:
            raise self._fault(NOTES, column, _spoilt(cell) or error) from None
        if len(notes.split()) > MAX_NOTES:
            problem = tr("{0} is over the limit of {1} notes to a card.", quoted(notes), MAX_NOTES)
            raise self._fault(NOTES, column, problem)
        if plain(cell.text) == "too-oo" and self._calls_a_half_too(column):
            self._warn(
                tr(
                    'too-oo was read as a whole note, as this deck calls a half note "too". For '
                    "a half note, write too."
                )
            )
            return "w"
        return notes

    def _calls_a_half_too(self, column: int) -> bool:
        cells = [cell_in(row, column) for row in self._table.body.values()]
        return any(re.search(r"\btoo\b(?![ -]*oo)", plain(cell.text)) for cell in cells)

    def _copies(self) -> int:
        column = self._columns.copies
        if column is None:
            return 1
        cell = cell_in(self._row, column)
        if cell.copies is None or cell.copies > MAX_CARDS:
            problem = tr("{0} is not a whole number, 0 to {1}.", quoted(cell.text), MAX_CARDS)
            raise self._fault(COPIES, column, _spoilt(cell) or problem)
        return cell.copies

    def _name(self) -> str:
        column = self._columns.name
        cell = cell_in(self._row, column)
        name = " ".join(cell.text.split())
        if column is not None and len(name) > LONGEST_NAME:
            problem = tr("it is over the limit of {} characters. Shorten it.", LONGEST_NAME)
            raise self._fault(NAME, column, problem)
        if problem := _spoilt(cell):
            self._warn(tr("the name: {}", problem))
        notes = notes_cell(self._row, self._columns)
        beside = self._table.sheet.separator == "," and column == self._columns.notes[-1] + 1
        if beside and cell.rhythm and not same_card(notes, cell):
            self._warn(
                tr(
                    "{0} was taken as the name of {1}. If it is part of the rhythm, put both in "
                    "quotation marks.",
                    quoted(name),
                    quoted(notes.text),
                )
            )
        return "" if name == NO_RESULT else name

    def _check_beats(self, notes: str, copies: int, units: tuple[Fraction, ...]) -> None:
        column = self._columns.beats
        cell = cell_in(self._row, column)
        if column is None or not cell.text:
            return
        beats, totalled = beats_in(cell.text), "total" in word(self._table.heading(column))
        counts = [beats, beats / (copies or 1)][: 1 + totalled] if beats is not None else []
        if any(lasts(notes, count * unit) for count in counts for unit in units):
            return
        self._reading.wrong_beats += 1
        place = f"{letter(column)}{self._line}"
        if problem := _spoilt(cell):
            self._warn(tr("the beats in cell {0} were not checked: {1}", place, problem))
        else:
            self._warn(
                tr(
                    '"{0}" lasts {1}, but cell {2} says {3}. The rhythm was used.',
                    notes,
                    length(notes.split()),
                    place,
                    quoted(cell.text),
                )
            )

    def _warn(self, warning: str) -> None:
        self._reading.warnings.append((self._line, warning))

    def _fault(self, use: str, column: int, problem: object) -> UserError:
        place = tr("line {0}, cell {1}", self._line, f"{letter(column)}{self._line}")
        return UserError(f"{place} ({use}): {problem}")


def _spoilt(cell: Cell) -> str:
    """What the spreadsheet did to it, if anything."""
    if cell.is_date:
        return tr(
            "the spreadsheet turned it into a date, {}. Format the column as text, and type it "
            "again.",
            quoted(cell.text),
        )
    if cell.text == NO_RESULT:
        return tr(
            "it is a formula with no saved result. Open the file in a spreadsheet, and save it."
        )
    return ""
