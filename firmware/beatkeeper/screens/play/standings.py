"""The end of a game, or of one heat of a match."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE
from ...play import phases
from ...play.match import OVER
from ...words import tr, tr_n
from ..base import Navigator
from .base import BreakScreen, draw_counts


class StandingsScreen(BreakScreen):
    """Who won. PLAY deals again, and UNDO takes back the last move.

    TIE leads to a new game or, between heats, opens the pause menu.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self.cue = sounds.TUNE if self.game.phase == phases.JUST_ENDED else None

    def act(self, button: int, at_ms: int) -> None:
        over = self.match.stage == OVER
        if button < TIE:
            self.say(tr("The game is over") if over else tr("PLAY starts the next heat"))
        elif over and button == PLAY:
            self.flow.deal(self.match.first + 1)
        elif over:
            self.device.table.shelve()
        elif button == PLAY:
            self.game.next_heat()
        else:
            self.flow.open("menus", "pause")

    def draw(self, canvas: Canvas) -> None:
        if self.match.stage != OVER:
            self._draw_heat(canvas)
            layout.keys(canvas, tr("[PLAY] next heat [TIE] more"))
            return
        if self.game.counting:
            self._draw_result(canvas)
        else:
            layout.title(canvas, tr("THE END"))
            layout.lines(canvas, *tr("Count your cards.|Most cards wins!").split("|"))
        layout.keys(canvas, tr("[PLAY] again [TIE] new game"))

    def _draw_result(self, canvas: Canvas) -> None:
        game, match, winners = self.game, self.match, self.game.winners
        in_heats = match.clock.heat_minutes
        if len(winners) > 1:
            text = tr("DRAW") if match.referee.drawn and not in_heats else tr("TIED!")
            side = tr("Winners|{}", layout.seats_text(winners))
        else:
            text = tr("{} WINS!", winners[0])
            if game.kind.box_seat and len(match.seats) == 2:
                text = tr("I WIN!") if winners[0] == game.kind.box_seat else tr("YOU WIN")
            side = tr("Heats|won") if in_heats else tr("Rounds|{}", match.referee.rounds)
        layout.title(canvas, text, *(game.kind.score_lines() or side).split("|"))
        if in_heats:
            layout.counts(canvas, match.heat_wins, winners, [])
        else:
            draw_counts(canvas, game, winners, layout.CUP)

    def _draw_heat(self, canvas: Canvas) -> None:
        match, winners = self.match, self.match.referee.leaders
        left = layout.clock_text(layout.clock_seconds(0, match.clock.match_left_ms or 0))
        who = layout.seats_text(winners)
        upper = tr_n("Seat {1} won heat {2}!", "{1} won heat {2}!", len(winners), who, match.heat)
        layout.heading(canvas, upper, tr("{} left. Heats won:", left))
        wins = {seat: match.heat_wins.get(seat, 0) for seat in match.roster}
        layout.counts(canvas, wins, winners, [])


first_screen = StandingsScreen
