"""The time to choose a card from the hand."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...words import tr
from .interlude import Interlude

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class ThinkingScreen(Interlude):
    _shows_beats = True

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, flow.device.settings.thinking_beats)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, tr("PICK {}", self.beats_left + 1), layout.BODY_TOP, 38)
        layout.footer(canvas, tr("Choose a card to play"))
