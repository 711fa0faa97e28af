"""`make bench`: prints the tables in docs/performance.md, and names any target missed."""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from .. import budgets
from ..emulator.parts import MissingPartError
from ..emulator.pico import freshly_installed
from . import measures
from .table import Load
from .tapping import tapping

_BASELINES = {"sleep_loop": "a sleep loop", "timer": "a `machine.Timer`"}
_LOADS = {
    "132 BPM": Load(132),
    "300 BPM, slow flash": Load(300, miss_cycles=110),
    "132 BPM, dealt": Load(132, dealt=True),
    "300 BPM, crowded cards, Pico W": Load(300, dealt=True, own_deck=True, small_heap=True),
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
        "Installing on the emulated Pico, then measuring. This takes about 20 minutes.",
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
            for name in _BASELINES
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
    missed = _print_timing(games, baselines, [run.result() for run in slow])
    missed += _print_sizes(
        [run.result() for run in boots], heap.result(), [run.result() for run in largest], long_game
    )
    missed += _print_rematches(rematches.result())
    print(f"\nMissed: {'; '.join(missed)}" if missed else "\nEvery target is met.")


def _usual_run(flash: bytes, load: Load, share: int) -> measures.Figures:
    if load.tapping:
        return tapping(flash, load, _RHYTHMS)
    return measures.game(flash, load, _ROUNDS // share)


def _slow_run(flash: bytes, load: Load) -> measures.Figures:
    if load.tapping:
        return tapping(flash, load._replace(erase_ms=measures.SLOWEST_ERASE_MS), _RHYTHMS)
    return measures.slow_erases(flash, load, _SLOW_ROUNDS)


def _row(
    name: str, target: str, values: Sequence[float | None], form: str, met: bool = True
) -> list[str]:
    cells = ["" if value is None else format(value, form) for value in values]
    print(f"| {name} | {target} | {' | '.join(cells)} |")
    return [] if met else [name]


def _print_timing(
    games: list[measures.Figures],
    baselines: dict[str, measures.Figures],
    slow: list[measures.Figures],
) -> list[str]:
    def at_most(
        name: str, key: str, limit: float, form: str, runs: list[measures.Figures] = games
    ) -> list[str]:
        met = all(abs(run.get(key, 0)) <= limit for run in runs)
        return _row(name, format(limit, form), [run.get(key) for run in runs], form, met)

    print(f"| Figure | Target | {' | '.join(_LOADS)} |\n|{'---|' * (len(_LOADS) + 2)}")
    missed = at_most("Worst distance from the grid, us", "worst_us", budgets.WORST_BEAT_US, ".0f")
    for name, label in _BASELINES.items():
        _row(f"The same for {label}", "", [baselines[name]["worst_us"]], ",.0f")
    missed += at_most("Drift, parts per million", "drift_ppm", budgets.DRIFT_PPM, "z.2f")
    missed += at_most("LED from its beat, ms", "led_ms", budgets.LED_FROM_BEAT_MS, ".2f")
    missed += at_most("Beats dropped", "dropped", budgets.DROPPED_BEATS, ".0f")
    missed += at_most(
        "Most that a tone ran over, ms", "overrun_ms", budgets.TONE_OVERRUN_MS, "z.1f"
    )
    for name, key, limit, form in (
        ("With 400 ms erases: beats dropped", "dropped", budgets.DROPPED_BEATS, ".0f"),
        ("Worst distance from the grid, us", "worst_us", budgets.WORST_BEAT_US, ".0f"),
        ("Most that a tone ran over, ms", "overrun_ms", budgets.TONE_OVERRUN_MS, "z.1f"),
    ):
        missed += at_most(name, key, limit, form, slow)
    _row("Erases in that run", "", [run["erases"] for run in slow], ".0f")
    limits = (budgets.PRESS_TO_SCREEN_MS, budgets.DEALT_PRESS_TO_SCREEN_MS)
    presses = [game["press_p95_ms"] for game in games]
    missed += _row(
        "Seat press to finished screen, 95th percentile, ms",
        "{}; dealt, {}".format(*limits),
        presses,
        ".0f",
        all(ms <= limits[load.dealt] for ms, load in zip(presses, _LOADS.values(), strict=True)),
    )
    _row("The same, median", "", [game["press_median_ms"] for game in games], ".0f")
    _row(
        "To the winner's count, 95th percentile", "", [g.get("winner_p95_ms") for g in games], ".0f"
    )
    missed += at_most(
        "Chant word whole on the screen, furthest from its beat, ms",
        "word_ms",
        budgets.WORD_FROM_BEAT_MS,
        ".0f",
    )
    missed += at_most("Processor time outside sleep", "busy", budgets.BUSY_SHARE, ".0%")
    missed += at_most("Rhythms tapped rightly and marked wrong", "misjudged", 0, ".0f")
    missed += at_most("The same with 400 ms erases", "misjudged", 0, ".0f", slow)
    missed += at_most("Error in a seat's offset, ms", "offset_ms", budgets.TAP_OFFSET_MS, ".1f")
    _row("Beats measured", "", [game["beats"] for game in games], ".0f")
    _row("Flash erases among them", "", [game["erases"] for game in games], ".0f")
    return missed


def _print_sizes(
    boots: list[measures.Figures], heap: measures.Figures, largest: list[int], rounds: int
) -> list[str]:
    print("\n| Figure | Target | Measured |\n|---|---|---|")
    start_ms, heap_bytes = budgets.POWER_ON_MS, budgets.LIVE_HEAP_BYTES
    rows = (
        ("Power-on to first screen, new device, ms", start_ms, boots[0]["new_ms"]),
        ("The same with a saved game", start_ms, boots[0]["restored_ms"]),
        ("The same with the largest deck and saved game", start_ms, boots[1]["restored_ms"]),
        ("Live heap, six players, after 30 rounds, bytes", heap_bytes, heap["early"]),
        (f"The same after {rounds} rounds", heap_bytes, heap["late"]),
        ("The same when the box deals the largest deck", heap_bytes, largest[0]),
        ("The same when all answer too", heap_bytes, largest[1]),
    )
    return [
        miss
        for name, limit, value in rows
        for miss in _row(name, f"{limit:,}", [value], ",.0f", value <= limit)
    ]


def _print_rematches(run: measures.Figures) -> list[str]:
    least, free, waits = budgets.SPARE_BYTES, run["free"], run["waits"]
    name = f"Free on a Pico W's heap, largest deck, least after {run['rematches']} rematches"
    missed = _row(name, f"{least:,}", [free], ",.0f", free >= least)
    return missed + _row("Those in which a save waited for room", "0", [waits], ".0f", not waits)


if __name__ == "__main__":
    main()
