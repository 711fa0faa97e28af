"""`beatkeeper doctor`: what is on the board and its pins, and what to do about it."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass

from mpremote.transport import TransportExecError

from beatkeeper import __version__
from beatkeeper.hardware.oled import ADDRESSES
from beatkeeper.hardware.pins import BUTTON_NAMES, PINS, i2c_bus
from beatkeeper.saves import storage

from ..install import build, ports
from ..install.connection import OLDEST_MICROPYTHON, RUNNING, SILENT, Pico, connect
from ..install.survey import SET_ASIDE, Survey

_QUIET_START_SECONDS = 5

# Runs on the board, and needs no Beatkeeper there. Some displays ignore reads, and a write
# could upset another kind of chip, so each address gets the probe that suits it.
_PROBES = """
import time
from machine import I2C, Pin
def low(gpios):
    pins = [Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in gpios]
    time.sleep_ms(20)
    return [gpio for gpio, pin in zip(gpios, pins) if not pin.value()]
def answering(number, sda, scl, displays):
    bus, found = I2C(number, sda=Pin(sda), scl=Pin(scl), freq=400000), []
    for address in range(0x08, 0x78):
        try:
            bus.writeto(address, b'\\x00\\xe3') if address in displays else bus.readfrom(address, 1)
            found.append(address)
        except OSError:
            pass
    return found
"""


@dataclass
class Finding:
    topic: str
    fact: str
    advice: str = ""
    is_fault: bool = True  # when there is advice


def main(arguments: Namespace) -> int:
    with connect(arguments.port) as pico:
        findings = list(_examine(pico))
    for finding in findings:
        print(f"{finding.topic + ':':13}{finding.fact}")
        if finding.advice:
            print(f"{'':10}-> {finding.advice}")
    healthy = not any(finding.advice and finding.is_fault for finding in findings)
    if healthy:
        print("No fault found. The self-test checks the rest: hold a button at power-on.")
    return int(not healthy)


def _examine(pico: Pico) -> Iterator[Finding]:
    yield Finding("Board", f"{pico.model} at {pico.port}")
    advice = f"Too old. {ports.INSTALL_MICROPYTHON}" if pico.version < OLDEST_MICROPYTHON else ""
    yield Finding("MicroPython", pico.version_text, advice)
    obstacles = list(Survey(pico).obstacles())
    for path, problem, blocks in obstacles:
        yield Finding("In the way", f"{path} {problem}", SET_ASIDE, is_fault=blocks)
    installed = _installed(pico)
    yield installed
    pins = dict(PINS)
    config = pico.read(f"{storage.FOLDER}/{storage.CONFIG}")
    if config is not None:
        try:
            pins |= storage.decode(config)["pins"]
        except ValueError:
            yield Finding("Config", "unreadable", "Run: beatkeeper flash --config FILE")
    pico.transport.exec(_PROBES)
    yield _bus(pico, pins["sda"], pins["scl"])
    yield _buttons(pico, {pins[name]: name for name in BUTTON_NAMES})
    yield _last_crash(pico)
    if not (installed.is_fault or any(obstacle.blocks for obstacle in obstacles)):
        yield _start(pico)


def _installed(pico: Pico) -> Finding:
    try:
        pico.transport.exec("sys.path.append('/')\ntry: import beatkeeper\nfinally: sys.path.pop()")
        version = pico.transport.eval("beatkeeper.__version__")
    except TransportExecError:
        return Finding("Beatkeeper", "not installed, or damaged", "Run: beatkeeper flash")
    if not pico.transport.fs_exists(build.MAIN):
        return Finding("Beatkeeper", f"{version}, half installed", "Run: beatkeeper flash")
    advice = f"This computer has {__version__}. To install it, run: beatkeeper flash"
    return Finding("Beatkeeper", version, "" if version == __version__ else advice, is_fault=False)


def _start(pico: Pico) -> Finding:
    """The first release does not say that it is running, but shows a prompt if it is not."""
    if RUNNING in (pico.read(build.MAIN) or b""):
        fault = pico.watch_start()
    elif (fault := pico.watch_start(_QUIET_START_SECONDS)) == SILENT:
        return Finding("Start", "no fault was seen, but this main.py does not report")
    if not fault:
        return Finding("Start", "seen running")
    advice = "Run: beatkeeper flash. If that does not mend it, look in the board's boot.py."
    return Finding("Start", f"failed: {fault}", advice)


def _bus(pico: Pico, sda: int, scl: int) -> Finding:
    if held := pico.transport.eval(f"low({[sda, scl]})"):
        advice = "Look for a short to ground, and check that the display has power."
        return Finding("I2C", f"GP{held[0]} is held low", advice)
    found = pico.transport.eval(f"answering({i2c_bus(sda)}, {sda}, {scl}, {ADDRESSES})")
    names = [f"{'display' if at in ADDRESSES else 'another chip'} at 0x{at:02X}" for at in found]
    if set(found) & set(ADDRESSES):
        return Finding("I2C", ", ".join(names))
    advice = (
        f"No display. Check SDA on GP{sda} and SCL on GP{scl}, and read the module's own "
        "labels: VCC and GND swap places between makers."
    )
    return Finding("I2C", ", ".join(names) or "nothing answers", advice)


def _buttons(pico: Pico, names: dict[int, str]) -> Finding:
    pressed = [f"{names[gpio]} (GP{gpio})" for gpio in pico.transport.eval(f"low({list(names)})")]
    if not pressed:
        return Finding("Buttons", "none reads as pressed")
    advice = "If nobody is pressing: turn a four-legged button a quarter turn, or find the short."
    return Finding("Buttons", "pressed: " + ", ".join(pressed), advice)


def _last_crash(pico: Pico) -> Finding:
    path = f"{storage.FOLDER}/{storage.CRASH_LOG}"
    log = pico.read(path)
    if log is None:
        return Finding("Last crash", "none")
    text = log.decode(errors="replace").strip().replace("\n", "\n" + " " * 13)
    advice = f"Please put these lines in a bug report. To clear them: mpremote rm :{path}"
    return Finding("Last crash", text, advice, is_fault=False)
