"""`make bench-web`: prints the web page's tables in docs/performance.md. It needs Linux."""

import argparse
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from beatkeeper.hardware.buttons import PLAY, TIE
from beatkeeper.rules.games import SEATS
from beatkeeper_tools.install.provision import read_inputs
from beatkeeper_tools.web.page import page

from .. import budgets
from ..bench.table import Load, largest_deck
from ..emulator.parts import MissingPartError
from .chromium import THROTTLE, Fingers, chromium, slowed

_LOADS = {"Real cards": Load(300), "No deck, crowded cards": Load(300, dealt=True, own_deck=True)}
_BEAT_MS = 60_000 / 300
_STARTS = 10
_ROUNDS_PER_WAR = 7
_FINGER_MS = 80
_READINGS = 6


class Table:
    """Six players round a new, throttled tab, in real time."""

    def __init__(self, browser: Browser, html: Path) -> None:
        self._browser = browser
        context = browser.new_context(viewport={"width": 1366, "height": 768}, has_touch=True)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        self.tab = context.new_page()
        self._session = slowed(self.tab)
        self.tab.goto(html.as_uri())
        self.tab.wait_for_function("() => probe.firstScreen", polling=200)
        self.first_screen_ms: float = self.tab.evaluate("probe.firstScreen")
        self._fingers = Fingers(self.tab)
        self._rounds = count(1)

    def start(self) -> None:
        for button in (*SEATS, PLAY, PLAY):
            self._tap(button)
        self._await_call()
        self.take_notes()

    def play(self, minutes: float, dealt: bool = False) -> None:
        """The seats win in turn. When the box deals, it corrects them."""
        end = time.monotonic() + 60 * minutes
        while time.monotonic() < end:
            number = next(self._rounds)
            winner = SEATS[number % len(SEATS)]
            if dealt:
                self._await_call()
                self._tap(TIE)
                continue
            if number % _ROUNDS_PER_WAR == 0:
                self._await_call()
                for button in (TIE, winner, winner % len(SEATS) + 1, TIE):
                    self._tap(button)
            self._await_call()
            self._tap(winner)

    def take_notes(self) -> dict[str, Any]:
        notes: dict[str, Any] = self.tab.evaluate(
            "Object.fromEntries(['sounds', 'touches', 'steps'].map(k => [k, probe[k].splice(0)]))"
        )
        return notes

    def memory_kb(self) -> dict[str, float]:
        self.take_notes()
        self.tab.evaluate("probe.python('import gc; gc.collect()')")
        self.tab.evaluate("probe.python('import js; js.probe.heap = gc.mem_alloc()')")
        self._session.send("HeapProfiler.collectGarbage")
        processes = self._browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        tabs = [each["id"] for each in processes["processInfo"] if each["type"] == "renderer"]
        return {
            "MicroPython's live heap": self.tab.evaluate("probe.heap") / 1000,
            "WebAssembly's memory": self.tab.evaluate("probe.wasm.buffer.byteLength") / 1000,
            "JavaScript's live heap": self._session.send("Runtime.getHeapUsage")["usedSize"] / 1000,
            "The tab's whole process": max(map(_private_kb, tabs)),
        }

    def _await_call(self) -> None:
        self.tab.wait_for_function("() => words.textContent.includes('Who won?')", polling=100)

    def _tap(self, button: int) -> None:
        self._fingers.down(button)
        time.sleep(_FINGER_MS / 1000)
        self._fingers.up()
        time.sleep(2 * _FINGER_MS / 1000)


def _private_kb(process: int) -> float:
    return (
        int(re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]) * 1.024
    )


@contextmanager
def _table(html: Path) -> Iterator[Table]:
    """In a browser of its own, so that nothing has been compiled before."""
    with chromium() as browser:
        yield Table(browser, html)


def _built(load: Load, folder: Path) -> Path:
    config, deck, html = (folder / name for name in ("config.toml", "deck.csv", "page.html"))
    config.write_text(load.toml())
    deck.write_text(largest_deck())
    html.write_bytes(page(*read_inputs(config, deck if load.own_deck else None)))
    return html


