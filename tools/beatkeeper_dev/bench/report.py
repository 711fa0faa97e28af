"""Prints the measured figures as Markdown tables. One that misses its target is in bold."""

from .. import budgets
from .measures import Figures
from .table import Load

BASELINES = {"sleep_loop": "a loop that sleeps", "timer": "a `machine.Timer`"}


def print_beat(usual: list[Figures], slow: list[Figures], baselines: dict[str, Figures]) -> None:
    _heading("The worst of the six loads", "Target", "45 ms erases", "400 ms erases")
    for name, key, limit, form in (
        ("A beat's distance from the grid, us", "worst_us", budgets.WORST_BEAT_US, ".0f"),
        ("Drift, parts per million", "drift_ppm", budgets.DRIFT_PPM, ".2f"),
        ("Beats dropped", "dropped", budgets.DROPPED_BEATS, ".0f"),
        ("A tone runs over its end, ms", "overrun_ms", budgets.TONE_OVERRUN_MS, ".1f"),
        ("The LED's distance from its beat, ms", "led_ms", budgets.LED_FROM_BEAT_MS, ".2f"),
        ("Rhythms tapped rightly and marked wrong", "misjudged", 0, ".0f"),
        ("Error in how early or late a seat taps, ms", "offset_ms", budgets.TAP_OFFSET_MS, ".1f"),
    ):
        worst = [max(abs(run[key]) for run in runs if key in run) for runs in (usual, slow)]
        _row(name, f"{limit:g}", *(_cell(value, form, limit) for value in worst))
    for name, key in (("Beats measured in all", "beats"), ("Erases among them", "erases")):
        _row(name, "", *(_cell(sum(run[key] for run in runs)) for runs in (usual, slow)))
    for name, label in BASELINES.items():
        worst_us = baselines[name]["worst_us"]
        _row(f"For comparison, the distance with {label}, us", "", _cell(worst_us), "")


def print_screen(loads: dict[str, Load], runs: list[Figures]) -> None:
    usual, loaded = budgets.PRESS_TO_SCREEN_MS, budgets.LOADED_PRESS_TO_SCREEN_MS
    word, busy = budgets.WORD_FROM_BEAT_MS, budgets.BUSY_SHARE
    _heading("Load", "Press, median", "Press, p95", "Winner's count, p95", "Chant word", "Awake")
    _row("Target", "", f"{usual} at 132 BPM, or else {loaded}", "", f"{word}", f"{busy:.0%}")
    for (name, load), run in zip(loads.items(), runs, strict=True):
        _row(
            name,
            _cell(run["press_median_ms"]),
            _cell(run["press_p95_ms"], limit=usual if load.tempo == 132 else loaded),
            _cell(run.get("winner_p95_ms")),
            _cell(run.get("word_ms"), limit=word),
            _cell(run["busy"], ".0%", busy),
        )


def print_start(usual: Figures, largest: Figures) -> None:
    _heading("Figure", "Target", "Measured")
    _at_most("Power-on to the first screen, ms", budgets.POWER_ON_MS, usual["new_ms"])
    _at_most("The same with a saved game", budgets.POWER_ON_MS, usual["restored_ms"])
    _at_most("The same with the largest game", budgets.POWER_ON_MS, largest["restored_ms"])


def print_heap(real: Figures, rounds: int) -> None:
    _row("Heap in use after 30 rounds with real cards, bytes", "", _cell(real["early"]))
    _row(f"The same after {rounds} rounds", "", _cell(real["late"]))


def print_margins(tours: dict[str, list[Figures]]) -> None:
    _heading("The worst of the tours", "Target", *(f"MicroPython {version}" for version in tours))
    for name, key, target in (
        ("Least free heap, bytes", "free", budgets.LEAST_FREE_BYTES),
        ("The largest free block at its least, bytes", "gap", budgets.LEAST_GAP_BYTES),
        ("Least stack left, bytes", "stack", budgets.LEAST_STACK_BYTES),
    ):
        least = [min(run[key] for run in runs) for runs in tours.values()]
        _row(name, f"{target:,}", *(_marked(f"{each:,}", missed=each < target) for each in least))
    faults = [sum(run["faults"] for run in runs) for runs in tours.values()]
    _row("Restarts and faults", "0", *(_cell(each, limit=0) for each in faults))
    readings = [sum(run["collections"] for run in runs) for runs in tours.values()]
    _row("Readings of the heap in all", "", *map(_cell, readings))


def _at_most(name: str, limit: int, value: float) -> None:
    _row(name, f"{limit:,}", _cell(value, limit=limit))


def _cell(value: float | None, form: str = ",.0f", limit: float = float("inf")) -> str:
    return "" if value is None else _marked(format(value, form), missed=value > limit)


def _marked(text: str, missed: bool) -> str:
    return f"**{text}**" if missed else text


def _heading(*names: str) -> None:
    print(f"\n| {' | '.join(names)} |\n|{'---|' * len(names)}")


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")
