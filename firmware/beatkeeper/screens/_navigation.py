"""Navigation: which screen is showing, and whose code is in memory."""

from .._play import phases
from ..buttons import HOLD, PLAY, PRESS, REPEAT, UNSURE
from ..device import Device
from ..game import Game
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Navigation:
    screen: Screen

    def __init__(self, device: Device, self_test: bool) -> None:
        self.device = device
        if self_test:
            self.show(self.mode("selftest").DisplayTestScreen(self, None))
        else:
            self.home()

    def handle(self, kind: int, button: int) -> None:
        screen, answer = self.screen, self.device.answer
        if kind == PRESS or (kind == HOLD and button == PLAY):  # a held PLAY is never a press
            self.device.say("")
        if kind == PRESS:
            screen.press(button)
        elif kind == REPEAT:
            screen.repeat(button)
        elif kind == HOLD:
            screen.hold(button)
        elif kind == UNSURE:
            screen.unsure(button)
        else:
            screen.stuck(button)
        if screen._answers_in_header and not (answer or self.device.answer):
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
        if game and game.phase not in phases.AT_REST:
            self.show(modes.enter(_mode_of(game)).SCREENS[game.phase](self))
            return
        self.device.beeper.hush()  # loading takes longer than any gap between sounds
        if game is None:
            screen = modes.enter("screens.extras.setup").SetupScreen(self)
        elif game.phase == phases.DEAL:
            screen = modes.enter("screens.extras.deal").DealScreen(self)
        elif game.phase == phases.PAUSED:
            screen = modes.visit("screens.pause").PauseScreen(self)
        else:
            with_tune = game.phase == phases.JUST_ENDED
            if game.marks:
                screen = modes.visit("screens._scores").ScoresScreen(self, with_tune)
            else:
                screen = modes.visit("screens.standings").StandingsScreen(self, with_tune)
        self.show(screen)

    def home(self) -> None:
        if self.device.game:
            self.device.game.stand_by()
        self.follow()

    def mode(self, name: str) -> "Any":
        self.device.beeper.hush()
        self.device.modes.enter("screens.extras")
        return self.device.modes.load("screens.extras." + name)


def _mode_of(game: Game) -> str:
    if game.dealt:
        return "screens._answers" if game.marks else "screens.dealt"
    return "screens._refereed" if game.counting else "screens._chant_only"
