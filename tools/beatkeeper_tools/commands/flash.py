"""`beatkeeper flash`: install the firmware.

When code changes, main.py goes first and comes back last, so a half-copied firmware never runs.
"""

import math
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from mpremote.transport import TransportExecError
from tqdm import tqdm

from beatkeeper import __version__
from beatkeeper.saves.layout import INLINE_BYTES

from ..common.errors import UserError
from ..install import build, last_block, pico_w, ports
from ..install.box_data import keep_backup, saved_on
from ..install.connection import CHUNK_BYTES, OLDEST_MICROPYTHON, OLDEST_TEXT, Pico, connect
from ..install.provision import DATA, files_to_install, inputs_of
from ..install.survey import PACKAGE, PARTIAL, SET_ASIDE, Listing, Survey, is_our_code, is_our_main
from ..install.uf2.blocks import SECTOR_BYTES

_BLOCK_POINTER_BYTES = 16
_FOLDER_BLOCKS = _SPARE_BLOCKS = 2


def main(arguments: Namespace) -> int:
    files = files_to_install(*inputs_of(arguments))
    with connect(arguments.port) as pico:
        print(f"Found {pico.model} at {pico.port}, with MicroPython {pico.version_text}.")
        survey = Survey(pico)
        moving = pico_w.has_the_radios_image(pico.model)
        if pico.version < OLDEST_MICROPYTHON and not moving:
            raise UserError(
                f"MicroPython {OLDEST_TEXT} or later is needed. {ports.INSTALL_MICROPYTHON}"
            )
        keep_backup(pico, saved_on(pico, survey))
        _clear_the_way(survey, arguments.set_aside)
        if moving:
            _say_what_to_drag(pico_w.write_uf2(pico, survey, files))
            return 1
        _install(pico, survey, files)
        if fault := pico.watch_start():
            raise UserError(
                f"Beatkeeper was copied but did not start: {fault}. Run: beatkeeper doctor"
            )
    print(f"Beatkeeper {__version__} is installed and running.")
    return 0


def _say_what_to_drag(uf2: Path) -> None:
    print(f"Beatkeeper {__version__} is NOT installed yet, as this Pico W needs one more step.")
    print(pico_w.WHY)
    print("This file holds the plain Pico's MicroPython, Beatkeeper, and this box's own files:")
    print(f"  {uf2}")
    print("Now unplug this box, and hold BOOTSEL while you plug it in again. Drag that file onto")
    print("the drive that appears. If that is interrupted, drag it again.")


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


def _spare_the_last_block(pico: Pico, present: Listing) -> None:
    if present.get(last_block.NAME) or last_block.reserve(pico):
        print(last_block.WARNING)
    else:
        print(
            "A file lies in the last block of this Pico 2, which copying MicroPython again would "
            "erase. Before you do that, run: beatkeeper backup"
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
        raise UserError(
            f"the Pico's flash is too full, by {lacking * SECTOR_BYTES // 1024} KB, so nothing was "
            "changed. See its files with `mpremote ls`, and remove some with `mpremote rm :NAME`."
        )


def _retire_main(pico: Pico, survey: Survey) -> None:
    current = pico.read(build.MAIN)
    if current is None:
        return
    if is_our_main(current):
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
                PARTIAL, contents, CHUNK_BYTES, lambda written, _: bar.update(written - bar.n)
            )
        if not survey.holds(PARTIAL, contents):
            raise UserError(f"{path} did not arrive whole. Try again, with another cable.")
        pico.transport.exec(f"os.rename({PARTIAL!r}, {path!r})")
        print(f"  {path}")
