"""The beat grid. Each point is computed from an origin, so rounding never adds up."""

from ..hardware import ticks

_MINUTE_US = 60_000_000


class Grid:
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
            self._origin = ticks.add(self._origin, _MINUTE_US)
            self._index = 0
        whole, part = divmod(_MINUTE_US, self.per_minute)
        offset = self._index * whole + self._index * part // self.per_minute
        self.next_ticks = ticks.add(self._origin, offset)
