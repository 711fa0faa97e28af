"""Time, from a microsecond counter that wraps at 2**30, every 17.9 minutes.

No step leaves MicroPython's small integers, so none allocates.
"""

MASK = (1 << 30) - 1
_HALF = 1 << 29
MINUTE_MS, _MINUTE_US = 60_000, 60_000_000


def add(ticks: int, micros: int) -> int:
    """`micros` must not be negative."""
    return (ticks - MASK - 1 + micros) & MASK


def diff(later: int, earlier: int) -> int:
    """Right for spans of up to 8.9 minutes either way."""
    span = (later - earlier) & MASK
    return span - MASK - 1 if span >= _HALF else span


class Uptime:
    """Milliseconds that never wrap, kept in step with the ticks."""

    def __init__(self, now: int) -> None:
        self.ms = 0
        self._ticks = now

    def move_to(self, now: int) -> int:
        """Returns the milliseconds that have passed. The odd microseconds carry."""
        elapsed_ms = max(0, diff(now, self._ticks) // 1000)
        self._ticks = add(self._ticks, elapsed_ms * 1000)
        self.ms += elapsed_ms
        return elapsed_ms

    def ms_at(self, at: int) -> int:
        return self.ms + diff(at, self._ticks) // 1000

    def ticks_at(self, ms: int) -> int:
        return add(self._ticks, max(0, ms - self.ms) * 1000)


class Grid:
    """The times of the beats. Each is computed from an origin, so rounding never adds up."""

    def __init__(self, origin: int, per_minute: int) -> None:
        self.restart(origin, per_minute)

    def restart(self, origin: int, per_minute: int) -> None:
        self.per_minute = per_minute
        self.next_ticks = self._origin = origin
        self._index = 0

    def advance(self) -> None:
        self._index += 1
        if self._index == self.per_minute:
            # A whole minute is exact, and moving the origin keeps the numbers small.
            self._origin = add(self._origin, _MINUTE_US)
            self._index = 0
        whole, part = divmod(_MINUTE_US, self.per_minute)
        offset = self._index * whole + self._index * part // self.per_minute
        self.next_ticks = add(self._origin, offset)
