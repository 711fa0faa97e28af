"""The filled cells of a sheet, and what one can be read as."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..common.errors import UserError
from ..common.textfile import cleaned
from ..rhythms.beats import beats_in
from ..rhythms.card_text import is_mostly_notes, parse_rhythm, strange_words
from ..rhythms.words import is_misspelt, number_named, plain

MOST_CELLS, MOST_COLUMNS = 50_000, 100  # filled ones, on a sheet
NO_RESULT = "=?"  # stands for a formula whose result was not saved

# How spreadsheets write a date in a CSV file: 2026-01-04, 1/4/2026, 04-Jan, Jan-04, 4. Jan.
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.](19|20)\d\d|\d\d?(-|\. ?)(MONTH)\.?|(MONTH)-\d\d".replace(
        "MONTH", "jan|feb|mar|mrz|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez|ene|abr|ago|dic"
    ),
    re.IGNORECASE,
)


class Cell(NamedTuple):
    text: str = ""
    dated: bool = False  # the workbook holds a date or a time
    wide: bool = False  # merged across columns, as a title is
    inherited: bool = False  # from the row above, with which it is merged

    @property
    def is_date(self) -> bool:
        return self.dated or bool(_DATE.fullmatch(self.text))

    @property
    def rhythm(self) -> str | None:
        return _rhythm(self.text) if self.text and not self.wide else None

    @property
    def copies(self) -> int | None:
        text = unicodedata.normalize("NFKC", self.text)
        match = re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?", text)
        return int(match[1]) if match else None

    @property
    def number(self) -> Fraction | None:
        """Any, as for beats."""
        if not re.match(r"[\d+.,½¼¾⅓⅔⅛⅜]", self.text):
            return None
        return beats_in(self.text) if self.copies is None else Fraction(self.copies)

    @property
    def tries_to_be_a_rhythm(self) -> bool:
        """A misspelt one is to be reported, but a remark has words that are nothing like notes."""
        if not self.text or self.wide or self.text.endswith(":"):
            return False
        return self.looks_like_a_card or all(map(is_misspelt, islice(strange_words(self.text), 12)))

    @property
    def looks_like_a_card(self) -> bool:
        """Even with no other cell beside it, as no title does."""
        is_a_title = self.wide or ":" in self.text or self.names_a_kind
        return not is_a_title and is_mostly_notes(self.text)

    @property
    def names_a_kind(self) -> bool:
        """As a section's title does: "Dotted notes", "Eighths and rests"."""
        words = plain(self.text).split()
        counted = any(map(number_named, words))
        return bool(words) and len(words[-1]) > 3 and words[-1].endswith("s") and not counted


Row = dict[int, Cell]  # by column, from 0
EMPTY = Cell()


@dataclass
class Sheet:
    name: str = ""  # a CSV file has none
    hidden: bool = False
    separator: str = ""  # in a CSV file
    rows: dict[int, Row] = field(default_factory=dict)  # by line, from 1, in order
    too_large: bool = False  # so only its beginning is here
    _filled: int = 0
    _columns: set[int] = field(default_factory=set)

    def put(self, line: int, column: int, value: object, dated: bool = False) -> None:
        text = f"{value:.15g}" if isinstance(value, float) else str(value)
        if text := cleaned(text.removesuffix(" 00:00:00") if dated else text).strip():
            self._filled += 1
            self._columns.add(column)
            self.too_large |= self._filled > MOST_CELLS or len(self._columns) > MOST_COLUMNS
            if not self.too_large:
                self.rows.setdefault(line, {})[column] = Cell(text, dated)

    def merge(self, areas: list[tuple[int, int, int, int]]) -> None:
        """Each is (first line, first column, last line, last column)."""
        self.rows = dict(sorted(self.rows.items()))
        lines = list(self.rows)
        for top, left, bottom, right in areas:
            if cell := self.rows.get(top, {}).get(left):
                cell = self.rows[top][left] = cell._replace(
                    wide=_is_title(self.rows[top], left, right)
                )
                for line in lines[bisect_right(lines, top) : bisect_right(lines, bottom)]:
                    self.rows[line].setdefault(left, cell._replace(inherited=True))


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_of(letters: str) -> int:
    return sum((ord(sign) - ord("A") + 1) * 26**at for at, sign in enumerate(letters[::-1])) - 1


def _is_title(row: Row, left: int, right: int) -> bool:
    return right > left and len(row) == 1


@lru_cache(maxsize=MOST_CELLS)
def _rhythm(text: str) -> str | None:
    try:
        return None if next(strange_words(text), None) else parse_rhythm(text)
    except UserError:
        return None
