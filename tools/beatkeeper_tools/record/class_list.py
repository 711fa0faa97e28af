"""A list of pupils, as a table: a guess at its columns and rows, for the teacher to correct."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from ..common.language import tr
from ..common.textfile import cleaned
from ..decks.cells import Sheet
from ..decks.sheets import read_sheets, sheets_in_text
from ..rhythms.words import plain
from .school_class import Pupil, tidy

NAME, SURNAME, FIRST_NAME, NUMBER = USES = ("name", "surname", "first_name", "number")
_NAMES = set(USES[:3])
MOST_ROWS, _MOST_KB = 200, 128

# The words of a heading, without accents. The first use that has one of them is the column's.
_HEADINGS = {
    "": r"parents?|guardian|teacher|user|class|middle|phone|tel|e?mail|klasse|classe|tutor",
    NUMBER: r"id|no|nr|num|numero|number|\w*nummer|matricule|upn",
    SURNAME: r"(last|sur|family|nach|familien|zu)(names?)?|famille|apellidos?",
    FIRST_NAME: r"(first|fore|given|vor|ruf)(name[sn]?)?|prenoms?",
    NAME: r"(full)?name[sn]?|noms?|nombres?|pupils?|students?|schuler\w*|eleves?|alumn[oa]s?",
}
_NUMBERING = re.compile(r"^(?:\d+[.):]?\s+|\d+[.)]|[-*\u2022]\s+)(?=\D)")


class ClassList(NamedTuple):
    rows: list[list[str]]
    uses: list[str]  # of each column; "" if it is not wanted
    are_pupils: list[bool]  # for each row

    def pupils(self) -> list[Pupil]:
        if not _NAMES & set(self.uses):
            raise UserError(tr("Say which column holds the names."))
        chosen = [row for row, ticked in zip(self.rows, self.are_pupils, strict=True) if ticked]
        pupils = [pupil_of(**{use: self._text(row, use) for use in USES}) for row in chosen]
        if not (pupils and all(pupil.name for pupil in pupils)):
            raise UserError(tr("Tick each row that is a pupil, and none that has no name."))
        return pupils

    def _text(self, row: list[str], wanted: str) -> str:
        return " ".join(cell for cell, use in zip(row, self.uses, strict=True) if use == wanted)


def pupil_of(name: str = "", surname: str = "", first_name: str = "", number: str = "") -> Pupil:
    """A name that is written as "Quill, Odile" or "QUILL Odile" tells which part is which."""
    name, surname, first_name = map(tidy, (name, surname, first_name))
    if not (surname or first_name) and name.strip(",").count(",") == 1:
        name, (surname, first_name) = "", map(tidy, name.strip(",").split(","))
    elif not (surname or first_name):
        capitals = [word for word in name.split() if word.isupper() and len(word.strip(".")) > 2]
        others = [word for word in name.split() if word not in capitals]
        surname, first_name = map(" ".join, (capitals, others) if capitals and others else ("", ""))
    return Pupil(name or tidy(f"{first_name} {surname}"), surname, first_name, tidy(number))


def list_in_text(text: str) -> ClassList:
    if len(text) > _MOST_KB * 1024:
        raise _too_long()
    return _guessed(sheets_in_text(cleaned(text), tr("The list"), _sense)[0])


def list_in_file(path: Path) -> ClassList:
    """From the first sheet that has anything in it."""
    sheets = [it for it in read_sheets(path, _MOST_KB, _sense) if it.rows and not it.hidden]
    return _guessed(sheets[0] if sheets else Sheet())


def _sense(sheet: Sheet) -> tuple[int, ...]:
    """A comma comes last, as it may be part of a name. In only a few of the rows, it is."""
    parted = sum(max(row) > 0 for row in sheet.rows.values())
    parts_most = 2 * parted >= len(sheet.rows)
    if sheet.separator == ",":
        return 0, parted if parts_most else -1
    return int(parted > 0 if sheet.separator == "\t" else parts_most), parted


def _too_long() -> UserError:
    return UserError(tr("That list is far too long for one class. Paste only the names."))


def _guessed(sheet: Sheet) -> ClassList:
    if sheet.too_large or len(sheet.rows) > MOST_ROWS:
        raise _too_long()
    columns = sorted({at for row in sheet.rows.values() for at in row})
    rows = [
        [" ".join(row[at].text.split()) if at in row else "" for at in columns]
        for row in sheet.rows.values()
    ]
    if not rows:
        raise UserError(tr("There are no names. Paste them, one to a line."))
    if len(rows) == 1:  # all on one line
        rows = [[cell] for cell in rows[0]]
    rows = [[_NUMBERING.sub("", row[0]), *row[1:]] for row in rows]
    first = _first_below_the_headings(rows)
    body = [[cell for cell in column if cell] for column in zip(*rows[first:], strict=True)]
    uses = _by_headings(rows[first - 1], body) if first else []
    has_one_heading = sheet.separator == "," and sum(map(bool, rows[first - 1])) == 1
    if has_one_heading or not _NAMES & set(uses):  # one may stand over "Quill, Odile"
        uses = _by_contents(body, len(rows) - first, sheet.separator)
    return ClassList(rows, uses, [False] * first + _pupils_among(rows[first:], uses))


def _use_of(heading: str) -> str:
    words = re.findall(r"[^\W_]+", plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)))
    if re.search(r"[\d:@]", heading):
        return ""
    uses = [use for use, known in _HEADINGS.items() if any(re.fullmatch(known, w) for w in words)]
    is_whole = uses[:1] == [SURNAME] and (FIRST_NAME in uses or "nombre" in words)
    return NAME if is_whole else next(iter(uses), "")


def _first_below_the_headings(rows: list[list[str]]) -> int:
    """0 if there are none. Above them there may be titles, but no list of names."""
    found = []
    for at, row in enumerate(rows[:-1]):
        filled = sum(map(bool, row))
        above = [it for it in rows[:at] if sum(map(bool, it)) >= filled and _are_names(it[:1])]
        is_headed = _NAMES & set(map(_use_of, row))
        if is_headed and len(above) <= 1 and not row[0].endswith(":"):
            found.append((filled, -at))
    return 1 - max(found)[1] if found else 0


def _by_headings(headings: list[str], body: list[list[str]]) -> list[str]:
    headed: dict[str, list[int]] = {use: [] for use in _HEADINGS}
    for at, heading in enumerate(headings):
        if _use_of(heading) == NUMBER or _are_names(body[at]):
            headed[_use_of(heading)].append(at)
    chosen = {use: headed[use][0] for use in USES if headed[use]}
    if parts := [use for use in (SURNAME, FIRST_NAME) if use in chosen]:
        chosen.pop(NAME, None)
    if len(parts) == 1 and headed[NAME]:  # beside one part, a plain "name" is the other
        other = FIRST_NAME if parts == [SURNAME] else SURNAME
        chosen[other] = min(headed[NAME], key=lambda at: abs(at - chosen[parts[0]]))
    if NUMBER in chosen and not _are_school_numbers(body[chosen[NUMBER]]):
        del chosen[NUMBER]
    by_column = {at: use for use, at in chosen.items()}
    return [by_column.get(at, "") for at in range(len(headings))]


def _by_contents(body: list[list[str]], rows: int, separator: str) -> list[str]:
    uses = [""] * len(body)
    named = [at for at, cells in enumerate(body) if 2 * len(cells) > rows and _are_names(cells)]
    first = named[0] if named else 0
    uses[first] = NAME
    has_one_word = 2 * sum(" " not in cell for cell in body[first]) >= len(body[first])
    if first + 1 in named and has_one_word and _are_distinct_names(body[first + 1]):
        uses[first : first + 2] = (SURNAME, FIRST_NAME) if separator == "," else (NAME, NAME)
    if first and _are_school_numbers(body[first - 1]):
        uses[first - 1] = NUMBER
    return uses


def _are_names(cells: list[str]) -> bool:
    return 2 * sum(bool(cell) and not re.search(r"[\d:@]", cell) for cell in cells) > len(cells)


def _are_distinct_names(cells: list[str]) -> bool:
    """As a remark or a group is not."""
    return 2 * len({cell for cell in cells if len(cell) > 1 and not cell.islower()}) > len(cells)


def _are_school_numbers(cells: list[str]) -> bool:
    """Not the numbers of the rows, nor dates."""
    numbers = {cell for cell in cells if re.fullmatch(r"[A-Za-z]*\d{3,}[A-Za-z]*", cell)}
    return 2 * len(numbers) > len(cells)


def _pupils_among(rows: list[list[str]], uses: list[str]) -> list[bool]:
    """A title or a total stands at one end, and is not shaped like most of the names."""

    def shape(row: list[str]) -> tuple[bool, ...]:
        cells = [cell for cell, use in zip(row, uses, strict=True) if use not in ("", NUMBER)]
        return *(any(map(str.isalpha, cell)) for cell in cells), bool(
            re.search(r"[\d:]", "".join(cells))
        )

    shapes = list(map(shape, rows))
    usual = max(Counter(shapes).items(), key=lambda it: (it[1], sum(it[0][:-1]), -it[0][-1]))[0]
    like = [at for at, each in enumerate(shapes) if each == usual]
    return [like[0] <= at <= like[-1] and any(each[:-1]) for at, each in enumerate(shapes)]
