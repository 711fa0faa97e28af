"""A session with a Pico, through mpremote's transport."""

import errno
import io
import re
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Protocol

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from ..common.errors import UserError
from ..common.language import tr

CHUNK_BYTES = 1024  # of a file, in one command
_ANSWER_SECONDS = 5
SILENCE_SECONDS = 30
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
RUNNING, _FAILED, _PROMPT = b"Beatkeeper is running.", b"Beatkeeper could not start.", b">>> "
SILENT = "it said nothing"
INSTALL_MICROPYTHON = (
    "Hold BOOTSEL while you plug the Pico in, then copy the .uf2 file for your board from "
    "https://micropython.org/download/ to the drive that appears."
)
STUCK_IN_BOOT = 'A boot.py that never ends hides it: see "Starting afresh" in wiring.md.'


class BoxError(UserError):
    """Its `words` are for anybody. The commands add what can be done in a terminal."""

    def __init__(self, words: str, in_a_terminal: str = "") -> None:
        super().__init__(f"{words} {in_a_terminal}".strip())
        self.words = words


class Operator(Protocol):
    """Whoever has plugged the box in: at a terminal, or at the desk."""

    def say(self, words: str) -> None: ...

    def warn(self, words: str) -> None: ...

    def show_progress(self, path: str, done: int, size: int) -> None: ...

    def keep(self, board_id: str, files: dict[str, bytes]) -> None:
        """As a backup, which is safe once this returns."""


@dataclass
class Pico:
    port: str
    transport: SerialTransport
    operator: Operator
    model: str
    version: tuple[int, ...]
    boot_hangs: bool = False
    heard: bytes = b""  # from main.py, when its start was last watched

    @property
    def version_text(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def has_the_radios_image(self) -> bool:
        """That leaves a Pico W too little memory. A Pico 2 W has enough for its own."""
        return "Pico W with RP2040" in self.model

    def read(self, path: str) -> bytes | None:
        return self.contents(path) if self.transport.fs_exists(path) else None

    def contents(self, path: str) -> bytes:
        return bytes(self.transport.fs_readfile(path, CHUNK_BYTES))

    def unique_id(self) -> str:
        return bytes(self.transport.eval("__import__('machine').unique_id()")).hex()

    def restart(self) -> None:
        """A soft reset from the ordinary REPL runs main.py, and keeps the USB port open."""
        self.transport.exit_raw_repl()
        self.transport.read_until(1, b">>> ", timeout=_ANSWER_SECONDS)
        self.transport.serial.write(b"\x04")
        self.transport.read_until(1, b"soft reboot\r\n", timeout=_ANSWER_SECONDS)

    def require_start(self) -> None:
        if fault := self.watch_start():
            words = tr("all was copied, but Beatkeeper did not start: {}.", fault)
            raise BoxError(words, "Run: beatkeeper doctor")

    def watch_start(self, seconds: int = SILENCE_SECONDS) -> str:
        """Restarts, and listens to main.py. Returns what went wrong, if anything did."""
        self.restart()
        heard, deadline = b"", time.monotonic() + seconds
        while RUNNING not in heard:
            if _FAILED in heard or heard.endswith(_PROMPT):
                faults = re.findall(
                    r"^\w*(?:Error|Exception)\b.*", heard.decode(errors="replace"), re.M
                )
                return faults[-1].strip() if faults else "it stopped"
            if time.monotonic() > deadline:
                return SILENT
            heard += self.transport.read_until(1, b"\n", timeout_overall=0.5)
        self.heard = heard
        return ""


@contextmanager
def session(port: str, transport: SerialTransport, operator: Operator) -> Iterator[Pico]:
    """Stops the running firmware, and starts it again afterwards."""
    try:
        pico = _greet(port, transport, operator)
        try:
            yield pico
        except (UserError, TransportExecError, OSError) as error:
            if isinstance(error, OSError) and not isinstance(error.__context__, TransportExecError):
                raise
            _resume(pico)
            raise error if isinstance(error, UserError) else _board_fault(error) from None
        _resume(pico)
    except (TransportError, OSError, struct.error):
        raise BoxError(tr("lost contact with the Pico. Replug it and run this again.")) from None


def _resume(pico: Pico) -> None:
    if pico.transport.in_raw_repl:
        pico.restart()


def _board_fault(error: Exception) -> UserError:
    """mpremote turns some of the board's errors into an OSError, like that of a lost cable."""
    path = f" ({error.strerror})" if isinstance(error, OSError) else ""
    cause = error.__context__ if isinstance(error, OSError) else error
    reason = cause.error_output.strip().splitlines()[-1]  # type: ignore[union-attr]
    code = re.match(r"OSError: (?:\[Errno )?(\d+)", reason)
    if not code:
        return BoxError(tr("the board reported {}. Replug it and try again.", reason))
    if int(code[1]) == errno.ENOSPC:
        return BoxError(
            tr("the Pico's flash is full. Remove some of its files."), "See: mpremote ls"
        )
    return BoxError(
        tr(
            "the board's filesystem reported {}. Remove that file, or see wiring.md on starting "
            "afresh.",
            reason + path,
        )
    )


def _take_over(transport: SerialTransport) -> bool:
    """Stops what is running, and soft-resets. Says whether boot.py had to be stopped too."""
    for last_try in (False, True):  # an interrupted run can leave the REPL in mid-command
        try:
            transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_SECONDS)
            break
        except TransportError:
            if last_try:
                raise BoxError(
                    tr("MicroPython does not answer. Replug the Pico, and try once more."),
                    f"{STUCK_IN_BOOT} To install MicroPython: {INSTALL_MICROPYTHON}",
                ) from None
    try:
        transport.enter_raw_repl(timeout_overall=2 * _ANSWER_SECONDS)
    except TransportError:
        transport.serial.write(b"\x03")
        if not transport.read_until(1, _RAW_BANNER, timeout_overall=_ANSWER_SECONDS).endswith(
            _RAW_BANNER
        ):
            raise
        return True
    return False


def _greet(port: str, transport: SerialTransport, operator: Operator) -> Pico:
    with redirect_stdout(io.StringIO()):  # mpremote prints whatever it heard
        boot_hangs = _take_over(transport)
    transport.exec("import sys\nabout = sys.implementation")
    name, version, platform, model = transport.eval(
        "(about.name, about.version[:3], sys.platform, getattr(about, '_machine', sys.platform))"
    )
    if name != "micropython":
        raise BoxError(tr("the board runs {}, not MicroPython.", name), INSTALL_MICROPYTHON)
    pico = Pico(port, transport, operator, model, version, boot_hangs)
    if platform != "rp2":
        pico.restart()
        raise BoxError(tr("the board is {}, not a Pico.", model), "Name the Pico with --port.")
    return pico
