"""The screens of a game in which the device deals. Loaded only for such a game."""

from .._play import phases
from ..graphics import cards
from ..graphics.canvas import Canvas
from . import _in_play
from .call import CallScreen
from .interlude import READING_MS, Interlude, PickUpScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..dealt_game import DealtGame
    from .screen import Navigator


def _dealt_game(flow: "Navigator") -> "DealtGame":
    # No isinstance: the class may have been unloaded and loaded again since the deal.
    return flow.device.game  # type: ignore[return-value]


class CardsScreen(CallScreen):
    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self.word or self.news or "Who won?")
        game, shown = _dealt_game(self.flow), {}
        for seat in game.referee.contenders:
            canvas.make_room()
            shown[seat] = game._face_at(seat)
        cards.face_up(canvas, shown, [])

    def _must_ask_who_tied(self) -> bool:
        return False


class _VerdictScreen(Interlude):
    """Shows why a call was right or wrong."""

    def __init__(self, flow: "Navigator") -> None:
        self._verdict = _dealt_game(flow).verdict
        super().__init__(flow, None, 1, READING_MS // 2 if self._verdict.right else 2 * READING_MS)

    def draw_game(self, canvas: Canvas) -> None:
        shown, right, best = self._verdict
        truth = "No, a tie" if len(best) > 1 else f"No, {best[0]} won"
        self.draw_header(canvas, "Right!" if right else truth)
        cards.totals(canvas, shown, best)


class CheckedScreen(_VerdictScreen):
    """Makes the call itself, as released. The firmware leaves that to the game."""

    def __init__(self, flow: "Navigator", called: list[int]) -> None:
        _dealt_game(flow).call(called)
        super().__init__(flow)


class _CountsScreen(PickUpScreen):
    def _advice(self) -> tuple[str, str]:
        return "Get ready", "Ready? Press"


SCREENS = dict(_in_play.SCREENS)
SCREENS[phases.REVEALING] = SCREENS[phases.FACE_UP] = CardsScreen
SCREENS[phases.CHECKED] = _VerdictScreen
SCREENS[phases.PICKING_UP] = _CountsScreen
