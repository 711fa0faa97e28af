"""A session with a Pico, through mpremote's transport."""

import errno
import io
import re
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from ..common.errors import UserError
from . import ports

OLDEST_MICROPYTHON = (1, 25)
OLDEST_TEXT = ".".join(map(str, OLDEST_MICROPYTHON))
CHUNK_BYTES = 1024  # of a file, in one command
_ANSWER_SECONDS = 5
_SILENCE_SECONDS = 30
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
RUNNING, _FAILED, _PROMPT = b"Beatkeeper is running.", b"Beatkeeper could not start.", b">>> "
SILENT = "it said nothing"


@dataclass
class Pico:
    port: str
    transport: SerialTransport
    model: str
    version: tuple[int, ...]
    boot_hangs: bool = False
    heard: bytes = b""  # from main.py, when its start was last watched

    @property
    def version_text(self) -> str:
        return ".".join(map(str, self.version))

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

    def watch_start(self, seconds: int = _SILENCE_SECONDS) -> str:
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
def connect(wanted_port: str | None) -> Iterator[Pico]:
    """Stops the running firmware, and starts it again afterwards."""
    port = ports.resolve(wanted_port)
    try:
        transport = SerialTransport(port, timeout=_SILENCE_SECONDS)
    except (TransportError, ValueError):
        raise ports.why_closed(port) from None
    try:
        pico = _greet(port, transport)
        try:
            yield pico
        except (UserError, TransportExecError, OSError) as error:
            if isinstance(error, OSError) and not isinstance(error.__context__, TransportExecError):
                raise
            _resume(pico)
            raise error if isinstance(error, UserError) else _board_fault(error) from None
        _resume(pico)
    except (TransportError, OSError, struct.error):
        raise UserError(f"lost contact with {port}. Replug the Pico and run this again.") from None
    finally:
        with suppress(OSError):
            transport.close()


def _resume(pico: Pico) -> None:
    if pico.transport.in_raw_repl:
        pico.restart()


def _board_fault(error: Exception) -> UserError:
    """mpremote turns some of the board's errors into an OSError, like that of a lost cable."""
    path = f" for {error.strerror}" if isinstance(error, OSError) else ""
    cause = error.__context__ if isinstance(error, OSError) else error
    reason = cause.error_output.strip().splitlines()[-1]  # type: ignore[union-attr]
    code = re.match(r"OSError: (?:\[Errno )?(\d+)", reason)
    if not code:
        return UserError(f"the board reported {reason}. Replug it and try again.")
    if int(code[1]) == errno.ENOSPC:
        return UserError("the Pico's flash is full. Remove some files: mpremote ls")
    return UserError(
        f"the board's filesystem reported {reason}{path}. Remove that file, or see "
        '"Starting afresh" in wiring.md.'
    )


def _take_over(port: str, transport: SerialTransport) -> bool:
    """Stops what is running, and soft-resets. Says whether boot.py had to be stopped too."""
    for last_try in (False, True):  # an interrupted run can leave the REPL in mid-command
        try:
            transport.enter_raw_repl(soft_reset=False, timeout_overall=_ANSWER_SECONDS)
            break
        except TransportError:
            if last_try:
                raise UserError(
                    f"MicroPython does not answer at {port}. Replug it. {ports.STUCK_IN_BOOT} "
                    f"To install MicroPython: {ports.INSTALL_MICROPYTHON}"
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


def _greet(port: str, transport: SerialTransport) -> Pico:
    with redirect_stdout(io.StringIO()):  # mpremote prints whatever it heard
        boot_hangs = _take_over(port, transport)
    transport.exec("import sys\nabout = sys.implementation")
    name, version, platform, model = transport.eval(
        "(about.name, about.version[:3], sys.platform, getattr(about, '_machine', sys.platform))"
    )
    if name != "micropython":
        raise UserError(f"{port} runs {name}, not MicroPython. {ports.INSTALL_MICROPYTHON}")
    pico = Pico(port, transport, model, version, boot_hangs)
    if platform != "rp2":
        pico.restart()
        raise UserError(f"{port} is {model}, not a Pico. Name the Pico with --port.")
    return pico
