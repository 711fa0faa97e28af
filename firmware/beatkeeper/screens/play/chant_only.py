"""The screens of play with nothing counted, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play import phases
from ...words import tr
from . import in_play
from .interlude import Interlude
from .table import has_pictures
from .thinking import ThinkingScreen
from .war import WarScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class RestScreen(Interlude):
    """Between two chants when nothing is counted."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, flow.device.settings.pickup_beats)
        self._wait_for(self.game.seats)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        left = 2
        if has_pictures(self.game):
            layout.picture(canvas, layout.PICK_UP, 0)
            left += layout.PICTURE_WIDTH
        word = tr("REFILL") if self.game.rules.variant.hand else tr("PICK UP")
        layout.big(canvas, word, 20, 30, 1, left)
        if self._awaited:
            self._draw_prompt(canvas, tr("TIE for a war, or press [{}]", self._awaited_button()))
        else:
            layout.keys(canvas, tr("[TIE] if the best cards tie"))


SCREENS = dict(in_play.SCREENS)
SCREENS[phases.CHOOSING] = ThinkingScreen
SCREENS[phases.WAR] = WarScreen
SCREENS[phases.PICKING_UP] = RestScreen
