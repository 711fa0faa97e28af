"""Puts a backup on a box, after keeping what that box had."""

from typing import Any

from beatkeeper import __version__
from beatkeeper.saves import storage

from ..common.language import tr
from ..record.sources import as_a_new_box
from ..sim.memory import MemoryFiles
from .box_data import keep_backup, replace_saved, saved_on
from .pico import BoxError, Pico
from .survey import Survey, version_on


def restore(pico: Pico, files: dict[str, bytes]) -> None:
    survey = Survey(pico)
    if (version := version_on(pico)) != __version__:
        has = tr("has Beatkeeper {}", version) if version else tr("has no working Beatkeeper")
        words = tr("the board {0}, so nothing was changed. First install {1}.", has, __version__)
        raise BoxError(words, "Run: beatkeeper flash")
    before = saved_on(pico, survey)
    keep_backup(pico, before)
    replace_saved(pico, survey, _with_the_wiring_of(pico, before, as_a_new_box(files)))
    pico.require_start()


def _with_the_wiring_of(
    pico: Pico, box: dict[str, bytes], files: dict[str, bytes]
) -> dict[str, bytes]:
    """A box that has been in use keeps its own pins. A new Pico takes those of the backup."""
    config, pins = _config_in(files), _config_in(box).get("pins", {})
    if pins == config.get("pins", {}):
        return files
    if not box:
        pico.operator.say(tr("It takes the backup's pins, which differ from the usual ones."))
        return files
    pico.operator.say(tr("The box keeps its own pins, which differ from the backup's."))
    blank = {"kind": storage.CONFIG, "stamp": "wiring", "settings": {}, "locked": False}
    return files | {storage.CONFIG: storage.encode(blank | config | {"pins": pins})}


def _config_in(files: dict[str, bytes]) -> dict[str, Any]:
    return storage.Store(MemoryFiles(files)).load(storage.CONFIG, dict, upgrade=True) or {}
