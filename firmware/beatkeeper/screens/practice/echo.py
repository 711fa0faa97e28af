"""Echo: the box plays a rhythm, and everyone taps it straight back. Only then is it shown."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...practice.phrases import Phrases
from ...sounds import Sound
from ...words import phrase, tr, tr_n
from .tapping_bars import TappingBars

HOW = phrase("Listen, then tap it back|on your seat")
QUESTIONS = Phrases


class QuestionScreen(TappingBars):
    """Each order comes a beat ahead, as a leader's would."""

    def on_beat(self, sound: Sound | None) -> None:
        super().on_beat(sound)
        self.changed |= self.beat in (0, self.zero - 1)

    def draw(self, canvas: Canvas) -> None:
        if self.ends:
            self.draw_marks(canvas)
            return
        self.draw_header(canvas)
        if canvas.header_only:
            return
        order = tr("LISTEN") if self.beat < self.zero - 1 else tr("YOUR TURN")
        layout.big(canvas, tr("Get ready") if self.beat < 0 else order, layout.BODY_TOP, 38)
        count = self.bars.beats // self.bar
        layout.footer(canvas, tr_n("{0} bar of {1}", "{0} bars of {1}", count, self.bars.metre))
