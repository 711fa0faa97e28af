"""The base of the drills whose answers light in turn. Each pupil presses when theirs is lit."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...state.practising import save_drill
from ...words import tr
from .question import Question

# As each answer lights up.
CUES = (sounds.Sound((150, 60)), sounds.Sound((126, 60)), sounds.Sound((112, 60)))
BESIDE_BADGE = 11
_REACTION_MS = 200  # a press this soon after the light has moved was meant for the last answer


class Choosing(Question):
    """Answers count from 1. Once it is marked, the right one is `lit`."""

    lit = _lit_before = _lit_ms = 0

    def lit_on(self, beat: int) -> int:
        """0 for none."""
        raise NotImplementedError

    def on_beat(self, sound: sounds.Sound | None) -> None:
        if self.answered() == self.drill.seats:
            self.closes = min(self.closes, self.beat + 2)
        if self.beat + 1 < self.closes and self.lit_on(self.beat + 1) != self.lit:
            self._lit_before, self.lit = self.lit, self.lit_on(self.beat + 1)
            self._lit_ms, self.changed = self.now_ms, True
        super().on_beat(sound)

    def take(self, seat: int, at_ms: int) -> None:
        drill = self.drill
        answer = self._lit_before if at_ms < self._lit_ms + _REACTION_MS else self.lit
        if drill.chosen[seat - 1]:
            self.remark = tr("{} is in", seat)
        elif not answer:
            self.remark = tr("Wait")
        else:
            drill.join(seat)
            drill.chosen[seat - 1] = answer
            save_drill(self.device)

    def answered(self) -> list[int]:
        return [seat for seat in self.drill.seats if self.drill.chosen[seat - 1]]

    def judge_by(self, answer: int) -> dict[int, bool]:
        self.lit = answer
        return {seat: self.drill.chosen[seat - 1] == answer for seat in self.answered()}

    def draw_header(self, canvas: Canvas, before: str, asking: str, truth: str) -> None:
        """A remark takes the place of whatever matters least to the others."""
        answered = layout.seats_text(self.answered())
        if self.ends:
            right = layout.seats_text([seat for seat in sorted(self.right) if self.right[seat]])
            title = tr("Paused") if self.is_paused else self.remark or truth
            layout.title(canvas, title, tr("Right: {}", right or tr("nobody")))
        elif answered:
            layout.title(canvas, self.remark or asking, tr("In: {}", answered))
        elif self.lit:
            layout.title(canvas, self.remark or tr("Press when lit"))
        else:
            layout.title(canvas, before, self.corner)

    def draw_cell(self, canvas: Canvas, answer: int, name: str, cell: tuple[int, ...]) -> int:
        """`cell` is x, y, width and height. Returns the ink for what goes into it."""
        (x, y, width, height), ink = cell, int(answer != self.lit)
        if not ink:
            canvas.box(x, y, width, height)
        layout.badge(canvas, name, x + 1, y + height // 2 - 4, ink)
        return ink
