"""What the emulator needs from outside the project, kept in the user's cache."""

import hashlib
import os
import shutil
import struct
import subprocess
import urllib.request
from pathlib import Path

import platformdirs
from rp2040py.device.bootrom import BOOTROM_B1

IMAGE_NAME = "RPI_PICO-20250415-v1.25.0.uf2"
IMAGE_URL = f"https://micropython.org/resources/firmware/{IMAGE_NAME}"
IMAGE_SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
IMAGE_VARIABLE = "BEATKEEPER_PICO_IMAGE"
RP2040JS_VERSION = "1.4.3"

FLASH_BYTES = 2 << 20
_FLASH_ADDRESS = 0x10000000
_UF2_BLOCK = 512


class MissingPartError(Exception):
    """Its message says how to get the part."""


class MissingImageError(MissingPartError):
    pass


def cache() -> Path:
    return platformdirs.user_cache_path("beatkeeper", appauthor=False, ensure_exists=True)


def image() -> bytes:
    if given := os.environ.get(IMAGE_VARIABLE):
        if not Path(given).is_file():
            raise MissingPartError(f"{IMAGE_VARIABLE} names {given}, which is not a file.")
        return Path(given).read_bytes()
    path = cache() / IMAGE_NAME
    if path.exists():
        return _checked(path.read_bytes(), path)
    try:
        with urllib.request.urlopen(IMAGE_URL, timeout=30) as response:
            data = _checked(response.read(), IMAGE_URL)
    except OSError as error:
        raise MissingImageError(
            f"cannot download {IMAGE_URL} ({error}). "
            f"Put that file in {path.parent}, or name it in {IMAGE_VARIABLE}."
        ) from None
    path.write_bytes(data)
    return data


def _checked(data: bytes, source: object) -> bytes:
    if hashlib.sha256(data).hexdigest() != IMAGE_SHA256:
        raise MissingPartError(f"{source} has the wrong SHA-256. Delete any copy and try again.")
    return data


def blank_flash() -> bytes:
    """A Pico's flash just after MicroPython was dropped on it."""
    uf2, flash = image(), bytearray(b"\xff" * FLASH_BYTES)
    for block in range(0, len(uf2), _UF2_BLOCK):
        address, size = struct.unpack_from("<II", uf2, block + 12)
        start = address - _FLASH_ADDRESS
        flash[start : start + size] = uf2[block + 32 : block + 32 + size]
    return bytes(flash)


def boot_rom() -> bytes:
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)


def rp2040js() -> Path:
    """The folder whose node_modules holds the emulator."""
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        raise MissingPartError("the emulated Pico needs Node.js 18 or later, from nodejs.org.")
    folder = cache() / f"rp2040js-{RP2040JS_VERSION}"
    if not (folder / "node_modules" / "rp2040js" / "package.json").exists():
        folder.mkdir(exist_ok=True)
        package = f"rp2040js@{RP2040JS_VERSION}"
        command = [npm, "install", "--ignore-scripts", "--prefix", str(folder), package]
        if subprocess.run(command, capture_output=True, check=False).returncode:
            raise MissingPartError(f"npm could not install {package}. Check the network.")
    return folder
