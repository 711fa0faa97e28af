"""Judges tapping. People tap early and a tablet answers late, so a steady offset is left out."""

from collections import namedtuple

from ..rules.values import note_ticks

GOOD, EARLY, LATE, MISSED, EXTRA = range(5)
STEADY, RUSHED, DRAGGED, UNEVEN, LOST = range(5)

# For a rhythm, `verdict` has a mark for each note. `timing` is None unless each tap had its note.
# It is the offset and the mean distance from it, in ms, and the thousandths by which it rushed.
Attempt = namedtuple("Attempt", ("right", "verdict", "timing"))

_LEEWAY_MS = 150  # either way; rhythm games give beginners 100 to 180
_EARLIEST_MS, _LATEST_MS = 130, 250  # an offset past these is a tap in the wrong place
_FURTHEST_MS = 450  # from its note; any further and a tap is an extra one
SOONEST_MS = -_EARLIEST_MS - _LEEWAY_MS  # a tap before this went along with what came before
_SHORTEST_NOTE_MS, _SLOWEST, _FASTEST = 320, 50, 80


def shortest_gap(rhythm: str) -> int:
    return min([note_ticks(note) for note in rhythm.split()])


def tempo_for(shortest: int, beat_ticks: int, wanted: int) -> int:
    """So slow that no tap is within the leeway of two notes, even of the `shortest` ticks."""
    slowed = 60_000 * shortest // (beat_ticks * _SHORTEST_NOTE_MS)
    return min(max(_SLOWEST, wanted), _FASTEST, slowed)


def judge_rhythm(due_ms: list[int], taps_ms: list[int]) -> Attempt:
    offset = _offset(due_ms, taps_ms)
    errors: list[list[int]] = [[] for _ in due_ms]  # of the taps that are nearest to each note
    for tap in taps_ms:
        due = _nearest(due_ms, tap - offset)
        errors[due_ms.index(due)].append(tap - offset - due)
    marks = [_mark(each) for each in errors]
    timing = None
    if max(marks) < MISSED:
        timing = (offset, sum([abs(each[0]) for each in errors]) // len(errors), 0)
    return Attempt(max(marks) == GOOD, marks, timing)


def judge_beat(beat_ms: int, beats: int, taps_ms: list[int]) -> Attempt:
    """The last click was at 0, and `beats` silent ones followed.

    Each tap is placed by the gap before it, as a drift can carry it past a whole beat.
    """
    first = (_LATEST_MS - _EARLIEST_MS - beat_ms) // 2  # the earliest tap that is for a click
    along = [
        (tap - first) % beat_ms + first for tap in taps_ms if -3 <= (tap - first) // beat_ms <= 0
    ]
    offset = _offset([0] * len(along), along)
    errors, beat, last = [], 0, 0
    for tap in [tap - offset for tap in taps_ms]:
        gap = (tap - last + beat_ms // 2) // beat_ms
        if tap >= beat_ms // 2 and beat + max(1, gap) <= beats:
            if gap < 1:
                return Attempt(False, LOST, None)
            beat, last = beat + gap, tap
            errors.append(tap - beat * beat_ms)
    if len(errors) < beats - 1:
        return Attempt(False, LOST, None)
    spread, drift = sum(map(abs, errors)) // len(errors), sum(errors[-2:]) // 2
    leeway = _LEEWAY_MS * max(8, beats) // 8  # a longer silence may stray further
    if abs(drift) > leeway:
        verdict = RUSHED if drift < 0 else DRAGGED
    else:
        verdict = UNEVEN if max(map(abs, errors)) > leeway + _LEEWAY_MS // 2 else STEADY
    return Attempt(verdict == STEADY, verdict, (offset, spread, -1000 * drift // (beat * beat_ms)))


def _offset(due_ms: list[int], taps_ms: list[int]) -> int:
    """The mean error of the taps that are near the median one, so a wrong note cannot pull it."""
    if not taps_ms:
        return 0
    if len(taps_ms) != len(due_ms):
        taps_ms = [_nearest(taps_ms, due) for due in due_ms]
    errors, slack = sorted([tap - due for tap, due in zip(taps_ms, due_ms)]), _LEEWAY_MS // 2
    likely = [error for error in errors if -_EARLIEST_MS - slack <= error <= _LATEST_MS + slack]
    likely = likely or [0]
    near = [error for error in likely if abs(error - likely[len(likely) // 2]) <= _LEEWAY_MS]
    return max(-_EARLIEST_MS, min(_LATEST_MS, sum(near) // len(near)))


def _nearest(times: list[int], moment: int) -> int:
    return min(times, key=lambda time: abs(time - moment))


def _mark(errors: list[int]) -> int:
    if not errors or abs(_nearest(errors, 0)) > _FURTHEST_MS:
        return MISSED
    if len(errors) > 1:
        return EXTRA
    if abs(errors[0]) <= _LEEWAY_MS:
        return GOOD
    return EARLY if errors[0] < 0 else LATE
