"""`beatkeeper flash`: install the firmware.

main.py goes first and comes back last, so a half-copied firmware never runs.
"""

import ast
import errno
import hashlib
from argparse import Namespace
from itertools import count
from pathlib import PurePosixPath

from tqdm import tqdm

from beatkeeper import __version__, storage

from .. import build, ports
from ..connection import OLDEST_MICROPYTHON, Pico, connect
from ..errors import UserError
from ..provision import data_files, read_inputs

_PACKAGE = build.PACKAGE.name
_DATA = storage.FOLDER.lstrip("/")
_PARTIAL = f"{_PACKAGE}/copying.tmp"
_OUR_MAIN_MARK = b"from beatkeeper.supervisor import"
_CODE_SUFFIXES = (".py", ".mpy", ".pyc")
_CHUNK = 1024

# Runs on the board, which may lack the memory for one long answer. A folder's digest is None.
_SURVEY = """
import os, hashlib, binascii
os.chdir('/')
def survey(paths):
    for path in paths:
        try:
            folder = os.stat(path)[0] & 0x4000
        except OSError:
            continue
        if folder:
            print((path, None))
            survey([path + '/' + name for name in os.listdir(path)])
        else:
            digest = hashlib.sha256()
            with open(path, 'rb') as file:
                while piece := file.read(512):
                    digest.update(piece)
            print((path, binascii.hexlify(digest.digest()).decode()))
"""


def main(arguments: Namespace) -> int:
    data = data_files(*read_inputs(arguments.config, arguments.deck))
    files = build.compile_package()
    files |= {f"{_DATA}/{name}": contents for name, contents in data.items()}
    with connect(arguments.port) as pico:
        print(f"Found {pico.model} at {pico.port}, with MicroPython {pico.version_text}.")
        if pico.version < OLDEST_MICROPYTHON:
            oldest = ".".join(map(str, OLDEST_MICROPYTHON))
            raise UserError(f"MicroPython {oldest} or later is needed. {ports.INSTALL_MICROPYTHON}")
        try:
            _install(pico, files, build.main_source())
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            raise UserError("the Pico's flash is full. Remove some files: mpremote ls") from None
    print(f"Beatkeeper {__version__} is installed and starting.")
    return 0


def _install(pico: Pico, files: dict[str, bytes], main_source: bytes) -> None:
    transport = pico.transport
    transport.exec(_SURVEY)
    present = _survey(pico)
    changed = _differing(files, present)
    stale = [path for path, digest in present.items() if digest and _is_stale(path, files)]
    if changed or stale or _differing({build.MAIN: main_source}, present):
        _retire_main(pico)
        for path in stale:
            transport.fs_rmfile(path)
        _copy(pico, changed, present)
        _verify(pico, files)
        _copy(pico, {build.MAIN: main_source}, present)
        _verify(pico, {build.MAIN: main_source})
    print(f"Copied {len(changed)} files, removed {len(stale)} stale, verified {len(files) + 1}.")


def _survey(pico: Pico) -> dict[str, str | None]:
    answer = pico.transport.exec(f"survey({[_PACKAGE, _DATA, build.MAIN]})")
    return dict(ast.literal_eval(line.decode()) for line in answer.splitlines())


def _differing(files: dict[str, bytes], present: dict[str, str | None]) -> dict[str, bytes]:
    return {
        path: contents
        for path, contents in files.items()
        if present.get(path) != hashlib.sha256(contents).hexdigest()
    }


def _is_stale(path: str, files: dict[str, bytes]) -> bool:
    """Code in the package's own folder is ours. Nothing else is."""
    ours = path == _PARTIAL or (path.startswith(f"{_PACKAGE}/") and path.endswith(_CODE_SUFFIXES))
    return ours and path not in files


def _retire_main(pico: Pico) -> None:
    current = pico.read(build.MAIN)
    if current is None:
        return
    if _OUR_MAIN_MARK in current:
        pico.transport.fs_rmfile(build.MAIN)
        return
    names = (f"main.before-beatkeeper-{number}.py" for number in count(1))
    backup = next(name for name in names if not pico.transport.fs_exists(name))
    pico.transport.exec(f"os.rename({build.MAIN!r}, {backup!r})")
    print(f"The main.py that was on the board is kept there as {backup}.")


def _copy(pico: Pico, files: dict[str, bytes], present: dict[str, str | None]) -> None:
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents}
    for folder in sorted(folders - {".", *present}):
        pico.transport.fs_mkdir(folder)
    size = sum(map(len, files.values()))
    with tqdm(
        total=size, desc="Copying", unit="B", unit_scale=True, leave=False, disable=None
    ) as bar:
        for path, contents in files.items():
            if path.endswith(".mpy"):  # it cannot run half-copied, and renames slow every import
                pico.transport.fs_writefile(path, contents, chunk_size=_CHUNK)
            else:
                pico.transport.fs_writefile(_PARTIAL, contents, chunk_size=_CHUNK)
                pico.transport.exec(f"os.rename({_PARTIAL!r}, {path!r})")
            bar.update(len(contents))
            if bar.disable:
                print(f"  {path}")


def _verify(pico: Pico, files: dict[str, bytes]) -> None:
    wrong = _differing(files, _survey(pico))
    if wrong:
        raise UserError(f"{min(wrong)} did not arrive whole. Try again, with another cable.")
