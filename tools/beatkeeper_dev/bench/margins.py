"""How much heap and stack is left on the smallest heap, while a contact makes noise."""

import re

from beatkeeper.hardware.board import FOLDER, OWN_TOOLS
from beatkeeper.needs import NEEDS
from beatkeeper.saves.storage import CRASH_LOG
from beatkeeper_tools.install.firmware import MAIN, main_source

from ..emulator import filesystem
from ..emulator.pico import EmulatedPico
from ..scripts import actions_in
from . import tour
from .measures import Figures
from .table import Load, Table, configured

_LOAD = Load(300, own_deck=True, language=tour.LANGUAGE)
_NOISY_SEAT = 6
_PRESS_MS = 150  # so that a save seldom hides one
_LONGEST_SCRIPT_US = 45e6
_BLOCK_BYTES = 16
_PROBE_THE_BOARD = (
    "import gc, micropython; board.collect_garbage = lambda: (gc.collect(), micropython.mem_info())"
)
_PROBE = f"{_PROBE_THE_BOARD}; supervisor._loader.collect_garbage = board.collect_garbage; 0"
_NEEDED_BY_NONE = NEEDS.keys() - set(b" ".join(NEEDS.values()).split()) - {b"hardware.pio_start"}
_REPORT = re.compile(rb"used: \d+, free: (\d+)\s+No\..*max free sz: (\d+)")
_TROUBLE = re.compile(rb"Uncaught exception|soft reboot|Beatkeeper (?:is running|could not start)")


def margins(flash: bytes, visits: list[str], meet_every_name: bool = False) -> Figures:
    """All in one power-on. The heap is read after each of the firmware's collections."""
    tool = {f"{OWN_TOOLS[1:]}/{tour.OWN_TOOL.name}": tour.OWN_TOOL.read_bytes()}
    with configured(filesystem.with_files(flash, tool), _LOAD) as pico:
        table = Table(pico, _LOAD)
        pico.printed.clear()
        if meet_every_name:
            _meet_every_name(pico)
        table.ask(_PROBE)
        for script in tour.scripts(visits):
            if script == tour.FILL_HISTORY:
                _follow(pico, "wait 1.5s")
                pico.noisy = None
                table.fill_history()
            else:
                _follow(pico, script)
        return _heap_figures(pico) | {
            "stack": pico.stack_left,
            "faults": len(_TROUBLE.findall(pico.printed)) + _has_crashed(pico),
            "names": int(re.findall(r"n_qstr=(\d+)", table.ask("micropython.qstr_info()"))[0]),
        }


def at_power_on(flash: bytes) -> Figures:
    """With the largest game to restore. No tour has this, as each begins with none."""
    load = _LOAD._replace(dealt=True, all_answer=True, language="en")
    with configured(flash, load) as pico:
        table = Table(pico, load)
        table.start()
        table.play_round()
        pico.run(2000)
        saved = pico.flash_contents()
    main = main_source().decode().replace("PicoBoard()\n", f"PicoBoard(); {_PROBE_THE_BOARD}\n")
    with EmulatedPico(filesystem.with_files(saved, {MAIN: main.encode()})) as pico:
        pico.do(("power-cycle", 0, []))
        pico.run(1000)
        return _heap_figures(pico) | {"faults": _has_crashed(pico)}


def _heap_figures(pico: EmulatedPico) -> Figures:
    reports = [(int(free), int(gap)) for free, gap in _REPORT.findall(pico.printed)]
    return {
        "free": min(free for free, _ in reports),
        "gap": min(blocks for _, blocks in reports) * _BLOCK_BYTES,
        "collections": len(reports),
    }


def _meet_every_name(pico: EmulatedPico) -> None:
    """MicroPython never frees a name, so this costs as much as a visit to every mode."""
    pico.interrupt()
    pico.type("f = supervisor.app.flow\r", ">>> ")
    for name in sorted(_NEEDED_BY_NONE):
        modules = f"f.device.modules_in_use() + [{name.decode()!r}]"
        pico.type(f"supervisor._loader.switch_to({modules})\r", "\n>>> ")
    pico.type("supervisor._loader.switch_to(f.device.modules_in_use()); f.home()\r", "\n>>> ")
    pico.type("supervisor.run()\r")
    pico.run(1000)


def _follow(pico: EmulatedPico, script: str) -> None:
    deadline_us = pico.now_us + _LONGEST_SCRIPT_US
    pressed: list[int] = []
    for verb, ms, buttons in actions_in(script, pico):
        pico.noisy = None if _NOISY_SEAT in buttons else _NOISY_SEAT
        pico.do((verb, max(ms, _PRESS_MS) if buttons else ms, buttons))
        pressed = list(buttons) or pressed
        if len(pressed) == 1 and tour.request_for(pressed[0]) in (pico.text() or ""):
            pico.do(("press", _PRESS_MS, [pressed.pop()]))
        if pico.now_us > deadline_us:
            raise TimeoutError(f"the screen says {pico.text()!r} in: {script}")


def _has_crashed(pico: EmulatedPico) -> bool:
    return CRASH_LOG in filesystem.mounted(pico.flash_contents()).listdir(FOLDER)
