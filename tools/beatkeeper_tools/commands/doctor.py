"""`beatkeeper doctor`: what is on the board and its pins, and what to do about it."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass

from beatkeeper import __version__
from beatkeeper.hardware.board import FOLDER
from beatkeeper.hardware.oled import ADDRESSES
from beatkeeper.hardware.pins import BUTTON_NAMES, OWN_LED, PINS, i2c_bus
from beatkeeper.saves import storage

from ..box import pico_w
from ..box.connection import connect
from ..box.pico import INSTALL_MICROPYTHON, RUNNING, SILENT, Pico
from ..box.survey import SET_ASIDE, Survey, version_on
from ..install import firmware, last_block

_QUIET_START_SECONDS = 5
_SLEEPS_FROM = (1, 26, 0)
_TIMED, _PLAIN = b"The beat is timed by hardware.", b"The beat is played plainly"
_PLAIN_ADVICE = (
    "The chip's PIO is missing, in use or did not keep time, so a beat can be late. "
    "Look for a boot.py that uses PIO or changes the clock."
)
_MOVE_THE_W = (
    f"{pico_w.WHY} Do not copy the plain Pico's onto it yourself, as that erases its files. "
    "Run: beatkeeper flash. That saves a backup, and writes one file to drag, which keeps them."
)
_UNSPARED = (
    "Copying MicroPython onto a Pico 2 again erases the last block of its files. "
    "To keep that block free, first run: beatkeeper flash"
)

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
    survey = Survey(pico)
    is_a_w = " W " in pico.model or _is_wired_as_a_w(pico)
    really = ", which is really a Pico W" if is_a_w and " W " not in pico.model else ""
    yield Finding("Board", f"{pico.model} at {pico.port}{really}")
    yield _micropython(pico)
    if last_block.at_risk(pico.model):
        spared = last_block.NAME in survey.root
        advice = last_block.WARNING if spared else _UNSPARED
        yield Finding("Last block", "kept free" if spared else "at risk", advice, is_fault=False)
    obstacles = list(survey.obstacles())
    for path, problem, blocks in obstacles:
        yield Finding("In the way", f"{path} {problem}", SET_ASIDE, is_fault=blocks)
    installed = _installed(pico)
    yield installed
    pins = dict(PINS)
    config = pico.read(f"{FOLDER}/{storage.CONFIG}")
    if config is not None:
        try:
            pins |= storage.decode(config)["pins"]
        except ValueError:
            yield Finding("Config", "unreadable", "Run: beatkeeper flash --config FILE")
    pico.transport.exec(_PROBES)
    yield _bus(pico, pins["sda"], pins["scl"])
    yield _buttons(pico, {pins[name]: name for name in BUTTON_NAMES})
    if pins["led"] == OWN_LED and is_a_w:
        advice = "A Pico W's own LED is not on GP25. Wire an LED to another pin, or use: led = none"
        yield Finding("LED", f"GP{OWN_LED}", advice, is_fault=False)
    yield _last_crash(pico)
    if not (installed.is_fault or any(obstacle.blocks for obstacle in obstacles)):
        yield from _start(pico)


def _is_wired_as_a_w(pico: Pico) -> bool:
    pico.transport.exec((firmware.PACKAGE / "hardware/supply.py").read_text("utf-8"))
    return bool(pico.transport.eval("Supply().is_a_w"))


def _micropython(pico: Pico) -> Finding:
    if pico.has_the_radios_image:
        return Finding("MicroPython", f"{pico.version_text}, the Pico W's own", _MOVE_THE_W)
    if pico.version < firmware.OLDEST_MICROPYTHON:
        return Finding("MicroPython", pico.version_text, f"Too old. {INSTALL_MICROPYTHON}")
    restless = "RP2350" in pico.model and pico.version < _SLEEPS_FROM
    advice = "On this version a Pico 2 never sleeps, which drains batteries. Use 1.26.0 or later."
    return Finding("MicroPython", pico.version_text, advice if restless else "", is_fault=False)


def _installed(pico: Pico) -> Finding:
    if not (version := version_on(pico)):
        return Finding("Beatkeeper", "not installed, or damaged", "Run: beatkeeper flash")
    if not pico.transport.fs_exists(firmware.MAIN):
        return Finding("Beatkeeper", f"{version}, half installed", "Run: beatkeeper flash")
    advice = f"This computer has {__version__}. To install it, run: beatkeeper flash"
    return Finding("Beatkeeper", version, "" if version == __version__ else advice, is_fault=False)


def _start(pico: Pico) -> Iterator[Finding]:
    """A user's own main.py may not say that it is running, but gives a prompt if it is not."""
    if RUNNING in (pico.read(firmware.MAIN) or b""):
        fault = pico.watch_start()
    elif (fault := pico.watch_start(_QUIET_START_SECONDS)) == SILENT:
        yield Finding("Start", "no fault was seen, but this main.py does not report")
        return
    advice = "Run: beatkeeper flash. If that does not mend it, look in the board's boot.py."
    yield (
        Finding("Start", f"failed: {fault}", advice) if fault else Finding("Start", "seen running")
    )
    if _PLAIN in pico.heard:
        yield Finding("Beat", "plain, by PWM", _PLAIN_ADVICE, is_fault=False)
    elif _TIMED in pico.heard:
        yield Finding("Beat", "timed by hardware")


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
    path = f"{FOLDER}/{storage.CRASH_LOG}"
    log = pico.read(path)
    if log is None:
        return Finding("Last crash", "none")
    text = log.decode(errors="replace").strip().replace("\n", "\n" + " " * 13)
    advice = f"Please put these lines in a bug report. To clear them: mpremote rm :{path}"
    return Finding("Last crash", text, advice, is_fault=False)
