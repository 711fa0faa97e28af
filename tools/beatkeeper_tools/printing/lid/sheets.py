"""The drilling template and the face label, at full size. Everything is drawn in millimetres."""

import io
import math
from collections.abc import Callable
from itertools import product

from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...sim.face import SEAT_COLOURS
from ..paper import PAPERS
from .layout import NUMBER_RADIUS, Caption, Lid, Shape
from .sizes import written

_MARGIN, _HEADING, _RULER = 10, 12, 12
_PLAIN, _BOLD = "Helvetica", "Helvetica-Bold"
_INK, _FAINT = "#000000", "#8a8a8a"
_HALO = 3.5  # of a seat's colour, round its button


class LidSheets:
    def __init__(self, lid: Lid, paper: str) -> None:
        size = pagesizes.landscape(PAPERS[paper])
        self._lid = lid
        self._file = io.BytesIO()
        self._page = Canvas(self._file, pagesize=size, invariant=True)
        self._width = size[0] / mm - 2 * _MARGIN
        self._height = size[1] / mm - 2 * _MARGIN - _HEADING - _RULER
        self._columns = math.ceil(lid.box.width / self._width)
        self._rows = math.ceil(lid.box.height / self._height)
        self.sheets_each = self._columns * self._rows

    def render(self) -> bytes:
        self._page.setTitle("Beatkeeper's lid")
        self._page.setViewerPreference("PrintScaling", "None")
        self._sheets(
            "Drilling template",
            "Tape it to the outside of the lid. Cut the solid lines; the dashed ones show the "
            "room that each part needs underneath.",
            self._template,
        )
        self._sheets(
            "Face label",
            "Stick it on once the lid is drilled, then cut out the holes with a craft knife.",
            self._label,
        )
        self._page.save()
        return self._file.getvalue()

    def _sheets(self, title: str, advice: str, draw: Callable[[], None]) -> None:
        page, box = self._page, self._lid.box
        title += f": {box.seats} seats on a lid of {written(box.width, box.height)}"
        for row, column in product(range(self._rows), range(self._columns)):
            page.scale(mm, mm)
            page.translate(_MARGIN, _MARGIN + _RULER)
            page.setLineWidth(0.2)
            self._ruler()
            heading = title
            if self.sheets_each > 1:
                heading += f". Row {row + 1}, column {column + 1}: trim to the frame, and join"
                page.rect(0, 0, self._width, self._height)
            self._text(heading, 0, self._height + 8, 4, _BOLD, centred=False)
            self._text(advice, 0, self._height + 3, 3.2, centred=False)
            frame = page.beginPath()
            frame.rect(-0.2, -0.2, self._width + 0.4, self._height + 0.4)
            page.clipPath(frame, stroke=0)
            # A large lid starts in the corner: centred, its joins would run through holes.
            page.translate(
                max(box.width, self._width) / 2 - column * self._width,
                (row + 1) * self._height - max(box.height, self._height) / 2,
            )
            page.rect(-box.width / 2, -box.height / 2, box.width, box.height)
            draw()
            page.showPage()

    def _ruler(self) -> None:
        page, y, inches_at = self._page, -_RULER + 4, 150
        page.lines([(0, y, 100, y), (inches_at, y, inches_at + 101.6, y)])
        for at in range(101):
            page.line(at, y, at, y + (4 if at % 10 == 0 else 2.5 if at % 5 == 0 else 1.5))
        for eighth in range(33):
            x = inches_at + eighth * 25.4 / 8
            page.line(x, y, x, y + (4 if eighth % 8 == 0 else 2.5 if eighth % 4 == 0 else 1.5))
        for at in range(0, 101, 10):
            self._text("100 mm" if at == 100 else str(at), at, y - 3.5, 2.8)
        for inch in range(5):
            self._text("4 in" if inch == 4 else str(inch), inches_at + inch * 25.4, y - 3.5, 2.8)
        self._text("Print at actual size,", 126, y + 1.5, 3, _BOLD)
        self._text("and check a ruler first.", 126, y - 2.5, 3, _BOLD)

    def _template(self) -> None:
        page = self._page
        for name, hole, _, below in self._lid.parts:
            page.saveState()
            page.setDash(1, 1)
            page.setStrokeColor(_FAINT)
            self._outline(below)
            page.restoreState()
            if not hole:
                self._text("SCREW", below.x, below.y - 1, 2.8)
                continue
            self._outline(hole)
            x, y = hole.x, hole.y
            page.lines([(x - 2.5, y, x + 2.5, y), (x, y - 2.5, x, y + 2.5)])
            size = written(2 * hole.radius) if hole.radius else written(hole.width, hole.height)
            if hole.radius >= 10 or hole.width:  # the words fit inside
                upper, lower = y + 3.5, y - 5.5
            else:
                upper = y + below.radius + 4.5 if y > 0 else y - below.radius - 3
                lower = upper - 3.3
            self._text(name.removeprefix("the ").upper(), x, upper, 2.8, _BOLD)
            self._text(size, x, lower, 2.8)

    def _label(self) -> None:
        page = self._page
        for name, hole, _, _ in self._lid.parts:
            caption = self._lid.captions.get(name)
            if hole and caption and caption.seat:
                page.setFillColor(SEAT_COLOURS[caption.seat - 1])
                page.circle(hole.x, hole.y, hole.radius + _HALO, stroke=0, fill=1)
                page.circle(caption.place.x, caption.place.y, NUMBER_RADIUS, stroke=0, fill=1)
            if hole:
                page.setFillColor("#ffffff")
                self._outline(hole, fill=1)
        for caption in self._lid.captions.values():
            self._caption(caption)

    def _caption(self, caption: Caption) -> None:
        size = 9 if caption.seat else 4.6
        self._page.saveState()
        self._page.translate(caption.place.x, caption.place.y)
        self._page.rotate(caption.degrees)
        self._text(caption.text, 0, -0.36 * size, size, _BOLD)
        self._page.restoreState()

    def _outline(self, shape: Shape, fill: int = 0) -> None:
        x, y, radius, width, height = shape
        if radius:
            self._page.circle(x, y, radius, fill=fill)
        else:
            self._page.rect(x - width / 2, y - height / 2, width, height, fill=fill)

    def _text(
        self, text: str, x: float, y: float, size: float, font: str = _PLAIN, centred: bool = True
    ) -> None:
        self._page.setFillColor(_INK)
        self._page.setFont(font, size)
        (self._page.drawCentredString if centred else self._page.drawString)(x, y, text)
