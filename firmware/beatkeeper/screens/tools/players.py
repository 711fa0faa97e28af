"""Who joins the game, and who leaves it."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play.match import PLAYING
from ...rules.games import MIN_PLAYERS, SEATS
from ..base import Screen
from ..menus.menu import SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class PlayersScreen(SubScreen):
    def __init__(self, flow: "Navigator", parent: Screen) -> None:
        super().__init__(flow, parent)
        self._chosen = list(self.game.roster)

    def press(self, button: int) -> None:
        if button == UNDO:
            self.back()
        elif button == PLAY:
            self._confirm(sorted(self._chosen))
        elif button in self._chosen:
            self._chosen.remove(button)
        elif button != TIE:
            self._chosen.append(button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, "PLAYERS")
        layout.seat_boxes(canvas, list(SEATS), self._chosen, 20)
        layout.footer(canvas, "Press a seat to join or leave", 42)
        layout.hints(canvas, "PLAY", "ok", "UNDO", "cancel")

    def _confirm(self, roster: list[int]) -> None:
        game = self.game
        if len(roster) < MIN_PLAYERS:
            self.device.say("Two must play")
        elif not any(seat in game.seats for seat in roster):
            self.device.say("One of you must stay")
        else:
            if roster != game.roster:
                game.seat(roster)
                self._say_when()
            self.flow.home()

    def _say_when(self) -> None:
        game = self.game
        if game.stage != PLAYING or game.orders or game.roster == game.seats:
            return
        leaving = any(seat not in game.roster for seat in game.referee.players)
        when = "heat" if game.heat_minutes and not leaving else "round"
        self.device.say(f"After this {when}", 3_000)


first_screen = PlayersScreen
