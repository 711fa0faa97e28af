"""The end of a game, or of one heat of a match."""

from .. import sounds
from ..buttons import PLAY, TIE, UNDO
from ..game import OVER
from ..graphics import layout
from ..graphics.canvas import Canvas
from .table import BreakScreen, draw_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .flow import Flow

_TUNE_AFTER_MS = 650  # the result is saved first: a save cannot fit inside the tune


class StandingsScreen(BreakScreen):
    def __init__(self, flow: "Flow", with_tune: bool) -> None:
        super().__init__(flow)
        self._tune_due = with_tune

    def beat(self) -> sounds.Sound | None:
        if self._tune_due and self.age_ms >= _TUNE_AFTER_MS:
            self._tune_due = False
            return sounds.TUNE
        return super().beat()

    def act(self, button: int) -> None:
        game = self.game
        if button == UNDO:
            self.flow.undo()
        elif button == PLAY:
            if game.stage == OVER:
                self.flow.deal(game.first + 1)
            else:
                game.next_heat()
                self.flow.home()
        elif button == TIE:
            if game.stage == OVER:
                self.flow.setup()
            else:
                self.flow.pause_menu(restored=False)

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        if game.stage != OVER:
            self._draw_heat(canvas)
            return
        if game.counting:
            self._draw_result(canvas)
        else:
            layout.title(canvas, "THE END")
            layout.lines(canvas, "Count your cards.", "Most cards wins!")
        layout.hints(canvas, "PLAY", "again", "TIE", "new game")

    def _draw_result(self, canvas: Canvas) -> None:
        game, winners = self.game, self.game.winners
        if winners[1:]:
            text = "DRAW" if game.referee.drawn and not game.heat_minutes else "TIED!"
            side = ("Winners", layout.seats_text(winners))
        else:
            text = f"{winners[0]} WINS!"
            side = ("Heats", "won") if game.heat_minutes else ("Rounds", str(game.referee.rounds))
        if game.dealt:
            side = (f"{game.right_calls} right", f"of {game.calls}")
        layout.title(canvas, text, *side)
        if game.heat_minutes:
            layout.counts(canvas, game.heat_wins, winners, [])
        else:
            draw_counts(canvas, game, winners)

    def _draw_heat(self, canvas: Canvas) -> None:
        game, winners = self.game, self.game.referee.leaders
        left = layout.clock_text(layout.clock_seconds(game.elapsed_ms, game.match_left_ms or 0))
        upper = f"{layout.seats_text(winners)} won heat {game.heat}!"
        layout.heading(canvas, upper, f"{left} left. Heats won:")
        layout.counts(canvas, game.heat_wins, winners, [])
        layout.hints(canvas, "PLAY", "next heat", "TIE", "more")
