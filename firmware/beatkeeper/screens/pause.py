"""The clock stands, and the winner of the moment shows."""

from ..buttons import PLAY, TIE, UNDO
from ..graphics import layout
from ..graphics.canvas import Canvas
from .table import GameScreen, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow


class PauseScreen(GameScreen):
    """`restored` is for a game that has just come back from a power cut."""

    def __init__(self, flow: "Flow", restored: bool = False) -> None:
        super().__init__(flow)
        self._restored = restored

    def act(self, button: int) -> None:
        if button == PLAY:
            self.flow.resume()
        elif button == TIE:
            self.flow.pause_menu(self._restored)
        elif button == UNDO and self.game.undo():
            self.flow.home()

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        clock = layout.clock_text(layout.clock_seconds(game.elapsed_ms, game.left_ms))
        if game.counting:
            leaders, pot = game.referee.leaders, game.referee.pot
            lead = layout.seats_text(leaders) + (" lead" if leaders[1:] else " leads")
            level = leaders == game.referee.players or leaders[3:]
            status = f"Paused, pot {pot}" if pot else "Paused"
            if not layout.fits_beside(clock, status):
                status = f"Pot {pot}"
            layout.title(canvas, clock, status, "Level" if level else lead)
            draw_counts(canvas, game, [] if leaders == game.referee.players else leaders)
        else:
            layout.title(canvas, clock)
            layout.big(canvas, "PAUSED", layout.BODY_TOP, 38)
        layout.hints(canvas, "PLAY", "go on", "TIE", "new game" if self._restored else "more")
