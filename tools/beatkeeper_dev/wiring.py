"""The wiring pictures, drawn with Schemdraw from the firmware's pin table."""

from itertools import pairwise
from typing import Literal

import schemdraw
from schemdraw import elements

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS

# Physical pins 1 to 40, from the Pico datasheet. Seen from above with the USB socket at the
# top, 1 to 20 run down the left side and 21 to 40 run up the right.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND"
HEADER = dict(enumerate(f"{_LEFT} {_RIGHT} VSYS VBUS".split(), 1))
Align = Literal["center", "left", "right"]
_PITCH = 0.9
_SIGNAL, _POWER, _FAINT = "#1558b0", "#c02020", "#909090"


def physical_pin(label: str) -> int:
    return next(number for number, name in HEADER.items() if name == label)


def _drawing() -> schemdraw.Drawing:
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(fontsize=12, font="sans-serif", lw=1.5, bgcolor="white", margin=0.6)
    return drawing


def _place(number: int) -> tuple[float, float]:
    return (0, -_PITCH * (number - 1)) if number <= 20 else (5, -_PITCH * (40 - number))


def _text(
    drawing: schemdraw.Drawing,
    at: tuple[float, float],
    text: str,
    align: Align = "center",
    colour: str = "black",
) -> None:
    drawing.add(elements.Label().at(at).label(text, halign=align, valign="center", color=colour))


def _wire(drawing: schemdraw.Drawing, *points: tuple[float, float], colour: str = "black") -> None:
    for start, end in pairwise(points):
        drawing.add(elements.Line().at(start).to(end).color(colour))


def _draw_pico(drawing: schemdraw.Drawing, used: set[int]) -> None:
    top, bottom = 1.0, -_PITCH * 19 - 0.7
    _wire(drawing, (0, top), (5, top), (5, bottom), (0, bottom), (0, top))
    _wire(drawing, (1.7, top), (1.7, top + 0.7), (3.3, top + 0.7), (3.3, top))
    _text(drawing, (2.5, top + 0.3), "USB")
    _text(drawing, (2.5, bottom - 0.6), "Raspberry Pi Pico, from above")
    for number, name in HEADER.items():
        (x, y), left = _place(number), number <= 20
        colour = "black" if number in used else _FAINT
        drawing.add(elements.Dot(open=number not in used).at((x, y)).color(colour))
        label = f"{number}  {name}" if left else f"{name}  {number}"
        _text(
            drawing, (x + (0.25 if left else -0.25), y), label, "left" if left else "right", colour
        )


def _behind_resistor(
    drawing: schemdraw.Drawing, part: elements.Element2Term, label: str, y: float, rail: float
) -> None:
    for element, text, start, end in (
        (elements.Resistor(), "330 ohm", 6.5, 9.5),
        (part, label, 9.5, rail),
    ):
        drawing.add(element.at((start, y)).to((end, y)).label(text, loc="bottom", ofst=0.4))


