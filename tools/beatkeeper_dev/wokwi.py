"""The circuit as a project for the Wokwi simulator, from the firmware's pin table."""

import json

from beatkeeper.graphics.layout import COLUMN_OF, ROW_OF
from beatkeeper.hardware.pins import BUTTON_NAMES, PINS
from beatkeeper.rules.games import SEATS

FIRMWARE = "beatkeeper.uf2"

_GROUND = "pico:GND.1"
_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
_CONTROLS = ("t", "u", "p")  # the keys of the window and the page, for TIE, UNDO and PLAY
_PITCH = 110


def _part(kind: str, name: str, left: int, top: int, **attributes: str) -> dict[str, object]:
    return {"type": kind, "id": name, "left": left, "top": top, "attrs": attributes}


def _buttons() -> list[dict[str, object]]:
    """The seats lie round the display as on the lid, with the other three below."""
    buttons = []
    for seat, name, colour in zip(SEATS, BUTTON_NAMES, _COLOURS, strict=False):
        left, top = _PITCH * COLUMN_OF[seat], _PITCH * ROW_OF[seat]
        attributes = {"color": colour, "key": str(seat), "label": f"Seat {seat}"}
        buttons.append(_part("wokwi-pushbutton", name, left, top, **attributes))
    for place, (name, key) in enumerate(zip(BUTTON_NAMES[len(SEATS) :], _CONTROLS, strict=True)):
        attributes = {"color": "white", "key": key, "label": f"{name.upper()} ({key.upper()})"}
        left = _PITCH // 2 + _PITCH * place
        buttons.append(_part("wokwi-pushbutton", name, left, 3 * _PITCH, **attributes))
    return buttons


def _diagram() -> dict[str, object]:
    parts = [
        _part("wokwi-pi-pico", "pico", 5 * _PITCH, 60),
        _part("board-ssd1306", "oled", 135, 90),
        _part("wokwi-resistor", "buzzer_resistor", 6 * _PITCH, 300, value="330"),
        _part("wokwi-buzzer", "buzzer", 7 * _PITCH, 200),
        _part("wokwi-resistor", "led_resistor", 6 * _PITCH, 130, value="330"),
        _part("wokwi-led", "led", 7 * _PITCH, 60, color="red"),
        *_buttons(),
    ]
    ends = {"sda": "oled:SDA", "scl": "oled:SCL"}
    ends |= {"buzzer": "buzzer_resistor:1", "led": "led_resistor:1"}
    ends |= {name: f"{name}:1.l" for name in BUTTON_NAMES}
    grounded = ["oled:GND", "buzzer:1", "led:C", *(f"{name}:2.l" for name in BUTTON_NAMES)]
    wires = [(f"pico:GP{gpio}", ends[name], "green") for name, gpio in PINS.items()]
    wires += [("buzzer_resistor:2", "buzzer:2", "green"), ("led_resistor:2", "led:A", "green")]
    wires += [("pico:3V3", "oled:VCC", "red"), *((_GROUND, end, "black") for end in grounded)]
    connections = [[*wire, []] for wire in wires]
    return {"version": 1, "editor": "wokwi", "parts": parts, "connections": connections}


def project() -> dict[str, bytes]:
    """All of it but the firmware."""
    return {
        "diagram.json": json.dumps(_diagram(), indent=1).encode() + b"\n",
        "wokwi.toml": f"[wokwi]\nversion = 1\nfirmware = '{FIRMWARE}'\n".encode(),
    }
