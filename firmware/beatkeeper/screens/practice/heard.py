"""Which did you hear? The box plays one of the rhythms that it shows, and each is lit for a bar."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import SMALL, WIDTH, Canvas
from ...graphics.notation import HEADROOM, NOTES
from ...graphics.staff import Staff
from ...practice.performance import performance
from ...practice.phrases import Phrases
from ...practice.syllables import syllables
from ...rules.bars import Bars
from ...words import phrase, tr
from ..base import Navigator
from .choosing import BESIDE_BADGE, CUES, Choosing

HOW = phrase("Listen. Press your seat|when that one lights up")

_SLOWEST, _FASTEST = 60, 80
_HEARINGS = 2
_NAMES = "ABC"


class Choices(Phrases):
    """Two, and three from halfway. Any of them is as likely to be played, which `memo` keeps."""

    grows, least_different = False, 2

    def finished(self, candidate: list[str]) -> list[str]:
        drill = self.drill
        choices = candidate + self.unlike(candidate[0])[: 1 + 2 * drill.done // drill.length]
        order = list(range(len(choices)))
        self.chance.shuffle(order)
        drill.memo[0] = self.chance.below(len(choices))
        return [choices[place] for place in order]


QUESTIONS = Choices


class QuestionScreen(Choosing):
    def __init__(self, flow: Navigator, questions: Choices) -> None:
        super().__init__(flow, questions)
        choices = [Bars(self.drill.metre, rhythm) for rhythm in self.cards]
        self._staves = [Staff(bars, syllables(bars, self.settings.syllables)) for bars in choices]
        self._answer = 1 + self.drill.memo[0]
        played = self._played = choices[self._answer - 1]
        self._sound = performance(played.rhythm, self.voice.tempo, played.beat_ticks)
        self.bar, self._turn = played.bar, played.count_in
        self._round = played.beats + self._turn * len(choices)
        self.closes = self._turn + _HEARINGS * self._round + 2

    def tempo(self) -> int:
        return max(_SLOWEST, min(_FASTEST, self.settings.tempo))

    def lit_on(self, beat: int) -> int:
        into = (beat - 1 - self._turn) % self._round - self._played.beats
        return 1 + into // self._turn if into >= 0 and beat > self._turn else 0

    def sound_of(self, beat: int) -> sounds.Sound | None:
        if self._turn < beat < self.closes - 1 and self.answered() != self.drill.seats:
            if (beat - 1 - self._turn) % self._round == 0:
                return self._sound
            if self.lit_on(beat) != self.lit_on(beat - 1):
                return CUES[self.lit_on(beat) - 1]
        return super().sound_of(beat)

    def judge(self) -> dict[int, bool]:
        return self.judge_by(self._answer)

    def draw(self, canvas: Canvas) -> None:
        before = tr("Look first") if self.beat < self._turn else tr("Listen")
        self.draw_header(canvas, before, tr("Which?"), tr("It is {}", _NAMES[self._answer - 1]))
        if canvas.header_only:
            return
        height = 48 // len(self._staves)
        has_room = height >= NOTES.height + HEADROOM + SMALL.height
        for place, staff in enumerate(self._staves):
            y = layout.BODY_TOP + place * height
            ink = self.draw_cell(canvas, place + 1, _NAMES[place], (0, y, WIDTH - 1, height))
            top = y + HEADROOM + (0 if staff.words else (height - NOTES.height - HEADROOM) // 2)
            staff.draw(canvas, (BESIDE_BADGE, top, WIDTH - BESIDE_BADGE - 4), ink)
            if has_room:
                staff.draw_words(canvas, ink)
