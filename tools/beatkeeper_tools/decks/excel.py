"""An .xlsx file, through the parts of openpyxl that read cells.

Its `load_workbook` spells out every empty cell of a merged or scattered sheet, and gives up on a
font or a filter that it does not know.
"""

import datetime
import io
import warnings
from collections.abc import Iterator
from xml.etree.ElementTree import fromstring, iterparse
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, MERGE_TAG, ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, REL_NS, SHEET_MAIN_NS

from .cells import NO_RESULT, Sheet

_STRICT = b"http://purl.oclc.org/ooxml/"  # Excel's "Strict Open XML" differs by its namespaces


def sheets_of(archive: ZipFile) -> list[Sheet]:
    with warnings.catch_warnings(action="ignore"):  # of all that a deck does not need
        return list(_sheets(ExcelReader(_in_the_usual_form(archive), keep_links=False)))


def _sheets(book: ExcelReader) -> Iterator[Sheet]:
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    dates = _date_styles(book.archive)
    for about, link in book.parser.find_sheets():
        if link.Type.endswith("/worksheet"):
            sheet = Sheet(about.name, hidden=about.state != "visible")
            parser = WorkSheetParser(None, book.shared_strings, data_only=True, date_formats=dates)
            _fill(sheet, parser, book.archive.open(link.target))
            yield sheet


def _fill(sheet: Sheet, parser: WorkSheetParser, xml: io.BufferedIOBase) -> None:
    for _, element in iterparse(xml):
        if element.tag == ROW_TAG:
            line, cells = parser.parse_row(element)
            for cell, source in zip(cells, element, strict=True):
                value = cell["value"]
                if value is None:
                    unsaved = cell["data_type"] == "n" and source.find(FORMULA_TAG) is not None
                    value = NO_RESULT if unsaved else ""
                dated = isinstance(value, datetime.date | datetime.time)
                sheet.put(line, cell["column"] - 1, value, dated)
            element.clear()
        elif element.tag == MERGE_TAG:
            areas = [range_boundaries(area.attrib["ref"]) for area in element]
            sheet.merge([(top, left - 1, end, right - 1) for left, top, right, end in areas])
        if sheet.too_large:
            return


def _date_styles(archive: ZipFile) -> set[int]:
    if ARC_STYLE not in archive.namelist():
        return set()
    styles = fromstring(archive.read(ARC_STYLE))
    styles[:] = [part for part in styles if part.tag.endswith(("}numFmts", "}cellXfs"))]
    return set(Stylesheet.from_tree(styles).date_formats)


def _in_the_usual_form(archive: ZipFile) -> io.BytesIO:
    copy = io.BytesIO()
    with ZipFile(copy, "w") as packing:
        for name in archive.namelist():
            xml = archive.read(name)
            xml = xml.replace(_STRICT + b"spreadsheetml/main", SHEET_MAIN_NS.encode())
            xml = xml.replace(_STRICT + b"officeDocument/relationships", REL_NS.encode())
            packing.writestr(name, xml)
    return copy
