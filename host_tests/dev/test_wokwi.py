"""The Wokwi project is the circuit of wiring.md. Wokwi itself is not run."""

import json
import tomllib

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS
from beatkeeper_dev import pictures, wokwi

DIAGRAM = json.loads((pictures.WOKWI / "diagram.json").read_bytes())
PARTS = {part["id"]: part for part in DIAGRAM["parts"]}
LEGS = {
    "board-ssd1306": {"GND", "VCC", "SCL", "SDA"},
    "wokwi-buzzer": {"1", "2"},
    "wokwi-pushbutton": {"1.l", "2.l"},
    "wokwi-led": {"A", "C"},
    "wokwi-resistor": {"1", "2"},
}


def joined_to(end):
    wires = [set(wire[:2]) for wire in DIAGRAM["connections"] if end in wire[:2]]
    (other,) = set().union(*wires) - {end}
    return other


def test_it_is_fresh_and_names_its_firmware():
    assert {
        name: (pictures.WOKWI / name).read_bytes() for name in wokwi.project()
    } == wokwi.project()
    settings = tomllib.loads((pictures.WOKWI / "wokwi.toml").read_text())
    assert settings == {"wokwi": {"version": 1, "firmware": "beatkeeper.uf2"}}


def test_each_pin_leads_through_its_part_to_ground():
    for name in BUTTON_NAMES:
        assert joined_to(f"pico:GP{PINS[name]}") == f"{name}:1.l"
        assert joined_to(f"{name}:2.l") == "pico:GND.1"
    for name, plus, minus in (("led", "A", "C"), ("buzzer", "2", "1")):
        resistor = joined_to(f"pico:GP{PINS[name]}").removesuffix(":1")
        assert PARTS[resistor]["attrs"]["value"] == "330"
        assert joined_to(f"{resistor}:2") == f"{name}:{plus}"
        assert joined_to(f"{name}:{minus}") == "pico:GND.1"
    display = [joined_to(f"oled:{leg}") for leg in ("SDA", "SCL", "VCC", "GND")]
    assert display == [f"pico:GP{PINS['sda']}", f"pico:GP{PINS['scl']}", "pico:3V3", "pico:GND.1"]


def test_every_leg_is_wired_and_every_button_has_its_key():
    ends = {end for wire in DIAGRAM["connections"] for end in wire[:2] if "pico:" not in end}
    assert ends == {f"{id}:{leg}" for id, it in PARTS.items() for leg in LEGS.get(it["type"], ())}
    assert "".join(PARTS[name]["attrs"]["key"] for name in BUTTON_NAMES) == "123456tup"
