"""Which screen is showing, and whose code is in memory."""

from ..hardware.buttons import HOLD, PLAY, PRESS
from ..modes import TOOLS, kind_named, mode_named
from ..play import phases
from ..screens.base import Screen as Screen  # at power-on, so that no change of mode unloads it
from ..state.device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MENUS = "screens.menus"  # the menus and all that they open are unloaded together


class Navigation:
    screen: Screen
    _tool_was_used = False

    def __init__(self, device: Device, self_test: bool) -> None:
        self.device = device
        if self_test:
            self.show(self.mode("selftest").first_screen(self, None))
        else:
            self.home()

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
        if self.device.game and not screen.shows_play:
            self.device.game.pause()
        screen.changed = True
        self.screen = screen

    def follow(self) -> None:
        game, modes = self.device.game, self.device.modes
        self.device.unlocked_ms = 0
        if game and game.phase not in phases.AT_REST:
            module = "screens.play." + kind_named(game.kind.name).screens
            self.show(modes.enter(module, "screens.play.in_play").SCREENS[game.phase](self))
            return
        self.device.beeper.hush()  # or the chant would go on while the code is loading
        if self._tool_was_used and modes.current == _MENUS:
            self._tool_was_used = False
            if modes.load("screens.menus.restart").begin(self):
                return
        if self.device.drill:
            self._show_mode("drill", modes.enter)
        elif game is None:
            self._show_mode("setup", modes.enter)
        elif game.phase == phases.DEAL:
            self._show_mode("deal", modes.enter)
        elif game.phase == phases.PAUSED:
            self._show_mode("pause", modes.visit)
        else:
            # Play stays for an UNDO. The menus go, as the result and its saving need their room.
            load = modes.enter if modes.current == _MENUS else modes.visit
            self._show_mode(game.kind.ending, load, game.phase == phases.JUST_ENDED)

    def home(self) -> None:
        if self.device.game:
            self.device.game.stand_by()
        self.follow()

    def mode(self, name: str) -> "Any":
        self._tool_was_used |= mode_named(name) in TOOLS
        return self._among_the_menus("screens." + mode_named(name).module)

    def _among_the_menus(self, module: str) -> "Any":
        self.device.beeper.hush()
        self.device.modes.enter(_MENUS)
        return self.device.modes.load(module)

    def _show_mode(self, name: str, load: "Callable[[str], Any]", *arguments: object) -> None:
        self.show(load("screens." + mode_named(name).module).first_screen(self, *arguments))
