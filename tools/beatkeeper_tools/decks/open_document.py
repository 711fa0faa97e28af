"""An .ods file, through odfpy. A repeated cell is spelt out only if it is filled."""

import io
from contextlib import redirect_stdout
from typing import Any

from odf import opendocument, style, table, teletype, text
from odf.namespaces import OFFICENS, TABLENS

from .cells import Sheet


def sheets_of(raw: bytes) -> list[Sheet]:
    with redirect_stdout(io.StringIO()) as complaints:  # odfpy only prints that it gave up
        book = opendocument.load(io.BytesIO(raw))
    if complaints.getvalue():
        raise ValueError("damaged")
    hidden = {
        properties.parentNode.getAttribute("name")
        for properties in book.getElementsByType(style.TableProperties)
        if properties.getAttribute("display") == "false"
    }
    return [
        _sheet(source, source.getAttribute("stylename") in hidden)
        for source in book.spreadsheet.getElementsByType(table.Table)
    ]


def _sheet(source: Any, hidden: bool) -> Sheet:
    sheet, line, merged = Sheet(source.getAttribute("name") or "", hidden), 1, []
    for row in source.getElementsByType(table.TableRow):
        lines, column = range(line, line + _count(row, "rows-repeated")), 0
        for cell in filter(lambda node: node.nodeType == node.ELEMENT_NODE, row.childNodes):
            columns = range(column, column + _count(cell, "columns-repeated"))
            value, dated = _value(cell)
            for down in lines if value != "" else ():
                for across in columns:
                    sheet.put(down, across, value, dated)
                    if sheet.too_large:
                        return sheet
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                merged.append((line, column, line + height - 1, column + width - 1))
            column = columns.stop
        line = lines.stop
    sheet.merge(merged)
    return sheet


def _count(element: Any, what: str) -> int:
    return int(element.getAttrNS(TABLENS, f"number-{what}") or 1)


def _value(cell: Any) -> tuple[object, bool]:
    """And whether it is a date or a time."""
    if number := cell.getAttrNS(OFFICENS, "value"):
        return float(number), False
    if date := cell.getAttrNS(OFFICENS, "date-value") or cell.getAttrNS(OFFICENS, "time-value"):
        return date, True
    own = [each for each in cell.getElementsByType(text.P) if each.parentNode is cell]  # no comment
    shown = "\n".join(map(teletype.extractText, own))
    return (cell.getAttrNS(OFFICENS, "string-value") or shown).strip(), False
