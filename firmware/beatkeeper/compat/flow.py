"""Navigation with shortcuts that make a move and show its result."""

from ..hardware.buttons import TIE
from ..loop.navigation import Navigation
from ..play import phases
from ..rules.referee import Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Flow(Navigation):
    @property
    def recount_offer(self) -> tuple[int, int] | None:
        return self.device.recount_offer

    @recount_offer.setter
    def recount_offer(self, offer: tuple[int, int] | None) -> None:
        self.device.recount_offer = offer

    def mode(self, name: str) -> "Any":
        try:
            return self._among_the_menus("screens.extras." + name)
        except ImportError:  # it is not a released name
            return super().mode(name)

    def setup(self) -> None:
        self.device.shelve()
        self.follow()

    def deal(self, first: int) -> None:
        self.device.deal(first)
        self.follow()

    def undo(self) -> None:
        if self.device.undo():
            self.follow()

    def undo_deal(self) -> None:
        self.undo()

    def start(self) -> None:
        self.screen.game.start()
        self.device.restart_grid = True
        self.follow()

    def pause(self) -> None:
        self.home()

    def resume(self) -> None:
        self.screen.game.resume()
        self.follow()

    def end_game(self) -> None:
        self.screen.game.stop()
        self.follow()

    def standings(self) -> None:
        self._enter(phases.JUST_ENDED)

    def menu(self) -> None:
        self.show(self.mode("menus").main_menu(self))

    def pause_menu(self, restored: bool) -> None:
        self.show(self.mode("menus").pause_menu(self))

    def recount(self) -> None:
        self.show(self.mode("recount").RecountScreen(self))

    def next_round(self) -> None:
        self._leave(phases.PICKING_UP)

    def choose(self) -> None:
        if self.screen.game.rules.variant.hand and self.device.settings.chant:
            self._enter(phases.CHOOSING)
        else:
            self.chant()

    def chant(self) -> None:
        if self.device.settings.chant:
            self._enter(phases.CHANTING)
        else:
            self.ask()

    def ask(self, word: str = "", news: str = "") -> None:
        self.screen.game.reveal()
        self.follow()
        screen: Any = self.screen
        screen.word, screen.news = word, news

    def rest(self) -> None:
        self._enter(phases.PICKING_UP)

    def seat_pressed(self, seat: int) -> None:
        self.screen.game.claim(seat, self.device.now_ms)
        self.follow()

    def tie(self) -> None:
        self.ask()
        self.screen.press(TIE)

    def uncounted_war(self) -> None:
        self.rule([])

    def rule(self, called: list[int]) -> None:
        self.screen.game.call(called)
        self.follow()

    def ruled(self, ruling: Ruling) -> None:
        self.screen.game.carry_out(ruling)
        self.follow()

    def _enter(self, phase: int) -> None:
        self.screen.game.phase = phase
        self.follow()

    def _leave(self, phase: int) -> None:
        self.screen.game.phase = phase
        self.screen.game.go_on(self.device.settings.chant)
        self.follow()
