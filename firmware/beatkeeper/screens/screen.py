"""What every screen has in common, and all that a screen may ask of the navigation."""

from ..buttons import PLAY, TIE, name_of
from ..graphics.canvas import Canvas
from ..sounds import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from ..device import Device
    from ..game import Game

    class Navigator(Protocol):
        device: Device
        screen: "Screen"

        def show(self, screen: "Screen") -> None: ...

        def follow(self) -> None:
            """To the screen of the game's phase."""

        def home(self) -> None:
            """To where the game stands, with its clock stopped."""

        def mode(self, name: str) -> Any:
            """Loads that module of `extras`."""


_ASKING_MS = 3_000


class Screen:
    """A screen draws, passes presses on and asks `flow` to move. Building one changes nothing."""

    shows_play = False  # any other screen pauses the game
    awaits_call = False  # then chores that can wait do so
    header_changed = False  # wants `redraw_header`, which is quicker than drawing it all
    _answers_in_header = False  # so a press that needs no notice leaves the body as it is
    _deferred = False  # wants `_catch_up`, for work that would make its beat late

    def __init__(self, flow: "Navigator") -> None:
        self.flow = flow
        self.device = flow.device
        self.settings = flow.device.settings
        self.changed = True  # wants drawing; any button event sets it too
        self._shown_ms = flow.device.now_ms

    @property
    def game(self) -> "Game":
        game = self.device.game
        assert game, "only a game's own screens ask for it"
        return game

    @property
    def age_ms(self) -> int:
        return self.device.now_ms - self._shown_ms

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def redraw_header(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, button: int) -> None:
        pass

    def unsure(self, button: int) -> None:
        """A quick press, or noise. Outside a game a seat only moves something that is in view."""
        if button < TIE:
            self.press(button)
        else:
            self._ask_again(button)

    def _ask_again(self, button: int) -> None:
        self.device.say(f"{name_of(button)}? Press again", _ASKING_MS)

    def repeat(self, button: int) -> None:
        """A seat is being kept down."""

    def hold(self, button: int) -> None:
        if button == PLAY:
            self.flow.show(self.flow.mode("menus").main_menu(self.flow))

    def stuck(self, button: int) -> None:
        pass

    def beat(self) -> Sound | None:
        """Called just ahead of each point of the grid. Returns what to sound on it."""
        return self.device.next_sound()

    def beats_per_minute(self) -> int:
        return self.settings.tempo

    def voice(self) -> tuple[int, int]:
        """The volume and the pitch."""
        return self.settings.volume, self.settings.pitch

    def tick(self, elapsed_ms: int) -> None:
        """Called at least ten times a second."""

    def _catch_up(self) -> None:
        """Called once there is time for it."""

    def keeps_awake(self) -> bool:
        return False

    def left_alone(self) -> None:
        """Nobody has pressed anything for minutes."""
