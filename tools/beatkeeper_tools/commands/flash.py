"""`beatkeeper flash`: install the firmware.

When code changes, main.py goes first and comes back last, so a half-copied firmware never runs.
"""

import hashlib
import math
from argparse import Namespace
from collections.abc import Iterable
from pathlib import PurePosixPath

from mpremote.transport import TransportExecError
from tqdm import tqdm

from beatkeeper import __version__
from beatkeeper.saves.layout import INLINE_BYTES

from ..common.errors import UserError
from ..install import build, last_block, ports
from ..install.connection import OLDEST_MICROPYTHON, OLDEST_TEXT, Pico, connect
from ..install.provision import DATA, files_to_install, inputs_of
from ..install.survey import PACKAGE, SET_ASIDE, Listing, Survey
from ..install.uf2.blocks import SECTOR_BYTES

_PARTIAL = f"{PACKAGE}/copying.tmp"
# How the SHA-256 of the main.py of each earlier version begins. Any other is a user's own.
_EARLIER_MAINS = ("6ba7d5f574e6ab7b", "1e0e0134411e546e", "9cac39347560536e")
_CODE_SUFFIXES = (".py", ".mpy", ".pyc", f"/{build.WORDS.name}")
_CHUNK = 1024
_BLOCK_POINTER_BYTES = 16
_FOLDER_BLOCKS = _SPARE_BLOCKS = 2


def main(arguments: Namespace) -> int:
    files = files_to_install(*inputs_of(arguments))
    with connect(arguments.port) as pico:
        print(f"Found {pico.model} at {pico.port}, with MicroPython {pico.version_text}.")
        if pico.version < OLDEST_MICROPYTHON:
            raise UserError(
                f"MicroPython {OLDEST_TEXT} or later is needed. {ports.INSTALL_MICROPYTHON}"
            )
        survey = Survey(pico)
        _clear_the_way(survey, arguments.set_aside)
        _install(pico, survey, files)
        if fault := pico.watch_start():
            raise UserError(
                f"Beatkeeper was copied but did not start: {fault}. Run: beatkeeper doctor"
            )
    print(f"Beatkeeper {__version__} is installed and running.")
    return 0


def _clear_the_way(survey: Survey, set_aside: bool) -> None:
    for path, problem, blocks in sorted(survey.obstacles(), key=lambda found: found.blocks):
        if set_aside:
            survey.set_aside(path)
        elif blocks:
            raise UserError(f"{path} on the board {problem}. {SET_ASIDE}")
        else:
            print(f"{path} on the board {problem}, though not from Beatkeeper. {SET_ASIDE}")


def _install(pico: Pico, survey: Survey, files: dict[str, bytes]) -> None:
    present = survey.root | survey.tree(PACKAGE) | survey.tree(DATA)
    main = {build.MAIN: build.main_source()}
    changed = _differing(survey, files, present)
    stale = [path for path, size in present.items() if size is not None and _is_stale(path, files)]
    doomed = stale + [path for path in changed if path.startswith(f"{PACKAGE}/")]
    code_changes = bool(set(doomed) - {_PARTIAL} or _differing(survey, main, present))
    if changed or code_changes:
        _check_space(pico, changed | main if code_changes else changed, doomed, present)
    if code_changes:
        _retire_main(pico, survey)
    _remove(pico, doomed, present)
    if last_block.at_risk(pico.model):
        _spare_the_last_block(pico, present)
    _copy(pico, survey, changed, present)
    if code_changes:
        _copy(pico, survey, main, present)
    print(f"Copied {len(changed)} files, removed {len(stale)} stale, verified {len(files) + 1}.")


def _spare_the_last_block(pico: Pico, present: Listing) -> None:
    if present.get(last_block.NAME) or last_block.reserve(pico):
        print(last_block.WARNING)
    else:
        print(
            "A file lies in the last block of this Pico 2, which copying MicroPython again would "
            "erase. Before you do that, keep any results with: beatkeeper results"
        )


def _differing(survey: Survey, files: dict[str, bytes], present: Listing) -> dict[str, bytes]:
    return {
        path: contents
        for path, contents in files.items()
        if present.get(path) != len(contents) or not _holds(survey, path, contents)
    }


def _holds(survey: Survey, path: str, contents: bytes) -> bool:
    try:
        return survey.digest(path) == hashlib.sha256(contents).hexdigest()
    except TransportExecError:  # a block of it has been erased
        return False


def _is_stale(path: str, files: dict[str, bytes]) -> bool:
    """Code in the package's own folder is ours. Nothing else is."""
    ours = path == _PARTIAL or (path.startswith(f"{PACKAGE}/") and path.endswith(_CODE_SUFFIXES))
    return ours and path not in files


def _check_space(pico: Pico, files: dict[str, bytes], doomed: list[str], present: Listing) -> None:
    def blocks(sizes: Iterable[int], each: int) -> int:
        return sum(math.ceil(size / each) for size in sizes if size > INLINE_BYTES)

    needed = blocks(map(len, files.values()), SECTOR_BYTES - _BLOCK_POINTER_BYTES)
    needed += _FOLDER_BLOCKS * len({PACKAGE, DATA} - present.keys()) + _SPARE_BLOCKS
    freed = blocks((present.get(path) or 0 for path in doomed), SECTOR_BYTES)
    try:
        lacking = needed - freed - pico.transport.eval("os.statvfs('/')[3]")
    except TransportExecError:  # nothing can be counted until a damaged file has been removed
        return
    if lacking > 0:
        raise UserError(
            f"the Pico's flash is too full, by {lacking * SECTOR_BYTES // 1024} KB, so nothing was "
            "changed. See its files with `mpremote ls`, and remove some with `mpremote rm :NAME`."
        )


def _retire_main(pico: Pico, survey: Survey) -> None:
    current = pico.read(build.MAIN)
    if current is None:
        return
    if current == build.main_source() or hashlib.sha256(current).hexdigest()[:16] in _EARLIER_MAINS:
        pico.transport.fs_rmfile(build.MAIN)
    else:
        survey.set_aside(build.MAIN)


def _remove(pico: Pico, doomed: list[str], present: Listing) -> None:
    """With the folders that this leaves empty, as each takes 8 KB."""
    gone = set(doomed)
    for path in sorted(present, reverse=True):  # a folder comes after what is in it
        if path in gone:
            pico.transport.fs_rmfile(path)
        elif present[path] is None and path != PACKAGE:
            inside = {other for other in present if other.startswith(f"{path}/")}
            if inside and inside <= gone:
                pico.transport.fs_rmdir(path)
                gone.add(path)


def _copy(pico: Pico, survey: Survey, files: dict[str, bytes], present: Listing) -> None:
    folders = {str(PurePosixPath(path).parent) for path in files}
    for folder in sorted(folders - {".", *present}):
        pico.transport.fs_mkdir(folder)
    for path, contents in files.items():
        with tqdm(
            total=len(contents), desc=path, unit="B", unit_scale=True, leave=False, disable=None
        ) as bar:
            pico.transport.fs_writefile(
                _PARTIAL, contents, _CHUNK, lambda written, _: bar.update(written - bar.n)
            )
        if not _holds(survey, _PARTIAL, contents):
            raise UserError(f"{path} did not arrive whole. Try again, with another cable.")
        pico.transport.exec(f"os.rename({_PARTIAL!r}, {path!r})")
        print(f"  {path}")
