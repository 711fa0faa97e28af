"""The data folder of a simulated board that remembers between runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import filelock

from beatkeeper.saves.storage import CONFIG, DECK

from ..common.cache import data_folder
from ..common.errors import UserError
from ..common.textfile import read_bytes
from ..install.backup_file import read_backup
from ..install.data_files import is_saved
from .memory import MemoryFiles

_MOST_KB = 256  # more than any file of the firmware's
_WHAT_TO_GIVE = "Give a backup, or the folder that `sim --data` was given."


def default_folder() -> Path:
    return data_folder() / "sim"


def named_folder(data: Path | Literal[True]) -> Path:
    """`--data` with no name after it is True."""
    return default_folder() if data is True else data


def is_a_backup(data: Path) -> bool:
    return data.is_file() or (data.suffix.lower() == ".zip" and not data.exists())


def saved_files(folder: Path) -> dict[str, bytes]:
    """A copy of those in a folder or a backup, by name."""
    if is_a_backup(folder):
        return read_backup(folder)
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}. {_WHAT_TO_GIVE}")
    paths = [path for path in folder.glob("*") if is_saved(path.name)]
    return {path.name: read_bytes(path, _MOST_KB) for path in paths}


def saved_box(folder: Path) -> dict[str, bytes]:
    """The same, for a box to start from. An empty folder is a new box's."""
    saved = saved_files(folder)
    if not saved and any(folder.glob("[!.]*")):
        raise UserError(f"{folder} holds no saved files. {_WHAT_TO_GIVE}")
    return saved


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Two simulators would each save over the other's game."""
    others = "another folder with --data, or use --fresh."
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / ".lock").acquire(blocking=False)
    except filelock.Timeout:
        raise UserError(f"another simulator is using {folder}. Close it, give {others}") from None
    except OSError as error:
        raise UserError(f"cannot save in {folder}: {error.strerror}. Give {others}") from None
    with lock:
        yield


class FolderFiles:
    """A config and a deck come from the command line, so they hold for this run only."""

    def __init__(self, folder: Path, installed: dict[str, bytes]) -> None:
        self._folder = folder
        self._installed = MemoryFiles(installed)

    def names(self) -> list[str]:
        saved = os.listdir(self._folder) if self._folder.is_dir() else []
        return self._installed.names() + [name for name in saved if name not in (CONFIG, DECK)]

    def read(self, name: str, limit: int) -> bytes:
        if name in self._installed.contents:
            return self._installed.read(name, limit)
        with (self._folder / name).open("rb") as file:
            return file.read(limit)

    def write(self, name: str, data: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        (self._folder / name).write_bytes(data)

    def append(self, name: str, data: bytes) -> None:
        with (self._folder / name).open("ab") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        (self._folder / old).replace(self._folder / new)
