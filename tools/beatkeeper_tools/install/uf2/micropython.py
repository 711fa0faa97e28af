"""What a MicroPython image says of itself, in the Pico SDK's table of "binary information"."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from ..firmware import OLDEST_MICROPYTHON
from .blocks import PAGE_BYTES, RP2040, SECTOR_BYTES, BadImageError, Uf2

_FLASH_START, _MOST_FLASH_BYTES = 0x10000000, 16 << 20
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{12})\x90\xa3\x1a\xe7", re.DOTALL)
_STRING, _BLOCK_DEVICE = (6, b"RP"), (7, b"MP")  # an entry's type, and whose it is
_PROGRAM_NAME, _PROGRAM_VERSION, _BOARD_NAME = 0x02031C86, 0x11A9BC3A, 0xB63CFFBB
_LONGEST_NAME = 60
_TOO_NEW = (2, 0)  # its makers say that it will break programs


class Build(NamedTuple):
    board: str
    version: str
    files: range  # the addresses of its filesystem
    is_rp2350: bool = False


def describe(uf2: Uf2) -> Build:
    flash = _flat(uf2)
    strings, files = {}, range(0)
    try:
        for kind, at in _entries(flash):
            if kind == _STRING:
                key, address = struct.unpack_from("<II", flash, at)
                strings[key] = _string(flash, address)
            elif kind == _BLOCK_DEVICE:
                address, start, size = struct.unpack_from("<III", flash, at)
                if _string(flash, address) == "MicroPython":  # another can be ROMFS
                    files = range(start, start + size)
    except struct.error:
        raise BadImageError("is damaged") from None
    if (name := strings.get(_PROGRAM_NAME)) != "MicroPython":
        raise BadImageError(f"holds {name or 'another program'}, not MicroPython")
    version = _supported(strings.get(_PROGRAM_VERSION, ""))
    in_flash = _FLASH_START < files.start < files.stop <= _FLASH_START + _MOST_FLASH_BYTES
    if not in_flash or files.start % SECTOR_BYTES or files.stop % SECTOR_BYTES:
        raise BadImageError("does not say where it keeps its files")
    return Build(
        strings.get(_BOARD_NAME, "").replace("_", "-"), version, files, uf2.family != RP2040
    )


def _flat(uf2: Uf2) -> bytes:
    if min(uf2.pages) != _FLASH_START or max(uf2.pages) >= _FLASH_START + _MOST_FLASH_BYTES:
        raise BadImageError("holds another program, not MicroPython")
    addresses = range(_FLASH_START, max(uf2.pages) + 1, PAGE_BYTES)
    return b"".join(uf2.pages.get(address, bytes(PAGE_BYTES)) for address in addresses)


def _entries(flash: bytes) -> Iterator[tuple[tuple[int, bytes], int]]:
    """Each one's kind, and where its fields are. Those that are copied to RAM are not needed."""
    if header := _HEADER.search(flash, 0, SECTOR_BYTES):
        first, end, _ = struct.unpack("<III", header[1])
        table = flash[first - _FLASH_START : end - _FLASH_START]
        for (address,) in struct.iter_unpack("<I", table):
            if 0 <= (at := address - _FLASH_START) < len(flash):
                yield struct.unpack_from("<H2s", flash, at), at + 4


def _string(flash: bytes, address: int) -> str:
    at = address - _FLASH_START
    text = flash[at : at + _LONGEST_NAME].partition(b"\0")[0]
    return re.sub(rb"[^ -~]", b"?", text).decode()


def _supported(text: str) -> str:
    found = re.search(r"(\d+)\.(\d+)[\w.-]*", text)
    if not found:
        raise BadImageError("does not say which MicroPython it is")
    version = (int(found[1]), int(found[2]))
    if not OLDEST_MICROPYTHON <= version < _TOO_NEW:
        age = "old" if version < OLDEST_MICROPYTHON else "new"
        raise BadImageError(f"is MicroPython {found[0]}, which is too {age}")
    return found[0]
