"""Play in which nothing is counted: the box chants, keeps the time and starts wars."""

from .. import sounds
from ..hardware.ticks import MINUTE_MS
from . import phases
from .game import Game
from .kind import Kind
from .match import Match, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.packed_deck import Rhythms
    from .kind import Table


class ChantOnly(Kind):
    name = "chant-only"
    after_flip = phases.PICKING_UP
    tools = ("by-number",)
    _at_war = False

    def turn_up(self, match: Match) -> None:
        """No call is awaited."""

    def call(self, game: "Table", called: list[int]) -> None:
        """The only call is a tie, and it may come at any time."""
        self._at_war = True
        game.announce(sounds.WAR)
        game.phase = phases.WAR

    def leaving(self, phase: int) -> None:
        if phase in (phases.PICKING_UP, phases.COUNT_IN):
            self._at_war = False

    def at_war(self, match: Match) -> bool:
        return self._at_war

    def played(self, match: Match) -> bool:
        return match.clock.elapsed_ms >= MINUTE_MS


def make_game(plan: Plan, rhythms: "Rhythms", seed: int) -> Game:
    return Game(plan, ChantOnly())
