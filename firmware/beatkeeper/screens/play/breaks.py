"""The base of the screens that come before and after play."""

from ...play.match import OVER
from ...words import tr
from .table import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class BreakScreen(GameScreen):
    """The deal or the standings. Between heats, a latecomer joins by pressing their seat."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._stage = self.game.stage

    def tick(self, elapsed_ms: int) -> None:
        game = self.game
        if game.stage != self._stage:  # the match's time ran out
            self.flow.follow()
        elif self._between_heats():
            self.changed |= game.elapsed_ms % 1000 < elapsed_ms

    def _between_heats(self) -> bool:
        return self.game.begun and self.game.stage != OVER

    def _outsider(self, seat: int) -> None:
        game = self.game
        if self._between_heats() and seat not in game.roster:
            game.seat(sorted(game.roster + [seat]))
            self.device.say(tr("Seat {} joins!", seat))
        else:
            super()._outsider(seat)
