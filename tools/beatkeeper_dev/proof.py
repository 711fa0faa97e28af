"""`make proof`: fallible bots play whole games, and each must end on their real piles."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import NamedTuple

from beatkeeper.rules.games import GAME_NAMES, MIN_PLAYERS, SEATS
from beatkeeper.setting_table import BY_KEY
from beatkeeper_tools.install.config_file import DeviceConfig, Value
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.bots import Bots
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

SLIP_PERCENT = 15
TABLES = list(product(GAME_NAMES, range(MIN_PLAYERS, len(SEATS) + 1), BY_KEY["pace"].words))


class Outcome(NamedTuple):
    rounds: int
    slips: Counter[str]
    fault: str


def play(
    game: str, players: int, seed: int, settings: dict[str, Value], percent: int = SLIP_PERCENT
) -> Outcome:
    files = MemoryFiles(data_files(DeviceConfig(settings), None))
    simulator = Simulator(files)
    bots, fault = Bots(simulator, game, players, seed, percent), ""
    try:
        for action in bots.play():
            simulator.do(action)
    except RuntimeError as error:  # the bots could not make sense of the screen
        fault = str(error)
    report = simulator.report()
    if report["counts"] != bots.piles() or not report["winners"]:
        fault = fault or f"the box has {report}, and the bots {bots.piles()}"
    stray = [name for name in files.names() if "." in name]  # a crash log, or a refused save
    fault = fault or ", ".join(stray + simulator.scribe.faults)
    return Outcome(
        simulator.game.match.referee.rounds if simulator.game else 0, bots.slips_made, fault
    )


def _play_nth(seed: int) -> Outcome:
    game, players, pace = TABLES[seed % len(TABLES)]
    return play(game, players, seed, {"pace": pace})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=34 * len(TABLES))
    games = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(_play_nth, range(games)))
    slips = sum((outcome.slips for outcome in outcomes), Counter[str]())
    print(f"{games:,} games, {sum(o.rounds for o in outcomes):,} rounds, {slips.total():,} slips:")
    for name, count in slips.most_common():
        print(f"  {count:7,}  {name.replace('_', ' ')}")
    faults = [
        f"seed {seed}, {TABLES[seed % len(TABLES)]}: {outcome.fault}"
        for seed, outcome in enumerate(outcomes)
        if outcome.fault
    ]
    if faults:
        sys.exit("\n".join(faults))
    print("Every game ended on the bots' real piles.")


if __name__ == "__main__":
    main()
