"""Files that survive a power cut: versioned, checksummed, and replaced in one step."""

import json
from binascii import crc32

from ..hints import Any, Callable, Iterator
from ..loader import imported
from ..words import phrase
from .layout import FILES, RESULTS, kind_of_file, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ..hardware.board import Files

    T = TypeVar("T")

GAME, SETTINGS, CONFIG, DECK, CRASH_LOG = "game", "settings", "config", "deck", "crash.log"
PREVIOUS_GAME, DRILL, ANSWERS, DEVICE = "previous", "drill", "answers", "device"

FORMAT_VERSION = max(version for version, _, _ in FILES.values())  # each file has its own
_MAGIC = b"beatkeeper"
_LARGEST_FILE = 10_240  # a deck of version 1 could be 8.7 KB
_KEPT_COPIES = 9

# Notices stay English until they are shown, as the language is itself a saved setting.
ABOUT_A_FILE = (phrase("Saved {} too new"), phrase("Saved {} damaged"))


class NewerFormatError(ValueError):
    pass


def _header(version: int, body: bytes) -> bytes:
    return _MAGIC + b" %d %08x" % (version, crc32(body))


def encode(data: object) -> bytes:
    """In the newest version of the kind that `data` states. Version 1 stated none."""
    version, tail = 1, b""
    if isinstance(data, dict):
        for newest, _, kinds in FILES.values():
            if data.get("kind") in kinds:
                version = newest
        if isinstance(data.get(_tail_of(data)), bytes):
            data = dict(data)
            tail = b"\n" + data.pop(_tail_of(data))
    body = json.dumps(data, separators=(",", ":")).encode() + tail
    return _header(version, body) + b"\n" + body


def _tail_of(data: Any) -> str:
    """The field that follows the JSON, as bytes."""
    return "lines" if data.get("kind") == RESULTS else "cards"


def decode(raw: bytes) -> Any:
    return _decode(raw, FORMAT_VERSION)[1]


def _decode(raw: bytes, newest: int) -> tuple[int, Any]:
    header, body = raw.split(b"\n", 1)
    magic, number = header.split()[:2]
    version = int(number)
    if magic == _MAGIC and version > newest:
        raise NewerFormatError
    if version < 1 or header != _header(version, body):
        raise ValueError("damaged")
    parts = [body] if version == 1 else body.split(b"\n", 1)
    data = json.loads(parts[0].decode())
    if len(parts) > 1:
        data[_tail_of(data)] = parts[1]
    return version, data


def _up_to_date(name: str, version: int, data: Any) -> Any:
    _, needs_no_step, kinds = FILES[kind_of_file(name)]
    if version < needs_no_step:
        data = imported("saves.migrations").upgraded(name, version, data)
    require(data["kind"] in kinds)
    return data


class Store:
    """Never raises for the flash's faults: it adds a line to `notices` instead."""

    def __init__(self, files: "Files") -> None:
        self.files = files
        self._protected: set[str] = set()  # unreadable, and could not be moved aside
        self._has_failed = False
        self.may_have_erased = False  # since the buttons were last read
        self.notices: list[str] = []
        self.kept: tuple[str, bytes] | None = None  # a file that is waiting for the saver
        self.save_first = False  # whatever is unsaved goes before the next picture

    def load(self, name: str, parse: "Callable[[Any], T]", upgrade: bool = False) -> "T | None":
        """With `upgrade`, `parse` is given the newest layout, whichever the file is in."""
        try:
            if name not in self.files.names():
                return None
            newest = FILES.get(kind_of_file(name), (FORMAT_VERSION,))[0]
            version, data = _decode(self.files.read(name, _LARGEST_FILE), newest)
            if data is None:
                return None
            return parse(_up_to_date(name, version, data) if upgrade else data)
        except MemoryError:  # no fault of the file's, so it stays as it is
            raise
        except Exception as error:  # whatever a file holds, the box must start
            problem = ABOUT_A_FILE[0 if isinstance(error, NewerFormatError) else 1]
            self.notices.append(problem.format(name))
            self.notices.append(phrase("Kept aside. Starting fresh"))
            self.set_aside(name)
            return None

    def names(self) -> list[str]:
        try:
            return self.files.names()
        except OSError:
            return []

    def save(self, name: str, data: object) -> None:
        self.write(name, encode(data))

    def keep(self, name: str, raw: bytes) -> None:
        """Has that file saved before the next picture, which may show an answer as in."""
        self.kept, self.save_first = (name, raw), True

    def write(self, name: str, raw: bytes) -> None:
        self.may_have_erased = True
        for _ in self.writing(name, raw):
            pass

    def writing(self, name: str, raw: bytes) -> "Iterator[None]":
        """Rests between its two steps, as each may cost an erase."""
        try:
            if name in self._protected:
                raise OSError
            self.files.write(name + ".tmp", raw)
            yield
            self.files.rename(name + ".tmp", name)
        except OSError:
            if not self._has_failed:
                self.notices.append(phrase("Cannot save, but play on"))
            self._has_failed = True

    def set_aside(self, name: str) -> None:
        try:
            taken = self.files.names()
            copies = [f"{name}.kept{number + 1}" for number in range(_KEPT_COPIES)]
            free = [copy for copy in copies if copy not in taken]
            if name in taken:
                self.files.rename(name, free[0] if free else copies[-1])
        except OSError:
            self._protected.add(name)
