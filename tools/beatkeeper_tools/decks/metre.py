"""The metre that a sheet states: in one cell, in the cell beside its label, or down a column."""

import re

from beatkeeper.rules.games import METRE_NAMES

from ..common.errors import quoted
from ..common.language import tr
from ..rhythms.words import plain
from .cells import Cell, Sheet

_LABEL = re.compile(r"(?:met(?:re|er)|time ?signature|takt(?:art)?|mesure|compas)\b[ :=]*(.*)")
_SIGNATURE = re.compile(r"\d\d? ?/ ?\d\d?")
_LONGEST_CELL = 30


def take_metre(sheet: Sheet) -> tuple[str, str]:
    """The metre, whose cells it takes off the sheet, or else a warning. Either may be empty."""
    places, said = [], []
    for line, row in sheet.rows.items():
        for column, cell in row.items():
            label = len(cell.text) <= _LONGEST_CELL and _LABEL.fullmatch(plain(cell.text))
            if label and _SIGNATURE.fullmatch(label[1]):
                places.append((line, column))
                said.append(label[1])
            elif label and not label[1] and (values := _values_of(sheet, line, column)):
                places += [(line, column), *values]
                said += [sheet.rows[at][of].text for at, of in values]
    metres = sorted({text.replace(" ", "") for text in said})
    if not metres:
        return "", ""
    if len(metres) > 1 or metres[0] not in METRE_NAMES:
        return "", tr(
            "The metre {0} is not used, as a deck has just one of {1}. Write it in one cell, as "
            "in: Metre: 6/8",
            quoted(", ".join(metres)),
            ", ".join(METRE_NAMES),
        )
    for line, column in places:
        sheet.rows[line].pop(column, None)
    sheet.rows = {line: row for line, row in sheet.rows.items() if row}
    return metres[0], ""


def _values_of(sheet: Sheet, line: int, column: int) -> list[tuple[int, int]]:
    if _may_be_one(sheet.rows[line].get(column + 1)):
        return [(line, column + 1)]
    return [
        (at, column) for at, row in sheet.rows.items() if at > line and _may_be_one(row.get(column))
    ]


def _may_be_one(cell: Cell | None) -> bool:
    """A spreadsheet turns 6/8 into a date."""
    return cell is not None and (cell.is_date or bool(_SIGNATURE.fullmatch(cell.text)))
