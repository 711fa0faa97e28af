"""What is on a board, and what of it is in Beatkeeper's way.

Each command handles a fixed number of files, since mpremote gives up on one after ten seconds.
"""

import hashlib
import re
from collections.abc import Iterator
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from mpremote.transport import TransportExecError

from ..common.language import tr
from ..install import firmware
from ..install.data_files import DATA
from .pico import BoxError, Pico

PACKAGE = firmware.PACKAGE.name
SET_ASIDE = "To rename it, run: beatkeeper flash --set-aside"
PARTIAL = f"{PACKAGE}/copying.tmp"

# How the SHA-256 of the main.py of each earlier version begins. Any other is a user's own.
_EARLIER_MAINS = ("6ba7d5f574e6ab7b", "1e0e0134411e546e", "9cac39347560536e")
_CODE_SUFFIXES = (".py", ".mpy", ".pyc", f"/{firmware.WORDS.name}")
_BOOT = "boot.py"
_BUILT_IN = re.compile("binascii|collections|errno|hashlib|io|json|machine|os|select|time")
_FOLDER = 0x4000

_HELPERS = """
import sys
sys.path[:] = ['.frozen']
sys.modules.clear()
import os, hashlib, binascii
os.chdir('/')
def some(entries):
    return [entry for _, entry in zip(range(16), entries)]
def digest(path):
    sha = hashlib.sha256()
    with open(path, 'rb') as file:
        while piece := file.read(2048):
            sha.update(piece)
    return binascii.hexlify(sha.digest()).decode()
"""

Listing = dict[str, int | None]  # sizes by path; None for a folder


class Obstacle(NamedTuple):
    path: str
    problem: str
    blocks: bool  # otherwise it only harms other programs, and older firmware


def is_our_code(path: str) -> bool:
    """Code in the package's own folder is ours. Nothing else is."""
    return path == PARTIAL or (path.startswith(f"{PACKAGE}/") and path.endswith(_CODE_SUFFIXES))


def is_our_main(main: bytes) -> bool:
    return main == firmware.main_source() or hashlib.sha256(main).hexdigest()[:16] in _EARLIER_MAINS


def version_on(pico: Pico) -> str:
    """Beatkeeper's, or "" if it is missing or damaged. It needs a `Survey` first."""
    try:
        pico.transport.exec("sys.path.append('/')\ntry: import beatkeeper\nfinally: sys.path.pop()")
        return str(pico.transport.eval("beatkeeper.__version__"))
    except TransportExecError:
        return ""


class Survey:
    def __init__(self, pico: Pico) -> None:
        self._pico = pico
        pico.transport.exec(_HELPERS)
        self.root = self.listing("")

    def listing(self, folder: str) -> Listing:
        transport, found = self._pico.transport, {}
        transport.exec(f"entries = os.ilistdir({'/' + folder!r})")
        while entries := transport.eval("some(entries)"):
            for name, kind, _, size in entries:
                found[str(PurePosixPath(folder, name))] = None if kind == _FOLDER else size
        return found

    def tree(self, folder: str) -> Listing:
        """Everything under a folder of the root; nothing if there is no such folder."""
        found: Listing = {}
        waiting = [folder] if self._is_folder(folder) else []
        while waiting:
            listing = self.listing(waiting.pop())
            waiting += [path for path, size in listing.items() if size is None]
            found |= listing
        return found

    def inside(self, folder: str) -> Listing:
        """The same, but for what is in further folders."""
        return self.listing(folder) if self._is_folder(folder) else {}

    def holds(self, path: str, contents: bytes) -> bool:
        try:
            digest = self._pico.transport.eval(f"digest({path!r})")
        except TransportExecError:  # a block of it has been erased
            return False
        return bool(digest == hashlib.sha256(contents).hexdigest())

    def require_whole(self, path: str, contents: bytes) -> None:
        if not self.holds(path, contents):
            raise BoxError(tr("a file did not arrive whole. Try again, with another cable."))

    def obstacles(self) -> Iterator[Obstacle]:
        if self._pico.boot_hangs:
            yield Obstacle(_BOOT, "does not finish, so nothing after it starts", True)
        for name in (PACKAGE, DATA):
            if name in self.root and not self._is_folder(name):
                yield Obstacle(name, "is a file, where Beatkeeper needs a folder", True)
        if self._is_folder(firmware.MAIN):
            yield Obstacle(firmware.MAIN, "is a folder, where Beatkeeper needs a file", True)
        library = self.inside("lib")
        for path, size in (self.root | library).items():
            found = PurePosixPath(path)
            importable = found.suffix in ([""] if size is None else [".py", ".mpy"])
            if importable and _BUILT_IN.fullmatch(found.stem):
                yield Obstacle(path, f"hides MicroPython's own {found.stem} module", False)

    def set_aside(self, path: str) -> None:
        old = PurePosixPath(path)
        names = (str(old.with_stem(f"{old.stem}.before-beatkeeper-{n}")) for n in count(1))
        new = next(name for name in names if not self._pico.transport.fs_exists(name))
        self._pico.transport.exec(f"os.rename({path!r}, {new!r})")
        if path in self.root:
            self.root[new] = self.root.pop(path)
        self._pico.operator.say(
            tr("The {0} that was on the board is kept there as {1}.", path, new)
        )

    def _is_folder(self, name: str) -> bool:
        return name in self.root and self.root[name] is None