def _p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def beat_figures(sounds: list[dict[str, Any]]) -> dict[str, float]:
    """In play every beat sounds. A note that follows another without a gap is no beat."""
    beats = [new for old, new in pairwise(sounds) if new["on"] and new["at"] - old["at"] > 1]
    places = [(beat["at"] - beats[0]["at"]) / _BEAT_MS for beat in beats]
    return {
        "beats": len(beats),
        "worst_ms": max(abs(place - round(place)) for place in places) * _BEAT_MS,
        "missing": round(places[-1]) + 1 - len({round(place) for place in places}),
        "late": sum(beat["at"] < beat["asked"] for beat in beats),
        "margin_ms": min(beat["at"] - beat["asked"] for beat in beats),
    }


def _timing(html: Path, load: Load, minutes: float) -> dict[str, float]:
    starts = []
    for _ in range(_STARTS):
        with _table(html) as table:
            starts.append(table.first_screen_ms)
    with _table(html) as table:
        table.start()
        table.play(minutes, load.dealt)
        notes = table.take_notes()
    onsets = [sound["at"] for sound in notes["sounds"] if sound["on"]]
    steps = [min(abs(step["heard"] - at) for at in onsets) for step in notes["steps"]]
    return beat_figures(notes["sounds"]) | {
        "size_kb": html.stat().st_size / 1000,
        "start_ms": statistics.median(starts),
        "slowest_start_ms": max(starts),
        "touches": len(notes["touches"]),
        "touch_ms": _p95(notes["touches"]),
        "slowest_touch_ms": max(notes["touches"]),
        "step_ms": _p95(steps),
    }


def _print_timing(folder: Path, minutes: float) -> list[str]:
    runs = [_timing(_built(load, folder), load, minutes) for load in _LOADS.values()]
    print(f"| Figure | Target | {' | '.join(_LOADS)} |\n|{'---|' * (len(_LOADS) + 2)}")
    missed = []
    for name, key, target, form in (
        ("Size of the page, KB", "size_kb", budgets.PAGE_BYTES // 1000, ",.0f"),
        (
            f"First screen, slowest of {_STARTS}, ms",
            "slowest_start_ms",
            budgets.PAGE_START_MS,
            ",.0f",
        ),
        ("The same, median", "start_ms", None, ",.0f"),
        ("Worst distance from the grid, ms", "worst_ms", budgets.PAGE_BEAT_MS, ".3f"),
        ("Beats missing", "missing", budgets.DROPPED_BEATS, ".0f"),
        ("Beats scheduled late", "late", budgets.DROPPED_BEATS, ".0f"),
        ("Least time in hand for a beat, ms", "margin_ms", None, ".0f"),
        ("Touch to finished screen, 95th percentile, ms", "touch_ms", budgets.PAGE_TOUCH_MS, ".0f"),
        ("The same, slowest", "slowest_touch_ms", None, ".0f"),
        ("LED or chant word from its sound, 95th percentile, ms", "step_ms", None, ".0f"),
        ("Beats measured", "beats", None, ",.0f"),
        ("Touches measured", "touches", None, ".0f"),
    ):
        cells = " | ".join(format(run[key], form) for run in runs)
        print(f"| {name} | {'' if target is None else format(target, ',')} | {cells} |", flush=True)
        if target is not None and any(run[key] > target for run in runs):
            missed.append(name)
    return missed


def _print_memory(folder: Path, minutes: float) -> None:
    with _table(_built(_LOADS["Real cards"], folder)) as table:
        table.start()
        readings = []
        for _ in range(_READINGS):
            table.play(minutes / _READINGS)
            readings.append(table.memory_kb())
    times = " | ".join(f"{minutes * (n + 1) / _READINGS:g} min" for n in range(_READINGS))
    print(f"\n| Memory, KB | {times} |\n|{'---|' * (_READINGS + 1)}")
    for name in readings[0]:
        print(f"| {name} | {' | '.join(format(each[name], ',.0f') for each in readings)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timing", type=float, default=5, help="minutes of each game, or 0")
    parser.add_argument("--memory", type=float, default=60, help="minutes of play, or 0")
    arguments = parser.parse_args()
    try:
        with chromium() as browser:
            print(f"Chromium {browser.version}, slowed {THROTTLE} times, in real time.\n")
    except MissingPartError as error:
        sys.exit(f"bench-web: {error}")
    with tempfile.TemporaryDirectory() as folder:
        missed = _print_timing(Path(folder), arguments.timing) if arguments.timing else []
        if arguments.memory:
            _print_memory(Path(folder), arguments.memory)
    if missed:
        print(f"\nMissed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