def board_svg() -> bytes:
    drawing = _drawing()
    numbers = {part: physical_pin(f"GP{gpio}") for part, gpio in PINS.items()}
    at = {part: _place(number) for part, number in numbers.items()}
    supply, grounds = physical_pin("3V3"), (3, 18, 23)
    _draw_pico(drawing, {*numbers.values(), supply, *grounds})

    rail = -5.5
    for name in BUTTON_NAMES:
        y = at[name][1]
        _wire(drawing, at[name], (-1.5, y), colour=_SIGNAL)
        drawing.add(elements.Button().at((-1.5, y)).to((rail, y)).flip())
        drawing.add(elements.Dot().at((rail, y)))
        _text(drawing, (rail - 0.4, y), name.upper().replace("SEAT", "Seat "), "right")
    _wire(drawing, (rail, at["seat1"][1]), (rail, at["play"][1]))
    _wire(drawing, _place(18), (rail, _place(18)[1]))
    drawing.add(elements.Dot().at((rail, _place(18)[1])))

    edge, vcc_y = -3.0, _place(2)[1]
    _wire(drawing, (edge, -0.2), (-7.5, -0.2), (-7.5, -6.1), (edge, -6.1), (edge, -0.2))
    _text(drawing, (-6.0, -3.1), "OLED\n128 x 64")
    for label, (x, y), colour in (
        ("SDA", at["sda"], _SIGNAL),
        ("SCL", at["scl"], _SIGNAL),
        ("GND", _place(3), "black"),
    ):
        _wire(drawing, (x, y), (edge, y), colour=colour)
        _text(drawing, (edge - 0.2, y), label, "right")
    _text(drawing, (edge - 0.2, vcc_y), "VCC", "right")
    around = ((6, _place(supply)[1]), (6, 2.4), (-1.5, 2.4), (-1.5, vcc_y), (edge, vcc_y))
    _wire(drawing, _place(supply), *around, colour=_POWER)

    led_y, piezo_y, rail = at["led"][1], at["buzzer"][1] - 1.6, 13.0
    _wire(drawing, at["led"], (6.5, led_y), colour=_SIGNAL)
    _behind_resistor(drawing, elements.LED(), "LED, long leg left", led_y, rail)
    _wire(drawing, at["buzzer"], (6, at["buzzer"][1]), (6, piezo_y), (6.5, piezo_y), colour=_SIGNAL)
    _behind_resistor(drawing, elements.Crystal(), "Piezo", piezo_y, rail)
    ground_y = _place(23)[1]
    _wire(
        drawing,
        _place(23),
        (6, ground_y),
        (6, ground_y + 0.6),
        (rail, ground_y + 0.6),
        (rail, piezo_y),
    )
    drawing.add(elements.Dot().at((rail, led_y)))
    return bytes(drawing.get_imagedata("svg"))


def extras_svg() -> bytes:
    """A coil or active buzzer behind a transistor, and the battery."""
    drawing, gpio = _drawing(), f"GP{PINS['buzzer']}"

    def pin(at: tuple[float, float], name: str, align: Align, number: int | None = None) -> None:
        drawing.add(elements.Dot(open=True).at(at))
        nudge = 0.3 if align == "left" else -0.3
        _text(drawing, (at[0] + nudge, at[1]), f"{name}, pin {number or physical_pin(name)}", align)

    _text(drawing, (2.5, 8), "Coil or active buzzer")
    drawing.add(elements.Resistor().at((-1.5, 0)).to((1, 0)).label("1 kohm"))
    _wire(drawing, (1, 0), (2.5, 0))
    pin((-1.5, 0), gpio, "right")
    npn = drawing.add(elements.BjtNpn(circle=True).right().at((2.5, 0)).label("NPN", loc="right"))
    x = npn.absanchors["collector"][0]
    _text(drawing, (2.3, -0.45), "B, base", "right", _SIGNAL)
    _text(drawing, (x - 0.25, 1.05), "C, collector", "right", _SIGNAL)
    _text(drawing, (x + 0.25, -0.95), "E, emitter", "left", _SIGNAL)
    _wire(drawing, npn.absanchors["emitter"], (x, -1.5))
    pin((x, -1.5), "GND", "left", 23)
    _wire(drawing, npn.absanchors["collector"], (x, 1.5), (x + 2, 1.5))
    drawing.add(elements.Inductor().at((x, 1.5)).to((x, 4)).label("Buzzer, + up"))
    drawing.add(
        elements.Diode().at((x + 2, 1.5)).to((x + 2, 4)).label("1N4148, band up", loc="bottom")
    )
    _wire(drawing, (x + 2, 4), (x, 4))
    for y in (1.5, 4):
        drawing.add(elements.Dot().at((x, y)))
    drawing.add(elements.Resistor().at((x, 4)).to((x, 6.7)).label("47 ohm, coil only"))
    pin((x, 6.7), "3V3", "left")

    _text(drawing, (16, 8), "Battery")
    drawing.add(elements.Battery().at((13, 4)).to((13, 0)).label("3 x AA\n+ up", loc="top"))
    drawing.add(elements.Switch().at((13, 4)).to((15.5, 4)).label("Switch", loc="bottom", ofst=0.4))
    drawing.add(elements.Schottky().at((15.5, 4)).to((19, 4)).label("1N5817, band right"))
    pin((19, 4), "VSYS", "left")
    _wire(drawing, (13, 0), (19, 0))
    pin((19, 0), "GND", "left", 38)
    return bytes(drawing.get_imagedata("svg"))
