"""The emulated Pico with its parts wired on. Everything here is seen from the pins."""

import select
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from beatkeeper.hardware.pins import BUTTON_NAMES, PINS
from beatkeeper_tools.sim.panel import Panel
from beatkeeper_tools.sim.rig import AFTER_RELEASE_MS, bounce

from . import parts
from .bridge import bridge
from .clock import SharedClock
from .reading import words_on

if TYPE_CHECKING:
    from beatkeeper_tools.sim.rig import Action

BOOT_MS = 1500
MISS_CYCLES, ERASE_MS = 50, 45  # a genuine Pico's flash, and its typical erase
_QUIET_US = 5000  # longer than any period of a tone
_WHOLE_US = 8000  # longer than the gap between two pages of a picture
_TALKING_US = 5000  # after so long a silence on the port, longer steps cost the host less
_VSYS_MV_PER_COUNT = 3 * 3300 / 4096
_RADIO_POWER_GPIO = 23  # on a W
_NOISE = {"periodUs": 3000, "widthUs": 200}  # as from a bad contact


@dataclass
class Burst:
    """A run of pulses on the buzzer's pin."""

    start_us: float
    end_us: float
    last_rise_us: float
    periods: int = 0

    @property
    def hertz(self) -> float:
        return 1e6 * self.periods / (self.last_rise_us - self.start_us) if self.periods else 0


