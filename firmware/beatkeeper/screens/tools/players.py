"""Who joins the game, and who leaves it."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...play.match import PLAYING
from ...rules.games import MIN_PLAYERS, SEATS
from ...state.lock import REMOVE_PLAYER
from ...state.notices import LONG_MS
from ...words import tr
from ..base import Navigator, Screen
from ..menus.gate import when_allowed
from ..menus.sub_screen import SubScreen


class PlayersScreen(SubScreen):
    """The six seats. A press joins or leaves, PLAY makes the change and UNDO cancels it.

    The seat of a player who is out is emptied by one press, and taken by a second.
    """

    def __init__(self, flow: Navigator, parent: Screen) -> None:
        super().__init__(flow, parent)
        game = self.game
        self.chosen = list(game.match.roster)
        out = [seat for seat in game.match.seats if seat not in game.match.referee.players]
        self._out = out if game.match.stage == PLAYING else []
        self._taken: set[int] = set()

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif button == PLAY:
            self._confirm(sorted(self.chosen))
        elif button in self.chosen:
            self.chosen.remove(button)
            self._taken.discard(button)
        elif button == TIE:
            self.refuse()
        else:
            self.chosen.append(button)
            if button in self._out:
                self._taken.add(button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("PLAYERS"))
        layout.seat_boxes(canvas, list(SEATS), self.chosen, layout.BODY_TOP)
        layout.footer(canvas, tr("Press a seat to join or leave"), 35)
        layout.footer(canvas, self._what_follows(), layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[PLAY] ok [UNDO] cancel"))

    def leave(self) -> None:
        if self._taken or sorted(self.chosen) != self.match.roster:
            self.say(tr("Players not changed"), LONG_MS)
        super().leave()

    def _what_follows(self) -> str:
        game = self.game
        leaving = any(seat not in self.chosen for seat in game.match.referee.players)
        joining = self._taken or any(seat not in game.match.seats for seat in self.chosen)
        if game.match.stage != PLAYING:
            return ""
        if leaving or (joining and not game.match.clock.heat_minutes):
            return tr("This evens out the piles")
        if joining:
            return tr("Dealt in at the next heat")
        if not self._out:
            return ""
        seat = self._out[0]
        if seat in self.chosen:
            return tr("{} is out: twice to deal in", seat)
        return tr("{} is out: again to deal in", seat)

    def _confirm(self, roster: list[int]) -> None:
        game = self.game
        newcomers = [] if game.match.clock.heat_minutes else sorted(self._taken)
        if len(roster) < MIN_PLAYERS:
            self.say(tr("Two must play"))
        elif not any(seat in game.match.seats for seat in roster):
            self.say(tr("One of you must stay"))
        elif game.kind.refuses(newcomers):
            self.say(game.kind.refuses(newcomers))
        elif newcomers and game.match.referee.war:
            self.say(tr("Finish this round first"))
        elif newcomers or not set(game.match.roster) <= set(roster):
            when_allowed(self, REMOVE_PLAYER, lambda: self._seat(roster, newcomers))
        else:
            self._seat(roster, newcomers)

    def _seat(self, roster: list[int], newcomers: list[int]) -> None:
        if newcomers or roster != self.match.roster:
            self.game.seat(roster, newcomers)
        self._say_when()
        self.flow.home()

    def _say_when(self) -> None:
        game = self.game
        if game.match.stage != PLAYING or game.kind.order:
            return
        if game.match.roster != game.match.seats or (self._taken and game.match.clock.heat_minutes):
            by_heat = game.match.clock.heat_minutes and not game.match.someone_left()
            self.say(tr("After this heat") if by_heat else tr("After this round"), LONG_MS)


first_screen = PlayersScreen
