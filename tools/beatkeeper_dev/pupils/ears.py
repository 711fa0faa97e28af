"""What a pupil makes of the buzzer: where the beat is, and which rhythm was played."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from beatkeeper_tools.sim.board import Tone

from .minds import Note

_LONGEST_CLICK_US = 65_000
_PARTS_OF_A_BEAT = 12  # sixteenths and triplets


def beat_in(tones: Sequence[Tone]) -> tuple[float, float]:
    """When the last click was, and how long after the one before, in ms."""
    before, last = [tone.start_us / 1000 for tone in tones[-8:] if _is_a_click(tone)][-2:]
    return last, last - before


def rhythm_in(tones: Sequence[Tone], start_ms: float, beat_ms: float, beats: int) -> list[Note]:
    """Each note lasts until the next, as that is all that one can tap."""
    starts = [
        Fraction(round(_PARTS_OF_A_BEAT * (tone.start_us / 1000 - start_ms) / beat_ms))
        / _PARTS_OF_A_BEAT
        for tone in tones[-60:]
        if not _is_a_click(tone)
    ]
    starts = [start for start in starts if 0 <= start < beats]
    edges = sorted({Fraction(0), *starts, Fraction(beats)})
    return [Note(end - at, 0, at not in starts, False, False) for at, end in pairwise(edges)]


def _is_a_click(tone: Tone) -> bool:
    return tone.end_us is not None and tone.end_us - tone.start_us < _LONGEST_CLICK_US
