"""A box at the end of Web Serial. The commands' own code runs on it, through mpremote.

That code waits for the box, so the page calls `visit` in a way that lets it be suspended.
"""

import base64
import json
import time
from collections.abc import Callable
from errno import EIO
from pathlib import Path
from typing import Any, Protocol

from mpremote.transport import TransportExecError
from mpremote.transport_serial import SerialTransport

from beatkeeper import __version__
from beatkeeper.saves import storage

from ...box import installing, restoring
from ...box.box_data import put_saved, saved_on, to_back_up
from ...box.pico import SILENCE_SECONDS, BoxError, Pico, session
from ...box.survey import Survey, version_on
from ...common.errors import UserError
from ...common.language import speaking, tr
from ...install.backup_file import read_backup, zipped
from ...install.data_files import DATA

_LOOK_SECONDS = 0.004  # Pyodide spins through a shorter sleep, which starves the port


class Page(Protocol):
    """A `BoxPage` of types.d.ts. Bytes cross as Latin-1."""

    def send(self, text: str) -> None: ...

    def take(self) -> str | None: ...

    def act(self, box: str) -> object: ...

    def download(self, name: str, contents: str) -> object: ...

    def show_progress(self, words: str) -> None: ...


class _Line:
    """As much of pyserial's port as mpremote uses."""

    def __init__(self, page: Page) -> None:
        self._page, self._heard = page, b""

    def write(self, data: bytes) -> None:
        self._page.send(data.decode("latin-1"))

    def inWaiting(self) -> int:  # noqa: N802
        return len(self._heard) or self._listen()

    def read(self, size: int) -> bytes:
        deadline = time.monotonic() + SILENCE_SECONDS
        while len(self._heard) < size and self._listen() < size and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)
        data, self._heard = self._heard[:size], self._heard[size:]
        return data

    def _listen(self) -> int:
        if (text := self._page.take()) is None:
            raise OSError(EIO, "unplugged")
        self._heard += text.encode("latin-1")
        return len(self._heard)


class _Transport(SerialTransport):  # type: ignore[misc]
    def __init__(self, page: Page) -> None:
        self.serial = _Line(page)
        self.in_raw_repl, self.use_raw_paste, self.mounted, self.is_pty = False, True, False, False


class _Visit:
    """An `Operator`, with a method for each job."""

    def __init__(self, page: Page, wait: Callable[[object], Any], fields: dict[str, Any]) -> None:
        self._page, self._wait, self._fields = page, wait, fields
        self.said: list[str] = []
        self.problems: list[str] = []

    def say(self, words: str) -> None:
        self.said.append(words)

    def warn(self, words: str) -> None:
        self.problems.append(words[0].upper() + words[1:])

    def show_progress(self, path: str, done: int, size: int) -> None:
        self._page.show_progress(
            tr("Copying {0}: {1}%. Keep it plugged in…", path, 100 * done // size)
        )

    def keep(self, board_id: str, files: dict[str, bytes]) -> None:
        name = f"beatkeeper-box-{self._fields['today']}-{board_id}.zip"
        self._wait(self._page.download(name, base64.b64encode(zipped(files)).decode()))
        self.say(tr("What the box had saved is among your downloads, as {}.", name))

    def install(self, pico: Pico) -> None:
        survey = Survey(pico)
        installing.prepare(pico, survey, set_aside=True)
        if pico.has_the_radios_image:
            raise BoxError(
                tr(
                    "this Pico W has too little memory with its own MicroPython. Drag the "
                    "release's file for a new Pico W onto it, and then restore any backup."
                )
            )
        firmware = json.loads(self._fields["firmware"])
        installing.install(pico, survey, {path: bytes.fromhex(it) for path, it in firmware.items()})
        self.say(tr("Beatkeeper {} is installed and running. You can unplug it.", __version__))

    def back_up(self, pico: Pico) -> None:
        self.keep(pico.unique_id(), to_back_up(pico))

    def restore(self, pico: Pico) -> None:
        restoring.restore(pico, read_backup(Path(self._fields["file"])))
        self.say(tr("The box now has the backup, and is running. You can unplug it."))

    def give_lesson(self, pico: Pico) -> None:
        survey, config = Survey(pico), pico.read(f"{DATA}/{storage.CONFIG}")
        self._exchange(pico, survey, {} if config is None else {storage.CONFIG: config})

    def fetch_results(self, pico: Pico) -> None:
        survey = Survey(pico)
        self._exchange(pico, survey, saved_on(pico, survey))

    def _exchange(self, pico: Pico, survey: Survey, files: dict[str, bytes]) -> None:
        """The desk's action is shown those files, and says which to write."""
        if not version_on(pico):
            raise BoxError(
                tr("Beatkeeper is not installed on this board. Install it under Hand out.")
            )
        box = {
            "files": {name: raw.hex() for name, raw in files.items()},
            "settings": _keys_on(pico),
        }
        for name, text in json.loads(self._wait(self._page.act(json.dumps(box)))).items():
            put_saved(pico, survey, name, bytes.fromhex(text))
        pico.require_start()


def visit(page: Page, wait: Callable[[object], Any], job: str, given: str) -> str:
    """`wait` gives the value of one of the page's promises. Returns what there is to say."""
    fields = json.loads(given)
    desk = _Visit(page, wait, fields)
    with speaking(fields["spoken"]):
        try:
            with session("USB", _Transport(page), desk) as pico:
                getattr(desk, job)(pico)
        except UserError as error:
            desk.warn(error.words if isinstance(error, BoxError) else str(error))
    return json.dumps({"said": desk.said, "problems": desk.problems})


def _keys_on(pico: Pico) -> list[str]:
    """Those of its settings. One that is too old for any lesson has none."""
    try:
        pico.transport.exec("from beatkeeper.setting_table import TABLE")
    except TransportExecError:
        return []
    return list(pico.transport.eval("[each.key for each in TABLE]"))
