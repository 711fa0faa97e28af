"""Six seats echo sixteenths on the emulated Pico, each with a steady offset of its own."""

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
from .table import Load, Table, configured, tap

_OFFSETS_MS = dict(zip(SEATS, (-60, 0, -30, -50, -10, -40), strict=True))
_TAPS = (0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 3)  # in beats, of SIXTEENTHS
_BEAT_US = 60e6 / 46  # at which a sixteenth lasts 326 ms
_BAR, _ROUND = 4, 16  # beats: a bar to listen, one to tap, and two of marks
_VERDICT = 10  # the beat of a round on which it sounds
_NEAR_US = 100_000


def tapping(flash: bytes, load: Load, rounds: int) -> Figures:
    """One grid runs from the count-in to the first note after the last round."""
    with configured(flash, load) as pico:
        table = Table(pico, load)
        table.start_drill()
        start_us, slept_us = pico.now_us, pico.slept_us
        origin_us = _first_click_us(pico) + _BAR * _BEAT_US
        taps = [
            tap for n in range(rounds) for tap in _echo(pico, origin_us + n * _ROUND * _BEAT_US)
        ]
        busy = 1 - (pico.slept_us - slept_us) / (pico.now_us - start_us)
        erases = sum(at_us > start_us for at_us in pico.erases_us)
        presses = [_to_badge(pico.frames, *press) for press in taps]
        record = "[supervisor.app.device.table.drill.record.of(seat) for seat in range(1, 7)]"
        tallies = dict(zip(SEATS, ast.literal_eval(table.ask(record)), strict=True))
    # Within the rhythm, a note is timed to the nearest ms from its first.
    beats = [n for n in range(-_BAR, rounds * _ROUND + 1) if not (n > 0 and 0 < n % _ROUND < _BAR)]
    heard = {
        n: burst
        for n in beats
        for burst in reversed(pico.bursts)
        if abs(burst.start_us - origin_us - n * _BEAT_US) < _NEAR_US
    }
    onsets = [burst.start_us for burst in heard.values()]
    flashes = [at for at in pico.flashes_us if any(abs(at - onset) < 5e4 for onset in onsets)]
    return {
        "beats": len(heard),
        "worst_us": against_grid(onsets, [n + _BAR for n in heard], _BEAT_US)["worst_us"],
        "dropped": len(beats) - len(heard),
        "overrun_ms": max(0, _overrun_ms(heard)),
        "led_ms": worst_led_ms(flashes, onsets),
        "press_median_ms": statistics.median(presses) / 1000,
        "press_p95_ms": p95(presses),
        "busy": busy,
        "erases": erases,
        "misjudged": sum(rounds - own[RIGHT] for own in tallies.values()),
        "offset_ms": max(abs(own[-3] / rounds - _OFFSETS_MS[s]) for s, own in tallies.items()),
    }


def _first_click_us(pico: EmulatedPico) -> float:
    pico.run_until(lambda: pico.bursts, step_ms=100)
    return pico.bursts[0].start_us


def _echo(pico: EmulatedPico, start_us: float) -> list[tuple[int, float]]:
    """Each tap's seat and time."""
    taps = [
        (seat, start_us + (_BAR + beat) * _BEAT_US + 1000 * offset_ms)
        for beat in _TAPS
        for seat, offset_ms in _OFFSETS_MS.items()
    ]
    for seat, at_us in taps:
        tap(pico, seat, at_us)
    pico.run((start_us + (_ROUND + 0.4) * _BEAT_US - pico.now_us) / 1000)
    return taps


def _overrun_ms(heard: dict[int, Burst]) -> float:
    return max(
        (burst.end_us - burst.start_us) / 1000 - (CLICK if n % _BAR else ACCENT).notes[0][1]
        for n, burst in heard.items()
        if n % _ROUND not in (0, _VERDICT)
    )


def _to_badge(frames: Frames, seat: int, at_us: float) -> float:
    """Until that seat's number turns light or dark."""
    column = WIDTH + TAPS_X + (seat - 1) * (BADGE_WIDTH + 2)
    before = [frame[column] for when, frame in frames if when <= at_us][-1]
    turned = (when for when, frame in frames if when > at_us and frame[column] != before)
    return next(turned, math.inf) - at_us
