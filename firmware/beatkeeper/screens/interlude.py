"""The waits of a game: counting in, choosing a card, picking up."""

from .. import sounds
from ..buttons import TIE
from ..game import PLAYING
from ..graphics import layout
from ..graphics.canvas import Canvas
from ..rules.referee import Ruling
from .table import TableScreen, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .flow import Flow

READING_MS = 2_000  # however fast the tempo, news stays up this long
_DOUBLE_PRESS_MS = 300


class Interlude(TableScreen):
    """Lasts some beats and at least some time, then hands the next beat to what follows."""

    def __init__(
        self, flow: "Flow", then: "Callable[[], None]", beats: int, least_ms: int = 0
    ) -> None:
        super().__init__(flow)
        self._then = then
        self.beats_left = beats
        self._least_ms = least_ms

    def beat(self) -> sounds.Sound | None:
        if self.beats_left <= 0 and self.age_ms >= self._least_ms:
            self._then()
            return self.flow.screen.beat()
        self.beats_left -= 1
        return self.waiting_sound()

    def waiting_sound(self) -> sounds.Sound | None:
        return super().beat()

    def call(self, button: int) -> None:
        game = self.game
        if not game.counting:
            if button == TIE:
                self.flow.uncounted_war()
        elif self.settings.chant or game.dealt or game.stage != PLAYING:
            return
        elif self.age_ms >= _DOUBLE_PRESS_MS:
            self.flow.ask()  # with no chant to wait for, the players set the pace
            self.flow.screen.press(button)


class CountInScreen(Interlude):
    def __init__(self, flow: "Flow", then: "Callable[[], None]") -> None:
        super().__init__(flow, then, beats=3)

    def waiting_sound(self) -> sounds.Sound | None:
        self.changed = True
        return sounds.COUNT_IN if self.settings.chant else None

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, str(min(3, self.beats_left + 1)), layout.BODY_TOP, 38)
        layout.footer(canvas, "Get ready")


class ThinkingScreen(Interlude):
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow, flow.chant, flow.device.settings.thinking_beats)

    def waiting_sound(self) -> sounds.Sound | None:
        self.changed = True
        return super().waiting_sound()

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, f"PICK {self.beats_left + 1}", layout.BODY_TOP, 38)
        layout.footer(canvas, "Choose a card to play")


class PickUpScreen(Interlude):
    """The counts after a ruling, while the winner picks the cards up."""

    def __init__(self, flow: "Flow", ruling: Ruling) -> None:
        beats = flow.device.settings.pickup_beats
        super().__init__(flow, flow.next_round, beats, READING_MS if ruling.out else 0)
        self._ruling = ruling

    def draw_game(self, canvas: Canvas) -> None:
        ruling, game = self._ruling, self.game
        shared = len(ruling.takers) > 1
        self.draw_header(canvas, "Shared" if shared else f"{ruling.takers[0]} won {ruling.pot}")
        draw_counts(canvas, game, ruling.takers)
        refill = game.rules.variant.hand
        if ruling.out:
            out = f"{layout.seats_text(ruling.out)} {'are' if ruling.out[1:] else 'is'} out!"
            layout.footer(canvas, out + " Refill" if refill else out)
        elif game.dealt:
            layout.footer(canvas, "Get ready")
        else:
            layout.footer(canvas, "Refill hands to 4" if refill else "Pick up the cards")


class RestScreen(Interlude):
    """Between two chants when nothing is counted."""

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow, flow.next_round, flow.device.settings.pickup_beats)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        layout.big(canvas, "REFILL" if self.game.rules.variant.hand else "PICK UP", 20, 30)
        layout.hints(canvas, "TIE", "if the best cards tie")
