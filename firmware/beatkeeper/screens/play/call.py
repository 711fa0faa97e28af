"""The cards are face up: who won?"""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE
from ...play import phases
from ...play.game import Game
from ...sounds import Sound
from ...words import tr
from .chant import chant_of, draw_word, word_picture
from .forecast import Forecast
from .table import TableScreen, draw_counts
from .who_tied import WhoTiedScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class CallScreen(TableScreen):
    """The chant's last `word` stays up for its beat, and presses count from that moment."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        game = self.game
        self.word = chant_of(game)[-1] if game.phase == phases.REVEALING else ""
        self.news = _reminder(game)

    def foretell(self, forecast: Forecast) -> None:
        forecast.go_on(phases.REVEALING)

    def on_beat(self, sound: Sound | None) -> None:
        if self.word:
            self._go_on()
            self.flow.screen.on_beat(sound)

    def call(self, button: int) -> None:
        if button != TIE:
            self._claim(button)
        elif self._must_ask_who_tied():
            self.flow.show(WhoTiedScreen(self.flow))
        else:
            self._report(self.game.referee.contenders)

    def draw_game(self, canvas: Canvas) -> None:
        if self.word:
            self.draw_header(canvas)
            draw_word(canvas, self.word, True, word_picture(self.game, reveal=True))
        else:
            self.draw_header(canvas, self.news)
            draw_counts(canvas, self.game, [], layout.PRESS)
            self._draw_question(canvas)

    def _draw_question(self, canvas: Canvas) -> None:
        referee = self.game.referee
        if referee.contenders == referee.players:
            layout.keys(canvas, tr("Who won? [SEAT] or [TIE]"))
        else:
            layout.footer(canvas, tr("Who won? Seats {}", layout.seats_text(referee.contenders)))

    def _must_ask_who_tied(self) -> bool:
        return len(self.game.referee.contenders) > 2


def _reminder(game: Game) -> str:
    """For cards that have been called before, as they may be in somebody's pile by now."""
    if game.just_undone:
        return tr("Seats undone") if game.correction and game.correction.unseated else tr("Undone")
    question = game.real_cards.question
    if not question:
        return ""
    return tr("Was a tie") if len(question.called) > 1 else tr("Was seat {}", question.called[0])
