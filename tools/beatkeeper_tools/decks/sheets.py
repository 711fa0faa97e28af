"""The rows of a CSV file or a workbook, as text."""

import csv
import io
import zipfile
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ..common.errors import UserError, quoted
from ..common.textfile import cleaned, read_bytes, read_text

Rows = list[tuple[int, list[str]]]  # with their line numbers

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_WORKBOOK_KB, _MOST_UNPACKED_KB = 2048, 20_480
_MOST_ROWS, _MOST_COLUMNS = 2000, 100


def read_sheets(path: Path, most_text_kb: int) -> dict[str, list[Rows]]:
    """Each sheet's possible readings, by name. Text is one sheet, read with each separator."""
    if path.is_file() and read_bytes(path, 0).startswith(_WORKBOOKS):
        return {name: [rows] for name, rows in _workbook(path).items()}
    text = read_text(path, most_text_kb)
    try:
        return {"": [_csv_rows(text, separator) for separator in ",;\t|"]}
    except csv.Error as error:
        raise UserError(f"{path}: {error}") from None


def _csv_rows(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        rows.append((line, cells))
        line = reader.line_num + 1
    return _filled(rows)


def _workbook(path: Path) -> dict[str, Rows]:
    raw = read_bytes(path, MOST_WORKBOOK_KB)
    if len(raw) > MOST_WORKBOOK_KB * 1024:
        raise _too_large(path)
    try:
        if zipfile.is_zipfile(io.BytesIO(raw)):
            parts = zipfile.ZipFile(io.BytesIO(raw)).infolist()
            if sum(part.file_size for part in parts) > _MOST_UNPACKED_KB * 1024:
                raise _too_large(path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        return {name: _sheet_rows(path, book, name) for name in names}
    except (CalamineError, zipfile.BadZipFile):
        raise UserError(
            f"{path} is no spreadsheet that can be opened. Save it as .xlsx, .ods or CSV, with "
            "no password."
        ) from None


def _sheet_rows(path: Path, book: CalamineWorkbook, name: str) -> Rows:
    sheet = book.get_sheet_by_name(name)
    rows, columns = sheet.end or (0, 0)
    if rows >= _MOST_ROWS or columns >= _MOST_COLUMNS:
        raise UserError(
            f"{path}: sheet {quoted(name)} is over the limit of {_MOST_ROWS:,} rows or "
            f"{_MOST_COLUMNS} columns. Hide it, or clear its furthest cells."
        )
    cells = sheet.to_python(skip_empty_area=False)
    return _filled([(line, [_text(cell) for cell in row]) for line, row in enumerate(cells, 1)])


def _text(cell: object) -> str:
    return cleaned(f"{cell:g}" if isinstance(cell, float) else str(cell))


def _filled(rows: Rows) -> Rows:
    return [
        (line, [cell.strip() for cell in cells])
        for line, cells in rows
        if any(cell.strip() for cell in cells) and not cells[0].startswith("# ")
    ]


def _too_large(path: Path) -> UserError:
    return UserError(
        f"{path} is over the limit of {MOST_WORKBOOK_KB // 1024} MB, or "
        f"{_MOST_UNPACKED_KB // 1024} MB unpacked. Copy the deck to a workbook of its own."
    )
