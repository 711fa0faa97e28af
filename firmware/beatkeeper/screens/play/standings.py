"""The end of a game, or of one heat of a match."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play.match import OVER
from ...words import tr, tr_n
from .breaks import BreakScreen
from .orders import draw_order
from .table import draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_TURN_MS = 4_000


class StandingsScreen(BreakScreen):
    """If a corrected call ended the game, its order and the result show by turns."""

    def __init__(self, flow: "Navigator", with_tune: bool) -> None:
        super().__init__(flow)
        self._tune_due = with_tune
        self._ordered = bool(self.game.real_cards.order) and not self.game.kind.holds_cards
        self._turns = 0

    def coming(self, beats_ms: list[int]) -> list[sounds.Sound | None]:
        return [sounds.TUNE] if self._tune_due else []

    def on_beat(self, sound: sounds.Sound | None) -> None:
        self._tune_due &= sound is not sounds.TUNE

    def tick(self, elapsed_ms: int) -> None:
        if self._ordered and self.age_ms // _TURN_MS != self._turns:
            self._turns, self.changed = self.age_ms // _TURN_MS, True
        super().tick(elapsed_ms)

    def act(self, button: int) -> None:
        game = self.game
        if button == UNDO:
            self._take_back()
        elif button not in (PLAY, TIE):
            self.device.say(
                tr("The game is over") if game.stage == OVER else tr("PLAY starts the next heat")
            )
        elif game.stage != OVER and button == TIE:
            self._open_pause_menu()
        elif game.stage != OVER:
            game.next_heat()
            self.flow.follow()
        elif button == PLAY:
            self.flow.deal(game.first + 1)
        else:
            self.device.shelve()
            self.flow.follow()

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        if self._ordered and self._turns % 2:
            draw_order(canvas, game)
        elif game.stage != OVER:
            self._draw_heat(canvas)
        elif game.counting:
            self._draw_result(canvas)
        else:
            layout.title(canvas, tr("THE END"))
            layout.lines(canvas, *tr("Count your cards.|Most cards wins!").split("|"))
        if game.stage == OVER:
            layout.keys(canvas, tr("[PLAY] again [TIE] new game"))
        else:
            layout.keys(canvas, tr("[PLAY] next heat [TIE] more"))

    def _draw_result(self, canvas: Canvas) -> None:
        game, winners = self.game, self.game.winners
        if len(winners) > 1:
            text = tr("DRAW") if game.referee.drawn and not game.heat_minutes else tr("TIED!")
            side = tr("Winners|{}", layout.seats_text(winners))
        else:
            text = tr("{} WINS!", winners[0])
            if game.kind.box_seat and len(game.seats) == 2:
                text = tr("I WIN!") if winners[0] == game.kind.box_seat else tr("YOU WIN")
            side = tr("Heats|won") if game.heat_minutes else tr("Rounds|{}", game.referee.rounds)
        layout.title(canvas, text, *(game.kind.score_lines() or side).split("|"))
        if game.heat_minutes:
            layout.counts(canvas, game.heat_wins, winners, [])
        else:
            draw_counts(canvas, game, winners, layout.CUP)

    def _draw_heat(self, canvas: Canvas) -> None:
        game, winners = self.game, self.game.referee.leaders
        left = layout.clock_text(layout.clock_seconds(game.elapsed_ms, game.match_left_ms or 0))
        who = layout.seats_text(winners)
        upper = tr_n("Seat {1} won heat {2}!", "{1} won heat {2}!", len(winners), who, game.heat)
        layout.heading(canvas, upper, tr("{} left. Heats won:", left))
        wins = {seat: game.heat_wins.get(seat, 0) for seat in game.roster}
        layout.counts(canvas, wins, winners, [])


first_screen = StandingsScreen
