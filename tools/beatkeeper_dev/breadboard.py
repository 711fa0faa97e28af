"""Which hole of a 63-row breadboard each wire and leg goes into, from the pin table."""

from typing import NamedTuple

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS

from .wiring import physical_pin

ROWS = 63
RAIL_ROWS = [row for row in range(3, 62) if row % 6 != 2]  # in fives
SPLIT_ROW = 32  # many boards break their rails here
_BUTTON_ROWS = (33, 36, 39, 42, 45, 48, 53, 57, 61)
_GROUND_PIN, _OLED_GROUND_PIN = 38, 8


class Hole(NamedTuple):
    column: str  # a to j, or a rail: + or -
    row: int

    def __str__(self) -> str:
        return f"{self.column} rail" if self.column in "+-" else f"{self.column}{self.row}"


class Part(NamedTuple):
    kind: str
    name: str
    holes: tuple[Hole, ...]  # a lead to the OLED has only one

    def __str__(self) -> str:
        return " to ".join(map(str, self.holes))


def pico_hole(pin: int) -> Hole:
    return Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin)


def _beside(pin: int, columns: str = "aj") -> Hole:
    column, row = pico_hole(pin)
    return Hole(columns[1] if column == "h" else columns[0], row)


def _gpio(name: str, pins: dict[str, int], columns: str = "aj") -> Hole:
    return _beside(physical_pin(f"GP{pins[name]}"), columns)


def _rail(sign: str, near: int) -> Hole:
    return Hole(sign, min(RAIL_ROWS, key=lambda row: abs(row - near)))


def _ground(row: int) -> Part:
    return Part("wire", "ground", (Hole("j", row), _rail("-", row)))


def _part(kind: str, name: str, holes: str) -> Part:
    return Part(kind, name, tuple(Hole(hole[0], int(hole[1:])) for hole in holes.split()))


def whole(pins: dict[str, int] = PINS) -> list[Part]:
    parts = [
        _ground(pico_hole(_GROUND_PIN).row),
        Part("wire", "ground", (Hole("-", SPLIT_ROW - 1), Hole("-", SPLIT_ROW + 1))),
        Part("lead", "VCC", (_beside(physical_pin("3V3")),)),
        Part("lead", "SDA", (_gpio("sda", pins),)),
        Part("lead", "SCL", (_gpio("scl", pins),)),
        Part("lead", "GND", (_beside(_OLED_GROUND_PIN),)),
        Part("resistor", "330 ohm, led", (_gpio("led", pins), Hole("j", 23))),
        _part("led", "LED", "g23 g24"),
        _ground(24),
        Part("resistor", "330 ohm, buzzer", (_gpio("buzzer", pins, "bi"), Hole("i", 26))),
        _part("buzzer", "Piezo", "f26 f29"),
        _ground(29),
    ]
    for name, row in zip(BUTTON_NAMES, _BUTTON_ROWS, strict=True):
        # Opposite corners, which are never joined inside a button.
        parts.append(Part("button", name, (Hole("e", row), Hole("f", row + 2))))
        parts.append(Part("wire", name, (_gpio(name, pins), Hole("a", row))))
        parts.append(_ground(row + 2))
    return parts


def with_transistor() -> list[Part]:
    """In place of the piezo, its resistor and its ground wire."""
    supply = _beside(physical_pin("3V3"), "bi")
    return [
        _ground(pico_hole(_GROUND_PIN).row),
        Part("wire", "3V3", (supply, _rail("+", supply.row + 1))),
        Part("resistor", "1 kohm", (_gpio("buzzer", PINS, "bi"), Hole("i", 27))),
        _part("transistor", "BC337", "g26 g27 g28"),
        _ground(28),
        _part("wire", "link", "f26 e26"),
        _part("diode", "1N4148", "d26 d29"),
        _part("buzzer", "Buzzer", "a29 a26"),
        _part("wire", "link", "e29 f29"),
        Part("resistor", "47 ohm", (Hole("j", 29), _rail("+", 29))),
    ]
