"""What shows after a fault. It stands apart from the app and its screens, as they failed."""

from ..graphics import layout
from ..graphics.canvas import Canvas
from ..hardware.board import Board
from ..hardware.buttons import PLAY, POLL_MS, PRESS, TIE, Buttons
from ..hardware.oled import BRIGHT, Oled
from ..hardware.ticks import Uptime
from ..saves.config import Config
from ..words import choose, tr
from .display import brightness_after


class ErrorScreen:
    """Says that something went wrong. PLAY goes on with the game, and TIE starts without it."""

    def __init__(self, board: Board, config: Config) -> None:
        self._board = board
        self._settings = config.settings
        self._buttons = Buttons(board)
        self._uptime = Uptime(board.ticks_us())
        self._used_ms = 0
        choose(config.settings.language)
        canvas = self._canvas = Canvas(board)
        layout.title(canvas, tr("OOPS!"))
        layout.lines(canvas, *tr("Something went wrong.|Your game is saved.").split("|"))
        layout.keys(canvas, tr("[PLAY] go on [TIE] new game"))
        self._oled = Oled(board)
        self._oled.show(canvas.pixels())

    def step(self) -> int | None:
        """The button that was chosen, once there is one."""
        brightness = brightness_after(self._uptime.ms - self._used_ms)
        self._oled.configure(self._settings.display, self._settings.flip, brightness)
        if self._oled.has_work(self._uptime.ms):
            self._oled.work(self._uptime.ms, pages=4)
        self._board.sleep_us(POLL_MS * 1000)
        self._uptime.move_to(self._board.ticks_us())
        return self._choice(awake=brightness == BRIGHT)

    def _choice(self, awake: bool) -> int | None:
        keys, was_down = self._buttons, self._buttons.down
        keys.poll(self._uptime.ms, rested=True)
        if keys.down & ~was_down:
            self._used_ms = self._uptime.ms
            if not awake:
                keys.mute()  # the press that wakes the screen does nothing else
        chosen = [key for key in (PLAY, TIE) if (PRESS, key) in keys.events]
        if not chosen and any(kind == PRESS for kind, _ in keys.events):
            layout.notice(self._canvas, tr("Press {0} or {1}", "PLAY", "TIE"))
            self._oled.show(self._canvas.pixels())
        keys.events.clear()
        return chosen[0] if chosen else None
