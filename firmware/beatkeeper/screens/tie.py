"""Finding out who tied."""

from ..buttons import TIE
from ..graphics import layout
from ..graphics.canvas import Canvas
from .table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow

TOGETHER_MS = 250  # seats pressed this close are pressed together


class WhoTiedScreen(TableScreen):
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self._tied: list[int] = []

    def call(self, button: int) -> None:
        if button == TIE:
            if self._tied[1:]:
                self.flow.rule(sorted(self._tied))
        elif button in self._tied:
            self._tied.remove(button)
        elif button in self.game.referee.contenders:
            self._tied.append(button)

    def undo(self) -> None:
        self.flow.ask()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, "WHO TIED?", layout.BODY_TOP, 17)
        layout.seat_boxes(canvas, self.game.referee.contenders, self._tied, 34)
        if self._tied[1:]:
            layout.hints(canvas, "TIE", "to war", "UNDO", "back")
        else:
            layout.footer(canvas, "Tied players: press")


class TogetherScreen(TableScreen):
    """Several seats were pressed at once, so none of them has won yet."""

    def __init__(self, flow: "Flow", seats: list[int]) -> None:
        super().__init__(flow)
        self._seats = seats

    def call(self, button: int) -> None:
        if button == TIE:
            self.flow.rule(sorted(self._seats))
        elif button in self.game.referee.contenders:
            if self.age_ms >= TOGETHER_MS:
                self.flow.seat_pressed(button)
            elif button not in self._seats:
                self._seats.append(button)

    def undo(self) -> None:
        self.flow.ask()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, "TIE?", layout.BODY_TOP, 17)
        layout.seat_boxes(canvas, self.game.referee.contenders, self._seats, 34)
        layout.hints(canvas, "TIE", "yes", "", "No: winner press")
