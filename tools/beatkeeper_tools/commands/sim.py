"""`beatkeeper sim`: the simulated board in real time."""

import secrets
import sys
from argparse import Namespace
from contextlib import nullcontext

from ..common.errors import UserError
from ..install.backup_file import read_backup
from ..install.config_file import DeviceConfig
from ..install.data_files import data_files
from ..install.provision import inputs_of
from ..sim import terminal, window
from ..sim.folder import FolderFiles, claimed, default_folder, is_a_backup
from ..sim.live import Live
from ..sim.memory import MemoryFiles
from ..sim.own_tools import read_tools
from ..sim.simulator import Simulator
from . import demo


def main(arguments: Namespace) -> int:
    arguments.json = arguments.png = arguments.gif = arguments.wav = None  # as `demo` reads them
    if arguments.slips and not arguments.demo:
        raise UserError("--slips is for the bots. Add --demo.")
    backup, tools = _backup(arguments), read_tools(arguments.tool)
    in_window = not arguments.terminal and window.has_display()
    if not (in_window or (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())):
        print("There is no display and no terminal to play in, so here is the demo.")
        return demo.main(arguments)
    saves = not (arguments.demo or arguments.fresh or backup)
    with claimed(arguments.data or default_folder()) if saves else nullcontext():
        live = _demo(arguments) if arguments.demo else _device(arguments, backup)
        live.simulator.board.tools.contents = tools
        try:
            if in_window:
                window.Window(live).run()
            else:
                terminal.run(live)
        finally:
            live.switch_off()
    return 0


def _backup(arguments: Namespace) -> dict[str, bytes]:
    if not (arguments.data and is_a_backup(arguments.data)):
        return {}
    if arguments.demo or arguments.fresh:
        raise UserError("--demo and --fresh start a new box. Leave them out to play a backup.")
    files = read_backup(arguments.data)
    print(f"This plays on a copy of {arguments.data}, and saves nothing.")
    return files


def _demo(arguments: Namespace) -> Live:
    simulator, bots = demo.seat_bots(arguments)
    return Live(simulator, bots.play())


def _device(arguments: Namespace, backup: dict[str, bytes]) -> Live:
    config, deck = inputs_of(arguments)
    if arguments.game:
        config = config or DeviceConfig()
        config.settings["game"] = arguments.game
    installed = data_files(config, deck)
    folder = arguments.data or default_folder()
    forgets = arguments.fresh or backup
    files = MemoryFiles(backup | installed) if forgets else FolderFiles(folder, installed)
    seed = secrets.randbits(48) if arguments.seed is None else arguments.seed
    return Live(Simulator(files, seed=seed))
