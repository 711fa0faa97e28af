"""Files that survive a power cut: versioned, checksummed, and replaced in one step."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from .board import Files

    T = TypeVar("T")

FOLDER = "/beatkeeper_data"
GAME, SETTINGS, CONFIG, DECK, CRASH_LOG = "game", "settings", "config", "deck", "crash.log"

FORMAT_VERSION = 1
_MAGIC = "beatkeeper"
_LARGEST_FILE = 8192
_KEPT_COPIES = 9


class NewerFormatError(ValueError):
    pass


def _header(body: bytes) -> bytes:
    return f"{_MAGIC} {FORMAT_VERSION} {crc32(body):08x}".encode()


def encode(data: object) -> bytes:
    body = json.dumps(data, separators=(",", ":")).encode()
    return _header(body) + b"\n" + body


def decode(raw: bytes) -> "Any":
    header, body = raw.split(b"\n", 1)
    magic, version = header.decode().split()[:2]
    if magic == _MAGIC and int(version) > FORMAT_VERSION:
        raise NewerFormatError
    if header != _header(body):
        raise ValueError("damaged")
    return json.loads(body.decode())


class Store:
    """Never raises for the flash's faults: it adds a line to `notices` instead."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        self._protected: set[str] = set()  # unreadable, and could not be moved aside
        self._has_failed = False
        self.notices: list[str] = []

    def load(self, name: str, parse: "Callable[[Any], T]") -> "T | None":
        try:
            if name not in self._files.names():
                return None
            data = decode(self._files.read(name, _LARGEST_FILE))
            return None if data is None else parse(data)
        except (OSError, ValueError, TypeError, LookupError, AttributeError) as error:
            problem = "too new" if isinstance(error, NewerFormatError) else "damaged"
            self.notices.append(f"Saved {name} {problem}")
            self.notices.append("Kept aside. Starting fresh")
            self.set_aside(name)
            return None

    def save(self, name: str, data: object) -> None:
        self.write(name, encode(data))

    def write(self, name: str, raw: bytes) -> None:
        try:
            if name in self._protected:
                raise OSError
            self._files.write(name + ".tmp", raw)
            self._files.rename(name + ".tmp", name)
        except OSError:
            if not self._has_failed:
                self.notices.append("Cannot save, but play on")
            self._has_failed = True

    def set_aside(self, name: str) -> None:
        try:
            taken = self._files.names()
            copies = [f"{name}.kept{number + 1}" for number in range(_KEPT_COPIES)]
            free = [copy for copy in copies if copy not in taken]
            if name in taken:
                self._files.rename(name, free[0] if free else copies[-1])
        except OSError:
            self._protected.add(name)
