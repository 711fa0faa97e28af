"""The data folder of a simulated board that remembers between runs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from beatkeeper.saves.storage import CONFIG, DECK

from ..common.errors import UserError
from .memory import MemoryFiles


def default_folder() -> Path:
    return platformdirs.user_data_path("beatkeeper", appauthor=False) / "sim"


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

    def rename(self, old: str, new: str) -> None:
        (self._folder / old).replace(self._folder / new)
