"""The breadboard as SVG, seen from above. The unit is the distance between two holes."""

import math
from xml.etree import ElementTree

from beatkeeper.hardware.pins import BUTTON_NAMES
from beatkeeper_tools.sim.face import SEAT_COLOURS

from . import breadboard
from .breadboard import RAIL_ROWS, ROWS, Hole, Part
from .wiring import HEADER

Point = tuple[float, float]

_Y = {"+": -4, "-": -3} | dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
_PIXELS = 20  # to a unit
_RED, _BLACK, _METAL, _PLASTIC = "#c02020", "#202020", "#808890", "#f3f1ea"
_COLOURS = {"ground": _BLACK, "GND": _BLACK, "3V3": _RED, "VCC": _RED, "link": "#0e8a8a"}
_COLOURS |= {"SDA": "#1558b0", "SCL": "#b08a00"}
_COLOURS |= dict(zip(BUTTON_NAMES, (*SEAT_COLOURS, "#0e8a8a", "#8a5a2b", "#d1459b"), strict=True))
_OLED_PINS = {name: (x, 16) for x, name in enumerate(("VCC", "SDA", "SCL", "GND"), 5)}


def whole_svg(parts: list[Part] | None = None) -> bytes:
    picture = _Picture(ROWS, bottom=27)
    picture.oled()
    return picture.with_parts(parts or breadboard.whole())


def transistor_svg() -> bytes:
    return _Picture(38, bottom=14).with_parts(breadboard.with_transistor())


def _at(hole: Hole) -> Point:
    return hole.row, _Y[hole.column]


def _middle(part: Part) -> Point:
    (x1, y1), (x2, y2) = _at(part.holes[0]), _at(part.holes[-1])
    return (x1 + x2) / 2, (y1 + y2) / 2


