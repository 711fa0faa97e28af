"""The screens of play with real cards, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE, UNDO
from ...play import phases
from ...play.refereed import Refereed
from ...words import tr
from ..base import Navigator, Screen
from .calls import CallScreen
from .in_play import ChantScreen, CountInScreen, PickUpScreen
from .order import OrderScreen
from .real_cards import ThinkingScreen, WarScreen
from .ties import TogetherScreen, WhoTiedScreen


class ResumingScreen(CountInScreen):
    """After a break the box cannot know what was flipped, so it says what should be there.

    A save comes a moment after a flip or a call, so a power cut may have lost either.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        self._restored = kind.correction.restored
        self.has_hints = self._restored or self.match.revealed

    def call(self, button: int, at_ms: int) -> None:
        if self.match.revealed:
            self._call_the_round(button, at_ms)
        else:
            super().call(button, at_ms)

    def draw_game(self, canvas: Canvas) -> None:
        if not self.has_hints:
            super().draw_game(canvas)
            return
        self.draw_header(canvas)
        if not self.match.revealed:
            advice = tr("Flipped again?|Take it back")
        elif self._restored:
            advice = tr("Win missing?|Press it again")
            layout.footer(canvas, tr("Take any new flip back"))
        else:
            advice = tr("Not flipped yet?|Flip now")  # a pause can cut the reveal off
        layout.message(canvas, advice, layout.BODY_TOP + 4)

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        if self.has_hints:
            layout.title(canvas, f"{layout.clock_text(self._seconds)}    {self.count}")
        else:
            super().draw_header(canvas, news)


class _PickUpScreen(PickUpScreen):
    """Another seat or TIE disputes the call, and UNDO then puts that right."""

    def call(self, button: int, at_ms: int) -> None:
        if self._awaits(button) or not _offers_to_mend(self, button):
            super().call(button, at_ms)


class _WarScreen(WarScreen):
    """A seat disputes the tie. After a break, it adds that cards which are laid are to stay."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        if isinstance(flow.screen, CountInScreen) or kind.correction.restored:
            self._pot = tr("Unless laid")

    def call(self, button: int, at_ms: int) -> None:
        if self._awaits(button) or not _offers_to_mend(self, button):
            super().call(button, at_ms)


def _offers_to_mend(screen: Screen, button: int) -> bool:
    """With no chant, such a press calls the next round instead."""
    match, notices, table = screen.match, screen.device.notices, screen.device.table
    rivals = match.just_called
    if not rivals or screen.game.kind.question or not screen.settings.chant:
        return False
    called = list(match.history[-1].called)
    if button == TIE and len(called) == 1:
        tied = rivals if len(rivals) == 2 else []
        notices.offer(tr("UNDO if a tie"), UNDO, table.call_again, tied)
    elif button in rivals and called != [button]:
        notices.offer(tr("UNDO if {} won", button), UNDO, table.call_again, [button])
    else:
        return False
    return True


SCREENS = {
    phases.COUNT_IN: ResumingScreen,
    phases.CHOOSING: ThinkingScreen,
    phases.CHANTING: ChantScreen,
    phases.REVEALING: CallScreen,
    phases.FACE_UP: CallScreen,
    phases.WHO_TIED: WhoTiedScreen,
    phases.CONTESTED: TogetherScreen,
    phases.WAR: _WarScreen,
    phases.PICKING_UP: _PickUpScreen,
    phases.ORDER: OrderScreen,
}
