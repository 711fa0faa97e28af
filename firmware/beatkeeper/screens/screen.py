"""What every screen has in common."""

from ..buttons import PLAY
from ..graphics.canvas import Canvas
from ..sounds import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from .flow import Flow


class Screen:
    """A screen changes the device's state and asks `flow` to move on. It never blocks."""

    def __init__(self, flow: "Flow") -> None:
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

    def press(self, button: int) -> None:
        pass

    def repeat(self, button: int) -> None:
        """Seat 1 or 2 is being kept down."""

    def hold(self, button: int) -> None:
        if button == PLAY:
            self.flow.menu()

    def stuck(self, button: int) -> None:
        pass

    def beat(self) -> Sound | None:
        """Called just ahead of each point of the grid. Returns what to sound on it."""
        return self.device.sounds.pop(0) if self.device.sounds else None

    def beats_per_minute(self) -> int:
        return self.settings.tempo

    def tick(self, elapsed_ms: int) -> None:
        """Called at least ten times a second."""

    def keeps_awake(self) -> bool:
        return False

    def left_alone(self) -> None:
        """Nobody has pressed anything for minutes."""
