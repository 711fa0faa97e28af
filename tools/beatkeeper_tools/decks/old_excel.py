"""An .xls file, through xlrd."""

import io

import xlrd

from .cells import Sheet


def sheets_of(raw: bytes) -> list[Sheet]:
    book = xlrd.open_workbook(
        file_contents=raw, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    return [_sheet(source, book.datemode) for source in book.sheets()]


def _sheet(source: xlrd.sheet.Sheet, date_mode: int) -> Sheet:
    sheet = Sheet(source.name, hidden=bool(source.visibility))
    for line, cells in enumerate(source.get_rows(), 1):
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_DATE:
                sheet.put(line, column, xlrd.xldate_as_datetime(cell.value, date_mode), dated=True)
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                sheet.put(line, column, xlrd.error_text_from_code[cell.value])
            elif cell.value != "":
                sheet.put(line, column, cell.value)
    sheet.merge([(top + 1, left, end, right - 1) for top, end, left, right in source.merged_cells])
    return sheet
