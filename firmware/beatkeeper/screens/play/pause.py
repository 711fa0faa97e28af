"""The clock stands, and the leaders' counts are lit."""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE
from ...words import tr
from .base import GameScreen, clock_seconds, draw_counts


class PauseScreen(GameScreen):
    """PLAY goes on, TIE opens the pause menu and UNDO takes back the last move."""

    shows_play = False

    def act(self, button: int, at_ms: int) -> None:
        if button == PLAY:
            self.game.resume()
        elif button == TIE:
            self.flow.open("pause-menu")
        else:
            self.say(tr("Paused. PLAY goes on"))

    def draw(self, canvas: Canvas) -> None:
        game, match, referee = self.game, self.match, self.match.referee
        word = tr(match.remark) if match.remark else tr("Paused")
        both = f"{layout.clock_text(clock_seconds(game))} {word}"
        layout.title(canvas, both if layout.fits_beside(both, "") else word)
        if game.counting:
            lit = [] if referee.leaders == referee.players else referee.leaders
            draw_counts(canvas, game, lit, counts.ABOVE_A_FOOTER)
        else:
            layout.big(canvas, tr("PAUSED"), layout.BODY_TOP, counts.ABOVE_A_FOOTER)
        if referee.pot:
            layout.keys(canvas, tr("Pot {} [PLAY] go on [TIE] more", referee.pot))
        elif match.clock.heat_minutes:
            layout.keys(canvas, tr("Heat {} [PLAY] go on [TIE] more", match.heat))
        else:
            layout.keys(canvas, tr("[PLAY] go on [TIE] more"))

    def _outsider(self, seat: int) -> None:
        if "players" in self.game.kind.tools and seat not in self.match.roster:
            self.say(tr("To join: press TIE twice"))
        else:
            super()._outsider(seat)


first_screen = PauseScreen
