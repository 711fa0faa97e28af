"""The end of a game, or of one heat of a match."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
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
        game = self.game
        if button == UNDO:
            self.device.table.undo()
        elif button not in (PLAY, TIE):
            self.say(
                tr("The game is over")
                if game.match.stage == OVER
                else tr("PLAY starts the next heat")
            )
        elif game.match.stage != OVER and button == TIE:
            self.flow.open("menus", "pause")
        elif game.match.stage != OVER:
            game.next_heat()
        elif button == PLAY:
            self.flow.deal(game.match.first + 1)
        else:
            self.device.table.shelve()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        if game.match.stage != OVER:
            self._draw_heat(canvas)
        elif game.counting:
            self._draw_result(canvas)
        else:
            layout.title(canvas, tr("THE END"))
            layout.lines(canvas, *tr("Count your cards.|Most cards wins!").split("|"))
        if game.match.stage == OVER:
            layout.keys(canvas, tr("[PLAY] again [TIE] new game"))
        else:
            layout.keys(canvas, tr("[PLAY] next heat [TIE] more"))

    def _draw_result(self, canvas: Canvas) -> None:
        game, winners = self.game, self.game.winners
        if len(winners) > 1:
            text = (
                tr("DRAW")
                if game.match.referee.drawn and not game.match.clock.heat_minutes
                else tr("TIED!")
            )
            side = tr("Winners|{}", layout.seats_text(winners))
        else:
            text = tr("{} WINS!", winners[0])
            if game.kind.box_seat and len(game.match.seats) == 2:
                text = tr("I WIN!") if winners[0] == game.kind.box_seat else tr("YOU WIN")
            side = (
                tr("Heats|won")
                if game.match.clock.heat_minutes
                else tr("Rounds|{}", game.match.referee.rounds)
            )
        layout.title(canvas, text, *(game.kind.score_lines() or side).split("|"))
        if game.match.clock.heat_minutes:
            layout.counts(canvas, game.match.heat_wins, winners, [])
        else:
            draw_counts(canvas, game, winners, layout.CUP)

    def _draw_heat(self, canvas: Canvas) -> None:
        game, winners = self.game, self.match.referee.leaders
        left = layout.clock_text(
            layout.clock_seconds(game.match.clock.elapsed_ms, game.match.clock.match_left_ms or 0)
        )
        who = layout.seats_text(winners)
        upper = tr_n(
            "Seat {1} won heat {2}!", "{1} won heat {2}!", len(winners), who, game.match.heat
        )
        layout.heading(canvas, upper, tr("{} left. Heats won:", left))
        wins = {seat: game.match.heat_wins.get(seat, 0) for seat in game.match.roster}
        layout.counts(canvas, wins, winners, [])


first_screen = StandingsScreen
