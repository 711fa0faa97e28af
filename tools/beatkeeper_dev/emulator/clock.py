"""Lends the emulated Pico's time to the commands that talk to it.

The emulator is much slower than the chip. By the wall clock, a command would give up on a board
that is answering in good time.
"""

import mmap
import os
import struct
from pathlib import Path

_ON_HOST = Path(__file__).with_name("on_host")


class SharedClock:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.write_bytes(struct.pack("d", 0))
        with path.open("r+b") as file:
            self._seconds = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")

    def set(self, now_us: float) -> None:
        self._seconds[0] = now_us / 1e6

    def environment(self) -> dict[str, str]:
        """For a Python program whose `time.monotonic` is to read this clock."""
        search_path = filter(None, (str(_ON_HOST), os.environ.get("PYTHONPATH")))
        return os.environ | {
            "PYTHONPATH": os.pathsep.join(search_path),
            "BEATKEEPER_EMULATED_CLOCK": str(self._path),
        }

    def close(self) -> None:
        self._seconds.release()
