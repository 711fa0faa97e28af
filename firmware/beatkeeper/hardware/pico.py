"""The Raspberry Pi Pico family. Once it is running, the firmware has no other way to the chip."""

import gc
import io
import os
import select
import sys
from errno import EIO, ENOENT
from time import sleep_ms, sleep_us, ticks_diff, ticks_us

from framebuf import MONO_VLSB, FrameBuffer
from machine import I2C, PWM, Pin, disable_irq, enable_irq

from ..hints import Callable
from ..loader import imported
from .board import FOLDER, OWN_TOOLS, STILL_US, Bitmap, Note
from .pins import BUTTON_NAMES, NO_PIN, OWN_LED, i2c_bus
from .supply import Supply
from .ticks import MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pio_player import PioPlayer

_I2C_HERTZ = 400_000
_I2C_TIMEOUT_US = 50_000  # a page takes 3 ms, but far longer while buttons bounce
_STREAM_POLL = 3
_UNWATCHED_MS = 25  # the shortest press, so that one is seen even with no interrupt


class PicoFiles:
    _seen_folder = False
    _names: list[str] | None = None  # power-on asks five times, and each listing takes 4 ms

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        if self._names is None:
            self._names = os.listdir(self._folder) if self._has_folder() else []
        return self._names[:]

    def read(self, name: str, limit: int) -> bytes:
        with open(f"{self._folder}/{name}", "rb") as file:
            size = file.seek(0, 2)  # `read` claims all the memory that it is allowed, at once
            file.seek(0)
            return bytes(file.read(min(size, limit)))

    def write(self, name: str, data: bytes) -> None:
        self._names = None
        if not self._has_folder():
            os.mkdir(self._folder)
        with open(f"{self._folder}/{name}", "wb") as file:
            file.write(data)

    def append(self, name: str, data: bytes) -> None:
        self._names = None
        with open(f"{self._folder}/{name}", "ab") as file:  # littlefs commits it only at the close
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        self._names = None
        os.rename(f"{self._folder}/{old}", f"{self._folder}/{new}")

    def _has_folder(self) -> bool:
        try:
            self._seen_folder = self._seen_folder or bool(os.stat(self._folder))
        except OSError as error:
            if error.errno != ENOENT:
                raise
        return self._seen_folder


class _Edges(io.IOBase):
    """The buttons that have moved, as a stream: then `select.poll` sleeps until one does."""

    def __init__(self) -> None:
        self.mask = 0
        self.closed = 0  # those that were down after their last move

    def ioctl(self, request: int, wanted: int) -> int:
        if request != _STREAM_POLL:
            return -1
        return wanted & select.POLLIN if self.mask else 0


class _Switch:
    """Times a button's closures by interrupt, so that no chore can hide one or lengthen it."""

    def __init__(self, gpio: int, bit: int, edges: _Edges) -> None:
        self._pin = Pin(gpio, Pin.IN, Pin.PULL_UP)
        self._bit, self._edges = bit, edges
        self._closed = self._longest_us = 0
        self._since = self.first_edge = ticks_us()
        self._listen()

    def check(self) -> None:
        """An edge can be lost, and MicroPython switches a handler off for good if it fails."""
        if self._pin.value() == self._closed:  # a closed one pulls its pin low
            self._listen()

    def _listen(self) -> None:
        self._pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        interrupts = disable_irq()
        self._on_edge(self._pin)
        enable_irq(interrupts)

    def _on_edge(self, pin: Pin) -> None:
        # The chip latches an edge even while a flash erase has interrupts off. This allocates
        # nothing, and has no branch at which it could swallow a Ctrl-C.
        now = ticks_us()
        lasted_us = (now - self._since) & MASK
        self._longest_us = max(self._longest_us, self._closed * lasted_us)
        self.first_edge += (now - self.first_edge) * (lasted_us > STILL_US) * (1 - self._closed)
        self._since, self._closed = now, 1 - pin.value()
        edges, bit = self._edges, self._bit
        edges.mask |= bit
        edges.closed = edges.closed & ~bit | self._closed * bit

    def closed_us(self) -> int:
        interrupts = disable_irq()
        longest = max(self._longest_us, self._closed * ticks_diff(ticks_us(), self._since))
        self._longest_us = 0
        enable_irq(interrupts)
        return longest


