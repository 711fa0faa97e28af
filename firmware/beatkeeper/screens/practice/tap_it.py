"""Tap it: a rhythm is shown and counted in, everyone taps it, and then the box plays it."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...practice.phrases import Phrases
from ...sounds import Sound
from ...words import phrase, tr
from ..base import Navigator
from .tapping_bars import TappingBars

HOW = phrase("After the count, tap the|notes on your seat")
QUESTIONS = Phrases

_READING_BEATS = 4


class QuestionScreen(TappingBars):
    is_heard = False

    def __init__(self, flow: Navigator, questions: Phrases) -> None:
        super().__init__(flow, questions)
        self.lead_in += _READING_BEATS

    def sound_of(self, beat: int) -> Sound | None:
        is_silent = beat <= -self.bars.count_in or 0 < self.ends - 1 <= beat
        return None if is_silent else super().sound_of(beat)

    def judge(self) -> dict[int, bool]:
        start = self.bar_line_from(self.beat + 1) + 1
        self.cues[start], self.ends = self.played(self.bars), start + self.bars.beats + 1
        return super().judge()

    def draw(self, canvas: Canvas) -> None:
        if self.ends:
            self.draw_marks(canvas, tr("Listen"))
            return
        is_reading = self.beat <= -self.bars.count_in
        self.draw_header(canvas, tr("READ") if is_reading else tr("TAP") if self.beat > 0 else "")
        if not canvas.header_only:
            self.staff.draw_large(canvas, layout.BODY_TOP, 48)
