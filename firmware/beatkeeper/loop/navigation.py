"""Which screen is showing. If its code is not loaded, it comes at the top of the loop."""

from ..hardware.buttons import HOLD, PLAY, PRESS
from ..modes import chosen_kind, kind_named, mode_named
from ..play import phases
from ..screens.base import Bookmark, Screen
from ..state.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..loader import Loader

_NEW_GAME = "play.new_game"


class Navigation:
    """`screens.base.Navigator` says what a screen may ask of it."""

    def __init__(self, device: Device, loader: "Loader", self_test: bool) -> None:
        self.device, self._loader = device, loader
        # The modules that the next screen needs, and what to do once they are loaded.
        self.waiting: tuple[list[str], Callable[[], None]] | None = None
        self.screen = Screen(self)
        if self_test:
            self.open("selftest", None)
        else:
            self.home()

    def arrive(self) -> None:
        """Only the top of the loop calls this, as there no screen's code is running."""
        while self.waiting:
            modules, go_on = self.waiting
            self._loader.switch_to(self.device.modules_in_use() + modules)
            self.waiting = None
            go_on()

    def handle(self, kind: int, button: int) -> None:
        screen, answer = self.screen, self.device.answer
        if kind == PRESS or (kind == HOLD and button == PLAY):  # a held PLAY is never a press
            self.device.say("")
        if self.device.now_ms < self.device.unlocked_ms:
            self.device.unlock()
        if kind == PRESS:
            screen.press(button)
        else:
            screen.event(kind, button)
        if screen.answers_in_header and not (answer or self.device.answer):
            screen.header_changed = True
        else:
            screen.changed = True

    def show(self, screen: Screen) -> None:
        if isinstance(screen, Bookmark):
            self.open(screen.mode, *screen.arguments)
            return
        if self.device.game and not screen.shows_play:
            self.device.game.pause()
        screen.changed = True
        self.screen, self.waiting = screen, None

    def open(self, mode: str, *arguments: object) -> None:
        self.device.beeper.hush()
        module = _module_of(mode)
        if self._can_run([module], lambda: self.open(mode, *arguments)):
            self.show(self._loader[module].first_screen(self, *arguments))

    def follow(self) -> None:
        game, drill = self.device.game, self.device.drill
        self.device.unlocked_ms = 0
        if game and game.phase not in phases.AT_REST:
            module = kind_named(game.kind.name).screens
            if self._can_run([module, "saves.writer"], self.follow):  # the writer, for quick saves
                self.show(self._loader[module].SCREENS[game.phase](self))
            return
        self.device.beeper.hush()
        if drill:
            module = _module_of("drill")
            if self._can_run([module, drill.module], self.follow):
                self.show(self._loader[module].first_screen(self, self._loader[drill.module]))
        elif game is None:
            self._rest_at("setup")
        elif game.phase == phases.DEAL:
            self._rest_at("deal")
        elif game.phase == phases.PAUSED:
            self._rest_at("pause")
        else:
            self._rest_at(game.kind.ending, game.phase == phases.JUST_ENDED)

    def home(self) -> None:
        game = self.device.game
        if game and not game.begun:  # so it goes by the settings as they are now
            self.deal(game.first)
            return
        if game:
            game.stand_by()
        self.follow()

    def deal(self, first: int) -> None:
        device, loader = self.device, self._loader
        device.shelve()
        module = chosen_kind(device.settings, len(device.seats)).game
        if self._can_run([_NEW_GAME, module, _module_of("deal")], lambda: self.deal(first)):
            device.deal(loader[_NEW_GAME].new_game, loader[module].make_game, first)
            self.follow()

    def _rest_at(self, mode: str, *arguments: object) -> None:
        module = _module_of(mode)
        if self._can_run([module], self.follow):
            self.show(self._loader[module].first_screen(self, *arguments))

    def _can_run(self, modules: list[str], try_again: "Callable[[], None]") -> bool:
        if self._loader.has(modules):
            return True
        self.waiting = modules, try_again
        self.screen = Screen(self)  # it does nothing, and is never drawn
        return False


def _module_of(mode: str) -> str:
    return "screens." + str(mode_named(mode).module)
