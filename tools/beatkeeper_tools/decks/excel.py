"""Excel workbooks, through calamine.

Calamine sets aside memory for every cell up to the furthest, and takes an error or an unsaved
formula for an empty cell. So it is given a copy in which neither can happen.
"""

import datetime
import io
import re
from collections.abc import Sequence
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from .cells import NO_RESULT, Sheet, column_of, letter

_MOST_AREA = 1_000_000  # rows by columns

_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml", re.IGNORECASE)
_CELL = re.compile(rb"<((?:\w+:)?)c ([^<>]*[^<>/])>((?:[^<]|<(?!/?\1c[ >]))*+)</\1c>")
_PLACED = re.compile(_CELL.pattern + rb"|<(?:\w+:)?mergeCell [^<>]*>")
_ADDRESS = re.compile(rb"""(?:(?<= r=["'])|(?<= ref=["'])|(?<=\d:))([A-Z]{1,3})(\d{1,7})""")
_TYPE = re.compile(rb"""\bt=["'](\w+)["']""")
_FORMULA, _RESULT = re.compile(rb"<(\w+:)?f[ >/]"), re.compile(rb"<(\w+:)?v>[^<]")


class ScatteredError(Exception):
    pass


def sheets_of_old(raw: bytes) -> list[Sheet]:
    """An .xls file, which has at most 65,536 rows."""
    return _sheets(raw, range(1, 1 << 21), range(1 << 14))


def sheets_of(archive: ZipFile) -> list[Sheet]:
    parts = {name: archive.read(name) for name in archive.namelist()}
    sheets = {name: _CELL.sub(_told, xml) for name, xml in parts.items() if _SHEET.fullmatch(name)}
    tags = (
        match[0].partition(b">")[0] for xml in sheets.values() for match in _PLACED.finditer(xml)
    )
    addresses = [address for tag in tags for address in _ADDRESS.findall(tag)]
    lines: Sequence[int] = sorted({int(line) for _, line in addresses})
    columns: Sequence[int] = sorted(
        {column_of(name.decode()) for name in {n for n, _ in addresses}}
    )
    if addresses and lines[-1] * (columns[-1] + 1) > _MOST_AREA:
        if len(lines) * len(columns) > 4 * _MOST_AREA:
            raise ScatteredError
        sheets = {name: _closed_up(xml, lines, columns) for name, xml in sheets.items()}
    else:
        lines, columns = range(1, 1 << 21), range(1 << 14)
    copy = io.BytesIO()
    with ZipFile(copy, "w") as packing:
        for name, contents in (parts | sheets).items():
            packing.writestr(name, contents)
    return _sheets(copy.getvalue(), lines, columns)


def _told(cell: re.Match[bytes]) -> bytes:
    """An error, and a formula that has no result, become text."""
    prefix, attributes, body = cell.groups()
    kind = _TYPE.search(attributes)
    if _FORMULA.search(body) and not _RESULT.search(body) and (not kind or kind[1] == b"n"):
        body = b"<%sv>%s</%sv>" % (prefix, NO_RESULT.encode(), prefix)
    elif not (kind and kind[1] == b"e"):
        return cell[0]
    return b'<%sc %s t="str">%s</%sc>' % (prefix, _TYPE.sub(b"", attributes), body, prefix)


def _closed_up(xml: bytes, lines: Sequence[int], columns: Sequence[int]) -> bytes:
    """Without the rows and columns that are empty."""
    new_lines = {line: place + 1 for place, line in enumerate(lines)}
    new_letters = {letter(column): letter(place) for place, column in enumerate(columns)}

    def moved(address: re.Match[bytes]) -> bytes:
        return f"{new_letters[address[1].decode()]}{new_lines[int(address[2])]}".encode()

    def placed(element: re.Match[bytes]) -> bytes:
        tag, end, rest = element[0].partition(b">")
        return _ADDRESS.sub(moved, tag) + end + rest

    return _PLACED.sub(placed, xml)


def _sheets(raw: bytes, lines: Sequence[int], columns: Sequence[int]) -> list[Sheet]:
    """`lines` and `columns` say where each row and column of this copy was in the user's file."""
    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(raw)), []
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        source = book.get_sheet_by_name(about.name)
        sheet = Sheet(about.name, hidden=about.visible != SheetVisibleEnum.Visible)
        top, left = source.start or (0, 0)
        rows = source.to_python(nrows=_MOST_AREA // max(1, source.width))
        for down, row in enumerate(rows, top):
            for across, value in enumerate(row, left):
                if value != "" and not sheet.too_large:
                    sheet.put(lines[down], columns[across], *_text(value))
        sheet.too_large |= len(rows) < source.height
        areas = source.merged_cell_ranges or []
        sheet.merge([(lines[a], columns[b], lines[c], columns[d]) for (a, b), (c, d) in areas])
        sheets.append(sheet)
    return sheets


def _text(value: object) -> tuple[str, bool]:
    """And whether it is a date or a time."""
    dated = isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    return f"{value:g}" if isinstance(value, float) else str(value), dated
