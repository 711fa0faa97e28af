"""Runs the app, and catches it when it falls.

Each restart after a fault takes a press of a button, so there is no reset loop.
"""

from .. import __version__
from ..hardware.buttons import TIE
from ..saves.config import Config
from ..saves.storage import CRASH_LOG, GAME, HAND_OVER, PREVIOUS_GAME, SETTINGS, Store, decode
from .app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.board import Board
    from ..state.device import Device
    from .error_screen import ErrorScreen

_LOG_LIMIT = 480  # small enough for littlefs to keep inline


class Supervisor:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._store = Store(board.files)
        self.config = Config(self._store)
        board.wire(self.config.pins)
        self.app: App | None = None
        self._power_on = True
        self._error_screen: ErrorScreen | None = None

    def run(self) -> None:
        """Returns only by Ctrl-C, which is how mpremote takes over."""
        try:
            while True:
                self.step()
        finally:
            self._hush()

    def step(self) -> None:
        if self._error_screen:
            self._await_choice(self._error_screen)
            return
        try:
            (self.app or self._start()).step()
        except Exception as error:  # never BaseException: that would lock mpremote out
            self._recover(error)

    def _start(self) -> App:
        self.app = App(self._board, self._store, self.config, self._power_on)
        return self.app

    def _await_choice(self, screen: "ErrorScreen") -> None:
        choice = screen.step()
        if choice == TIE:
            self._shelve_game()
        if choice:
            self._error_screen = None

    def _hush(self) -> None:
        self._board.silence()
        self._board.set_led(False)
        if self.app:
            self.app.device.beeper.hush()

    def _recover(self, error: Exception) -> None:
        self._hush()
        restart = self._board.restart
        pressed = self.app and self.app.device.pressed_ms > 0
        if restart and pressed and isinstance(error, MemoryError):
            # A stale word on the stack can keep unloaded code alive. Only a restart frees that.
            try:
                self._stop()
                self._store.save(SETTINGS, self.config.settings_data())
                self._store.save(HAND_OVER, {"kind": HAND_OVER})
                self._report(error)
            except MemoryError:  # the last save holds
                pass
            restart()
        self._stop()
        self._report(error)
        from .error_screen import ErrorScreen  # only now is it worth its memory

        self._error_screen = ErrorScreen(self._board, self.config)

    def _stop(self) -> None:
        self._power_on = False
        if self.app:
            device, self.app = self.app.device, None  # first, to free its screens
            self._keep_game(device)
            device.modes.leave()

    def _report(self, error: Exception) -> None:
        self._board.collect_garbage()
        heading = f"Beatkeeper {__version__}\n".encode()
        trace = self._board.traceback(error).encode()
        self._store.write(CRASH_LOG, heading + trace[len(heading) - _LOG_LIMIT :])

    def _keep_game(self, device: "Device") -> None:
        """Save the game as it stands, unless the fault has spoilt it: then the last save holds."""
        if device.game:
            try:
                from ..saves.writer import game_file

                raw = game_file(device.game)
                device.read_game(decode(raw))
                self._store.write(GAME, raw)
            except Exception:
                return

    def _shelve_game(self) -> None:
        """The game may be what fails, so start without it. UNDO can still bring it back."""
        self._store.load(GAME, lambda data: self._store.save(PREVIOUS_GAME, data))
        self._store.set_aside(GAME)
