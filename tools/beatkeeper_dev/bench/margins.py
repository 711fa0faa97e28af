"""How much heap and stack is left on the smallest heap, while a contact makes noise."""

import re

from beatkeeper.hardware.board import FOLDER
from beatkeeper.saves.storage import CRASH_LOG

from ..emulator import filesystem
from ..emulator.pico import EmulatedPico
from ..scripts import actions_in
from . import tour
from .measures import Figures
from .table import Load, Table, configured

_LOAD = Load(300, own_deck=True, language=tour.LANGUAGE)
_NOISY_SEAT = 6
_LONGEST_SCRIPT_US = 30e6
_BLOCK_BYTES = 16
_PROBE = (
    "import micropython; l = supervisor._loader; "
    "PicoBoard.collect_garbage = l._collect_garbage = "
    "lambda *_: (gc.collect(), micropython.mem_info())"
)
_REPORT = re.compile(rb"used: \d+, free: (\d+)\s+No\..*max free sz: (\d+)")
_TROUBLE = re.compile(rb"Uncaught exception|soft reboot|Beatkeeper (?:is running|could not start)")


def margins(flash: bytes, visits: list[str]) -> Figures:
    """All in one power-on. The heap is read after each of the firmware's collections."""
    with configured(flash, _LOAD) as pico:
        table = Table(pico, _LOAD)
        pico.printed.clear()
        table.ask(_PROBE + "; 0")
        for script in tour.scripts(visits):
            if script == tour.FILL_HISTORY:
                _follow(pico, "wait 1.5s")
                pico.noisy = None
                table.fill_history()
            else:
                _follow(pico, script)
        reports = [(int(free), int(gap)) for free, gap in _REPORT.findall(pico.printed)]
        return {
            "free": min(free for free, _ in reports),
            "gap": min(blocks for _, blocks in reports) * _BLOCK_BYTES,
            "stack": pico.stack_left,
            "faults": len(_TROUBLE.findall(pico.printed)) + _has_crashed(pico),
            "collections": len(reports),
        }


def _follow(pico: EmulatedPico, script: str) -> None:
    deadline_us = pico.now_us + _LONGEST_SCRIPT_US
    for action in actions_in(script, pico):
        pico.noisy = None if _NOISY_SEAT in action[2] else _NOISY_SEAT
        pico.do(action)
        if pico.now_us > deadline_us:
            raise TimeoutError(f"the screen says {pico.text()!r} in: {script}")


def _has_crashed(pico: EmulatedPico) -> bool:
    return CRASH_LOG in filesystem.mounted(pico.flash_contents()).listdir(FOLDER)