class _Bus:
    def __init__(self, sda: int, scl: int) -> None:
        self._number, self._sda, self._scl = i2c_bus(sda), Pin(sda), Pin(scl)
        self._failed = False
        self._connect()

    def write(self, address: int, data: "bytes | memoryview") -> None:
        if self._failed:
            self._clear()
        self._failed = True
        idle = self._sda.value() and self._scl.value()
        if not idle or self._i2c.writeto(address, data) != len(data):
            raise OSError(EIO)
        self._failed = False

    def _clear(self) -> None:
        """Nine pulses and a STOP free a display that a glitch has left holding SDA low."""
        for pin in (self._sda, self._scl):
            pin.init(Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        low, high = (self._scl, 0), (self._scl, 1)
        for pin, level in (low, high) * 9 + (low, (self._sda, 0), high, (self._sda, 1)):
            pin.value(level)
            sleep_us(5)
        self._connect()

    def _connect(self) -> None:
        self._i2c = I2C(  # type: ignore[call-overload]  # the stubs lack `timeout`
            self._number, sda=self._sda, scl=self._scl, freq=_I2C_HERTZ, timeout=_I2C_TIMEOUT_US
        )


class PicoBoard:
    """See `board.Board` for what each method promises."""

    def __init__(self) -> None:
        self.files, self.tools = PicoFiles(FOLDER), PicoFiles(OWN_TOOLS)
        self._edges = _Edges()
        self._waker = select.poll()
        self._waker.register(self._edges, select.POLLIN)
        self._player: PioPlayer | None = None
        self._stop: Callable[[], None] = lambda: None
        self.keeps_time = False

    def wire(self, pins: dict[str, int]) -> None:
        self._buzzer_pin = Pin(pins["buzzer"])
        self._buzzer = PWM(self._buzzer_pin, freq=1000, duty_u16=0)
        self._supply = Supply()
        unlit = pins["led"] == NO_PIN or (pins["led"] == OWN_LED and self._supply.is_a_w)
        self._led = None if unlit else Pin(pins["led"], Pin.OUT, value=0)
        self._switches = [
            _Switch(pins[name], 2 << place, self._edges) for place, name in enumerate(BUTTON_NAMES)
        ]
        self._bus = _Bus(pins["sda"], pins["scl"])
        self._try_pio()
        sleep_ms(2)  # the pull-ups charge long wires

    def _try_pio(self) -> None:
        try:
            self._player = imported("hardware.pio_start").checked_player(
                self._buzzer_pin, self._led
            )
        except (OSError, ValueError):  # it is in use
            return
        sys.modules.pop("rp2", None)  # its assembler takes 2 KB
        if self._player:
            self.keeps_time, self._stop = True, self._player.stop

    def ticks_us(self) -> int:
        return ticks_us()

    def sleep_us(self, most: int) -> None:
        start = ticks_us()
        left_ms = most // 1000 - 2  # a poll may run a millisecond over
        while left_ms > 0 and not self._edges.mask:
            self._waker.ipoll(min(left_ms, _UNWATCHED_MS))
            self._check_switches()
            left_ms = (most - ticks_diff(ticks_us(), start)) // 1000 - 2
        if not self._edges.mask:
            sleep_ms(max(0, most - ticks_diff(ticks_us(), start)) // 1000)
            sleep_us(max(0, most - ticks_diff(ticks_us(), start)))  # this one keeps the core busy

    def buttons_down(self) -> int:
        return self._edges.closed

    def closed_us(self, button: int) -> int:
        return self._switches[button - 1].closed_us()

    def first_edge(self, button: int) -> int:
        return self._switches[button - 1].first_edge

    def _check_switches(self) -> None:
        for switch in self._switches:
            switch.check()

    def take_edges(self) -> int:
        self._check_switches()
        interrupts = disable_irq()
        edges, self._edges.mask = self._edges.mask, 0
        enable_irq(interrupts)
        return edges

    def i2c_write(self, address: int, data: "bytes | memoryview") -> None:
        self._bus.write(address, data)

    def bitmap(self, columns: bytearray, width: int, height: int) -> "Bitmap":
        # bytes() takes a FrameBuffer by the buffer protocol, which the stubs do not declare.
        return FrameBuffer(columns, width, height, MONO_VLSB)  # type: ignore[return-value]

    def view_of(self, bitmap: "Bitmap") -> memoryview:
        """A copy would leave 1 KB of garbage with each picture."""
        return memoryview(bitmap)  # type: ignore[arg-type]

    def play(self, notes: "list[Note]") -> None:
        if self._player:
            self._player.play(notes)

    def set_pitch(self, hertz: int) -> None:
        self._buzzer_pin.init(Pin.ALT, alt=Pin.ALT_PWM)
        self._buzzer.freq(hertz)

    def strike(self, duty: int, at_ticks: int) -> int:
        """The tone starts up to one of its periods later, when the PWM's counter wraps."""
        sleep_us(max(0, ticks_diff(at_ticks, ticks_us())))
        self._buzzer.duty_u16(duty)
        return ticks_diff(ticks_us(), at_ticks)

    def silence(self) -> None:
        self._stop()
        self._buzzer.duty_u16(0)  # deinit() could leave the pin high

    def set_led(self, lit: bool) -> None:
        if self._led:
            self._led.init(Pin.OUT, value=lit)

    def collect_garbage(self) -> None:
        gc.collect()

    def supply_mv(self) -> int | None:
        return self._supply.millivolts()

    def entropy(self) -> int:
        return int.from_bytes(os.urandom(6), "big")

    def traceback(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())
