"""Imports the package from the one file into which `beatkeeper flash` packs its modules.

littlefs looks for a loose module four times over, which is half of the time that power-on takes.
The file holds the size of a bucket, in one byte; 64 buckets; and the modules' bytecode. The CRC32
of a path, less its suffix, chooses a bucket, which holds that CRC and then three bytes: the
module's offset, or 0 for a folder. Buckets are read one at a time, to spare the heap the index.
The words and the large glyphs lie in it too, by their whole paths, and are read where they lie.
"""

# With the u prefix, MicroPython imports its own module even if a stray file has that name.
import uio as io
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
_BUCKETS = 64


class _Member(io.IOBase):
    """All share one open file, which takes 1.2 KB. So seek before you read, and know the size."""

    def __init__(self, archive: "Any", start: int) -> None:
        self.read, self.readinto = archive.read, archive.readinto
        self._archive, self._start = archive, start
        self.seek(0)

    def seek(self, place: int) -> None:
        self._archive.seek(self._start + place)

    def ioctl(self, request: int, _argument: int) -> int:
        return 255 if request == _STREAM_BUFFER_SIZE else 0


class _Archive:
    """As much of a filesystem as `import` uses."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        self._bucket_size = self._file.read(1)[0]
        self._stem, self._offset = b"", 0
        self._interrupted = False

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def ilistdir(self, _path: str) -> "Iterator[None]":
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        """`import` asks for a folder, a .py and a .mpy in turn, and opens what it last found."""
        try:
            stem, _, suffix = path.encode().partition(b".")  # quicker than making strings
            if stem != self._stem:
                self._stem, self._offset = stem, self._find(stem)
            if self._offset < 0 or suffix != (b"mpy" if self._offset else b""):
                raise OSError(ENOENT)
            return _FILE if suffix else _FOLDER
        except KeyboardInterrupt:  # `import` would take it for a missing file
            self._interrupted = True
            return self.stat(path)

    def open(self, path: str, _mode: str) -> _Member:
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        start = self._offset if path.endswith(".mpy") else self._find(path.encode())
        return _Member(self._file, start)

    def _find(self, stem: bytes) -> int:
        key = crc32(stem).to_bytes(4, "big")
        self._file.seek(1 + key[3] % _BUCKETS * self._bucket_size)
        bucket = self._file.read(self._bucket_size)
        start = bucket.find(key)
        return -1 if start < 0 else int.from_bytes(bucket[start + 4 : start + 7], "big")


def mounted(folder: str) -> str:
    """Returns the path at which that folder's archive can now be imported from."""
    vfs.mount(_Archive(folder + "/modules.bin"), _MOUNT_POINT)
    return _MOUNT_POINT
