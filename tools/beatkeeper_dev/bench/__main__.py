"""`make bench`: prints the box's tables in docs/performance.md, with each miss in bold."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from ..emulator.parts import IMAGES, USUAL_VERSION, MissingPartError, installed_flash
from . import measures, report, tour
from .margins import margins
from .table import SIXTEENTHS, Load
from .tapping import tapping

_LOADS = {
    "Real cards, 132 BPM": Load(132),
    "Real cards, 300 BPM, slow flash": Load(300, miss_cycles=110),
    "Dealt, 132 BPM": Load(132, dealt=True),
    "Largest deck, 300 BPM": Load(300, dealt=True, own_deck=True),
    "The same, all answer": Load(300, dealt=True, own_deck=True, all_answer=True),
    "Six tap sixteenths": Load(80, tapping=SIXTEENTHS),
}
_ROUNDS, _SLOW_ROUNDS, _RHYTHMS = 42, 12, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a third as long, for tuning")
    parser.add_argument("--only", choices=("play", "margins"), help="half of the tables")
    arguments = parser.parse_args()
    print("Measuring on the emulated Pico. All of it takes about half an hour.", file=sys.stderr)
    try:
        flashes = {version: installed_flash(version) for version in IMAGES}
    except MissingPartError as error:
        sys.exit(f"bench: {error}")
    if arguments.only != "margins":
        _play(flashes[USUAL_VERSION], 3 if arguments.quick else 1)
    if arguments.only != "play":
        _margins(flashes, tour.ORDERS[:1] if arguments.quick else tour.ORDERS)


def _play(flash: bytes, share: int) -> None:
    with ProcessPoolExecutor() as pool:
        runs = [pool.submit(_usual_run, flash, load, share) for load in _LOADS.values()]
        others = {
            name: pool.submit(measures.baseline, flash, name, 132, 6 * _ROUNDS // share)
            for name in report.BASELINES
        }
        slow = [pool.submit(_slow_run, flash, load) for load in _LOADS.values()]
        boots = [
            pool.submit(
                measures.power_on, flash, Load(132, dealt=most, own_deck=most, all_answer=most)
            )
            for most in (False, True)
        ]
        heap = pool.submit(measures.heap, flash, 300 // share)
    games = [run.result() for run in runs]
    baselines = {name: run.result() for name, run in others.items()}
    report.print_beat(games, [run.result() for run in slow], baselines)
    report.print_screen(_LOADS, games)
    report.print_start(*(run.result() for run in boots))
    report.print_heap(heap.result(), 300 // share)


def _margins(flashes: dict[str, bytes], orders: list[list[str]]) -> None:
    with ProcessPoolExecutor() as pool:
        runs = {
            version: [pool.submit(margins, flash, order) for order in orders]
            for version, flash in flashes.items()
        }
    report.print_margins({version: [run.result() for run in runs[version]] for version in runs})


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
