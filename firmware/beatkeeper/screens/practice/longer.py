"""Which is longer? Two cards, and "the same"."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM, NOTES, draw_notes, engraved, largest_notes
from ...practice.pairs import CARD_WIDTH, FIRST, SAME, SECOND, Pairs, answers_to
from ...practice.record import FITS
from ...rules.values import beats_text, note_ticks
from ...words import phrase, tr
from .choosing import BESIDE_BADGE, CUES, Choosing

HOW = phrase("Press your seat when|your answer lights up")
QUESTIONS = Pairs

_TEMPO = 60
_LOOKING_BEATS, _BEATS_LIT, _TURNS = 4, 2, 9  # each answer has three turns
_VERDICT_BEATS = 5
_ROW = 16
_NAMES = "AB="  # from FIRST on


class QuestionScreen(Choosing):
    closes = _LOOKING_BEATS + _TURNS * _BEATS_LIT + 1

    def tempo(self) -> int:
        return _TEMPO

    def lit_on(self, beat: int) -> int:
        return FIRST + (beat - 1 - _LOOKING_BEATS) // _BEATS_LIT % 3 if beat > _LOOKING_BEATS else 0

    def sound_of(self, beat: int) -> sounds.Sound | None:
        if beat >= self.closes:
            return sounds.REVEAL if beat == self.closes else None
        return CUES[self.lit_on(beat) - 1] if self.lit_on(beat) != self.lit_on(beat - 1) else None

    def judge(self) -> dict[int, bool]:
        drill, answers = self.drill, answers_to(*self.cards)
        self.ends = self.beat + _VERDICT_BEATS
        for seat in self.answered():
            for idea, answer in enumerate(answers[1:]):
                if answer == drill.chosen[seat - 1]:
                    drill.record.count(seat, FITS + idea)
        return self.judge_by(answers[0])

    def draw(self, canvas: Canvas) -> None:
        truth = tr("Same") if self.lit == SAME else tr("It is {}", _NAMES[self.lit - FIRST])
        self.draw_header(canvas, tr("Look first"), tr("Longer?"), truth)
        if not canvas.header_only:
            self._draw_cards(canvas)

    def _draw_cards(self, canvas: Canvas) -> None:
        """Side by side, if they can then be larger. Their lengths need them in rows."""
        notations = engraved({FIRST: self.cards[0], SECOND: self.cards[1]})
        half = layout.MIDDLE - BESIDE_BADGE - 1
        font = NOTES if self.ends else largest_notes(list(notations.values()), half, 2 * _ROW)
        for answer in (FIRST, SECOND, SAME):
            place = answer - FIRST
            cell = (0, layout.BODY_TOP + place * _ROW, WIDTH - 1, _ROW)
            if font is not NOTES and answer != SAME:
                cell = (place * layout.MIDDLE, layout.BODY_TOP, layout.MIDDLE, 2 * _ROW)
            (x, y, _, height), ink = cell, self.draw_cell(canvas, answer, _NAMES[place], cell)
            if answer == SAME:
                layout.big(canvas, tr("the same"), y, _ROW, ink, BESIDE_BADGE, WIDTH - BESIDE_BADGE)
                continue
            top = y + (height - font.height + HEADROOM + 1) // 2
            spot = (x + BESIDE_BADGE, top, CARD_WIDTH if font is NOTES else half)
            draw_notes(
                canvas, notations[answer], (0, len(notations[answer].beams)), spot, font, ink=ink
            )
            if self.ends:
                beats = beats_text(note_ticks(self.cards[place]))
                canvas.text(beats, WIDTH - 2, y + 5, align=RIGHT, ink=ink)
