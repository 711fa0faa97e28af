"""A game's clock, and its limits."""

from ..hardware.ticks import MINUTE_MS


class Clock:
    """A limit of 0 minutes is none."""

    def __init__(self, minutes: int, heat_minutes: int) -> None:
        self.minutes = minutes
        self.heat_minutes = heat_minutes
        self.elapsed_ms = 0
        self.heat_start_ms = 0

    @property
    def match_left_ms(self) -> int | None:
        return max(0, self.minutes * MINUTE_MS - self.elapsed_ms) if self.minutes else None

    @property
    def left_ms(self) -> int | None:
        """Until this heat or game ends; None without a limit."""
        match_left = self.match_left_ms
        if not self.heat_minutes:
            return match_left
        heat_left = max(0, self.heat_start_ms + self.heat_minutes * MINUTE_MS - self.elapsed_ms)
        return heat_left if match_left is None else min(heat_left, match_left)

    def start_heat(self) -> None:
        self.heat_start_ms = self.elapsed_ms
