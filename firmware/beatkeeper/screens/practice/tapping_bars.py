"""The base of the drills in which a rhythm is tapped, and each of its notes is marked."""

from ...graphics import layout
from ...graphics.canvas import CHECK, RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM
from ...graphics.staff import NARROW, Staff
from ...practice.performance import performance
from ...practice.phrases import Phrases
from ...practice.syllables import syllables
from ...practice.taps import GOOD, SOONEST_MS, Attempt, judge_rhythm, shortest_gap, tempo_for
from ...rules.bars import METRES, Bars
from ...sounds import Sound
from ...words import phrase, tr
from ..base import Navigator
from .tapping import TAPS_X, Tapping

_SIGNS = (CHECK, "<", ">", "x", "+")  # by mark
_WORDS = phrase("good|early|late|missed|extra")
_NOTES_X = 3
_CORNER_X, _WORD_WIDTH = WIDTH - 7, 30
_MOST_UNDER_WORDS = 4  # seats, for which there is still room below the syllables


class TappingBars(Tapping):
    """With `is_heard`, the box plays the rhythm from beat 1, and it is tapped straight after."""

    is_heard = True
    questions: Phrases

    def __init__(self, flow: Navigator, questions: Phrases) -> None:
        super().__init__(flow, questions)
        self.staff = self.staff_of(self.cards[0])
        bars = self.bars = self.staff.bars
        self.bar, self.lead_in, self.zero = bars.bar, bars.count_in, 1
        if self.is_heard:
            self.cues[1], self.zero = self.played(bars), 1 + bars.beats
        self.closes = self.zero + bars.beats + 1

    def tempo(self) -> int:
        """A game has one for its whole set."""
        drill = self.drill
        shortest = self.questions.shortest() if drill.is_a_game else shortest_gap(self.cards[0])
        return tempo_for(shortest, METRES[drill.metre][1], self.settings.tempo)

    def staff_of(self, rhythm: str) -> Staff:
        bars = Bars(self.drill.metre, rhythm)
        return Staff(bars, syllables(bars, self.settings.syllables))

    def played(self, bars: Bars) -> Sound:
        return performance(bars.rhythm, self.voice.tempo, bars.beat_ticks)

    def attempt(self, taps_ms: list[int]) -> Attempt | None:
        """Tapping along with the count-in, or with the box, does no harm."""
        taps_ms = [tap for tap in taps_ms if tap > SOONEST_MS]
        per_minute = self.voice.tempo * self.bars.beat_ticks
        due_ms = [ticks * 60_000 // per_minute for ticks in self.bars.onsets]
        return judge_rhythm(due_ms, taps_ms) if taps_ms else None

    def draw_header(self, canvas: Canvas, word: str = "") -> None:
        """With no word, it counts the beat."""
        word = word or str(self.count_of(self.beat))
        layout.title(canvas, word, self.progress, corner=_CORNER_X - TAPS_X)
        self.draw_taps(canvas, TAPS_X, 8)

    def draw_marks(self, canvas: Canvas, remark: str = "") -> None:
        """With no remark, the corner says how many were right."""
        staff, remark = self.staff, remark or f"{sum(self.right.values())} {CHECK}"
        staff.draw(canvas, (_NOTES_X, HEADROOM, NARROW))
        layout.put(canvas, self.corner, _CORNER_X, 0, _WORD_WIDTH, RIGHT)
        layout.put(canvas, "PLAY" if self.is_paused else remark, _CORNER_X, 8, _WORD_WIDTH, RIGHT)
        if canvas.header_only:
            return
        has_words = bool(staff.words) and len(self.drill.seats) <= _MOST_UNDER_WORDS
        if has_words:
            staff.draw_words(canvas)
        for seat, y in self.rows(has_words):
            canvas.text(str(seat), 0, y)
            if seat not in self.attempts:
                layout.put(canvas, tr("no taps"), staff.spots[0][0], y, NARROW)
                continue
            marks = self.attempts[seat].verdict
            for note, mark in zip(self.bars.sounded, marks):
                canvas.text(_SIGNS[mark], staff.spots[note][0], y)
            first_fault = ([mark for mark in marks if mark != GOOD] + [GOOD])[0]
            word = tr(_WORDS).split("|")[first_fault]
            layout.put(canvas, word, WIDTH, y, WIDTH - _NOTES_X - NARROW, RIGHT)
