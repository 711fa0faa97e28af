"""Keep the beat: the click drops out, and everyone taps on."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import RIGHT, WIDTH, Canvas
from ...practice.taps import Attempt, judge_beat
from ...words import phrase, tr, tr_n
from ..base import Navigator
from .tapping import TAPS_X, Tapping

HOW = phrase("Tap with the click, and|go on when it stops")
QUESTIONS = None

_SLOWEST, _FASTEST = 60, 120
_BAR, _WAITING_BEATS = 4, 2
_SILENT_BARS = (2, 2, 3, 4)  # by round
_VERDICT_MS, _VERDICT_WIDTH = 7_000, 84
_WORDS = phrase("steady|rushed|dragged|uneven|lost it")  # by verdict


class QuestionScreen(Tapping):
    """Says when to tap and when to stop, and then how near to the beat each seat stayed."""

    zero = _WAITING_BEATS + 3 * _BAR  # the last click

    def __init__(self, flow: Navigator, questions: None) -> None:
        super().__init__(flow, questions)
        self._silent = _BAR * _SILENT_BARS[self.drill.done]
        self.closes = self.zero + self._silent + 3

    def tempo(self) -> int:
        return max(_SLOWEST, min(_FASTEST, self.settings.tempo))

    def sound_of(self, beat: int) -> sounds.Sound | None:
        if _WAITING_BEATS < beat <= self.zero or beat == self.zero + self._silent + 1:
            return sounds.ACCENT if (beat - self.zero) % _BAR == 1 else sounds.CLICK
        return None

    def on_beat(self, sound: sounds.Sound | None) -> None:
        self.changed |= self.beat in (self.zero, self.zero + self._silent)
        super().on_beat(sound)

    def attempt(self, taps_ms: list[int]) -> Attempt:
        return judge_beat(self.beat_ms, self._silent, taps_ms)

    def judge(self) -> dict[int, bool]:
        self.ends = self.beat + _VERDICT_MS // self.beat_ms
        return super().judge()

    def draw(self, canvas: Canvas) -> None:
        """In the silence, nothing on the screen keeps time."""
        if self.ends:
            self._draw_result(canvas)
            return
        layout.title(canvas, self.progress)
        self.draw_taps(canvas, TAPS_X, 4)
        if canvas.header_only:
            return
        if self.beat <= self.zero:
            words = tr("TAP|with the click")
        elif self.beat <= self.zero + self._silent:
            words = tr_n(
                "GO ON|for {} silent bar", "GO ON|for {} silent bars", self._silent // _BAR
            )
        else:
            words = tr("STOP")
        order, _, rest = words.partition("|")
        layout.big(canvas, order, layout.BODY_TOP, 38)
        layout.footer(canvas, rest)

    def _draw_result(self, canvas: Canvas) -> None:
        spreads = {seat: each.timing[1] for seat, each in self.attempts.items() if each.timing}
        closest = [seat for seat in sorted(spreads) if spreads[seat] == min(spreads.values())]
        upper = tr("Closest: {}", layout.seats_text(closest) or tr("nobody"))
        layout.heading(canvas, upper, "", self.corner, tr("off the beat by"))
        if canvas.header_only:
            return
        for seat, y in self.rows():
            attempt = self.attempts.get(seat)
            verdict = tr(_WORDS).split("|")[attempt.verdict] if attempt else tr("no taps")
            layout.put(canvas, f"{seat}  {verdict}", 0, y, _VERDICT_WIDTH)
            if seat in spreads:
                canvas.text(f"{spreads[seat]} ms", WIDTH - 7, y, align=RIGHT)
