"""The clock stands, and the winner of the moment shows."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play import phases
from ...play.order import POT, Order
from ...words import tr, tr_n
from .orders import draw_order, page_at
from .table import GameScreen, clock_seconds, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_MOST_LEADERS_NAMED = 3
_DOUBLE_PRESS_MS, _READING_MS = 500, 2_000


class PauseScreen(GameScreen):
    """An order is shown instead, for as long as it takes. An undone call can be made again."""

    shows_play = False
    _page = 0

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        self._called_ms = -_DOUBLE_PRESS_MS
        self._look(undone=False)

    def act(self, button: int) -> None:
        if button == PLAY:
            self._resume()
        elif button == TIE:
            self._open_pause_menu()
        elif button == UNDO:
            game = self.game
            if self.device.undo():
                self._stay(undone=self.device.game is game)
        elif self.age_ms - self._called_ms < _DOUBLE_PRESS_MS:
            self.device.say(tr("Once is enough"))
        elif self.game.real_cards.question and button in self.game.referee.contenders:
            self._called_ms = self.age_ms
            self.game.call([button])
            self.game.stand_by()
            self._stay(undone=False)
        else:
            self.device.say(tr("Paused. PLAY goes on"))

    def tick(self, elapsed_ms: int) -> None:
        if self._ordered and page_at(self.game, self.age_ms) != self._page:
            self._page, self.changed = 1 - self._page, True

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        clock = layout.clock_text(clock_seconds(game))
        if self._ordered:
            draw_order(canvas, game, self._page)
            if game.kind.holds_cards:
                keys = tr("Paused [PLAY] go on [TIE] more")
            else:
                keys = tr("Paused [PLAY] done [TIE] more")
        elif game.real_cards.question:
            self._draw_counts(canvas, clock)
            keys = tr("Who won? [SEAT] [PLAY] go on")
        else:
            if game.counting:
                self._draw_counts(canvas, clock)
            else:
                layout.title(canvas, clock, tr("Undone") if self._undone else "")
                layout.big(canvas, tr("PAUSED"), layout.BODY_TOP, 38)
            if game.heat_minutes:
                keys = tr("Heat {} [PLAY] go on [TIE] more", game.heat)
            else:
                keys = tr("[PLAY] go on [TIE] more")
        layout.keys(canvas, keys)

    def _look(self, undone: bool) -> None:
        game = self.game
        self._ordered = bool(game.real_cards.order) and not game.real_cards.question
        self._undone = undone
        self._page = 0
        if game.correction and game.correction.unseated:
            self.device.say(tr("Undone: change of players"), _READING_MS)
        elif self._ordered and undone:
            self.device.say(tr("Undone"))

    def _stay(self, undone: bool) -> None:
        """Unless that move led away from the pause."""
        game = self.device.game
        if game and game.phase == phases.PAUSED:
            self._look(undone)
        else:
            self.flow.follow()

    def _resume(self) -> None:
        game = self.game
        tied = game.history and len(game.history[-1].called) > 1
        if tied and not (game.referee.war or game.revealed or game.kind.holds_cards):
            # A short pile decided that war, and the break may have hidden who took the pot.
            game.real_cards.order = Order(0, 0, POT, back=True)
        game.resume()
        self.flow.follow()

    def _draw_counts(self, canvas: Canvas, clock: str) -> None:
        referee = self.game.referee
        leaders, pot = referee.leaders, referee.pot
        level = leaders == referee.players
        if self._undone:
            lead = tr("Undone")
        elif self.game.real_cards.question:
            lead = tr("Call again")
        elif level:
            lead = tr("Level")
        elif len(leaders) > _MOST_LEADERS_NAMED:
            lead = tr("Tied lead")
        else:
            lead = tr_n("{1} leads", "{1} lead", len(leaders), layout.seats_text(leaders))
        status = tr("Paused, pot {}", pot) if pot else tr("Paused")
        if pot and not layout.fits_beside(clock, status):
            status = tr("Pot {}", pot)
        layout.title(canvas, clock, status, lead)
        draw_counts(canvas, self.game, [] if level else leaders)

    def _outsider(self, seat: int) -> None:
        if "players" in self.game.kind.tools and seat not in self.game.roster:
            self.device.say(tr("To join: press TIE twice"))
        else:
            super()._outsider(seat)


first_screen = PauseScreen
