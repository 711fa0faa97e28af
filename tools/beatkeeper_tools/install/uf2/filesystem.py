"""littlefs, as MicroPython sets it up on a Pico."""

import math
from pathlib import PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from .. import last_block
from .blocks import PAGE_BYTES, SECTOR_BYTES, BadImageError

GEOMETRY: dict[str, Any] = {
    "block_size": SECTOR_BYTES,
    "prog_size": PAGE_BYTES,
    "read_size": 32,
    "cache_size": 1024,
    "lookahead_size": 32,
    "disk_version": 0x00020001,  # MicroPython formats a disk that is newer than it knows
}
_SPARE_BLOCKS = 6  # room for the files' pointers


def opened(disk: bytearray) -> LittleFS:
    """It is formatted if it is blank."""
    blocks = len(disk) // SECTOR_BYTES
    filesystem = LittleFS(UserContext(buffer=disk), mount=False, block_count=blocks, **GEOMETRY)
    if set(disk) == {0xFF}:
        filesystem.format()
    filesystem.mount()
    return filesystem


def write(filesystem: LittleFS, files: dict[str, bytes]) -> None:
    for path, contents in files.items():
        if folder := PurePosixPath(path.lstrip("/")).parent.parts:
            filesystem.makedirs("/".join(folder), exist_ok=True)
        with filesystem.open(path, "wb") as file:
            file.write(contents)


class _Picky(UserContext):
    """While it is `picky`, every block but the last plays bad."""

    picky = False

    def erase(self, cfg: Any, block: int) -> int:
        if self.picky and block != cfg.block_count - 1:
            return last_block.BAD_BLOCK
        self.picky = False
        return super().erase(cfg, block)


def start_of_disk(files: dict[str, bytes], disk_bytes: int, spare_last: bool = False) -> bytes:
    """All that has to be written, whatever the rest of the disk holds.

    littlefs scatters files over a disk, so this one is filled while small, and then grown. Its
    blank blocks matter too: in a folder's pair, an old block could pass for the newer one.
    """
    folders = {folder for path in files for folder in PurePosixPath(path).parents}
    blocks = sum(math.ceil(len(raw) / SECTOR_BYTES) for raw in files.values())
    blocks += 2 * len(folders) + _SPARE_BLOCKS
    disk = bytearray(b"\xff" * min(blocks * SECTOR_BYTES, disk_bytes))
    filesystem = opened(disk)
    try:
        write(filesystem, files)
    except LittleFSError:
        problem = f"has only {disk_bytes // 1024} KB for files, which is too little"
        raise BadImageError(problem) from None
    filesystem.fs_grow(disk_bytes // SECTOR_BYTES)
    return _with_last_block_spared(disk, disk_bytes) if spare_last else bytes(disk)


def _with_last_block_spared(start: bytearray, disk_bytes: int) -> bytes:
    disk = _Picky(buffer=start.ljust(disk_bytes, b"\xff"))
    filesystem = LittleFS(disk, block_count=disk_bytes // SECTOR_BYTES, **GEOMETRY)
    with filesystem.open(last_block.NAME, "wb") as file:
        disk.picky = True
        file.write(bytes(last_block.SIZE))
    return bytes(disk.buffer[: len(start)])
