"""Poison: everyone echoes each bar, except the one that was shown and played at the start."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...practice.phrases import Phrases
from ...practice.taps import Attempt
from ...words import phrase, tr
from ..base import Navigator
from .tapping_bars import TappingBars

HOW = phrase("Tap back each bar,|but never the poison")

_MOST_ECHOES = 4  # in a row. Each makes the poison likelier


class Poisoned(Phrases):
    """The poison is the set's `theme`. `memo` has the bars since it was last played."""

    grows, least_different = False, 2

    def finished(self, candidate: list[str]) -> list[str]:
        drill = self.drill
        drill.theme = drill.theme or candidate[0]
        if self.chance.below(_MOST_ECHOES) < drill.memo[0]:
            return [drill.theme]
        nearest = self.unlike(drill.theme)[:3]
        return [nearest[self.chance.below(len(nearest))]]


QUESTIONS = Poisoned


class QuestionScreen(TappingBars):
    """Holding still scores if a seat got half the echoes since the last poison, by its `memo`."""

    def __init__(self, flow: Navigator, questions: Poisoned) -> None:
        super().__init__(flow, questions)
        self._poison = self.staff_of(self.drill.theme)
        self.may_be_silent = self.cards[0] == self.drill.theme
        bars = self._poison.bars
        self.lead_in += bars.beats + bars.count_in
        self.cues[1 - bars.count_in - bars.beats] = self.played(bars)

    def attempt(self, taps_ms: list[int]) -> Attempt | None:
        attempt = super().attempt(taps_ms)
        return Attempt(False, [], None) if attempt and self.may_be_silent else attempt

    def judge(self) -> dict[int, bool]:
        right, memo = super().judge(), self.drill.memo
        if self.may_be_silent:
            for seat in self.drill.seats:
                if 2 * memo[seat] >= memo[0] and seat not in right:
                    right[seat] = True
            memo[:] = bytes(len(memo))
        elif right:
            memo[0] += 1
            for seat in right:
                memo[seat] += right[seat]
        return right

    def draw(self, canvas: Canvas) -> None:
        if self.ends and self.may_be_silent:
            self._draw_outcome(canvas)
        elif self.ends:
            self.draw_marks(canvas)
        else:
            self.draw_header(canvas, self._order())
            if not canvas.header_only:
                self._poison.draw_large(canvas, layout.BODY_TOP, layout.FOOTER_Y - layout.BODY_TOP)
                layout.footer(canvas, tr("Never tap this one"))

    def _order(self) -> str:
        """Each comes a beat ahead. In the bar before the first there is none, but the count."""
        if self.beat < 0:
            return tr("POISON") if self.beat <= -self.bars.count_in else ""
        return tr("LISTEN") if self.beat < self.zero - 1 else tr("ECHO?")

    def _draw_outcome(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("POISON") + "!", self.corner)
        words = {True: tr("safe"), False: tr("caught"), None: tr("echo first")}
        texts = {seat: words[self.right.get(seat)] for seat in self.drill.seats}
        if not canvas.header_only:
            layout.seat_list(canvas, texts, [seat for seat in self.right if self.right[seat]])
