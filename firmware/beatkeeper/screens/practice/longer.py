"""Which is longer? The three answers light in turn, and each pupil presses when theirs is lit."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM, NOTES, draw_notes, engraved, largest_notes
from ...practice.pairs import FIRST, SAME, SECOND, Pairs, answers_to
from ...practice.record import FITS
from ...rules.values import beats_text, note_ticks
from ...state.practising import save_drill
from ...words import phrase, tr
from .question import RHYTHM_WIDTH, Question

HOW = phrase("Press your seat when|your answer lights up")
QUESTIONS = Pairs

_TEMPO = 60
_LOOKING_BEATS, _BEATS_LIT, _TURNS = 4, 2, 9  # each answer has three turns
_VERDICT_BEATS = 5
_REACTION_MS = 200  # a press this soon after the light has moved was meant for the last answer
_ROW = 16
_NAMES = "AB="  # from FIRST on
_BESIDE_BADGE = 11
_CUES = {FIRST: sounds.Sound((150, 60)), SECOND: sounds.Sound((126, 60)), SAME: sounds.WORD}


class QuestionScreen(Question):
    """Two rhythms, and "the same". A seat chooses the one that is lit."""

    closes = _LOOKING_BEATS + _TURNS * _BEATS_LIT + 1
    _lit = _lit_before = _lit_ms = 0

    def tempo(self) -> int:
        return _TEMPO

    def sound_of(self, beat: int) -> sounds.Sound | None:
        turn, into = divmod(beat - 1 - _LOOKING_BEATS, _BEATS_LIT)
        if beat == self.closes:
            return sounds.REVEAL
        return _CUES[FIRST + turn % 3] if turn >= 0 and not into and beat < self.closes else None

    def on_beat(self, sound: sounds.Sound | None) -> None:
        if self._answered() == self.drill.seats:
            self.closes = min(self.closes, self.beat + 2)
        for answer, cue in _CUES.items():
            if cue is self.sound_of(self.beat + 1):
                self._lit_before, self._lit, self._lit_ms = self._lit, answer, self.now_ms
                self.changed = True
        super().on_beat(sound)

    def take(self, seat: int, at_ms: int) -> None:
        device, drill = self.device, self.drill
        answer = self._lit_before if at_ms < self._lit_ms + _REACTION_MS else self._lit
        if drill.chosen[seat - 1]:
            self.remark = tr("{} is in", seat)
        elif not answer:
            self.remark = tr("Wait")
        else:
            drill.join(seat)
            drill.chosen[seat - 1] = answer
            save_drill(device)

    def judge(self) -> dict[int, bool]:
        drill, answers = self.drill, answers_to(*self.cards)
        self._lit, self.ends = answers[0], self.beat + _VERDICT_BEATS
        self._right = {seat: drill.chosen[seat - 1] == answers[0] for seat in self._answered()}
        for seat in self._right:
            for idea, answer in enumerate(answers[1:]):
                if answer == drill.chosen[seat - 1]:
                    drill.record.count(seat, FITS + idea)
        return self._right

    def draw(self, canvas: Canvas) -> None:
        """A remark takes the place of whatever matters least to the others."""
        answered = layout.seats_text(self._answered())
        if self.ends:
            truth = tr("Same") if self._lit == SAME else tr("It is {}", _NAMES[self._lit - FIRST])
            right = layout.seats_text([seat for seat in sorted(self._right) if self._right[seat]])
            title = tr("Paused") if self.is_paused else self.remark or truth
            layout.title(canvas, title, tr("Right: {}", right or tr("nobody")))
        elif answered:
            layout.title(canvas, self.remark or tr("Longer?"), tr("In: {}", answered))
        elif self._lit:
            layout.title(canvas, self.remark or tr("Press when lit"))
        else:
            layout.title(canvas, tr("Look first"), self.corner)
        if not canvas.header_only:
            self._draw_cards(canvas)

    def _draw_cards(self, canvas: Canvas) -> None:
        """Side by side, if they can then be larger. Their lengths need them in rows."""
        notations = engraved({FIRST: self.cards[0], SECOND: self.cards[1]})
        half = layout.MIDDLE - _BESIDE_BADGE - 1
        font = NOTES if self.ends else largest_notes(list(notations.values()), half, 2 * _ROW)
        for answer in (FIRST, SECOND, SAME):
            place = answer - FIRST
            x, y, width, height = 0, layout.BODY_TOP + place * _ROW, WIDTH - 1, _ROW
            if font is not NOTES and answer != SAME:
                x, y, width, height = (
                    place * layout.MIDDLE,
                    layout.BODY_TOP,
                    layout.MIDDLE,
                    2 * _ROW,
                )
            ink = int(answer != self._lit)
            if not ink:
                canvas.box(x, y, width, height)
            layout.badge(canvas, _NAMES[place], x + 1, y + height // 2 - 4, ink)
            if answer == SAME:
                layout.big(
                    canvas, tr("the same"), y, _ROW, ink, _BESIDE_BADGE, WIDTH - _BESIDE_BADGE
                )
                continue
            top = y + (height - font.height + HEADROOM + 1) // 2
            spot = (x + _BESIDE_BADGE, top, RHYTHM_WIDTH if font is NOTES else half)
            draw_notes(
                canvas, notations[answer], (0, len(notations[answer].beams)), spot, font, ink=ink
            )
            if self.ends:
                beats = beats_text(note_ticks(self.cards[place]))
                canvas.text(beats, WIDTH - 2, y + 5, align=RIGHT, ink=ink)

    def _answered(self) -> list[int]:
        return [seat for seat in self.drill.seats if self.drill.chosen[seat - 1]]
