"""`beatkeeper restore`: puts a backup on a box, after keeping what that box had."""

from argparse import Namespace
from typing import Any

from beatkeeper import __version__
from beatkeeper.saves import storage

from ..common.errors import UserError
from ..install.backup_file import read_backup
from ..install.box_data import keep_backup, replace_saved, saved_on
from ..install.connection import connect
from ..install.survey import Survey, version_on
from ..record.sources import as_a_new_box
from ..sim.memory import MemoryFiles


def main(arguments: Namespace) -> int:
    files = read_backup(arguments.file)
    with connect(arguments.port) as pico:
        survey = Survey(pico)
        if (version := version_on(pico)) != __version__:
            has = f"has Beatkeeper {version}" if version else "has no working Beatkeeper"
            raise UserError(
                f"the board at {pico.port} {has}, so nothing was changed. "
                f"First install {__version__}, with: beatkeeper flash"
            )
        before = saved_on(pico, survey)
        keep_backup(pico, before)
        replace_saved(pico, survey, _with_the_wiring_of(before, as_a_new_box(files)))
        if fault := pico.watch_start():
            raise UserError(f"it was restored but did not start: {fault}. Run: beatkeeper doctor")
    print(f"The box now has the {len(files)} saved files of {arguments.file}, and is running.")
    return 0


def _with_the_wiring_of(box: dict[str, bytes], files: dict[str, bytes]) -> dict[str, bytes]:
    """A box that has been in use keeps its own pins. A new Pico takes those of the backup."""
    config, pins = _config_in(files), _config_in(box).get("pins", {})
    if pins == config.get("pins", {}):
        return files
    if not box:
        print("It takes the backup's pins, which differ from the usual ones.")
        return files
    print("The box keeps its own pins, which differ from the backup's.")
    blank = {"kind": storage.CONFIG, "stamp": "wiring", "settings": {}, "locked": False}
    return files | {storage.CONFIG: storage.encode(blank | config | {"pins": pins})}


def _config_in(files: dict[str, bytes]) -> dict[str, Any]:
    return storage.Store(MemoryFiles(files)).load(storage.CONFIG, dict, upgrade=True) or {}
