"""The map of the screens: every way from one part of the device to another.

The screens that only some games need are imported where they are used. That keeps power-on
under a second, and a game in play under 100 KB.
"""

from .. import sounds
from ..buttons import HOLD, PRESS, REPEAT, TIE
from ..device import Device
from ..game import DEALING, PLAYING, Game
from ..rules.referee import Ruling
from .call import CallScreen
from .chant import ChantScreen
from .interlude import CountInScreen, PickUpScreen, RestScreen, ThinkingScreen
from .pause import PauseScreen
from .screen import Screen
from .standings import StandingsScreen
from .table import TableScreen
from .tie import TOGETHER_MS, TogetherScreen, WhoTiedScreen
from .war import WarScreen

_EXTRAS = ("screens.extras",)
_FOR_CARDS = (
    "screens.dealt",
    "graphics.cards",
    "graphics.note_glyphs",
    "dealt_game",
    "rules.dealer",
    "rules.decks",
    "rules.shuffler",
    "rules.values",
)


class Flow:
    def __init__(self, device: Device, self_test: bool) -> None:
        self.device = device
        self.screen = Screen(self)
        self._restored = device.game is not None
        self._finished: Game | None = None  # the game before a rematch, until that starts
        self.recount_offer: tuple[int, int] | None = None  # to which seat, and until when
        self._uncounted_war = False
        self._last_press: tuple[int, int, list[int]] | None = None  # seat, when, its rivals
        if self_test:
            from .extras.selftest import DisplayTestScreen

            self.show(DisplayTestScreen(self, None))
        else:
            self.home()

    def handle(self, kind: int, button: int) -> None:
        screen = self.screen
        screen.changed = True
        if kind == PRESS:
            if not self._pressed_together(button):
                screen.press(button)
        elif kind == REPEAT:
            screen.repeat(button)
        elif kind == HOLD:
            screen.hold(button)
        else:
            screen.stuck(button)

    def show(self, screen: Screen) -> None:
        game = self.device.game
        if game and isinstance(self.screen, TableScreen) and not isinstance(screen, TableScreen):
            game.edits += 1  # the clock has stopped, so save it as it stands
        screen.changed = True
        self.screen = screen

    # Around a game

    def home(self) -> None:
        """To where the game stands, with its clock stopped."""
        game = self.device.game
        if game is None:
            from .extras.setup import SetupScreen

            self.show(SetupScreen(self))
        elif game.stage == PLAYING:
            self.show(PauseScreen(self, self._restored))
        elif game.stage == DEALING:
            if not game.begun:
                self.device.deal(game.first)  # by the settings as they are now
            from .extras.deal import DealScreen

            self.show(DealScreen(self))
        else:
            self.show(StandingsScreen(self, with_tune=False))

    def setup(self) -> None:
        self.device.game = self._finished = None
        self.home()

    def deal(self, first: int) -> None:
        self._finished = self.device.game
        self.device.deal(first)
        from .extras.deal import DealScreen

        self.show(DealScreen(self))

    def undo_deal(self) -> None:
        if self.screen.game.begun:
            self.undo()
        else:
            self.device.game, self._finished = self._finished, None
            self.home()

    def start(self) -> None:
        self._finished = None
        self.screen.game.start()
        self.device.restart_grid = True
        self.resume()

    def pause(self) -> None:
        self._restored = False
        self.device.sounds.clear()
        self.home()

    def resume(self) -> None:
        self._restored = False
        dealt = self.screen.game.dealt
        for package in _EXTRAS if dealt else _EXTRAS + _FOR_CARDS:
            self.device.board.unload("beatkeeper." + package)
        if dealt:
            from . import dealt as _  # noqa: F401  # now, while there is no beat to miss
        self.show(CountInScreen(self, self._carry_on))

    def end_game(self) -> None:
        self.screen.game.stop()
        self.standings()

    def standings(self) -> None:
        self.device.sounds.clear()
        self.show(StandingsScreen(self, with_tune=True))

    def menu(self) -> None:
        self.device.beeper.hush()  # loading takes longer than any gap between sounds
        from .extras.menus import main_menu

        self.show(main_menu(self))

    def pause_menu(self, restored: bool) -> None:
        self.device.beeper.hush()
        from .extras.menus import pause_menu

        self.show(pause_menu(self, restored))

    def recount(self) -> None:
        self.device.beeper.hush()
        from .extras.recount import RecountScreen

        self.show(RecountScreen(self))

    # Through a round

    def next_round(self) -> None:
        game = self.screen.game
        self._uncounted_war = False
        game.end_if_due()
        if game.stage == PLAYING:
            self.choose()
        else:
            self.standings()

    def choose(self) -> None:
        if self.screen.game.rules.variant.hand and self.device.settings.chant:
            self.show(ThinkingScreen(self))
        else:
            self.chant()

    def chant(self) -> None:
        game = self.screen.game
        variant, at_war = game.rules.variant, game.referee.war or self._uncounted_war
        if self.device.settings.chant:
            self.show(ChantScreen(self, variant.tie_chant if at_war else variant.chant))
        else:
            self.ask()

    def ask(self, word: str = "", news: str = "") -> None:
        game = self.screen.game
        game.revealed = game.counting
        if game.dealt:
            from .dealt import CardsScreen

            self.show(CardsScreen(self, word, news))
        else:
            self.show(CallScreen(self, word, news))

    def rest(self) -> None:
        self.show(RestScreen(self))

    def seat_pressed(self, seat: int) -> None:
        rivals = [other for other in self.screen.game.referee.contenders if other != seat]
        self.rule([seat])
        self._last_press = (seat, self.device.now_ms, rivals)

    def tie(self) -> None:
        game = self.screen.game
        if not game.counting:
            self.uncounted_war()
        elif game.referee.contenders[2:] and not game.dealt:
            self.show(WhoTiedScreen(self))
        else:
            self.rule(game.referee.contenders)

    def uncounted_war(self) -> None:
        self._uncounted_war = True
        self.device.announce(sounds.WAR)
        self.show(WarScreen(self, None, self.choose))

    def rule(self, called: list[int]) -> None:
        """The table's call: one seat won, or several tied."""
        game = self.screen.game
        if game.dealt:
            from .dealt import CheckedScreen

            self.show(CheckedScreen(self, called))
        else:
            self.ruled(game.rule(called))

    def ruled(self, ruling: Ruling) -> None:
        if not ruling.war:
            self._pot_taken(ruling)
            return
        self.device.announce(sounds.WAR)
        then = (lambda: self._pot_taken(ruling)) if ruling.takers else self.choose
        self.show(WarScreen(self, ruling, then))

    def undo(self) -> None:
        game = self.screen.game
        if not game.undo():
            return
        self.device.sounds.clear()
        if game.stage == PLAYING and game.revealed:
            self.ask(news="Undone")
        else:
            self.home()

    def _carry_on(self) -> None:
        game = self.screen.game
        if game.revealed:
            self.ask()
        elif game.referee.war:
            self.show(
                WarScreen(self, Ruling(game.referee.pot, [], [], game.referee.war), self.choose)
            )
        else:
            self.next_round()

    def _pot_taken(self, ruling: Ruling) -> None:
        game = self.screen.game
        if game.stage != PLAYING:
            self.standings()
            return
        if ruling.out or not game.dealt:
            self.device.announce(sounds.OUT if ruling.out else sounds.TAKEN)
        self.show(PickUpScreen(self, ruling))

    def _pressed_together(self, button: int) -> bool:
        """A seat scores at once, for a quick screen. A rival's press just after takes it back."""
        if not self._last_press:
            return False
        seat, when_ms, rivals = self._last_press
        if button in rivals and self.device.now_ms - when_ms < TOGETHER_MS:
            self._last_press = None
            self.undo()
            self.show(TogetherScreen(self, [seat, button]))
            return True
        if button >= TIE:
            self._last_press = None
        return False
