"""Imports the package from the one file into which `beatkeeper flash` packs its modules.

littlefs looks for a loose module four times over, which is half of the time that power-on takes.
The file holds the length of its index, in two bytes; the index; and the modules' bytecode. For
each module and folder the index has the CRC32 of its path, and then its offset in three bytes.
"""

# With a u, a name is always MicroPython's own module and never a stray file's.
import uio as io
import uos as os
import vfs
from ubinascii import crc32
from uerrno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_MOUNT_POINT = "/.bk"  # short, as each module keeps its path in memory
_FOLDER, _FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9
_STREAM_BUFFER_SIZE = 11


class _Member(io.IOBase):
    """Reads on from where the archive stands, and leaves it open. Bytecode says where it ends."""

    def __init__(self, archive: "Any") -> None:
        self.readinto = archive.readinto

    def ioctl(self, request: int, _argument: int) -> int:
        return 255 if request == _STREAM_BUFFER_SIZE else 0


class _Archive:
    """As much of a filesystem as `import` uses."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        self._index = self._file.read(int.from_bytes(self._file.read(2), "big"))
        self._offset = 0

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def ilistdir(self, _path: str) -> "Iterator[None]":
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` asks for a folder, a .py and a .mpy in turn, and opens what it last found."""
        start = self._index.find(crc32(path.encode()).to_bytes(4, "big"))
        if start < 0:
            raise OSError(ENOENT)
        self._offset = int.from_bytes(self._index[start + 4 : start + 7], "big")
        return _FILE if path.endswith(".mpy") else _FOLDER

    def open(self, _path: str, _mode: str) -> _Member:
        self._file.seek(2 + len(self._index) + self._offset)
        return _Member(self._file)


def mounted(folder: str) -> str:
    """Where the modules are: in that folder's archive if it has one, and otherwise loose in it."""
    path = folder + "/modules.bin"
    try:
        os.stat(path)
    except OSError:
        return folder
    vfs.mount(_Archive(path), _MOUNT_POINT)
    return _MOUNT_POINT
