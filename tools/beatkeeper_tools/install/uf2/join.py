"""Joins a MicroPython image and Beatkeeper's files."""

from pathlib import Path

from ...common.errors import UserError
from ...common.textfile import read_bytes
from .. import firmware
from ..firmware import OLDEST_TEXT
from . import blocks
from .micropython import Build, describe

_MOST_MB = 16


def joined(image: Path, files: dict[str, bytes]) -> tuple[bytes, Build]:
    """`files` are all but main.py. Any that the image already holds are left out."""
    try:
        from .filesystem import start_of_disk
    except ModuleNotFoundError:
        raise UserError(
            "this needs littlefs-python, which is not ready-made for this Python or processor. "
            "With a C compiler, run: pip install littlefs-python. Or use: beatkeeper flash"
        ) from None
    raw = read_bytes(image, _MOST_MB * 1024)
    try:
        if len(raw) > _MOST_MB << 20:
            raise blocks.BadImageError(f"is over the limit of {_MOST_MB} MB")
        uf2 = blocks.unpack(raw)
        found = describe(uf2)
        if found.board == "pico-w":
            raise UserError(
                f"{image} is the Pico W's own MicroPython, which leaves too little memory. "
                "Give the plain Pico's, or use --board pico-w."
            )
        files = files | {firmware.MAIN: firmware.main_source()}
        disk = start_of_disk(files, len(found.files), spare_last=found.is_rp2350)
    except blocks.BadImageError as error:
        raise UserError(
            f"{image} {error}. Download the .uf2 for your board, {OLDEST_TEXT} or a later 1.x, "
            "from https://micropython.org/download/ or use --board."
        ) from None
    pages = {address: page for address, page in uf2.pages.items() if address not in found.files}
    pages |= blocks.paged(found.files.start, disk)
    return blocks.pack(uf2._replace(pages=pages)), found
