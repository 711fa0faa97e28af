"""Seats that are pressed together may have tied."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...words import tr
from .table import TOGETHER_MS, TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class TogetherScreen(TableScreen):
    """Several seats were pressed at once, so none of them has won yet."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._seats = self.game.claimants

    def call(self, button: int) -> None:
        if button == TIE:
            self._report(sorted(self._seats))
        elif self.age_ms >= TOGETHER_MS or button not in self.game.referee.contenders:
            self._claim(button)
        elif button not in self._seats:
            self._seats.append(button)

    def undo(self) -> None:
        self.game.reveal()
        self.flow.follow()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, tr("TIE?"), layout.BODY_TOP, 17)
        layout.seat_boxes(canvas, self.game.referee.contenders, self._seats, 34)
        layout.keys(canvas, tr("[TIE] yes [] No: winner press"))
