"""An .ods file. Calamine knows nothing of its merged cells, and spells out its repeated ones."""

from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from .cells import Sheet

CONTENT = "content.xml"

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def sheets_of(archive: ZipFile) -> list[Sheet]:
    content = fromstring(archive.read(CONTENT))
    if content.find(f"{_OFFICE}body/{_OFFICE}spreadsheet") is None:
        raise ValueError("another kind of document")
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    return [
        _sheet(table, table.get(f"{_TABLE}style-name") in hidden)
        for table in content.iter(f"{_TABLE}table")
    ]


def _sheet(table: Element, hidden: bool) -> Sheet:
    sheet, line, merged = Sheet(table.get(f"{_TABLE}name", ""), hidden), 1, []
    for row in table.iter(f"{_TABLE}table-row"):
        lines, column = range(line, line + _count(row, "rows-repeated")), 0
        for cell in row:
            columns = range(column, column + _count(cell, "columns-repeated"))
            text, dated = _text(cell)
            for down in lines if text.strip() else ():
                for across in columns:
                    sheet.put(down, across, text, dated)
                    if sheet.too_large:
                        return sheet
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                merged.append((line, column, line + height - 1, column + width - 1))
            column = columns.stop
        line = lines.stop
    sheet.rows = dict(sorted(sheet.rows.items()))
    sheet.merge(merged)
    return sheet


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _text(cell: Element) -> tuple[str, bool]:
    """And whether it is a date or a time."""
    if value := cell.get(f"{_OFFICE}value"):
        return f"{float(value):g}", False
    if date := cell.get(f"{_OFFICE}date-value") or cell.get(f"{_OFFICE}time-value"):
        return date, True
    paragraphs = cell.findall(f"{_TEXT}p")  # and not those of a comment
    for space in (part for paragraph in paragraphs for part in paragraph.iter()):
        space.text = _SPACES.get(space.tag, space.text)
    shown = "\n".join("".join(paragraph.itertext()) for paragraph in paragraphs)
    return cell.get(f"{_OFFICE}string-value") or shown, False
