"""The cards are face up: who won?"""

from .. import sounds
from ..buttons import TIE
from ..graphics import layout
from ..graphics.canvas import Canvas
from .chant import draw_word
from .table import TableScreen, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow


class CallScreen(TableScreen):
    """The chant's last `word` stays up for its beat, and presses count from that moment."""

    def __init__(self, flow: "Flow", word: str = "", news: str = "") -> None:
        super().__init__(flow)
        self.word = word
        self.news = news

    def beat(self) -> sounds.Sound | None:
        if not self.game.counting:
            self.flow.rest()
            return self.flow.screen.beat()
        if self.word:
            self.word = ""
            self.changed = True
        return super().beat()

    def call(self, button: int) -> None:
        contenders = self.game.referee.contenders
        if button == TIE:
            self.flow.tie()
        elif button in contenders and self.game.counting:
            self.flow.seat_pressed(button)

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        if self.word:
            self.draw_header(canvas)
            draw_word(canvas, self.word, reveal=True)
        else:
            self.draw_header(canvas, self.news)
            draw_counts(canvas, game, [])
            fighters = game.referee.contenders
            if fighters == game.referee.players:
                layout.hints(canvas, "", "Who won?", "SEAT", "or", "TIE", "")
            else:
                layout.footer(canvas, "Who won? Seats " + layout.seats_text(fighters))
