"""Who tied? A game in which all answer never asks."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...words import tr
from ..base import Navigator
from .base import TOGETHER_MS
from .in_play import InPlayScreen


class WhoTiedScreen(InPlayScreen):
    """Those who tied press their seats, and TIE starts their war. UNDO goes back."""

    has_hints = True

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self.chosen: list[int] = []

    def call(self, button: int, at_ms: int) -> None:
        if button == TIE and len(self.chosen) > 1:
            self.game.call(sorted(self.chosen))
        elif button == TIE:
            self.say(tr("A tie needs two seats"))
        elif button in self.chosen:
            self.chosen.remove(button)
        elif button in self.match.referee.contenders:
            self.chosen.append(button)
        else:
            self._not_at_war()

    def undo(self) -> None:
        self.game.reveal()

    def draw_game(self, canvas: Canvas) -> None:
        self._draw_seats(canvas, tr("WHO TIED?"))
        if len(self.chosen) > 1:
            layout.keys(canvas, tr("[TIE] to war [UNDO] back"))
        else:
            layout.footer(canvas, tr("Tied players: press"))

    def _draw_seats(self, canvas: Canvas, question: str) -> None:
        self.draw_header(canvas)
        layout.big(canvas, question, layout.BODY_TOP, 17)
        layout.seat_boxes(canvas, self.match.referee.contenders, self.chosen, 34)


class TogetherScreen(WhoTiedScreen):
    """The seats that were pressed at once. TIE says that they tied, and a seat that it won."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self.chosen = self.game.claimants

    def call(self, button: int, at_ms: int) -> None:
        if button == TIE:
            self.game.call(sorted(self.chosen))
        elif self.age_ms >= TOGETHER_MS or button not in self.match.referee.contenders:
            self._call_the_round(button, at_ms)
        elif button not in self.chosen:
            self.chosen.append(button)

    def draw_game(self, canvas: Canvas) -> None:
        self._draw_seats(canvas, tr("TIE?"))
        layout.keys(canvas, tr("[TIE] yes [] No: winner press"))
