"""`make bench`: prints the box's tables in docs/performance.md, with each miss in bold."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from ..emulator.parts import MissingPartError
from ..emulator.pico import freshly_installed
from . import measures, report
from .table import Load
from .tapping import tapping

_LOADS = {
    "Real cards, 132 BPM": Load(132),
    "Real cards, 300 BPM, slow flash": Load(300, miss_cycles=110),
    "Dealt, 132 BPM": Load(132, dealt=True),
    "Largest deck, 300 BPM, Pico W": Load(300, dealt=True, own_deck=True, small_heap=True),
    "The same, all answer": Load(300, dealt=True, own_deck=True, small_heap=True, all_answer=True),
    "Six tap sixteenths, Pico W": Load(80, small_heap=True, tapping=True),
}
_REMATCHES = 8
_ROUNDS, _SLOW_ROUNDS, _RHYTHMS = 42, 12, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a third as long, for tuning")
    share = 3 if parser.parse_args().quick else 1
    print(
        "Installing on the emulated Pico, then measuring. This takes about 15 minutes.",
        file=sys.stderr,
    )
    try:
        flash = freshly_installed()
    except MissingPartError as error:
        sys.exit(f"bench: {error}")
    long_game = 300 // share
    with ProcessPoolExecutor() as pool:
        heap = pool.submit(measures.heap, flash, long_game)
        largest = [pool.submit(measures.largest_heap, flash, quiz) for quiz in (False, True)]
        runs = [pool.submit(_usual_run, flash, load, share) for load in _LOADS.values()]
        others = {
            name: pool.submit(measures.baseline, flash, name, 132, 6 * _ROUNDS // share)
            for name in report.BASELINES
        }
        rematches = pool.submit(measures.rematches, flash, _REMATCHES // share)
        slow = [pool.submit(_slow_run, flash, load) for load in _LOADS.values()]
        boots = [
            pool.submit(
                measures.power_on, flash, Load(132, dealt=most, own_deck=most, all_answer=most)
            )
            for most in (False, True)
        ]
    games = [run.result() for run in runs]
    baselines = {name: run.result() for name, run in others.items()}
    report.print_beat(games, [run.result() for run in slow], baselines)
    report.print_screen(_LOADS, games)
    report.print_start(*(run.result() for run in boots))
    report.print_heap(heap.result(), long_game, [run.result() for run in largest])
    report.print_rematches(rematches.result())


def _usual_run(flash: bytes, load: Load, share: int) -> measures.Figures:
    if load.tapping:
        return tapping(flash, load, _RHYTHMS)
    return measures.game(flash, load, _ROUNDS // share)


def _slow_run(flash: bytes, load: Load) -> measures.Figures:
    if load.tapping:
        return tapping(flash, load._replace(erase_ms=measures.SLOWEST_ERASE_MS), _RHYTHMS)
    return measures.slow_erases(flash, load, _SLOW_ROUNDS)


if __name__ == "__main__":
    main()
