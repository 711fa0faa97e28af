"""Who joins the game, and who leaves it."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play.match import PLAYING
from ...rules.games import MIN_PLAYERS, SEATS
from ...words import phrase, tr
from ..base import Screen
from ..menus.gate import with_code
from ..menus.sub_screen import SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class PlayersScreen(SubScreen):
    """The seat of a player who is out is emptied by one press, and taken by a second."""

    def __init__(self, flow: "Navigator", parent: Screen) -> None:
        super().__init__(flow, parent)
        game = self.game
        self._chosen = list(game.roster)
        out = [seat for seat in game.seats if seat not in game.referee.players]
        self._out = out if game.stage == PLAYING else []
        self._taken: set[int] = set()

    def press(self, button: int) -> None:
        if button == UNDO:
            self.back()
        elif button == PLAY:
            self._confirm(sorted(self._chosen))
        elif button in self._chosen:
            self._chosen.remove(button)
            self._taken.discard(button)
        elif button != TIE:
            self._chosen.append(button)
            if button in self._out:
                self._taken.add(button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("PLAYERS"))
        layout.seat_boxes(canvas, list(SEATS), self._chosen, layout.BODY_TOP)
        layout.footer(canvas, tr("Press a seat to join or leave"), 35)
        layout.footer(canvas, self._what_follows(), layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[PLAY] ok [UNDO] cancel"))

    def leave(self) -> None:
        if self._taken or sorted(self._chosen) != self.game.roster:
            self.device.say(tr("Players not changed"), 3_000)
        super().leave()

    def _what_follows(self) -> str:
        game = self.game
        leaving = any(seat not in self._chosen for seat in game.referee.players)
        joining = self._taken or any(seat not in game.seats for seat in self._chosen)
        if game.stage != PLAYING:
            return ""
        if leaving or (joining and not game.heat_minutes):
            return tr("This evens out the piles")
        if joining:
            return tr("Dealt in at the next heat")
        if not self._out:
            return ""
        seat = self._out[0]
        if seat in self._chosen:
            return tr("{} is out: twice to deal in", seat)
        return tr("{} is out: again to deal in", seat)

    def _confirm(self, roster: list[int]) -> None:
        game = self.game
        newcomers = [] if game.heat_minutes else sorted(self._taken)
        if len(roster) < MIN_PLAYERS:
            self.device.say(tr("Two must play"))
        elif not any(seat in game.seats for seat in roster):
            self.device.say(tr("One of you must stay"))
        elif game.correction and game.correction.changes_players:  # it would undo this change
            self.device.say(tr("Finish the calls first"))
        elif newcomers and (game.referee.war or game.real_cards.question):
            self.device.say(tr("Finish this round first"))
        elif newcomers or not set(game.roster) <= set(roster):
            with_code(self, phrase("Change the players?"), lambda: self._seat(roster, newcomers))
        else:
            self._seat(roster, newcomers)

    def _seat(self, roster: list[int], newcomers: list[int]) -> None:
        if newcomers or roster != self.game.roster:
            self.game.seat(roster, newcomers)
        self._say_when()
        self.flow.home()

    def _say_when(self) -> None:
        game = self.game
        if game.stage != PLAYING or game.orders:
            return
        if game.roster != game.seats or (self._taken and game.heat_minutes):
            by_heat = game.heat_minutes and not game.match.someone_left()
            self.device.say(tr("After this heat") if by_heat else tr("After this round"), 3_000)


first_screen = PlayersScreen
