"""A sheet as its headings and the rows below them, and the uses that its columns are put to."""

import re
from collections import Counter
from typing import NamedTuple

from ..common.errors import UserError, quoted
from ..common.language import tr
from .cells import EMPTY, Cell, Row, Sheet, column_of, letter
from .headings import BEATS, COPIES, NAME, NOTES, ROLES, header_line, preference, role_of


class Columns(NamedTuple):
    notes: tuple[int, ...]  # several, if a rhythm is spread over them
    copies: int | None = None
    name: int | None = None
    beats: int | None = None

    def uses(self) -> list[tuple[str, tuple[int, ...]]]:
        others = ((COPIES, self.copies), (NAME, self.name), (BEATS, self.beats))
        return [(NOTES, self.notes)] + [(use, (at,)) for use, at in others if at is not None]

    def __str__(self) -> str:
        """As `--columns` takes it."""
        return ",".join(f"{use}={'+'.join(map(letter, places))}" for use, places in self.uses())


class Table:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.header = header_line(sheet)
        self.headings = sheet.rows.get(self.header, {})
        self.body = {
            line: row
            for line, row in sheet.rows.items()
            if line > self.header and not row.get(0, EMPTY).text.startswith("# ")
        }
        if sheet.separator == "," and list(self.headings) == [0]:
            self.body = {line: _rejoined(row) for line, row in self.body.items()}
        self.rhythms = Counter(at for row in self.body.values() for at in row if row[at].rhythm)

    def heading(self, column: int) -> Cell:
        return self.headings.get(column, EMPTY)

    def role(self, column: int) -> str | None:
        return role_of(self.heading(column))

    def headed(self, role: str) -> list[int]:
        """The columns whose headings say so, the likeliest first."""
        columns = [at for at in self.headings if self.role(at) == role]
        return sorted(columns, key=lambda at: preference(self.heading(at)))

    def title(self, column: int) -> str:
        heading = self.heading(column).text
        return letter(column) + (f" ({quoted(heading)})" if heading else "")

    def is_musical(self, column: int) -> bool:
        return 2 * self.rhythms[column] >= sum(column in row for row in self.body.values()) > 0

    def holds_numbers(self, column: int) -> bool:
        """Beside a rhythm. With no heading to go by, one number is enough to raise the question."""
        rows = [row for row in self.body.values() if any(cell.rhythm for cell in row.values())]
        cells = [row[column] for row in rows if column in row]
        numbers = sum(cell.number is not None or cell.is_date for cell in cells)
        return 2 * numbers > len(cells) or bool(numbers and not self.header and column == 1)

    def chosen_columns(self, text: str) -> list[Columns]:
        """From `--columns`. A use that is given again begins another table."""
        groups: list[dict[str, tuple[int, ...]]] = [{}]
        for part in text.split(","):
            said, _, names = part.partition("=")
            use = role_of(Cell(said))
            if use not in ROLES or not names.strip() or ("+" in names and use != NOTES):
                example = "notes=A,copies=C,name=B"
                raise UserError(
                    tr("--columns cannot take {0}. Write it like: {1}", quoted(part), example)
                )
            if use in groups[-1]:
                groups.append({})
            groups[-1][use] = tuple(self._column_named(name.strip()) for name in names.split("+"))
        if not all(NOTES in group for group in groups):
            raise UserError(tr("--columns must say where the rhythms are, as in: notes=A"))
        return [
            Columns(group.pop(NOTES), **{use: places[0] for use, places in group.items()})
            for group in groups
        ]

    def _column_named(self, name: str) -> int:
        filled = {at for row in self.sheet.rows.values() for at in row}
        if re.fullmatch("[A-Za-z]{1,3}", name) and column_of(name.upper()) in filled:
            return column_of(name.upper())
        headed = [at for at, cell in self.headings.items() if cell.text.lower() == name.lower()]
        if len(headed) != 1:
            raise UserError(
                tr("--columns: {} is no one filled column. Give its letter.", quoted(name))
            )
        return headed[0]


def _rejoined(row: Row) -> Row:
    """Under a lone heading, a comma is part of the rhythm."""
    whole = Cell(", ".join(cell.text for cell in row.values()))
    return {0: whole} if len(row) > 1 and whole.rhythm else row
