"""Six seats tap sixteenths on the emulated Pico, each with a steady offset of its own."""

import ast
import math
import statistics

from beatkeeper.graphics.layout import BADGE_WIDTH
from beatkeeper.practice.record import RIGHT
from beatkeeper.rules.games import SEATS
from beatkeeper.screens.practice.tapping import TAPS_X
from beatkeeper.sounds import ACCENT, CLICK
from beatkeeper_tools.sim.panel import WIDTH

from ..emulator.pico import Burst, EmulatedPico
from .measures import Figures, Frames, against_grid, p95, worst_led_ms
from .table import SIXTEENTHS, Load, Table, configured, tap

_OFFSETS_MS = dict(zip(SEATS, (-60, 0, -30, -50, -10, -40), strict=True))
_TAPS = len(SIXTEENTHS.split()) + 1  # and the quarter that closes each rhythm
_COUNT_IN, _CLICKS = 4, 7
_BEAT_US = 60e6 / 46  # at which a sixteenth lasts 326 ms
_VERDICT_BEATS = 10


def tapping(flash: bytes, load: Load, rounds: int) -> Figures:
    """The beat starts afresh with each question, so each has its own grid."""
    with configured(flash, load) as pico:
        table = Table(pico, load)
        table.start_drill()
        start_us, slept_us = pico.now_us, pico.slept_us
        questions = [_question(pico) for _ in range(rounds)]
        busy = 1 - (pico.slept_us - slept_us) / (pico.now_us - start_us)
        erases = sum(at_us > start_us for at_us in pico.erases_us)
        presses = [_to_badge(pico.frames, *press) for _, taps in questions for press in taps]
        record = "[supervisor.app.device.table.drill.record.of(seat) for seat in range(1, 7)]"
        tallies = dict(zip(SEATS, ast.literal_eval(table.ask(record)), strict=True))
    clicks = [burst for bursts, _ in questions for burst in bursts]
    onsets = [burst.start_us for burst in clicks]
    grids = [
        against_grid([burst.start_us for burst in bursts], list(range(len(bursts))), _BEAT_US)
        for bursts, _ in questions
    ]
    flashes = [at for at in pico.flashes_us if any(abs(at - onset) < 1e5 for onset in onsets)]
    return {
        "beats": len(clicks),
        "worst_us": max(grid["worst_us"] for grid in grids),
        "dropped": rounds * _CLICKS - len(clicks),
        "overrun_ms": max(0, *(_overrun_ms(bursts) for bursts, _ in questions)),
        "led_ms": worst_led_ms(flashes, onsets),
        "press_median_ms": statistics.median(presses) / 1000,
        "press_p95_ms": p95(presses),
        "busy": busy,
        "erases": erases,
        "misjudged": sum(rounds - own[RIGHT] for own in tallies.values()),
        "offset_ms": max(abs(own[-3] / rounds - _OFFSETS_MS[s]) for s, own in tallies.items()),
    }


def _question(pico: EmulatedPico) -> tuple[list[Burst], list[tuple[int, float]]]:
    """Its clicks, and each tap's seat and time."""
    heard, deadline_us = len(pico.bursts), pico.now_us + 20 * _BEAT_US
    while len(pico.bursts) == heard:
        if pico.now_us > deadline_us:
            raise TimeoutError("no count-in was heard")
        pico.run(100)
    zero_us = pico.bursts[heard].start_us + _COUNT_IN * _BEAT_US
    taps = [
        (seat, zero_us + note * _BEAT_US / 4 + 1000 * offset_ms)
        for note in range(_TAPS)
        for seat, offset_ms in _OFFSETS_MS.items()
    ]
    for seat, at_us in taps:
        tap(pico, seat, at_us)
    pico.run((zero_us + 4.5 * _BEAT_US - pico.now_us) / 1000)
    clicks = pico.bursts[heard:]
    pico.run(_VERDICT_BEATS * _BEAT_US / 1000)
    return clicks, taps


def _overrun_ms(clicks: list[Burst]) -> float:
    return max(
        (burst.end_us - burst.start_us) / 1000 - (ACCENT if n < _COUNT_IN else CLICK).notes[0][1]
        for n, burst in enumerate(clicks)
    )


def _to_badge(frames: Frames, seat: int, at_us: float) -> float:
    """Until that seat's number turns light or dark."""
    column = WIDTH + TAPS_X + (seat - 1) * (BADGE_WIDTH + 2)
    before = [frame[column] for when, frame in frames if when <= at_us][-1]
    turned = (when for when, frame in frames if when > at_us and frame[column] != before)
    return next(turned, math.inf) - at_us
