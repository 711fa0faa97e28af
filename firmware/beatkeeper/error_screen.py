"""What shows after a fault. It stands apart from the app and its screens, as they failed."""

from .buttons import PLAY, POLL_MS, PRESS, TIE, Buttons
from .config import Config
from .drivers.oled import BRIGHT, Oled
from .graphics import layout
from .graphics.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


class ErrorScreen:
    def __init__(self, board: "Board", config: Config) -> None:
        self._board = board
        self._buttons = Buttons(board)
        self._now_ms = 0
        canvas = Canvas(board)
        layout.title(canvas, "OOPS!")
        layout.lines(canvas, "Something went wrong.", "Your game is saved.")
        layout.hints(canvas, "PLAY", "go on", "TIE", "new game")
        self._oled = Oled(board)
        self._oled.configure(config.settings.display, config.settings.flip, BRIGHT)
        self._oled.show(canvas.pixels())

    def step(self) -> int | None:
        """The button that was chosen, once there is one."""
        self._now_ms += POLL_MS
        if self._oled.has_work(self._now_ms):
            self._oled.work(self._now_ms, pages=4)
        self._board.sleep_us(POLL_MS * 1000)
        self._buttons.poll(self._now_ms, rested=True)
        chosen = [key for key in (PLAY, TIE) if (PRESS, key) in self._buttons.events]
        self._buttons.events.clear()
        return chosen[0] if chosen else None
