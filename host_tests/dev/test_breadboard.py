"""The breadboard pictures are read as a builder reads them, and their circuits traced."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS
from beatkeeper_dev import breadboard, breadboard_picture, pictures
from beatkeeper_dev.wiring import HEADER

VSYS_HOLE = f"j{breadboard.pico_hole(39).row}"
MOVED = PINS | {"sda": 2, "scl": 3, "seat1": 22, "play": 15, "buzzer": 18, "led": 0}


class Circuit:
    """It goes by the printed letters and numbers, and takes the rails to be split."""

    def __init__(self, svg):
        root = ElementTree.fromstring(svg)
        labels = {
            text.text: tuple(map(float, re.findall(r"[-\d.]+", text.get("transform"))[:2]))
            for text in reversed(root.findall("{*}text"))
        }
        self._columns = {labels[name][1]: name for name in "abcdefghij+-"}
        self._first, self._pitch = labels["1"][0], (labels["5"][0] - labels["1"][0]) / 4
        self._joined, self.legs, self.used = {}, {}, []
        for leg in root.iterfind("{*}circle[@class='leg']"):
            self.legs.setdefault(leg[0].text, []).append(self._strip(leg.get("cx"), leg.get("cy")))
        for wire in root.iterfind("{*}polyline[@class='wire']"):
            first, *_, last = (point.split(",") for point in wire.get("points").split())
            self._join(self._strip(*first), self._strip(*last))
        grounds = [self.legs[f"pin {n}"][0] for n, name in HEADER.items() if "GND" in name]
        for ground in grounds:
            self._join(ground, grounds[0])

    def _strip(self, x, y):
        row, column = (float(x) - self._first) / self._pitch + 1, self._columns.get(float(y))
        if column is None:
            return x, y
        self.used.append((column, row))
        return (column, row < 32) if column in "+-" else (column < "f", row)

    def _net(self, strip):
        return self._net(self._joined[strip]) if strip in self._joined else strip

    def _join(self, one, other):
        if self._net(one) != self._net(other):
            self._joined[self._net(one)] = self._net(other)

    def nets(self):
        """What each connects, with the Pico's pins by name. Unused pins are left out."""
        nets = {}
        for name, strips in self.legs.items():
            pin = re.fullmatch(r"pin (\d+)", name)
            for strip in strips if name != "spare" else ():
                label = HEADER[int(pin[1])].replace("AGND", "GND") if pin else name
                nets.setdefault(self._net(strip), set()).add(label)
        return sorted(sorted(net) for net in nets.values() if len(net) > 1)


def traced(svg):
    circuit = Circuit(svg)
    assert Counter(circuit.used).most_common(1)[0][1] == 1, "one thing to a hole"
    return circuit.nets()


def schematic(pins):
    nets = [{f"GP{pins[name]}", f"{name} 1"} for name in BUTTON_NAMES]
    nets += [{f"GP{pins[name]}", f"OLED {name.upper()}"} for name in ("sda", "scl")]
    nets += [{f"GP{pins[name]}", f"330 ohm, {name} 1"} for name in ("led", "buzzer")]
    nets += [{"330 ohm, led 2", "LED long leg"}, {"330 ohm, buzzer 2", "Piezo +"}]
    nets += [{"3V3", "OLED VCC"}]
    nets += [{"GND", "OLED GND", "LED short leg", "Piezo -", *(f"{n} 2" for n in BUTTON_NAMES)}]
    return sorted(map(sorted, nets))


def published(name):
    return (pictures.IMAGES / name).read_bytes()


def test_the_picture_joins_what_the_pin_table_says_and_nothing_else():
    assert traced(published("breadboard.svg")) == schematic(PINS)


def test_the_pico_is_seen_from_above_with_its_pins_running_anticlockwise():
    root = ElementTree.fromstring(published("breadboard.svg"))
    at = {
        leg[0].text: (float(leg.get("cx")), float(leg.get("cy")))
        for leg in root.iterfind("{*}circle[@class='leg']")
    }
    (left, bottom), (right, top) = at["pin 1"], at["pin 21"]
    assert (at["pin 20"], at["pin 40"]) == ((right, bottom), (left, top))
    assert (right - left) / (bottom - top) == pytest.approx(19 / 7), "0.7 inch between the rows"
    assert right > left


def test_it_follows_the_pin_table():
    assert traced(breadboard_picture.whole_svg(breadboard.whole(MOVED))) == schematic(MOVED)


@pytest.mark.parametrize("missing", range(len(breadboard.whole())))
def test_every_wire_and_part_is_needed(missing):
    parts = breadboard.whole()
    del parts[missing]
    assert traced(breadboard_picture.whole_svg(parts)) != schematic(PINS)


def test_the_transistor_switches_the_buzzer_with_a_diode_across_it():
    nets = [
        {f"GP{PINS['buzzer']}", "1 kohm 1"},
        {"1 kohm 2", "BC337 B"},
        {"BC337 E", "GND"},
        {"BC337 C", "Buzzer -", "1N4148 anode"},
        {"Buzzer +", "1N4148 band", "47 ohm 1"},
        {"47 ohm 2", "3V3"},
    ]
    assert traced(published("breadboard-transistor.svg")) == sorted(map(sorted, nets))


def test_the_pictures_and_wiring_md_have_todays_holes():
    assert published("breadboard.svg") == breadboard_picture.whole_svg()
    assert published("breadboard-transistor.svg") == breadboard_picture.transistor_svg()
    page = (pictures.ROOT / "wiring.md").read_text(encoding="utf-8")
    prose = set(re.findall(r"\b[a-j]\d\d?\b(?![.-]\w)", page)) - {VSYS_HOLE}
    parts = breadboard.whole() + breadboard.with_transistor()
    buttons = [part for part in parts if part.kind == "button"]
    assert prose <= {str(hole) for part in parts for hole in part.holes}
    for part in parts:
        if part not in buttons and part.holes[0].row < buttons[0].holes[0].row:
            assert {str(hole) for hole in part.holes if hole.column.isalpha()} <= prose
        if part.kind == "wire" and part.name in BUTTON_NAMES:
            assert re.search(rf"^\| `{part.name}` .*\| {part} \|", page, re.MULTILINE)
