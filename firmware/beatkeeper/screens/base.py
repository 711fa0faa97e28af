"""What every screen has in common, and all that a screen may ask of the loop."""

from ..graphics.canvas import Canvas
from ..hardware.buttons import HOLD, PLAY, TIE, UNSURE, name_of
from ..hints import Job
from ..sounds import Sound
from ..state.device import Device
from ..state.notices import BRIEF_MS, LONG_MS
from ..words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..play.game import Game
    from ..play.match import Match
    from ..settings import Settings, Voice

    class Beat(Protocol):
        def restart(self) -> None:
            """The next beat comes at once."""

        def move_to(self, at_ms: int) -> None:
            """The next beat comes then."""

        def announce(self, sound: Sound) -> None:
            """It sounds on the next beat that has nothing else to say."""

    class Navigator(Protocol):
        device: Device
        screen: "Screen"

        @property
        def beat(self) -> Beat: ...

        def show(self, screen: "Screen") -> None: ...

        def home(self) -> None:
            """To where the game or the drill stands, with its clock stopped."""

        def open(self, mode: str, *arguments: object) -> None:
            """To the first screen of that menu or tool."""

        def deal(self, first: int, won_before: list[int] | None = None) -> None:
            """To a new game for those who are seated. A rematch carries the wins so far."""

        def move_lesson(self, part: int) -> None:
            """To that part of the lesson, or with 0 to a new lesson."""

        def make_room(self, seed: int, then: Job) -> None:
            """For one more result, as this screen's next chore. A full box says so instead."""

else:  # so that an annotation can name them
    Navigator = object

LEFT_ALONE = -1  # an event with no button: nobody has pressed anything for minutes


class Pager:
    """Which of a screen's pages is showing. With a `page_ms`, the loop turns them by the clock."""

    def __init__(self, pages: int, page_ms: int = 0, loops: bool = True) -> None:
        self.page, self.pages = 0, pages
        self._page_ms, self._left_ms, self._loops = page_ms, page_ms, loops

    @property
    def on_the_last(self) -> bool:
        return self.page == self.pages - 1

    def turn(self, stay_ms: int = 0) -> None:
        self.page, self._left_ms = (self.page + 1) % self.pages, stay_ms or self._page_ms

    def tick(self, elapsed_ms: int) -> bool:
        """Says whether a page has turned."""
        self._left_ms -= elapsed_ms
        stays = self.on_the_last and (self.pages == 1 or not self._loops)
        if stays or self._left_ms > 0 or not self._page_ms:
            return False
        self.turn()
        return True


class Screen:
    """A screen draws, and passes presses on. When the game moves, the loop shows its next screen.

    Its hooks are `draw`, `press`, `event`, `coming`, `on_beat` and `tick`. Only `draw` is required.
    Unless a screen says otherwise, holding PLAY opens the main menu.
    """

    shows_play = False  # any other screen pauses the game
    stays_awake = False  # or else the display dims when nobody presses
    header_changed = False  # wants `draw` for `canvas.header_only`, which is quicker
    answers_in_header = False  # so a press that needs no notice leaves the body as it is
    draws_ahead = False  # so that each word of a chant is whole as it sounds
    awaits_a_press = False  # so garbage is left for later, as collecting it would delay the answer
    pager = Pager(1)
    cue: Sound | None = None  # it sounds once, on the next beat
    later: Job | None = None  # work that waits until the picture is whole

    def __init__(self, flow: Navigator) -> None:
        self.flow, self.device, self.settings = flow, flow.device, flow.device.settings
        self.voice: Settings | Voice = self.settings  # has the tempo, volume and pitch to use
        self.changed = True  # wants drawing; any button event sets it too
        self._shown_ms = flow.device.uptime.ms

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, button: int, at_ms: int) -> None:
        """`at_ms` is when the button first moved, which can be well before `now_ms`."""

    def event(self, kind: int, button: int, at_ms: int) -> None:
        """Anything but a plain press: HOLD, REPEAT, STUCK, UNSURE or LEFT_ALONE."""
        if kind == HOLD and button == PLAY:
            self.flow.open("main-menu")
        elif kind == UNSURE and button < TIE and not self.shows_play:
            self.press(button, at_ms)  # in a menu, a false press does no harm
        elif kind == UNSURE:  # it may have been noise, which must not score
            self.say(tr("{}? Press again", name_of(button)), LONG_MS)

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        """What sounds on each of those beats if nobody presses. Asking changes nothing.

        A list that is too short ends in silence.
        """
        return [self.cue]

    def on_beat(self, sound: Sound | None) -> None:
        """A beat has passed with that sound or, if the screen `draws_ahead`, is about to."""
        if sound is self.cue:
            self.cue = None

    def tick(self, elapsed_ms: int) -> None:
        """Called at least ten times a second."""

    # For screens to use

    def say(self, answer: str, millis: int = BRIEF_MS) -> None:
        """In the footer, for a moment or until the next press."""
        self.device.notices.say(answer, millis)

    def refuse(self) -> None:
        """For a button that has no job on this screen."""
        self.say(tr("Not that button"))

    @property
    def game(self) -> "Game":
        game = self.device.table.game
        assert game, "only a game's own screens ask for it"
        return game

    @property
    def match(self) -> "Match":
        return self.game.match

    @property
    def now_ms(self) -> int:
        return self.device.uptime.ms

    @property
    def age_ms(self) -> int:
        return self.device.uptime.ms - self._shown_ms


class Bookmark(Screen):
    """Stands for a screen of another mode. Showing it opens that mode with these arguments."""

    def __init__(self, flow: Navigator, mode: str, *arguments: object) -> None:
        super().__init__(flow)
        self.mode, self.arguments = mode, arguments
