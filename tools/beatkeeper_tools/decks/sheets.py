"""The sheets of a CSV file or a workbook."""

import csv
import io
import zipfile
from collections.abc import Callable
from pathlib import Path

from ..common.errors import UserError
from ..common.language import tr
from ..common.textfile import read_bytes, read_text
from .cells import Cell, Sheet
from .headings import roles_in

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_ROWS_SAMPLED = 200
MOST_WORKBOOK_KB, _MOST_UNPACKED_KB = 2048, 20_480


Sense = Callable[[Sheet], tuple[int, ...]]  # how well a text reads with that sheet's separator


def read_sheets(path: Path, most_text_kb: int, sense: Sense | None = None) -> list[Sheet]:
    if path.is_file() and read_bytes(path, 0).startswith((_ZIP, _OLD_EXCEL)):
        return _workbook(path)
    return sheets_in_text(read_text(path, most_text_kb), path, sense)


def sheets_in_text(text: str, path: Path | str, sense: Sense | None = None) -> list[Sheet]:
    """With no `sense`, it is read as a deck."""
    try:
        sheet = max((_csv_sheet(text, each) for each in _SEPARATORS), key=sense or _as_a_deck)
    except csv.Error as error:
        raise UserError(f"{path}: {error}") from None
    _refuse_an_open_quotation(path, sheet, unpaired=text.count('"') % 2 == 1)
    return [sheet]


def _csv_sheet(text: str, separator: str) -> Sheet:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    sheet, line = Sheet(separator=separator), 1
    for cells in reader:
        for column, cell in enumerate(cells):
            sheet.put(line, column, cell)
        line = reader.line_num + 1
    return sheet


def _as_a_deck(sheet: Sheet) -> tuple[int, int, int]:
    """The right separator brings out the most headings, then numbers, then rhythms."""
    rows = list(sheet.rows.values())[:_ROWS_SAMPLED]
    return (
        max((len(roles_in(row)) for row in rows), default=0),
        sum(any(cell.number is not None for cell in row.values()) for row in rows),
        sum(any(cell.rhythm for cell in row.values()) for row in rows),
    )


def _refuse_an_open_quotation(path: Path | str, sheet: Sheet, unpaired: bool) -> None:
    """A cell may hold a line break, but not the cards of the rows below."""
    for line, row in sheet.rows.items():
        for text in (text for cell in row.values() for text in cell.text.split("\n")[1:]):
            cells = [Cell(part.strip(' "')) for part in text.split(sheet.separator)]
            counted = any(cell.copies is not None for cell in cells)
            if any(cell.rhythm for cell in cells) and (counted or unpaired):
                raise UserError(
                    tr(
                        "{0}: line {1}: a quotation mark is not closed, so it runs into the next "
                        "row. Close it, or remove it.",
                        path,
                        line,
                    )
                )


def _workbook(path: Path) -> list[Sheet]:
    raw = read_bytes(path, MOST_WORKBOOK_KB)
    if len(raw) > MOST_WORKBOOK_KB * 1024:
        raise _too_large(path)
    try:
        return _read_by_its_library(path, raw)
    except (UserError, ImportError):
        raise
    except Exception:  # the libraries name no errors, and a damaged file can raise any
        raise UserError(
            tr(
                "{} is no spreadsheet that can be opened. Save it as .xlsx, .ods or CSV, with no "
                "password.",
                path,
            )
        ) from None


def _read_by_its_library(path: Path, raw: bytes) -> list[Sheet]:
    """Each is imported only when it is wanted, as they are slow to load in the teacher's desk."""
    if not raw.startswith(_ZIP):
        from . import old_excel

        return old_excel.sheets_of(raw)
    archive = zipfile.ZipFile(io.BytesIO(raw))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_KB * 1024:
        raise _too_large(path)
    if "content.xml" in archive.namelist():
        from . import open_document

        return open_document.sheets_of(raw)
    from . import excel

    return excel.sheets_of(archive)


def _too_large(path: Path) -> UserError:
    return UserError(
        tr(
            "{0} is over the limit of {1} MB, or {2} MB unpacked. "
            "Copy the deck to a workbook of its own.",
            path,
            MOST_WORKBOOK_KB // 1024,
            _MOST_UNPACKED_KB // 1024,
        )
    )
