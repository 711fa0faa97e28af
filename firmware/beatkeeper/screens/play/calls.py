"""The cards are face up: who won?"""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.ticks import MINUTE_MS
from ...play import phases
from ...sounds import Sound
from ...words import tr
from .base import draw_counts
from .in_play import InPlayScreen, chant_of, draw_word, word_picture


class CallScreen(InPlayScreen):
    """The chant's last word for its beat, and then the counts. A seat wins, and TIE is a tie."""

    awaits_a_press = True

    def call(self, button: int, at_ms: int) -> None:
        self._call_the_round(button, at_ms)

    def on_beat(self, sound: Sound | None) -> None:
        self.changed |= self.game.phase == phases.REVEALING
        self.game.on_beat()

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        if self.word():
            self.draw_header(canvas)
            draw_word(canvas, self.word(), True, word_picture(game, reveal=True))
            return
        some_sit_out = game.match.referee.contenders != game.match.referee.players
        self.draw_header(canvas, "" if some_sit_out and not game.kind.question else self.reminder())
        draw_counts(canvas, game, [], counts.ABOVE_A_MESSAGE, layout.PRESS)
        layout.message(canvas, tr("Who won?"))

    def _status(self) -> str:
        referee = self.match.referee
        if referee.contenders != referee.players:
            return tr("Seats {}", layout.seats_text(referee.contenders))
        left_ms = self.match.clock.left_ms
        if left_ms == 0:
            return tr("Time is up!")
        is_the_first = self.game.counting and not (referee.rounds or referee.pot or self.word())
        if is_the_first and (left_ms is None or left_ms > MINUTE_MS):
            return tr("SEAT or TIE")
        return super()._status()

    def word(self) -> str:
        return chant_of(self.game)[-1] if self.game.phase == phases.REVEALING else ""

    def reminder(self) -> str:
        """For cards that have been called before, as they may be in somebody's pile by now."""
        remark, question = self.match.remark, self.game.kind.question
        if remark or not question:
            return remark and tr(remark)
        called = question.called
        return tr("Was a tie") if len(called) > 1 else tr("Was seat {}", called[0])
