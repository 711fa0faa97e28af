"""The whole-class view: flashcards, Echo and Poison, which a teacher drives. Nothing is marked.

It is a screen like the firmware's, but only the page has it.
"""

from collections import namedtuple

from beatkeeper import sounds
from beatkeeper.graphics import layout
from beatkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from beatkeeper.graphics.staff import Staff
from beatkeeper.practice.drill import Drill
from beatkeeper.practice.performance import performance
from beatkeeper.practice.phrases import Phrases
from beatkeeper.practice.syllables import syllables
from beatkeeper.rules.bars import METRES, Bars
from beatkeeper.screens.base import Navigator, Screen
from beatkeeper.screens.practice.poison import Poisoned
from beatkeeper.settings import Voice
from beatkeeper.words import tr

# Some whole bars. A `staff` is shown, and the beat moves along it if it `is_followed`.
_Phase = namedtuple("_Phase", ("title", "beats", "staff", "is_followed", "sound"))
_WAITING_BARS = 16  # and then the click stops
_VOLUME = 4  # the computer has its own
_DOT, _MARKER = 7, 2


class ClassView(Screen):
    """The click goes on between rounds, and each begins at a bar line."""

    stays_awake = True

    def __init__(self, flow: Navigator, choices: dict[str, str]) -> None:
        """`choices` are the values of the page's form."""
        super().__init__(flow)
        self.voice = Voice(self.settings, int(choices["tempo"]))
        self.voice.volume = _VOLUME
        self._activity, self._syllables = choices["activity"], choices["syllables"]
        drill = self._drill = Drill("poison" if self._activity == "poison" else "echo", [])
        make = Poisoned if self._activity == "poison" else Phrases
        self._questions = make(
            drill, choices["deck"], self.device.config, self.device.board.entropy()
        )
        while self._questions.survey():
            pass
        drill.metre = choices["metre"]
        self._can_ask = self._questions.can_ask()  # which drops a metre that the deck has not
        drill.done = drill.length // 2 if choices["bars"] == "2" else 0
        self._phases: list[_Phase] = []  # the first is under way, and the last of a round repeats
        self._next: list[_Phase] = []  # the round that has been asked for
        self._into = self._waited = 0  # beats
        self._rhythm = ""
        self._shown = _Phase(tr("Ready"), 0, None, False, None)

    def drive(self, order: str) -> None:
        """It is "next", "again" or "stop". A second order before its round begins is dropped."""
        self.changed = True
        if order == "stop":
            self.device.beeper.hush()
            self._stop()
        elif self._can_ask and not self._next:
            self._next = self._round(order == "again")
            if not self._phases:
                self._phases, self._next, self._into, self._waited = self._next, [], 0, 0
                self._shown = self._phases[0]
                self.flow.beat.restart()

    def coming(self, beats_ms: list[int]) -> "list[sounds.Sound | None]":
        waits = self._phases[-1:]
        if waits:
            waits *= min(2, (_WAITING_BARS * self._bar - self._waited) // waits[0].beats)
        foretold: list[sounds.Sound | None] = [
            self._sound_of(phase, beat)
            for phase in self._phases + (self._next or waits)
            for beat in range(phase.beats)
        ]
        return foretold[self._into :]

    def on_beat(self, sound: sounds.Sound | None) -> None:
        if not self._phases:
            return
        self.changed = True
        if self._into == self._phases[0].beats:
            self._into = 0
            if len(self._phases) > 1:
                self._phases.pop(0)
            elif self._next:
                self._phases, self._next, self._waited = self._next, [], 0
            elif self._waited >= _WAITING_BARS * self._bar:
                self._stop()
                return
            else:
                self._waited += self._phases[0].beats
        self._shown, self._into = self._phases[0], self._into + 1

    def draw(self, canvas: Canvas) -> None:
        phase = self._shown
        layout.title(canvas, phase.title)
        if phase.staff:
            phase.staff.draw_large(canvas, layout.BODY_TOP, HEIGHT - layout.BODY_TOP - _MARKER)
        elif not self._can_ask:
            layout.lines(canvas, tr("This deck will not do for it"))
        else:
            count = str(1 + (self._into - 1) % self._bar) if self._into else self._drill.metre
            layout.big(canvas, count, layout.BODY_TOP, HEIGHT - layout.BODY_TOP)
        if not self._into:
            return
        for beat in range(self._bar):
            x = WIDTH - (self._bar - beat) * (_DOT + 1)
            (canvas.box if beat == (self._into - 1) % self._bar else canvas.outline)(
                x, 4, _DOT, _DOT
            )
        if phase.is_followed:
            canvas.box(_x_of(phase.staff, self._into - 1), HEIGHT - _MARKER, 2 * _DOT, _MARKER)

    @property
    def _bar(self) -> int:
        return METRES[self._drill.metre][0]

    def _sound_of(self, phase: _Phase, beat: int) -> sounds.Sound:
        click = sounds.CLICK if beat % self._bar else sounds.ACCENT
        return phase.sound if phase.sound and not beat else click

    def _stop(self) -> None:
        self._phases, self._next, self._into = [], [], 0
        self._shown = _Phase(tr("Ready"), 0, self._shown.staff, False, None)

    def _round(self, again: bool) -> list[_Phase]:
        drill, is_first = self._drill, not self._rhythm
        if is_first or not again:
            self._rhythm = self._questions.ask()[0]
            drill.memo[0] = 0 if self._rhythm == drill.theme else drill.memo[0] + 1
        staff, sound = self._written(self._rhythm)
        beats, count_in = staff.bars.beats, staff.bars.count_in
        if self._activity == "cards":
            return [
                _Phase(tr("READ"), count_in, staff, False, None),
                _Phase(tr("CLAP"), beats, staff, True, None),
                _Phase("", self._bar, staff, False, None),
            ]
        poison, poison_sound = self._written(drill.theme) if drill.theme else (None, None)
        phases = [] if self._phases else [_Phase(tr("Get ready"), count_in, poison, False, None)]
        if poison and not self._phases:
            phases += [
                _Phase(tr("POISON"), poison.bars.beats, poison, True, poison_sound),
                phases[0],
            ]
        outcome = tr("POISON") + "!" if self._rhythm == drill.theme else ""
        return phases + [
            _Phase(tr("LISTEN"), beats, poison, False, sound),
            _Phase(tr("ECHO?") if poison else tr("CLAP"), beats, poison, False, None),
            _Phase(outcome or tr("It was"), beats, staff, True, None),
        ]

    def _written(self, rhythm: str) -> tuple[Staff, sounds.Sound]:
        bars = Bars(self._drill.metre, rhythm)
        staff = Staff(bars, syllables(bars, self._syllables))
        return staff, performance(rhythm, self.voice.tempo, bars.beat_ticks)


def _x_of(staff: Staff, beat: int) -> int:
    """Under its note, or some way along a note that began before."""
    starts, ticks = staff.bars.starts, beat * staff.bars.beat_ticks
    note = max([place for place, start in enumerate(starts) if start <= ticks])
    (x, y), (next_x, next_y) = (staff.spots + [(0, 0)])[note : note + 2]
    end_x = next_x if next_y == y else staff.right
    return x + (end_x - x) * (ticks - starts[note]) // (starts[note + 1] - starts[note])
