"""The bases of the screens that belong to a game."""

from .. import sounds
from ..buttons import PLAY, TIE, UNDO
from ..game import MINUTE_MS, OVER, Game
from ..graphics import layout
from ..graphics.canvas import Canvas
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow

_OFFER_MS = 4_000


def draw_counts(canvas: Canvas, game: Game, lit: list[int]) -> None:
    referee = game.referee
    layout.counts(canvas, referee.counts, lit, [s for s in game.seats if s not in referee.players])


class GameScreen(Screen):
    """Offers a recount to a seat that is out, in a way that cannot hold up the others."""

    def act(self, button: int) -> None:
        raise NotImplementedError

    def draw_game(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, button: int) -> None:
        flow, game = self.flow, self.game
        offer, flow.recount_offer = flow.recount_offer, None
        if offer and button == PLAY:
            flow.recount()
        elif button not in game.seats or button in game.referee.players:
            self.act(button)
        elif not game.dealt:
            flow.recount_offer = (button, self.device.now_ms + _OFFER_MS)

    def tick(self, elapsed_ms: int) -> None:
        offer = self.flow.recount_offer
        if offer and self.device.now_ms >= offer[1]:
            self.flow.recount_offer = None
            self.changed = True

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)
        offer = self.flow.recount_offer
        if offer:
            layout.notice(canvas, f"{offer[0]} is out. PLAY: recount")


class TableScreen(GameScreen):
    """Play is under way: the clock runs, PLAY pauses and UNDO takes back."""

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self._seconds = layout.clock_seconds(self.game.elapsed_ms, self.game.left_ms)

    def call(self, button: int) -> None:
        """TIE, or the seat of someone still in."""

    def undo(self) -> None:
        self.flow.undo()

    def act(self, button: int) -> None:
        if button == PLAY:
            self.flow.pause()
        elif button == UNDO:
            self.undo()
        elif button == TIE or button in self.game.seats:
            self.call(button)

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        game = self.game
        game.elapsed_ms += elapsed_ms
        seconds = layout.clock_seconds(game.elapsed_ms, game.left_ms)
        if seconds != self._seconds:
            if game.minutes and seconds <= 60 < self._seconds:
                self.device.announce(sounds.WARNING)
            self._seconds = seconds
            self.changed = True

    def beat(self) -> sounds.Sound | None:
        ticking = self.settings.ticking and self.settings.chant
        return super().beat() or (sounds.TICK if ticking else None)

    def keeps_awake(self) -> bool:
        return not self.game.counting

    def left_alone(self) -> None:
        self.flow.pause()

    def draw_header(self, canvas: Canvas, news: str = "") -> None:
        game = self.game
        left_ms = game.left_ms
        if left_ms is not None and left_ms <= MINUTE_MS:
            status = "Last minute" if left_ms else "Time is up!"
        elif game.heat_minutes:
            status = f"Heat {game.heat}"
        else:
            status = f"Round {game.referee.rounds + 1}" if game.counting else ""
        pot = f"Pot {game.referee.pot}" if game.referee.pot else "Last round" * (left_ms == 0)
        layout.title(canvas, layout.clock_text(self._seconds), status, news or pot)


class BreakScreen(GameScreen):
    """Between heats the match clock runs on, so that a lesson ends on time."""

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        game = self.game
        if game.begun and game.stage != OVER:
            self.changed |= game.elapsed_ms % 1000 + elapsed_ms >= 1000
            game.elapsed_ms += elapsed_ms
            game.end_if_due()
            if game.stage == OVER:
                self.flow.standings()
