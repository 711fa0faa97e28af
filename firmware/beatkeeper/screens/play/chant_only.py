"""The screens of play with nothing counted, by phase."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play import phases
from . import in_play
from .interlude import Interlude
from .thinking import ThinkingScreen
from .war import WarScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class RestScreen(Interlude):
    """Between two chants when nothing is counted."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, None, flow.device.settings.pickup_beats)
        self._wait_for(self.game.seats)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, "REFILL" if self.game.rules.variant.hand else "PICK UP", 20, 30)
        if self._awaited:
            self._draw_prompt(canvas, "TIE for a war, or press")
        else:
            layout.hints(canvas, "TIE", "if the best cards tie")


SCREENS = dict(in_play.SCREENS)
SCREENS[phases.CHOOSING] = ThinkingScreen
SCREENS[phases.WAR] = WarScreen
SCREENS[phases.PICKING_UP] = RestScreen