class EmulatedPico:
    def __init__(self, flash: bytes | None = None, pins: dict[str, int] = PINS) -> None:
        flash = flash or parts.blank_flash()
        self._scratch = tempfile.TemporaryDirectory()
        rom_path, self._flash_path = (Path(self._scratch.name, name) for name in ("rom", "flash"))
        rom_path.write_bytes(parts.boot_rom())
        self._flash_path.write_bytes(flash)
        self._bridge = bridge()
        self._bridge.ask({"board": {"rom": str(rom_path), "flash": str(self._flash_path)}})
        self._clock = SharedClock(Path(self._scratch.name, "clock"))
        self._pins = pins
        self.panel = Panel()
        self.stuck: list[int] = []  # buttons that are down at power-on
        self.noisy: int | None = None  # a button whose pin gets a spike every few milliseconds
        self.supply_mv, self.is_a_w = 4800, False
        self.miss_cycles, self.erase_ms = MISS_CYCLES, ERASE_MS
        self.pio_slowness = 1.0  # from power-on; anything else is a chip whose PIO is faulty
        self.now_us = self.slept_us = 0.0
        self.buzzer_high = self.led_lit = self.radio_was_powered = False
        self.printed = bytearray()  # all that has come over USB
        self.bursts: list[Burst] = []
        self.flashes_us: list[float] = []
        self.erases_us: list[float] = []
        self.frames: list[tuple[float, bytes]] = []  # each change of the picture
        self.stack_left = 0  # the bytes of the stack that have not been reached since power-on
        self.longest_answer_us = 0.0  # from a command's last byte to the last of its answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bridge.release()
        self._clock.close()
        self._scratch.cleanup()

    def power_on(self) -> None:
        self.panel.power_up()
        self.buzzer_high = self.led_lit = False
        self._ask(power=True)

    def run(self, millis: float) -> None:
        self._ask(run=millis * 1000)

    def run_until(self, is_so: Callable[[], object], step_ms: float, most_s: float = 10) -> None:
        deadline_us = self.now_us + 1e6 * most_s
        while not is_so():
            if self.now_us > deadline_us:
                raise TimeoutError(f"waited {most_s} s, and the screen shows {self.text()!r}")
            self.run(step_ms)

    def touch(self, button: int, closed: bool, at_us: float) -> None:
        edges = bounce(round(at_us), closed)
        self._ask(edges=[(max(at, self.now_us), self._gpio(button), not low) for at, low in edges])

    def pulse(self, button: int, at_us: float, micros: float) -> None:
        """Noise, which does not bounce."""
        gpio = self._gpio(button)
        self._ask(edges=[(at_us, gpio, False), (at_us + micros, gpio, True)])

    def glitch(self, at_byte: int, held_pulses: int = 0) -> None:
        """The display refuses that byte from now, or holds SDA low there for so many pulses."""
        self._ask(glitch={"bytes": at_byte, "pulses": held_pulses})

    def press_inside_next_erase(self, button: int, millis: float) -> None:
        gpio = self._gpio(button)
        self._ask(edgesInErase=[(5000, gpio, False), (5000 + millis * 1000, gpio, True)])

    def do(self, action: "Action") -> None:
        """The same actions as the simulated board's."""
        kind, millis, buttons = action
        if kind == "power-cycle":
            self.power_on()
            millis = BOOT_MS
        for button in buttons:
            self.touch(button, True, self.now_us)
            self.touch(button, False, self.now_us + millis * 1000)
        self.run(millis + AFTER_RELEASE_MS if buttons else millis)

    def text(self) -> str | None:
        """The words on the panel. None while a picture is on its way."""
        if self.frames and self.now_us - self.frames[-1][0] < _WHOLE_US:
            return None
        return words_on(self.panel.frame())

    @property
    def dozing(self) -> bool:
        return self.panel.dozing

    def flash_contents(self) -> bytes:
        self._ask(dump=str(self._flash_path))
        return self._flash_path.read_bytes()

    def type(self, text: str, until: str = "") -> str:
        """Send text to the REPL, and return what comes back up to `until`."""
        heard = self._ask(serial=text.encode().hex(), run=1000).decode()
        for _ in range(5000):
            if until in heard:
                return heard
            heard += self._ask(run=2000).decode()
        raise TimeoutError(f"waited for {until!r} and heard {heard!r}")

    def exchange(self, sent: bytes, millis: float) -> bytes:
        """What comes back over USB in that time."""
        return self._ask(serial=sent.hex(), run=1000 * millis)

    def interrupt(self) -> None:
        """Twice, as mpremote does, so that it also works at the prompt and on version 1.0."""
        self.type("\x03")
        self.run(50)
        self.type("\x03", ">>> ")
        self.run(50)

    def serve(
        self,
        arguments: Sequence[object],
        program: Sequence[object] = (sys.executable, "-m", "beatkeeper_tools"),
        cut_off: Callable[[int], bool] = lambda sent: False,
    ) -> "subprocess.CompletedProcess[str]":
        """Run a `beatkeeper` command with the Pico's USB serial on a loopback port.

        Its timeouts run in the Pico's time. `cut_off` sees how many bytes the Pico has been sent,
        and may pull the cable.
        """
        with socket.create_server(("127.0.0.1", 0)) as server:
            port = f"socket://127.0.0.1:{server.getsockname()[1]}"
            command = [*map(str, program), *map(str, arguments), "--port", port]
            pipe, env = subprocess.PIPE, self._clock.environment()
            with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, env=env) as process:
                with ThreadPoolExecutor(1) as reader:  # or a long output would fill its pipe
                    ended = reader.submit(process.communicate)
                    try:
                        while not ended.done():
                            if select.select([server], [], [], 0.05)[0]:
                                with server.accept()[0] as client:
                                    self._pump(client, cut_off)
                    finally:
                        process.kill()  # with the Pico's time stopped, it would wait for ever
                output, errors = ended.result()
        return subprocess.CompletedProcess(command, process.returncode, output, errors)

    def _pump(self, client: socket.socket, cut_off: Callable[[int], bool]) -> None:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        sent, asked_us, answered_us = 0, self.now_us, self.now_us
        try:
            while not cut_off(sent):
                incoming, quiet = b"", self.now_us - max(asked_us, answered_us) > _TALKING_US
                waiting = select.select([client], [], [], 0.001 if quiet else 0)[0]
                if waiting and not (incoming := client.recv(4096)):
                    return
                sent += len(incoming)
                if incoming:
                    asked_us, quiet = self.now_us, False
                if answer := self._ask(serial=incoming.hex(), run=4000 if quiet else 500):
                    answered_us = self.now_us
                    self.longest_answer_us = max(self.longest_answer_us, self.now_us - asked_us)
                    client.sendall(answer)
        except ConnectionError:
            return

    def _gpio(self, button: int) -> int:
        return self._pins[BUTTON_NAMES[button - 1]]

    def _ask(self, **request: Any) -> bytes:
        """Returns what the Pico wrote to its serial port meanwhile."""
        request["wiring"] = {
            "display": self.panel.address if self.panel.plugged else None,
            "sda": self._pins["sda"],
            "scl": self._pins["scl"],
            "watch": [self._pins["buzzer"], self._pins["led"], _RADIO_POWER_GPIO],
            "low": [self._gpio(button) for button in self.stuck],
            "adc": round(self.supply_mv / _VSYS_MV_PER_COUNT),
            "isAW": self.is_a_w,
            "noise": self.noisy and {"gpio": self._gpio(self.noisy), **_NOISE},
            "missCycles": self.miss_cycles,
            "eraseMs": self.erase_ms,
            "pioSlowness": self.pio_slowness,
        }
        answer = self._bridge.ask(request)
        self.now_us, self.slept_us = answer["now"], answer["slept"]
        self._clock.set(self.now_us)
        self.stack_left = answer["stackLeft"]
        for kind, at_us, *detail in answer["events"]:
            if kind == "i2c":
                self._on_i2c(at_us, bytes.fromhex(detail[0]))
            elif kind == "erase":
                self.erases_us.append(at_us)
            elif detail[0] == self._pins["buzzer"]:
                self._on_buzzer(at_us, detail[1])
            elif detail[0] == _RADIO_POWER_GPIO:
                self.radio_was_powered = True
            else:
                self.led_lit = detail[1]
                self.flashes_us += [at_us] * self.led_lit
        self.printed += (printed := bytes.fromhex(answer["serial"]))
        return printed

    def _on_i2c(self, at_us: float, message: bytes) -> None:
        self.panel.receive(message)
        frame = self.panel.frame()
        if self.panel.lit and not (self.frames and self.frames[-1][1] == frame):
            self.frames.append((at_us, frame))

    def _on_buzzer(self, at_us: float, high: bool) -> None:
        self.buzzer_high = high
        if high and not (self.bursts and at_us - self.bursts[-1].end_us < _QUIET_US):
            self.bursts.append(Burst(at_us, at_us, at_us))
            return
        burst = self.bursts[-1]
        burst.end_us = at_us
        if high:
            burst.last_rise_us = at_us
            burst.periods += 1
