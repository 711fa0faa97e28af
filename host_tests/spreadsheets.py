"""Writes sheets, each a list of rows, as workbooks. A sheet that is named `hidden` is so."""

import datetime
from typing import NamedTuple

import openpyxl
import xlwt
from odf import opendocument, style, table, text


class Merged(NamedTuple):
    value: object
    rows: int = 1
    columns: int = 1


def xlsx(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = value if isinstance(value, Merged) else Merged(value)
                if cell.value not in (None, ""):
                    sheet.cell(line, column, cell.value)
                if cell is value:
                    sheet.merge_cells(
                        None, line, column, line + cell.rows - 1, column + cell.columns - 1
                    )
    book.save(path)
    return path


def xls(path, **sheets):
    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="D-MMM")
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        sheet.visibility = int(name == "hidden")
        for top, row in enumerate(rows):
            for left, value in enumerate(row):
                cell = value if isinstance(value, Merged) else Merged(value)
                look = [dated] if isinstance(cell.value, datetime.date) else []
                if cell is value:
                    sheet.merge(top, top + cell.rows - 1, left, left + cell.columns - 1)
                sheet.write(top, left, cell.value, *look)
    book.save(path)
    return path


def ods(path, **sheets):
    book, hiding = opendocument.OpenDocumentSpreadsheet(), style.Style(name="h", family="table")
    style.TableProperties(display="false", parent=hiding)
    book.automaticstyles.addElement(hiding)
    for name, rows in sheets.items():
        sheet, last = table.Table(name=name, **({"stylename": "h"} if name == "hidden" else {})), 0
        for line, cells in rows.items() if isinstance(rows, dict) else enumerate(rows, 1):
            if line > last + 1:
                table.TableCell(
                    parent=table.TableRow(numberrowsrepeated=line - last - 1, parent=sheet)
                )
            row, last = table.TableRow(parent=sheet), line
            for value in cells or [""]:
                row.addElement(_cell(value if isinstance(value, Merged) else Merged(value)))
        book.spreadsheet.addElement(sheet)
    book.save(path)
    return path


def _cell(merged):
    value = merged.value
    if isinstance(value, datetime.date):
        kind = {"valuetype": "date", "datevalue": value.isoformat()}
    elif isinstance(value, int | float):
        kind = {"valuetype": "float", "value": value}
    else:
        kind = {"valuetype": "string"}
    cell = table.TableCell(
        numberrowsspanned=merged.rows, numbercolumnsspanned=merged.columns, **kind
    )
    for line in str("" if value is None else value).split("\n"):
        text.P(text=line, parent=cell)
    return cell
