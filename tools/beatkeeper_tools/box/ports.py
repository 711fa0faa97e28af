"""Finds the Pico's serial port, and explains why there is none or why it will not open."""

import errno
import os
import re
import string
from pathlib import Path

import serial
from serial.tools import list_ports

from ..common.errors import UserError
from .pico import INSTALL_MICROPYTHON, STUCK_IN_BOOT

_ONE_FILE = "`beatkeeper uf2 --board pico --out beatkeeper.uf2` makes one file"
_IN_BOOTSEL = (
    f"found a Pico waiting in BOOTSEL mode. For a new box, {_ONE_FILE} to drag onto its drive, "
    "which replaces every file on it. To upgrade a box and keep its games, plug it in again "
    "without holding BOOTSEL."
)

_RASPBERRY_PI, _MICROPYTHON_PRODUCT, _CIRCUITPYTHON_MAKER = 0x2E8A, 0x0005, 0x239A
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}  # mpremote's own


def resolve(port: str | None) -> str:
    if not port or port == "auto":
        return _only_pico()
    if port.startswith("id:"):
        for found in list_ports.comports():
            if found.serial_number == port[3:]:
                return str(found.device)
        raise UserError(f"no board has the serial number {port[3:]}. See: mpremote connect list")
    if re.fullmatch(r"[auc]\d", port):
        return _SHORTCUTS[port[0]] + port[1]
    return port.removeprefix("port:")


def why_closed(port: str) -> UserError:
    """mpremote hides the reason that a port would not open, so try once more and look."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):  # Windows: busy
            return UserError(f"{port} is busy. Close Thonny or whatever else has it open.")
        if code == errno.EACCES:
            return UserError(
                f"no permission to open {port}. Run `sudo usermod -aG dialout $USER` "
                "(uucp on Arch), then log out and in again."
            )
    if "://" in port:
        return UserError(f"nothing answers at {port}. Check the address and start its server.")
    if _boot_drive_shows():
        return UserError(_IN_BOOTSEL)
    return UserError(f"no board at {port}. Check the name, or leave out --port to search.")


def _only_pico() -> str:
    ports = sorted(list_ports.comports())
    picos = [p for p in ports if (p.vid, p.pid) == (_RASPBERRY_PI, _MICROPYTHON_PRODUCT)]
    if len(picos) == 1:
        return str(picos[0].device)
    if picos:
        names = ", ".join(pico.device for pico in picos)
        raise UserError(f"several boards are plugged in: {names}. Choose one with --port.")
    if _boot_drive_shows():
        raise UserError(_IN_BOOTSEL)
    if any(p.vid in (_RASPBERRY_PI, _CIRCUITPYTHON_MAKER) for p in ports):
        raise UserError(f"found a Pico without MicroPython. {INSTALL_MICROPYTHON}")
    raise UserError(
        "no Pico found. Plug it in with a USB cable that carries data, or name it with --port. "
        f"{STUCK_IN_BOOT} A new Pico needs MicroPython first: {_ONE_FILE} with both."
    )


def _boot_drive_shows() -> bool:
    """A Pico with no program, or with BOOTSEL held, is a USB drive."""
    if os.name == "nt":
        return any(os.path.exists(f"{drive}:/INFO_UF2.TXT") for drive in string.ascii_uppercase)
    folders = (Path("/dev/disk/by-label"), Path("/Volumes"))
    return any((folder / label).exists() for folder in folders for label in ("RPI-RP2", "RP2350"))
