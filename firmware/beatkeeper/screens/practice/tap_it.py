"""Tap it: a rhythm is shown and counted in, everyone taps it, and then the box plays it."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import CHECK, RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM, centred, draw_notes, engraved
from ...practice.performance import performance
from ...practice.phrases import Phrases
from ...practice.taps import GOOD, Attempt, judge_rhythm, onsets_in, tempo_for
from ...rules.values import TICKS_PER_BEAT, note_ticks
from ...words import phrase, tr
from ..base import Navigator
from .question import RHYTHM_WIDTH
from .tapping import TAPS_X, Tapping

HOW = phrase("Count four, then tap the|notes on your seat")
QUESTIONS = Phrases

_SLOWEST = 50
_READING_BEATS, _COUNT_IN = 4, 4
_SIGNS = (CHECK, "<", ">", "x", "+")  # by mark
_WORDS = phrase("good|early|late|missed|extra")
_NOTES_X = 10
_CORNER_X, _WORD_WIDTH = WIDTH - 7, 30


class QuestionScreen(Tapping):
    """A rhythm, and then a mark under each of its notes for each seat that tapped."""

    zero = 1 + _READING_BEATS + _COUNT_IN
    _sound: sounds.Sound | None = None

    def __init__(self, flow: Navigator, questions: Phrases) -> None:
        super().__init__(flow, questions)
        self._length = (note_ticks(self.cards[0]) + TICKS_PER_BEAT - 1) // TICKS_PER_BEAT
        self.closes = self.zero + self._length + 1

    def tempo(self) -> int:
        return tempo_for(self.cards[0], max(_SLOWEST, self.settings.tempo))

    def sound_of(self, beat: int) -> sounds.Sound | None:
        if beat < self.zero:
            return sounds.ACCENT if beat > _READING_BEATS else None
        if beat < self.zero + self._length:
            return sounds.CLICK
        return self._sound if beat == self.closes + 2 else None

    def attempt(self, taps_ms: list[int]) -> Attempt | None:
        """Tapping along with the count-in does no harm."""
        taps_ms = [tap for tap in taps_ms if tap > -self.beat_ms // 2]
        per_minute = self.voice.tempo * TICKS_PER_BEAT
        due_ms = [ticks * 60_000 // per_minute for _, ticks in onsets_in(self.cards[0])]
        return judge_rhythm(due_ms, taps_ms) if taps_ms else None

    def judge(self) -> dict[int, bool]:
        self._sound = performance(self.cards[0], self.voice.tempo)
        self.ends = self.beat + self._length + 6  # its own count-in, and a rest either side
        return super().judge()

    def draw(self, canvas: Canvas) -> None:
        if self.ends:
            self._draw_result(canvas)
            return
        if self.beat <= _READING_BEATS:
            word = tr("READ")
        else:
            word = str(self.beat - _READING_BEATS) if self.beat < self.zero else tr("TAP")
        layout.title(canvas, word, self.progress, corner=_CORNER_X - TAPS_X)
        self.draw_taps(canvas, TAPS_X, 8)
        if not canvas.header_only:
            centred(canvas, self.cards[0], layout.BODY_TOP, 48)

    def _draw_result(self, canvas: Canvas) -> None:
        notation = engraved({0: self.cards[0]})[0]
        whole, place = (0, len(notation.beams)), (_NOTES_X, HEADROOM, RHYTHM_WIDTH)
        spacing = draw_notes(canvas, notation, whole, place)
        layout.put(canvas, self.corner, _CORNER_X, 0, _WORD_WIDTH, RIGHT)
        layout.put(
            canvas, "PLAY" if self.is_paused else tr("Listen"), _CORNER_X, 8, _WORD_WIDTH, RIGHT
        )
        if canvas.header_only:
            return
        for seat, y in self.rows():
            canvas.text(str(seat), 0, y)
            if seat not in self.attempts:
                layout.put(canvas, tr("no taps"), _NOTES_X, y, RHYTHM_WIDTH)
                continue
            marks = self.attempts[seat].verdict
            for (note, _), mark in zip(onsets_in(self.cards[0]), marks):
                canvas.text(_SIGNS[mark], _NOTES_X + notation.xs[note] + spacing * note, y)
            first_fault = ([mark for mark in marks if mark != GOOD] + [GOOD])[0]
            word = tr(_WORDS).split("|")[first_fault]
            layout.put(canvas, word, WIDTH, y, WIDTH - _NOTES_X - RHYTHM_WIDTH, RIGHT)
