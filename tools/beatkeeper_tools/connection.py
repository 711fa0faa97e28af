"""A session with a Pico, through mpremote's transport."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from . import ports
from .errors import UserError

OLDEST_MICROPYTHON = (1, 25)
_ANSWER_SECONDS = 5
_SILENCE_SECONDS = 30


@dataclass
class Pico:
    port: str
    transport: SerialTransport
    model: str
    version: tuple[int, ...]

    @property
    def version_text(self) -> str:
        return ".".join(map(str, self.version))

    def read(self, path: str) -> bytes | None:
        transport = self.transport
        return bytes(transport.fs_readfile(path)) if transport.fs_exists(path) else None

    def restart(self) -> None:
        """A soft reset from the ordinary REPL runs main.py, and keeps the USB port open."""
        self.transport.exit_raw_repl()
        self.transport.read_until(1, b">>> ", timeout=_ANSWER_SECONDS)
        self.transport.serial.write(b"\x04")
        self.transport.read_until(1, b"soft reboot\r\n", timeout=_ANSWER_SECONDS)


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
        except UserError:
            pico.restart()
            raise
        pico.restart()
    except TransportExecError as error:
        reason = error.error_output.strip().splitlines()[-1]
        raise UserError(f"the board reported {reason}. Replug it and try again.") from None
    except (TransportError, OSError, struct.error):
        raise UserError(f"lost contact with {port}. Replug the Pico and run this again.") from None
    finally:
        with suppress(OSError):
            transport.close()


def _greet(port: str, transport: SerialTransport) -> Pico:
    for last_try in (False, True):  # an interrupted run can leave the REPL in mid-command
        try:
            with redirect_stdout(io.StringIO()):  # mpremote prints whatever it heard
                transport.enter_raw_repl(timeout_overall=_ANSWER_SECONDS)
            break
        except TransportError:
            if last_try:
                raise UserError(
                    f"MicroPython does not answer at {port}. Replug it, or install it. "
                    + ports.INSTALL_MICROPYTHON
                ) from None
    transport.exec("import sys\nabout = sys.implementation")
    name, version, platform, model = transport.eval(
        "(about.name, about.version[:3], sys.platform, getattr(about, '_machine', sys.platform))"
    )
    if name != "micropython":
        raise UserError(f"{port} runs {name}, not MicroPython. {ports.INSTALL_MICROPYTHON}")
    pico = Pico(port, transport, model, version)
    if platform != "rp2":
        pico.restart()
        raise UserError(f"{port} is {model}, not a Pico. Name the Pico with --port.")
    return pico
