"""An emulated Pico 2. It keeps no exact time, so it shows only that the firmware runs there."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS
from beatkeeper_tools.sim.panel import Panel
from beatkeeper_tools.sim.rig import TAP_MS

from .parts import from_npm

_DRIVER = Path(__file__).with_suffix(".mjs")


class Outcome(NamedTuple):
    printed: str
    panel: Panel
    pulses_us: list[float]  # on the buzzer's pin


def run(uf2: Path, taps: dict[int, int], until_ms: int) -> Outcome:
    """From power-on. `taps` are buttons, by the millisecond at which each goes down."""
    panel = Panel()
    edges = [
        (1000 * (at_ms + TAP_MS * high), PINS[BUTTON_NAMES[button - 1]], high)
        for at_ms, button in taps.items()
        for high in (False, True)
    ]
    request = {"uf2": str(uf2), "untilUs": 1000 * until_ms, "edges": edges}
    request |= {"buzzer": PINS["buzzer"], "display": panel.address}
    command = ["node", str(_DRIVER), str(from_npm("rp2350js", "2.0.1")), json.dumps(request)]
    heard = json.loads(subprocess.check_output(command))
    for message in filter(None, heard["i2c"]):
        panel.receive(bytes.fromhex(message))
    return Outcome(heard["serial"], panel, heard["pulsesUs"])
