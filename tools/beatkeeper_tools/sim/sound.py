"""The buzzer's tones as samples, for a WAV file or a sound card."""

import math
import wave
from array import array
from bisect import bisect_right
from typing import BinaryIO

from .board import Tone

RATE = 44_100
_LOUDEST = 9000
_FULL_DUTY = 65536


def samples(tones: list[Tone], first: int, count: int) -> bytes:
    """16-bit mono, from sample number `first` of the board's time."""
    out = array("h", bytes(2 * count))
    after = bisect_right(tones, first * 1_000_000 // RATE, key=lambda tone: tone.start_us)
    for tone in tones[max(0, after - 1) :]:
        start = sample_at(tone.start_us)
        if start >= first + count:
            break
        end = first + count if tone.end_us is None else min(first + count, sample_at(tone.end_us))
        # A piezo's loudness follows the strength of the pulse train's fundamental.
        level = round(_LOUDEST * math.sin(math.pi * tone.duty / _FULL_DUTY))
        for number in range(max(start, first), end):
            half_periods = (number - start) * 2 * tone.hertz // RATE
            out[number - first] = -level if half_periods & 1 else level
    return out.tobytes()


def sample_at(micros: int) -> int:
    return (micros * RATE + 500_000) // 1_000_000


def write_wav(file: BinaryIO, tones: list[Tone], length_us: int) -> None:
    """A second at a time: half an hour is 159 MB."""
    count = sample_at(length_us)
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, count, "NONE", ""))
        for first in range(0, count, RATE):
            writer.writeframesraw(samples(tones, first, min(RATE, count - first)))
