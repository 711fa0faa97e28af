"""Which rows of a table are cards."""

import re
from itertools import takewhile

from ..common.errors import UserError
from ..common.language import tr
from ..rhythms.beats import lasts
from .cells import EMPTY, NO_RESULT, Cell, Row
from .table import Columns, Table

_TOTAL = re.compile(r"\b(sub|grand )?(totals?|sum|gesamt|summe|suma)\b", re.IGNORECASE)


def cell_in(row: Row, column: int | None) -> Cell:
    return EMPTY if column is None else row.get(column, EMPTY)


def notes_cell(row: Row, columns: Columns) -> Cell:
    cells = [row[at] for at in columns.notes if at in row] or [EMPTY]
    return cells[0]._replace(text=" + ".join(cell.text for cell in cells))


class Rows:
    """Tells cards, even faulty ones, from titles, sections, totals and footnotes."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self._table, self._columns = table, columns

    def of_cards(self) -> list[tuple[int, Row]]:
        self._refuse_cards_above_the_header()
        rows = [(line, row) for line, row in self._table.body.items() if self._is_card(row)]
        last = [self._copies(row) for _, row in takewhile(self._is_blank, reversed(rows))]
        if len(last) > 1 and len(set(last)) == 1:  # filled down too far
            del rows[-len(last) :]
        if len(rows) > 1 and self._adds_up(rows[-1][1], [row for _, row in rows[:-1]]):
            rows.pop()
        return rows

    def _is_card(self, row: Row) -> bool:
        notes, copies = notes_cell(row, self._columns), cell_in(row, self._columns.copies)
        counted = bool(copies.number or copies.is_date or copies.rhythm) and not copies.inherited
        if notes.inherited:
            return counted
        if notes.rhythm:
            return True
        if row == self._table.headings or any(_TOTAL.search(cell.text) for cell in row.values()):
            return notes.tries_to_be_a_rhythm and counted
        if counted or (notes.text and cell_in(row, self._columns.beats).number):
            return True
        alone = len(row) == 1 and (self._columns.copies is not None or notes.names_a_kind)
        faulty = notes.is_date or notes.number or notes.text == NO_RESULT or notes.text[:1] == "#"
        return notes.looks_like_a_card or (not alone and bool(faulty or notes.tries_to_be_a_rhythm))

    def _is_blank(self, numbered: tuple[int, Row]) -> bool:
        return not notes_cell(numbered[1], self._columns).text

    def _copies(self, row: Row) -> int:
        return cell_in(row, self._columns.copies).copies or 0

    def _adds_up(self, row: Row, above: list[Row]) -> bool:
        """Under any label, but not one that may have been meant as a rhythm."""
        label = notes_cell(row, self._columns)
        worded = label.text[:1].isalpha() and not (label.is_date or label.tries_to_be_a_rhythm)
        return (worded or not label.text) and self._copies(row) == sum(map(self._copies, above)) > 0

    def _refuse_cards_above_the_header(self) -> None:
        for line, row in self._table.sheet.rows.items():
            notes, copies = notes_cell(row, self._columns), cell_in(row, self._columns.copies)
            above = line < self._table.header and notes.rhythm
            if above and copies.number and not lasts(notes.rhythm or "", copies.number):
                raise UserError(
                    tr(
                        "line {0} could be a card or a title, as it is above the headings in line "
                        "{1}. Move it below them, or remove it.",
                        line,
                        self._table.header,
                    )
                )
