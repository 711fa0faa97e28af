"""Plays rhythms on the buzzer, against the beat."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...graphics.notation import centred
from ...hints import Job
from ...practice.performance import COUNT_IN_BEATS, counted
from ...rules.values import TICKS_PER_BEAT, card_value
from ...settings import Voice
from ...sounds import Sound
from ...words import tr
from ..base import Navigator, Screen

_SLOWEST, _FASTEST = 60, 100  # beats in a minute, at which any note can be told from the next


class HearScreen(Screen):
    """Each card in turn, with its beats counted. Any press ends it. A game's clock runs on."""

    stays_awake = True

    def __init__(self, flow: Navigator, in_play: bool, rhythms: dict[int, str], then: Job) -> None:
        super().__init__(flow)
        self.shows_play = in_play
        self._tempo = max(_SLOWEST, min(_FASTEST, self.settings.tempo))
        self.voice = Voice(self.settings, self._tempo)
        self._rhythms, self._then = rhythms, then
        self._seats = sorted(rhythms)
        self._beat = self._length = 0
        self._cue_first()
        self.say("")
        self.flow.beat.restart()

    def on_beat(self, sound: Sound | None) -> None:
        if self.cue and sound is not self.cue:
            return
        self._beat, self.cue, self.header_changed = self._beat + 1, None, True
        if self._beat > self._length:
            self._next_card()

    def press(self, button: int, at_ms: int) -> None:
        self.device.beeper.hush()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        seat = self._seats[0]
        count = str(min(self._beat, self._length)) if self._beat > 0 else "-"
        upper = tr("Listen to card {}", seat) if self.settings.volume else tr("Silent: volume is 0")
        layout.title(canvas, count, upper)
        if not canvas.header_only:
            centred(canvas, self._rhythms[seat], layout.BODY_TOP, 48)

    def _next_card(self) -> None:
        if len(self._seats) == 1:
            self._then()
        else:
            self._seats.pop(0)
            self._cue_first()

    def _cue_first(self) -> None:
        rhythm = self._rhythms[self._seats[0]]
        self.cue = counted(rhythm, self._tempo)
        self._length = (card_value(rhythm) + TICKS_PER_BEAT - 1) // TICKS_PER_BEAT
        self._beat, self.changed = -COUNT_IN_BEATS, True


def first_screen(flow: Navigator, rhythms: dict[int, str]) -> Screen:
    """In a game, which then goes on."""
    game = flow.screen.game
    return HearScreen(flow, True, rhythms, game.show_again)
