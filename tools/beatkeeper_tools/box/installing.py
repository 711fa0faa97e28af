"""Puts the firmware on a board.

When code changes, main.py goes first and comes back last, so a half-copied firmware never runs.
"""

import math
from collections.abc import Iterable
from functools import partial
from pathlib import PurePosixPath

from mpremote.transport import TransportExecError

from beatkeeper.saves.layout import INLINE_BYTES

from ..common.language import tr
from ..install import firmware, last_block
from ..install.data_files import DATA
from ..install.firmware import OLDEST_MICROPYTHON, OLDEST_TEXT
from ..install.uf2.blocks import SECTOR_BYTES
from .box_data import keep_backup, saved_on
from .pico import CHUNK_BYTES, INSTALL_MICROPYTHON, BoxError, Pico
from .survey import PACKAGE, PARTIAL, SET_ASIDE, Listing, Survey, is_our_code, is_our_main

_BLOCK_POINTER_BYTES = 16
_FOLDER_BLOCKS = _SPARE_BLOCKS = 2


def prepare(pico: Pico, survey: Survey, set_aside: bool) -> None:
    """Keeps a backup, and sees that nothing is in the way."""
    if pico.version < OLDEST_MICROPYTHON and not pico.has_the_radios_image:
        words = tr("MicroPython {} or later is needed, from micropython.org.", OLDEST_TEXT)
        raise BoxError(words, INSTALL_MICROPYTHON)
    keep_backup(pico, saved_on(pico, survey))
    for path, problem, blocks in sorted(survey.obstacles(), key=lambda found: found.blocks):
        if set_aside:
            survey.set_aside(path)
        elif blocks:
            raise BoxError(f"{path} on the board {problem}.", SET_ASIDE)
        else:
            print(f"{path} on the board {problem}, though not from Beatkeeper. {SET_ASIDE}")


def install(pico: Pico, survey: Survey, files: dict[str, bytes]) -> None:
    present = survey.root | survey.tree(PACKAGE) | survey.tree(DATA)
    main = {firmware.MAIN: firmware.main_source()}
    changed = _differing(survey, files, present)
    code = [path for path, size in present.items() if size is not None and is_our_code(path)]
    stale = [path for path in code if path not in files]
    doomed = stale + [path for path in changed if path.startswith(f"{PACKAGE}/")]
    code_changes = bool(set(doomed) - {PARTIAL} or _differing(survey, main, present))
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
    pico.require_start()


def _spare_the_last_block(pico: Pico, present: Listing) -> None:
    if present.get(last_block.NAME) or last_block.reserve(pico.transport):
        print(last_block.WARNING)
    else:
        pico.operator.say(
            tr(
                "A file lies in the last block of this Pico 2, which copying MicroPython again "
                "would erase. Before you do that, back the box up."
            )
        )


def _differing(survey: Survey, files: dict[str, bytes], present: Listing) -> dict[str, bytes]:
    return {
        path: contents
        for path, contents in files.items()
        if present.get(path) != len(contents) or not survey.holds(path, contents)
    }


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
        raise BoxError(
            tr(
                "the Pico's flash is too full, by {} KB, so nothing was changed. Remove some "
                "files.",
                lacking * SECTOR_BYTES // 1024,
            ),
            "See them with `mpremote ls`, and remove one with `mpremote rm :NAME`.",
        )


def _retire_main(pico: Pico, survey: Survey) -> None:
    current = pico.read(firmware.MAIN)
    if current is None:
        return
    if is_our_main(current):
        pico.transport.fs_rmfile(firmware.MAIN)
    else:
        survey.set_aside(firmware.MAIN)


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
        progress = partial(pico.operator.show_progress, path)
        pico.transport.fs_writefile(PARTIAL, contents, CHUNK_BYTES, progress)
        survey.require_whole(PARTIAL, contents)
        pico.transport.exec(f"os.rename({PARTIAL!r}, {path!r})")
