"""A Pico on one of this computer's serial ports, for the commands."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport
from tqdm import tqdm

from ..common.cache import data_folder
from ..common.errors import UserError
from ..install.backup_file import write_backup
from . import ports
from .pico import SILENCE_SECONDS, Pico, session


class _Terminal:
    """An `Operator`."""

    def __init__(self) -> None:
        self._bar: tqdm | None = None

    def say(self, words: str) -> None:
        print(words)

    def warn(self, words: str) -> None:
        print(f"beatkeeper: warning: {words}", file=sys.stderr)

    def show_progress(self, path: str, done: int, size: int) -> None:
        if self._bar is None:
            self._bar = tqdm(
                total=size, desc=path, unit="B", unit_scale=True, leave=False, disable=None
            )
        self._bar.update(done - self._bar.n)
        if done == size:
            self.end_progress()
            print(f"  {path}")

    def end_progress(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None

    def keep(self, board_id: str, files: dict[str, bytes]) -> None:
        path = dated_path(board_id)
        write_backup(path, files)
        print(f"What the box had saved is kept in {path}")


@contextmanager
def connect(wanted_port: str | None) -> Iterator[Pico]:
    port, terminal = ports.resolve(wanted_port), _Terminal()
    try:
        transport = SerialTransport(port, timeout=SILENCE_SECONDS)
    except (TransportError, ValueError):
        raise ports.why_closed(port) from None
    try:
        with session(port, transport, terminal) as pico:
            yield pico
    finally:
        terminal.end_progress()
        with suppress(OSError):
            transport.close()


def dated_path(board_id: str) -> Path:
    """A new name in the user's own folder of backups."""
    folder = data_folder() / "backups"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"cannot keep a backup in {folder}: {error.strerror}. Check its permissions."
        ) from None
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{board_id}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(path for path in paths if not path.exists())
