"""What the emulator needs from outside the project, kept in the user's cache."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

from filelock import FileLock
from rp2040py.device.bootrom import BOOTROM_B1

from beatkeeper_tools.common.cache import cache
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.install.build import board_files
from beatkeeper_tools.install.uf2 import stock
from beatkeeper_tools.install.uf2.boards import BOARDS
from beatkeeper_tools.install.uf2.join import joined

from .boot_drive import dropped

IMAGE_VARIABLE = "BEATKEEPER_PICO_IMAGE"
USUAL_VERSION = "1.25"
IMAGES = {
    USUAL_VERSION: BOARDS["pico"],
    "1.27": BOARDS["pico"]._replace(
        image="RPI_PICO-20251209-v1.27.0.uf2",
        sha256="7942ec963839ecd827887393020e73e6355647a79bc8737bbed7a1ed77145ce9",
    ),
}
RP2040JS_VERSION = "1.4.3"
ERASED_FLASH = b"\xff" * (2 << 20)


class MissingPartError(Exception):
    """Its message says how to get the part."""


class MissingImageError(MissingPartError):
    pass


def image(version: str = USUAL_VERSION) -> Path:
    if version == USUAL_VERSION and (given := os.environ.get(IMAGE_VARIABLE)):
        if not Path(given).is_file():
            raise MissingPartError(f"{IMAGE_VARIABLE} names {given}, which is not a file.")
        return Path(given)
    try:
        return stock.fetched(IMAGES[version])
    except stock.WrongChecksumError as error:
        raise MissingPartError(str(error)) from None
    except UserError as error:
        raise MissingImageError(str(error)) from None


def blank_flash() -> bytes:
    """A Pico's flash just after MicroPython was dropped on it."""
    return dropped(image().read_bytes(), ERASED_FLASH)


def installed_flash(version: str) -> bytes:
    """The same after Beatkeeper's one file, made from that MicroPython."""
    return dropped(joined(image(version), board_files())[0], ERASED_FLASH)


def boot_rom() -> bytes:
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)


def rp2040js() -> Path:
    return from_npm("rp2040js", RP2040JS_VERSION)


def from_npm(name: str, version: str) -> Path:
    """The folder whose node_modules holds that package."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise MissingPartError("the emulated Pico needs Node.js 18 or later, from nodejs.org.")
    folder = cache() / f"{name}-{version}"
    with FileLock(f"{folder}.lock"):  # tests that run side by side all ask at once
        if not (folder / "node_modules" / name / "package.json").exists():
            folder.mkdir(exist_ok=True)
            package = f"{name}@{version}"
            command = [npm, "install", "--ignore-scripts", "--prefix", str(folder), package]
            if subprocess.run(command, capture_output=True, check=False).returncode:
                raise MissingPartError(f"npm could not install {package}. Check the network.")
    return folder
