"""Finding out who tied."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...words import tr
from .table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class WhoTiedScreen(TableScreen):
    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._tied: list[int] = []

    def call(self, button: int) -> None:
        if button == TIE:
            if len(self._tied) > 1:
                self._report(sorted(self._tied))
            else:
                self.device.say(tr("A tie needs two seats"))
        elif button in self._tied:
            self._tied.remove(button)
        elif button in self.game.referee.contenders:
            self._tied.append(button)
        else:
            self._not_at_war()

    def undo(self) -> None:
        self.game.reveal()
        self.flow.follow()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, tr("WHO TIED?"), layout.BODY_TOP, 17)
        layout.seat_boxes(canvas, self.game.referee.contenders, self._tied, 34)
        if len(self._tied) > 1:
            layout.keys(canvas, tr("[TIE] to war [UNDO] back"))
        else:
            layout.footer(canvas, tr("Tied players: press"))
