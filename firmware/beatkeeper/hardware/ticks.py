"""Arithmetic on a microsecond counter that wraps at 2**30, every 17.9 minutes.

No step leaves MicroPython's small integers, so none allocates.
"""

MASK = (1 << 30) - 1
_HALF = 1 << 29


def add(ticks: int, micros: int) -> int:
    """`micros` must not be negative."""
    return (ticks - MASK - 1 + micros) & MASK


def diff(later: int, earlier: int) -> int:
    """Right for spans of up to 8.9 minutes either way."""
    span = (later - earlier) & MASK
    return span - MASK - 1 if span >= _HALF else span