class _Picture:
    def __init__(self, rows: int, bottom: float) -> None:
        self._rows = rows
        left, top = -3, -6.5
        width, height = rows + 6, bottom - top
        self._svg = ElementTree.Element(
            "svg",
            xmlns="http://www.w3.org/2000/svg",
            viewBox=" ".join(f"{n * _PIXELS:g}" for n in (left, top, width, height)),
            width=f"{width * _PIXELS:g}",
            attrib={"font-family": "sans-serif", "stroke-linecap": "round"},
        )
        self._box((left, top), (left + width, bottom), "white")
        self._board(rows)
        self._pico()

    def with_parts(self, parts: list[Part]) -> bytes:
        draw = {
            "wire": self._wire,
            "lead": self._lead,
            "resistor": self._resistor,
            "diode": self._diode,
            "led": self._led,
            "buzzer": self._buzzer,
            "button": self._button,
            "transistor": self._transistor,
        }
        for part in parts:
            draw[part.kind](part)
        self._row_numbers()
        return bytes(ElementTree.tostring(self._svg)) + b"\n"

    def oled(self) -> None:
        self._box((-2.5, 15.3), (8.55, 26), "#1b3f8f")
        self._box((-1.9, 18.8), (7.95, 25), "#0a0c10")
        for name, (x, y) in _OLED_PINS.items():
            self._leg((x, y), f"OLED {name}")
            self.text((x, y + 1.5), name, 0.62, "white", turned=True)
        for place, line in enumerate(("OLED", "Its pins may be in any order:", "go by its labels")):
            self.text((3, 20.6 + 1.3 * place), line, 0.68, "#78d6ff")

    def _board(self, rows: int) -> None:
        self._box((-1, -5.4), (rows + 2, 13), _PLASTIC)
        self._box((-1, 5.1), (rows + 2, 5.9), "#dedbd0")
        for y, colour in ((-4.7, _RED), (-2.3, "#1558b0")):
            self._line([(2, y), (rows - 1, y)], colour, 0.08)
        for column, y in _Y.items():
            for x in (-0.4, rows + 1.2):
                self.text((x, y), column, 0.7)
            present = RAIL_ROWS if column in "+-" else range(1, ROWS + 1)
            dots = "".join(f"M{x * _PIXELS} {y * _PIXELS}h0" for x in present if x <= rows)
            self._add("path", {"d": dots, "stroke": "#b5b2a8"}, stroke_width=0.3)

    def _row_numbers(self) -> None:
        """Over the wires, which would hide them."""
        for row in (1, *range(5, self._rows + 1, 5)):
            for y in (-1.5, 12.2):
                self._box((row - 0.4, y - 0.33), (row + 0.4, y + 0.33), _PLASTIC)
                self.text((row, y), str(row), 0.6)

    def _note(self, x: float, y: float, words: str) -> None:
        self._box((x - 0.4, y - 0.5), (x + 7.4, y + 0.5), _PLASTIC)
        self.text((x, y), words, 0.62, anchor="start")

    def _pico(self) -> None:
        self._box((0.4, 1.45), (20.6, 9.55), "#1f7a4a")
        self._box((-0.2, 4), (2, 7), "#c4c8cc")
        self.text((0.9, 5.5), "USB", 0.7, turned=True)
        self.text((11, 5.5), "Raspberry Pi Pico", 0.9, "white")
        for pin, name in HEADER.items():
            x, y = _at(breadboard.pico_hole(pin))
            self._leg((x, y), f"pin {pin}", "#e8c860")
            if pin not in (1, 2, 39, 40):  # the socket is there
                self.text((x, y + (-1.5 if pin <= 20 else 1.5)), name, 0.52, "white", turned=True)

    def _wire(self, part: Part) -> None:
        start, end = map(_at, part.holes)
        points = [start, end]
        if part.name in BUTTON_NAMES:
            y = 25.6 - 1.35 * BUTTON_NAMES.index(part.name)
            points[1:1] = [(start[0], y), (end[0], y)]
            self.text((26, y - 0.55), f"{_title(part.name)}: {part}", 0.7)
        self._jumper(points, part.name)

    def _lead(self, part: Part) -> None:
        (x, y), end = _at(part.holes[0]), _OLED_PINS[part.name]
        round_the_end = [(x, -0.8), (-2, -0.8), (-2, 14), (end[0], 14)] if y < _Y["f"] else []
        self._jumper([(x, y), *round_the_end, end], part.name)

    def _jumper(self, points: list[Point], name: str) -> None:
        self._line(points, _COLOURS[name], 0.24).set("class", "wire")
        for x, y in (points[0], points[-1]):
            self._add("circle", {"fill": _COLOURS[name]}, cx=x, cy=y, r=0.3)

    def _axial(self, part: Part, colour: str, legs: tuple[str, str]) -> None:
        start, end = map(_at, part.holes)
        self._line([start, end], _METAL, 0.12)
        (x, y), length = _middle(part), math.dist(start, end)
        dx, dy = (0.85 * (b - a) / length for a, b in zip(start, end, strict=True))
        self._line([(x - dx, y - dy), (x + dx, y + dy)], colour, 0.75)
        self._legs(part, *legs)

    def _resistor(self, part: Part) -> None:
        self._axial(part, "#e2c58f", ("1", "2"))
        upright = part.holes[0].row == part.holes[1].row
        self.text(_middle(part), part.name.partition(",")[0], 0.52, turned=upright)

    def _diode(self, part: Part) -> None:
        self._axial(part, "#e8894a", ("anode", "band"))
        x, y = _middle(part)
        self._box((x + 0.55, y - 0.38), (x + 0.85, y + 0.38), _BLACK)
        self._note(31, y, f"{part.name}, band to the right")

    def _led(self, part: Part) -> None:
        x, y = _middle(part)
        self._add("circle", {"fill": "#f0716b"}, cx=x, cy=y, r=1)
        self._legs(part, "long leg", "short leg")
        self.text((x - 0.3, y + 1.6), part.name, 0.62)
        self.text((x - 0.3, y + 2.5), "long leg left", 0.62)

    def _buzzer(self, part: Part) -> None:
        x, y = _middle(part)
        self._add("circle", {"fill": "#50545a"}, cx=x, cy=y, r=2.2)
        self._legs(part, "+", "-", colour="white")
        self.text((x, y - 1), part.name, 0.7, "white")
        self.text(((x + 2 * part.holes[0].row) / 3, y + 0.9), "+", 0.9, "white")

    def _button(self, part: Part) -> None:
        (left, bottom), (right, top) = map(_at, part.holes)
        x, y = _middle(part)
        self._box((left - 0.25, top + 0.2), (right + 0.25, bottom - 0.2), "#c4c8cc")
        self._add("circle", {"fill": _COLOURS[part.name]}, cx=x, cy=y, r=0.85)
        for corner in ((left, top), (right, bottom)):
            self._leg(corner, "spare")
        self._legs(part, "1", "2")
        self.text((x, top - 1.5), _title(part.name), 0.75)

    def _transistor(self, part: Part) -> None:
        x, y = _middle(part)
        outline = f"M{(x - 1.5) * _PIXELS:g} {(y + 0.5) * _PIXELS:g}a30 36 0 0 1 60 0z"
        self._add("path", {"d": outline, "fill": _BLACK})
        self._legs(part, "C", "B", "E", colour="white")
        for hole, leg in zip(part.holes, "CBE", strict=True):
            self.text((hole.row, y), leg, 0.7)
        self._note(31, y, f"{part.name}, flat side to the gap")

    def _legs(self, part: Part, *names: str, colour: str = _BLACK) -> None:
        radius = 0.42 if part.kind == "transistor" else 0.22
        for hole, name in zip(part.holes, names, strict=True):
            self._leg(_at(hole), f"{part.name} {name}", colour, radius)

    def _leg(self, at: Point, title: str, colour: str = _BLACK, radius: float = 0.25) -> None:
        leg = self._add("circle", {"class": "leg", "fill": colour}, cx=at[0], cy=at[1], r=radius)
        ElementTree.SubElement(leg, "title").text = title

    def text(
        self,
        at: Point,
        words: str,
        size: float,
        colour: str = "black",
        anchor: str = "middle",
        turned: bool = False,
    ) -> None:
        place = f"translate({at[0] * _PIXELS:g} {at[1] * _PIXELS:g})"
        style = {"fill": colour, "text-anchor": anchor}
        style["transform"] = f"{place} rotate(-90)" if turned else place
        self._add("text", style, y=0.35 * size, font_size=size).text = words

    def _line(self, points: list[Point], colour: str, width: float) -> ElementTree.Element:
        path = " ".join(f"{x * _PIXELS:g},{y * _PIXELS:g}" for x, y in points)
        style = {"points": path, "fill": "none", "stroke": colour, "stroke-linejoin": "round"}
        return self._add("polyline", style, stroke_width=width)

    def _box(self, corner: Point, opposite: Point, colour: str) -> None:
        (x, y), (right, bottom) = corner, opposite
        self._add("rect", {"fill": colour}, x=x, y=y, width=right - x, height=bottom - y, rx=0.2)

    def _add(self, tag: str, style: dict[str, str], **lengths: float) -> ElementTree.Element:
        scaled = {name.replace("_", "-"): f"{n * _PIXELS:g}" for name, n in lengths.items()}
        return ElementTree.SubElement(self._svg, tag, style | scaled)


def _title(button: str) -> str:
    return button.upper().replace("SEAT", "Seat ")
