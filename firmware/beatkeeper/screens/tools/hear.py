"""Plays rhythms on the buzzer, against the beat."""

from ...graphics import cards, layout
from ...graphics.canvas import Canvas
from ...rules.values import TICKS_PER_BEAT, card_value, note_ticks
from ...sounds import Sound
from ...words import tr
from ..base import Screen
from ..voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator

_SLOWEST, _FASTEST = 60, 100  # beats in a minute, at which any note can be told from the next
_COUNT_IN_BEATS = 2
_NOTE, _CLICK, _SILENCE = 100, 200, 0  # percent of the base pitch
_CLICK_MS, _BREATH_MS = 15, 40


def performance(rhythm: str, tempo: int) -> Sound:
    """A count-in, and then the notes. One buzzer has to do both, so each beat cuts in briefly.

    A note ends a breath early, unless it is tied.
    """

    def millis(ticks: int) -> int:
        return (ticks * 60_000 + tempo * TICKS_PER_BEAT // 2) // (tempo * TICKS_PER_BEAT)

    ticks = _COUNT_IN_BEATS * TICKS_PER_BEAT
    stretches = [(_SILENCE, millis(ticks))]  # each pitch, and when it ends
    for note in rhythm.split():
        start_ms = millis(ticks)
        ticks += note_ticks(note)
        if "r" not in note:
            breath_ms = 0 if "~" in note else min(_BREATH_MS, (millis(ticks) - start_ms) // 3)
            stretches.append((_NOTE, millis(ticks) - breath_ms))
        stretches.append((_SILENCE, millis(ticks)))
    pieces: list[tuple[int, int]] = []
    now_ms = beat = 0
    for pitch, end_ms in stretches:
        while now_ms < end_ms:
            beat_ms = millis(beat * TICKS_PER_BEAT)
            if now_ms == beat_ms:
                piece, beat = (_CLICK, _CLICK_MS), beat + 1
            else:
                piece = (pitch, min(end_ms, beat_ms) - now_ms)
            now_ms += piece[1]
            if pieces and pieces[-1][0] == piece[0]:
                piece = (piece[0], pieces.pop()[1] + piece[1])
            pieces.append(piece)
    return Sound(*pieces)


class HearScreen(Screen):
    """Each card in turn, with its beats counted. Any press ends it. A game's clock runs on."""

    stays_awake = True

    def __init__(
        self, flow: "Navigator", in_play: bool, rhythms: dict[int, str], then: "Callable[[], None]"
    ) -> None:
        super().__init__(flow)
        self.shows_play = in_play
        self._tempo = max(_SLOWEST, min(_FASTEST, self.settings.tempo))
        self.heard = Voice(self.settings, self._tempo)
        self._rhythms, self._then = rhythms, then
        self._seats = sorted(rhythms)
        self._sound: Sound | None = None
        self._beat = self._length = 0
        self._cue_first()
        self.device.say("")
        self.device.restart_grid = True

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return [self._sound]

    def on_beat(self, sound: Sound | None) -> None:
        if self._sound and sound is not self._sound:
            return
        self._beat, self._sound, self.header_changed = self._beat + 1, None, True
        if self._beat > self._length:
            self._next_card()

    def press(self, button: int) -> None:
        self.device.beeper.hush()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        seat = self._seats[0]
        total = cards.length_text(self._rhythms[seat])
        count = str(min(self._beat, self._length)) if self._beat > 0 else "-"
        upper = tr("Listen to card {}", seat) if self.settings.volume else tr("Silent: volume is 0")
        layout.title(canvas, count, upper, total)
        if not canvas.header_only:
            cards.centred(canvas, self._rhythms[seat], layout.BODY_TOP, 48)

    def _next_card(self) -> None:
        if len(self._seats) == 1:
            self._then()
        else:
            self._seats.pop(0)
            self._cue_first()

    def _cue_first(self) -> None:
        rhythm = self._rhythms[self._seats[0]]
        self._sound = performance(rhythm, self._tempo)
        self._length = (card_value(rhythm) + TICKS_PER_BEAT - 1) // TICKS_PER_BEAT
        self._beat, self.changed = -_COUNT_IN_BEATS, True


def first_screen(flow: "Navigator", rhythms: dict[int, str]) -> Screen:
    """In a game, which then goes on."""
    return HearScreen(flow, True, rhythms, flow.follow)
