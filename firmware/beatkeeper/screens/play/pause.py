"""The clock stands, and the winner of the moment shows."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE
from ...words import tr, tr_n
from ..base import Navigator
from .base import DOUBLE_PRESS_MS, GameScreen, clock_seconds, draw_counts

_MOST_LEADERS_NAMED = 3


class PauseScreen(GameScreen):
    """PLAY goes on, TIE opens the pause menu and UNDO takes back the last move.

    A seat makes an undone call again.
    """

    shows_play = False

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._follows_a_call = isinstance(flow.screen, PauseScreen) and not self.match.remark

    def act(self, button: int, at_ms: int) -> None:
        game = self.game
        if button == PLAY:
            game.resume()
        elif button == TIE:
            self.flow.open("menus", "pause")
        elif self._follows_a_call and self.age_ms < DOUBLE_PRESS_MS:
            self.say(tr("Once is enough"))
        elif game.kind.question and button in game.match.referee.contenders:
            game.call([button])
            game.stand_by()
        else:
            self.say(tr("Paused. PLAY goes on"))

    def draw(self, canvas: Canvas) -> None:
        game, match = self.game, self.match
        clock, remark = layout.clock_text(clock_seconds(game)), match.remark and tr(match.remark)
        if game.counting:
            self._draw_counts(canvas, clock, remark)
        else:
            layout.title(canvas, clock, remark)
            layout.big(canvas, tr("PAUSED"), layout.BODY_TOP, 38)
        if game.kind.question:
            layout.keys(canvas, tr("Who won? [SEAT] [PLAY] go on"))
        elif match.clock.heat_minutes:
            layout.keys(canvas, tr("Heat {} [PLAY] go on [TIE] more", match.heat))
        else:
            layout.keys(canvas, tr("[PLAY] go on [TIE] more"))

    def _draw_counts(self, canvas: Canvas, clock: str, remark: str) -> None:
        referee = self.match.referee
        leaders, pot = referee.leaders, referee.pot
        level = leaders == referee.players
        if remark:
            lead = remark
        elif self.game.kind.question:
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
        if "players" in self.game.kind.tools and seat not in self.match.roster:
            self.say(tr("To join: press TIE twice"))
        else:
            super()._outsider(seat)


first_screen = PauseScreen
