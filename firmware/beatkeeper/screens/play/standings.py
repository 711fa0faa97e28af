"""The end of a game, or of one heat of a match."""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE
from ...play import phases, tunes
from ...play.match import OVER
from ...rules.games import highest
from ...words import tr, tr_n
from ..base import Navigator, Pager
from .base import BreakScreen, draw_counts

_PAGE_MS = 4_000


class StandingsScreen(BreakScreen):
    """Who won and, after a rematch, the wins so far. PLAY deals again, and UNDO takes a move back.

    TIE leads to a new game or, between heats, opens the pause menu.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        game, over = self.game, self.match.stage == OVER
        if game.phase == phases.JUST_ENDED:
            self.cue = tunes.for_a_game(game.winners if over else self.match.referee.leaders)
        self.pages = [self._draw_result if over else self._draw_heat]
        if game.winners and any(game.won_before):
            self.pages.append(self._draw_games_won)
        self.pager = Pager(len(self.pages), _PAGE_MS)

    def act(self, button: int, at_ms: int) -> None:
        over = self.match.stage == OVER
        if button < TIE:
            self.say(tr("The game is over") if over else tr("PLAY starts the next heat"))
        elif over and button == PLAY:
            self.flow.deal(self.match.first + 1, self.game.games_won)
        elif over:
            self.device.table.shelve()
        elif button == PLAY:
            self.game.next_heat()
        else:
            self.flow.open("pause-menu")

    def draw(self, canvas: Canvas) -> None:
        self.pages[self.pager.page](canvas)

    def _draw_result(self, canvas: Canvas) -> None:
        if self.game.counting:
            self._draw_winners(canvas)
        else:
            layout.title(canvas, tr("THE END"))
            layout.message(canvas, tr("Count the cards.|Most cards wins!"), layout.BODY_TOP + 4)
        layout.keys(canvas, tr("[PLAY] again [TIE] new game"))

    def _draw_winners(self, canvas: Canvas) -> None:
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
            counts.draw(canvas, match.heat_wins, winners, [])
        else:
            draw_counts(canvas, game, winners, counts.ABOVE_A_FOOTER, layout.CUP)

    def _draw_games_won(self, canvas: Canvas) -> None:
        won = {seat: self.game.games_won[seat - 1] for seat in self.match.roster}
        layout.title(canvas, tr("Games won"))
        counts.draw(canvas, won, highest(won), [])
        layout.keys(canvas, tr("[PLAY] again [TIE] new game"))

    def _draw_heat(self, canvas: Canvas) -> None:
        match, winners = self.match, self.match.referee.leaders
        left = layout.clock_text(layout.clock_seconds(0, match.clock.match_left_ms or 0))
        who = layout.seats_text(winners)
        upper = tr_n("Seat {1} won heat {2}!", "{1} won heat {2}!", len(winners), who, match.heat)
        layout.heading(canvas, upper, tr("{} left. Heats won:", left))
        wins = {seat: match.heat_wins.get(seat, 0) for seat in match.roster}
        counts.draw(canvas, wins, winners, [])
        layout.keys(canvas, tr("[PLAY] next heat [TIE] more"))


first_screen = StandingsScreen
