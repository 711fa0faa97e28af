"""The waits of a game: counting in, and picking up."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play.match import PLAYING
from ...rules.referee import Ruling
from ...words import tr, tr_n
from .forecast import Forecast
from .table import TableScreen, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

READING_MS = 2_000  # however fast the tempo, news stays up this long
_DOUBLE_PRESS_MS = 300


def outcome(ruling: Ruling) -> str:
    if not ruling.takers:
        return tr("A tie")
    return tr("Shared") if len(ruling.takers) > 1 else tr("Seat {} won", ruling.takers[0])


class Interlude(TableScreen):
    """Lasts some beats and at least some time, then hands the next beat to the next phase.

    At the ready pace, one that names seats in `_wait_for` lasts until one of them presses.
    """

    _shows_beats = False

    def __init__(self, flow: "Navigator", beats: int, least_ms: int = 0) -> None:
        super().__init__(flow)
        self.beats_left = beats
        self._least_ms = least_ms
        self._awaited: list[int] = []
        self._ready = False

    def foretell(self, forecast: Forecast) -> None:
        self._foretell_wait(forecast)
        forecast.go_on(self.game.phase)

    def on_beat(self, sound: sounds.Sound | None) -> None:
        if self.beats_left <= 0 and self.age_ms >= self._least_ms and not self._waiting():
            self._go_on()
            self.flow.screen.on_beat(sound)
        else:
            self.beats_left -= 1
            self.changed |= self._shows_beats

    def call(self, button: int) -> None:
        game = self.game
        if self.age_ms < _DOUBLE_PRESS_MS:
            self.device.say(tr("Once is enough") if game.ruling else tr("Too early! Wait"))
        elif self._awaits(button):
            self._ready, self.beats_left, self._least_ms = True, 0, 0
        elif self._waiting():
            self.device.say(tr("Waiting for {}", layout.seats_text(self._awaited)))
        elif self.settings.chant or game.kind.holds_cards or game.stage != PLAYING:
            self.device.say(tr("Too early! Wait"))
        else:
            game.reveal()  # with no chant to wait for, the players set the pace
            self.flow.follow()
            self.flow.screen.press(button)

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        self.stays_awake = not (self.game.counting or self._waiting())

    def _foretell_wait(self, forecast: Forecast) -> None:
        for_a_seat = bool(self._awaited) and not self._ready
        forecast.wait(self.beats_left, self._shown_ms + self._least_ms, for_a_seat)

    def _wait_for(self, seats: list[int]) -> None:
        if self.settings.pace == "ready" and self.settings.chant:
            self._awaited = seats

    def _waiting(self) -> bool:
        """Not once time is up and the round is over, as no chant will come."""
        if self._ready or not self._awaited:
            return False
        return self.game.left_ms != 0 or self.game.referee.war is not None

    def _awaits(self, button: int) -> bool:
        return button in self._awaited

    def _awaited_button(self) -> int | str:
        return self._awaited[0] if len(self._awaited) == 1 else tr("SEAT")

    def _draw_prompt(self, canvas: Canvas, prompt: str = "") -> None:
        """The footer of the ready pace."""
        if self._ready:
            layout.footer(canvas, tr("Get ready"))
        else:
            layout.keys(canvas, prompt or tr("Ready? Press [{}]", self._awaited_button()))


class CountInScreen(Interlude):
    _shows_beats = True

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, beats=3)

    def _foretell_wait(self, forecast: Forecast) -> None:
        forecast.add(sounds.COUNT_IN if self.settings.chant else None, self.beats_left)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, str(min(3, self.beats_left + 1)), layout.BODY_TOP, 38)
        layout.footer(canvas, tr("Get ready"))


class PickUpScreen(Interlude):
    """The counts after a ruling, while the winner picks the cards up."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, flow.device.settings.pickup_beats)
        ruling = self.game.ruling
        assert ruling, "a pot has just been taken"
        self._ruling = ruling
        self._least_ms = READING_MS if ruling.out else 0
        self._wait_for(ruling.takers)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, outcome(self._ruling))
        draw_counts(canvas, self.game, self._ruling.takers, layout.PICK_UP)
        out = self._ruling.out
        if self._awaited:
            prompt = tr("{0} Press [{1}]", _who_is(out), self._awaited_button()) if out else ""
            self._draw_prompt(canvas, prompt or self._prompt())
        elif out and self.game.rules.variant.hand:
            layout.footer(canvas, tr("{} Refill", _who_is(out)))
        else:
            layout.footer(canvas, _who_is(out) if out else self._advice())

    def _advice(self) -> str:
        """At the steady pace."""
        hand = self.game.rules.variant.hand
        if hand:
            return tr("Refill hands to {}", hand)
        return tr_n("Pick up {} card", "Pick up {} cards", self._ruling.pot)

    def _prompt(self) -> str:
        """At the ready pace."""
        if self.game.rules.variant.hand:
            return tr("Refill, then press [{}]", self._awaited_button())
        return tr("Pick up, then press [{}]", self._awaited_button())


def _who_is(out: list[int]) -> str:
    return tr_n("{1} is out!", "{1} are out!", len(out), layout.seats_text(out))
