"""What every screen has in common, and all that a screen may ask of the navigation."""

from ..graphics.canvas import Canvas
from ..hardware.buttons import HOLD, PLAY, TIE, UNSURE, name_of
from ..sounds import Sound
from ..words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ..play.game import Game
    from ..settings import Settings, Voice
    from ..state.device import Device

    class Navigator(Protocol):
        device: Device
        screen: "Screen"

        def show(self, screen: "Screen") -> None: ...

        def follow(self) -> None:
            """To the screen of the game's phase."""

        def home(self) -> None:
            """To where the game stands, with its clock stopped."""

        def open(self, mode: str, *arguments: object) -> None:
            """To the first screen of that menu or tool."""

        def deal(self, first: int) -> None:
            """To a new game for those who are seated."""


LEFT_ALONE = -1  # an event with no button: nobody has pressed anything for minutes
_ASKING_MS = 3_000


class Screen:
    """A screen draws, passes presses on and asks `flow` to move. Building one changes nothing.

    Its hooks are `draw`, `press`, `event`, `coming`, `on_beat` and `tick`. Only `draw` is required.
    """

    shows_play = False  # any other screen pauses the game
    stays_awake = False  # or else the display dims when nobody presses
    header_changed = False  # wants `draw` for `canvas.header_only`, which is quicker
    answers_in_header = False  # so a press that needs no notice leaves the body as it is
    later: "Callable[[], None] | None" = None  # work that waits until the picture is whole

    def __init__(self, flow: "Navigator") -> None:
        self.flow = flow
        self.device = flow.device
        self.settings = flow.device.settings
        self.heard: Settings | Voice = self.settings  # has the tempo, volume and pitch to use
        self.changed = True  # wants drawing; any button event sets it too
        self._shown_ms = flow.device.now_ms

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, button: int) -> None:
        pass

    def event(self, kind: int, button: int) -> None:
        """Anything but a plain press: HOLD, REPEAT, STUCK, UNSURE or LEFT_ALONE."""
        if kind == HOLD and button == PLAY:
            self.flow.open("menus")
        elif kind == UNSURE and button < TIE:  # a seat only moves something that is in view
            self.press(button)
        elif kind == UNSURE:
            self._ask_again(button)

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        """What sounds on each of those beats if nobody presses. Asking changes nothing.

        A list that is too short ends in silence.
        """
        return []

    def on_beat(self, sound: Sound | None) -> None:
        """A beat has just passed, with that sound."""

    def tick(self, elapsed_ms: int) -> None:
        """Called at least ten times a second."""

    # For screens to use

    @property
    def game(self) -> "Game":
        game = self.device.game
        assert game, "only a game's own screens ask for it"
        return game

    @property
    def age_ms(self) -> int:
        return self.device.now_ms - self._shown_ms

    def _ask_again(self, button: int) -> None:
        self.device.say(tr("{}? Press again", name_of(button)), _ASKING_MS)


class Bookmark(Screen):
    """Stands for a screen of another mode. Showing it opens that mode with these arguments."""

    def __init__(self, flow: "Navigator", mode: str, *arguments: object) -> None:
        super().__init__(flow)
        self.mode, self.arguments = mode, arguments
