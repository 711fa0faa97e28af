"""The clock stands, and the winner of the moment shows."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from .table import GameScreen, clock_seconds, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_MOST_LEADERS_NAMED = 3


class PauseScreen(GameScreen):
    """Any cards that have to change hands are listed instead, for as long as that takes.

    It is the same after a power cut, so `restored` makes no difference.
    """

    shows_play = False

    def __init__(self, flow: "Navigator", restored: bool = False) -> None:
        super().__init__(flow)
        self._orders: list[tuple[str, ...]] = []
        self._page = self._pages = 0
        if self.game.orders:  # seldom, so power-on is spared their code
            orders = self.device.modes.visit("screens.play.orders")
            self._orders = orders.order_lines(self.game, "gives")
            self._pages, self._draw_page = orders.page_count(self._orders), orders.draw_page

    def act(self, button: int) -> None:
        if button == PLAY and self._page + 1 < self._pages:
            self._page += 1
        elif button == PLAY:
            self.game.resume()
            self.flow.follow()
        elif button == TIE:
            self._open_pause_menu()
        elif button == UNDO and self._page:
            self._page -= 1
        elif button == UNDO:
            self._take_back()
        else:
            self.device.say("Paused. PLAY goes on")

    def draw_game(self, canvas: Canvas) -> None:
        game, action = self.game, "go on"
        clock = layout.clock_text(clock_seconds(game))
        if self._orders:
            page = f"Page {self._page + 1}/{self._pages}" if self._pages > 1 else "Move cards"
            layout.title(canvas, clock, "Paused", page)
            self._draw_page(canvas, self._orders, self._page)
            action = "next" if self._page + 1 < self._pages else "done"
        elif game.counting:
            self._draw_counts(canvas, clock)
        else:
            layout.title(canvas, clock)
            layout.big(canvas, "PAUSED", layout.BODY_TOP, 38)
        heat = ("", f"Heat {game.heat}") if game.heat_minutes else ()
        layout.hints(canvas, *(heat + ("PLAY", action, "TIE", "more")))

    def _draw_counts(self, canvas: Canvas, clock: str) -> None:
        referee = self.game.referee
        leaders, pot = referee.leaders, referee.pot
        level = leaders == referee.players
        if level:
            lead = "Level"
        elif len(leaders) > _MOST_LEADERS_NAMED:
            lead = "Tied lead"
        else:
            lead = layout.seats_text(leaders) + (" lead" if len(leaders) > 1 else " leads")
        status = f"Paused, pot {pot}" if pot else "Paused"
        if not layout.fits_beside(clock, status):
            status = f"Pot {pot}"
        layout.title(canvas, clock, status, lead)
        draw_counts(canvas, self.game, [] if level else leaders)

    def _outsider(self, seat: int) -> None:
        if "players" in self.game.kind.tools and seat not in self.game.roster:
            self.device.say("To join: TIE, then Players")
        else:
            super()._outsider(seat)


first_screen = PauseScreen
