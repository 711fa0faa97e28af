"""Play in which nothing is counted: the box chants, keeps the time and starts wars."""

from ..hardware.ticks import MINUTE_MS
from . import phases
from .kind import Kind
from .match import Match


class ChantOnly(Kind):
    name = "chant-only"
    after_flip = phases.PICKING_UP
    tools = ("by-number",)

    def played(self, match: Match) -> bool:
        return match.clock.elapsed_ms >= MINUTE_MS


KIND = ChantOnly
