"""`beatkeeper demo`: bots play a whole game."""

import json
import secrets
import sys
from argparse import Namespace

from beatkeeper.setting_table import BY_KEY

from ..install.data_files import data_files
from ..install.provision import inputs_of, require_rhythm_game
from ..sim.bots import Bots
from ..sim.memory import MemoryFiles
from ..sim.simulator import Simulator
from .run import perform

_BOTS_NEED = {"counting": True, "device_deals": False, "all_answer": False, "part_1": "auto"}
_BOTS_NEED |= {"language": "en"}
_BOTS_HABITS = "The bots hold real cards, read English and report each round"


def main(arguments: Namespace) -> int:
    simulator, bots = seat_bots(arguments)
    perform(simulator, bots.play(), arguments)
    slips = bots.slips_made.total()
    if arguments.json:
        print(json.dumps(simulator.report() | {"piles": bots.piles(), "slips": slips}))
    else:
        print("The bots count their real piles: " + ", ".join(map(str, bots.piles().values())))
        if slips:
            print(f"Slips on the way: {slips}")
    return 0


def seat_bots(arguments: Namespace) -> tuple[Simulator, Bots]:
    config, deck = inputs_of(arguments)
    settings = config.settings if config else {}
    game = arguments.game or str(settings.get("game", BY_KEY["game"].default))
    require_rhythm_game(game, deck)
    if config and config.locked:  # a class's box does not let TIE choose
        settings["game"] = game
    for key, needed in _BOTS_NEED.items():
        if settings.pop(key, needed) != needed:
            print(f"{_BOTS_HABITS}, so {key} is ignored.", file=sys.stderr)
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    if arguments.seed is None and not arguments.json:
        print(f"To see this game again: --seed {seed}")
    simulator = Simulator(MemoryFiles(data_files(config, deck)))
    return simulator, Bots(simulator, game, arguments.players, seed, arguments.slips)
