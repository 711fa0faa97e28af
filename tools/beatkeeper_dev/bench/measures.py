"""Each function runs one emulated Pico and returns its figures."""

import math
import statistics
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from beatkeeper.graphics import layout
from beatkeeper.graphics.canvas import Canvas
from beatkeeper.hardware.buttons import TIE
from beatkeeper.rules.games import SEATS, variant_named
from beatkeeper.screens.play.in_play import draw_word
from beatkeeper.sounds import REVEAL, TICK, WORD
from beatkeeper_tools.sim.panel import WIDTH
from beatkeeper_tools.sim.simulator import Simulator

from ..emulator.pico import Burst, EmulatedPico
from .table import GLANCE_MS, TIMED_ANSWERS, Load, Table, configured, sounds_like, spread, tap

Figures = dict[str, float]
Frames = list[tuple[float, bytes]]

_PRESS_WINDOW_US = 190_000  # the next chant cannot reach the screen sooner
_CORNER_X = 92  # of the header, where a small clock or the seats that are in begin
_BEATS_PER_PRESS = 3  # as in the game: two presses in a round of six beats
_BEATS_PER_ROUND = 8
SLOWEST_ERASE_MS = 400
_BASELINES = Path(__file__).parent / "on_board" / "baselines.py"


def game(flash: bytes, load: Load, rounds: int) -> Figures:
    with configured(flash, load) as pico:
        table = Table(pico, load)
        table.start()
        pico.run(200)
        start_us, slept_us = pico.now_us, pico.slept_us
        for _ in range(rounds // TIMED_ANSWERS if load.all_answer else rounds):
            table.play_round()
        pico.run(200)
        bursts = [burst for burst in pico.bursts if burst.start_us > start_us]
        onsets = [burst.start_us for burst in bursts]
        beats = [round((onset - onsets[0]) / table.beat_us) for onset in onsets]
        to_screen = _press_to_answer if load.all_answer else partial(_press_to_screen, load.dealt)
        presses = [to_screen(pico.frames, at_us) for at_us in table.presses_us]
        figures = against_grid(onsets, beats, table.beat_us) | {
            "dropped": beats[-1] + 1 - len(beats),
            "overrun_ms": worst_overrun_ms(pico.bursts),
            "led_ms": worst_led_ms(pico.flashes_us, onsets),
            "press_median_ms": statistics.median(presses) / 1000,
            "press_p95_ms": p95(presses),
            "busy": 1 - (pico.slept_us - slept_us) / (pico.now_us - start_us),
            "erases": sum(at_us > start_us for at_us in pico.erases_us),
        }
        if not load.dealt:  # there the last word gives way to the cards
            figures["winner_p95_ms"] = p95(
                _press_to_count(pico.frames, at_us, seat)
                for at_us, seat in zip(table.presses_us, table.winners, strict=True)
            )
            words = _words_left_to_show(bursts, table.presses_us)
            figures["word_ms"] = max(_word_offsets(pico.frames, words)) / 1000
        return figures


def slow_erases(flash: bytes, load: Load, rounds: int) -> Figures:
    """An erase may hide a press here, so the calls come by the clock."""
    with configured(flash, load._replace(erase_ms=SLOWEST_ERASE_MS)) as pico:
        table = Table(pico, load)
        table.start()
        pico.run(1000)
        start_us = pico.now_us
        for number in range(rounds):
            pico.run((_BEATS_PER_ROUND + spread(number)) * table.beat_us / 1000)
            tap(
                pico,
                TIE if load.dealt and not load.all_answer else SEATS[number % len(SEATS)],
                pico.now_us,
            )
        bursts = [burst for burst in pico.bursts if burst.start_us > start_us]
        onsets = [burst.start_us for burst in bursts]
        beats = [round((onset - onsets[0]) / table.beat_us) for onset in onsets]
        return against_grid(onsets, beats, table.beat_us) | {
            "dropped": beats[-1] + 1 - len(set(beats)),
            "overrun_ms": worst_overrun_ms(pico.bursts),
            "erases": sum(at_us > start_us for at_us in pico.erases_us),
        }


def baseline(flash: bytes, name: str, tempo: int, beats: int) -> Figures:
    beat_us = 60e6 / tempo
    with EmulatedPico(flash) as pico:
        pico.do(("power-cycle", 0, []))
        pico.type("\x03", ">>> ")
        pico.type("\x01\x04", "soft reboot")
        pico.type(f"{_BASELINES.read_text(encoding='utf-8')}\n{name}({tempo})\x04", "OK")
        pico.run(1000)
        start_us = pico.now_us
        for press in range(beats // _BEATS_PER_PRESS):
            tap(pico, 1, start_us + (press * _BEATS_PER_PRESS + spread(press)) * beat_us)
        pico.run(beats * beat_us / 1000)
        onsets = [burst.start_us for burst in pico.bursts if burst.start_us > start_us]
    counted = list(range(len(onsets)))
    if name == "timer":  # it keeps a grid, so two clicks that ran together must not shift it
        counted = [round((onset - onsets[0]) / beat_us) for onset in onsets]
    return against_grid(onsets, counted, beat_us)


def power_on(flash: bytes, load: Load) -> Figures:
    """Before there is a game, and again after its first call."""
    with configured(flash, load) as pico:
        new_ms = pico.frames[0][0] / 1000
        table = Table(pico, load)
        table.start()
        table.play_round()
        pico.run(2000)
        pico.frames.clear()
        cut_us = pico.now_us
        pico.do(("power-cycle", 0, []))
        if "Paused" not in (pico.text() or ""):
            raise RuntimeError(f"the game did not come back. The screen says {pico.text()!r}")
        return {"new_ms": new_ms, "restored_ms": (pico.frames[0][0] - cut_us) / 1000}


def heap(flash: bytes, rounds: int) -> Figures:
    """First with the undo history just full, and then after all the rounds."""
    load = Load(300, pickup_beats=1)
    with configured(flash, load) as pico:
        table = Table(pico, load)
        table.start()
        figures: Figures = {}
        for name, more in (("early", 30), ("late", rounds - 30)):
            for _ in range(more):
                table.play_round()
            figures[name] = table.live_heap()
        return figures


def worst_overrun_ms(bursts: list[Burst]) -> float:
    """Of words, reveals and ticks. The count-in has a tick's pitch, and is longer."""
    first = next(burst.start_us for burst in bursts if sounds_like(burst, WORD))
    return max(
        0,
        *(
            (burst.end_us - burst.start_us) / 1000 - sound.notes[0][1]
            for burst in bursts
            for sound in (WORD, REVEAL, TICK)
            if sounds_like(burst, sound) and burst.start_us >= first
        ),
    )


def worst_led_ms(flashes_us: list[float], onsets: list[float]) -> float:
    lit = [at_us for at_us in flashes_us if at_us > onsets[0]]
    return max(min(abs(at_us - onset) for onset in onsets) for at_us in lit) / 1000


def against_grid(onsets: list[float], beats: list[int], beat_us: float) -> Figures:
    """The grid has the exact tempo, and its phase is the median of the beats heard."""
    offsets = [onset - beat * beat_us for onset, beat in zip(onsets, beats, strict=True)]
    phase = statistics.median(offsets)
    return {
        "beats": len(onsets),
        "worst_us": max(abs(offset - phase) for offset in offsets),
        "drift_ppm": statistics.linear_regression(beats, offsets).slope / beat_us * 1e6,
    }


def _press_to_screen(dealt: bool, frames: Frames, at_us: float) -> float:
    """Until the last change that is not the clock's. Above dealt cards, that is on the right."""
    left, right = (0, _CORNER_X) if dealt else (WIDTH // 2, WIDTH)
    shown = [
        (when, frame[left:right] + frame[WIDTH + left : WIDTH + right] + frame[2 * WIDTH :])
        for when, frame in frames
        if at_us < when < at_us + _PRESS_WINDOW_US
    ]
    finished = (when for when, picture in shown if picture == shown[-1][1])
    return next(finished, math.inf) - at_us


def _press_to_answer(frames: Frames, at_us: float) -> float:
    """Until the list of the seats that are in has changed, to say that the press was heard."""
    lists = [(when, frame[WIDTH + _CORNER_X : 2 * WIDTH]) for when, frame in frames]
    before = [seats for when, seats in lists if when <= at_us][-1]
    changed = (when for when, seats in lists if when > at_us and seats != before)
    return next(changed, math.inf) - at_us


def _press_to_count(frames: Frames, at_us: float, seat: int) -> float:
    """Until the winner's cell is as it will stay."""
    width, pages = WIDTH // 4, ((2, 3), (2, 3, 4, 5), (4, 5))[layout.ROW_OF[seat]]
    rows = [page * WIDTH + layout.COLUMN_OF[seat] * width for page in pages]
    shown = [
        (when, [frame[start : start + width] for start in rows])
        for when, frame in frames
        if at_us < when < at_us + _PRESS_WINDOW_US
    ]
    return next((when for when, cell in shown if cell == shown[-1][1]), math.inf) - at_us


def p95(micros: Iterable[float]) -> float:
    """In milliseconds."""
    ordered = sorted(micros)
    return ordered[math.ceil(0.95 * len(ordered)) - 1] / 1000


def _words_left_to_show(bursts: list[Burst], calls_us: list[float]) -> list[float]:
    """The beats of the chant's words, less those that a call replaced at once."""
    return [
        burst.start_us
        for burst in bursts
        if (sounds_like(burst, WORD) or sounds_like(burst, REVEAL))
        and not any(0 < at_us - burst.start_us < GLANCE_MS * 1000 for at_us in calls_us)
    ]


def _word_offsets(frames: Frames, beats_us: list[float]) -> Iterator[float]:
    """How far from its beat each word was whole on the panel, early or late."""
    pictures = set(_word_pictures())
    bodies = [(when, _word_band(frame)) for when, frame in frames]
    arrivals = [
        when
        for (_, before), (when, body) in pairwise(bodies)
        if body in pictures and body != before
    ]
    for beat_us in beats_us:
        yield min(abs(when - beat_us) for when in arrivals)


def _word_pictures() -> Iterator[bytes]:
    canvas = Canvas(Simulator().board)
    for word in variant_named("time-war").tie_chant:
        for reveal in (False, True):
            canvas.clear()
            draw_word(canvas, word, reveal)
            yield _word_band(bytes(canvas.pixels()))


def _word_band(frame: bytes) -> bytes:
    """The body, less the rows where a stray press gets its answer."""
    return frame[layout.BODY_TOP // 8 * WIDTH : layout.MESSAGE_Y // 8 * WIDTH]
