"""The screens of play with nothing counted, by phase. TIE starts a war at any time."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play import phases
from ...words import tr
from .base import has_pictures
from .calls import CallScreen
from .in_play import ChantScreen, CountInScreen, Interlude
from .real_cards import ThinkingScreen, WarScreen


class RestScreen(Interlude):
    """Between two chants, it says to pick the cards up."""

    has_hints = True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        left = 2
        if has_pictures(self.game):
            layout.picture(canvas, layout.PICK_UP, 0, 21)
            left += layout.PICTURE_WIDTH
        word = tr("REFILL") if self.game.rules.variant.hand else tr("PICK UP")
        layout.big(canvas, word, 20, 30, 1, left)
        if self.game.course.awaited:
            layout.keys(canvas, tr("[SEAT] ready [TIE] a war"))
        else:
            layout.keys(canvas, tr("[TIE] if the best cards tie"))


SCREENS = {
    phases.COUNT_IN: CountInScreen,
    phases.CHOOSING: ThinkingScreen,
    phases.CHANTING: ChantScreen,
    phases.REVEALING: CallScreen,
    phases.WAR: WarScreen,
    phases.PICKING_UP: RestScreen,
}
