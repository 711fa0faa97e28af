"""A box at the end of Web Serial, by MicroPython's raw REPL. mpremote cannot wait in a page."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from beatkeeper.hardware.board import FOLDER
from beatkeeper.saves import storage

from ...common.errors import UserError
from ...common.language import spoken, tr
from ...install.data_files import is_saved

_ANSWER_S, _START_S = 15, 30
_CHUNK, _CHUNK_S = 256, 0.01  # the raw REPL has no flow control
_BANNER, _END = "raw REPL; CTRL-B to exit\r\n>", "\x04"
_SURVEY = f"""\
import os, json, beatkeeper
try:
    from beatkeeper.setting_table import TABLE
except ImportError:  # it is too old for any lesson, but its results can be fetched
    TABLE = ()
try:
    names = os.listdir({FOLDER!r})
except OSError:
    os.mkdir({FOLDER!r})
    names = []
print(json.dumps([names, [each.key for each in TABLE]]))
"""
_READ = """\
with open({path!r}, 'rb') as f:
    while piece := f.read(2048): print(piece.hex(), end='')
"""


class Port(Protocol):
    def write(self, text: str) -> Awaitable[None]: ...

    def read(self) -> Awaitable[str]:
        """Whatever has come, or "" after a moment."""


async def visit(
    port: Port, all_files: bool, act: Callable[[str], Awaitable[str]], language: str = "en"
) -> str:
    """Gives `act` what is on the box, and writes the files that it returns. Returns any problem."""
    box = _RawRepl(port)
    spoken.set(language)  # for this task alone
    try:
        await box.enter()
        try:
            files = json.loads(await act(json.dumps(await _contents(box, all_files))))
            for name, text in files.items():
                await _write(box, f"{FOLDER}/{name}", text)
        except UserError:
            with suppress(UserError):
                await box.restart()
            raise
        await box.restart()
        await box.hear_it_start()
    except UserError as error:
        return str(error)
    return ""


async def _contents(box: "_RawRepl", all_files: bool) -> dict[str, object]:
    names, settings = json.loads(await box.run(_SURVEY))
    files = {}
    for name in names:
        if name == storage.CONFIG or (all_files and is_saved(name)):
            path = f"{FOLDER}/{name}"
            files[name] = await box.run(_READ.format(path=path))
    return {"files": files, "settings": settings}


async def _write(box: "_RawRepl", path: str, text: str) -> None:
    """The old file stays whole until the new one is."""
    await box.run(f"with open('{path}.tmp', 'wb') as f: f.write(bytes.fromhex('{text}'))")
    if await box.run(_READ.format(path=path + ".tmp")) != text:
        raise UserError(tr("A file was garbled on its way to the box. Try again."))
    await box.run(f"os.rename('{path}.tmp', '{path}')")


class _RawRepl:
    def __init__(self, port: Port) -> None:
        self._port, self._heard = port, ""

    async def enter(self) -> None:
        """Stops the firmware, and frees its memory with a soft reset that does not run it."""
        await self._port.write("\r\x03\x03")
        await asyncio.sleep(0.2)
        await self._port.write("\r\x01")
        await self._until(_BANNER)
        await self._port.write(_END)
        await self._until("soft reboot\r\n")
        await self._until(_BANNER)

    async def run(self, code: str) -> str:
        for start in range(0, len(code), _CHUNK):
            await self._port.write(code[start : start + _CHUNK])
            await asyncio.sleep(_CHUNK_S)
        await self._port.write(_END)
        await self._until("OK")
        printed, fault = await self._until(_END), await self._until(_END + ">")
        if "ImportError" in fault:
            raise UserError(tr("Beatkeeper is not installed on this board. See wiring.md."))
        if fault:
            raise UserError(
                tr("The box reported {}. Replug it and try again.", fault.strip().splitlines()[-1])
            )
        return printed.strip()

    async def restart(self) -> None:
        await self._port.write("\r\x02")
        await self._until(">>> ")
        await self._port.write(_END)
        await self._until("soft reboot\r\n")

    async def hear_it_start(self) -> None:
        await self._until("Beatkeeper is running.", _START_S)

    async def _until(self, ending: str, seconds: int = _ANSWER_S) -> str:
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while ending not in self._heard:
            if clock() > deadline:
                raise UserError(
                    tr("The box does not answer. Unplug it, plug it in again, and try once more.")
                )
            self._heard += await self._port.read()
        before, _, self._heard = self._heard.partition(ending)
        return before
