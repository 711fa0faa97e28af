"""The screens of a game in which the device deals. Loaded only for such a game."""

from .. import sounds
from ..dealt_game import DealtGame
from ..graphics import cards
from ..graphics.canvas import Canvas
from .call import CallScreen
from .interlude import READING_MS, Interlude

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow


def _dealt_game(flow: "Flow") -> DealtGame:
    game = flow.device.game
    assert isinstance(game, DealtGame)
    return game


class CardsScreen(CallScreen):
    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self.word or self.news or "Who won?")
        cards.face_up(canvas, _dealt_game(self.flow).showing(), [])


class CheckedScreen(Interlude):
    """Checks a call against the cards, and shows why it was right or wrong."""

    def __init__(self, flow: "Flow", called: list[int]) -> None:
        game = _dealt_game(flow)
        self._shown = game.showing()
        self._right, self._best, ruling = game.check(called)
        flow.device.announce(sounds.TAKEN if self._right else sounds.WRONG)
        least_ms = READING_MS // 2 if self._right else 2 * READING_MS
        super().__init__(flow, lambda: flow.ruled(ruling), 1, least_ms)

    def draw_game(self, canvas: Canvas) -> None:
        truth = "No, a tie" if self._best[1:] else f"No, {self._best[0]} won"
        self.draw_header(canvas, "Right!" if self._right else truth)
        cards.totals(canvas, self._shown, self._best)
