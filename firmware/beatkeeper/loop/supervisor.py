"""Runs the app, and catches it when it falls.

Each restart after a fault takes a press of a button, so there is no reset loop.
"""

from .. import __version__
from ..hardware.board import Board
from ..hardware.buttons import TIE
from ..loader import Loader
from ..saves.config import Config
from ..saves.storage import CRASH_LOG, GAME, PREVIOUS_GAME, Store, decode
from ..state.device import Device
from .app import App
from .error_screen import ErrorScreen

_LOG_LIMIT = 480  # small enough for littlefs to keep inline


class Supervisor:
    def __init__(self, board: Board, loader: Loader | None = None) -> None:
        self._board = board
        self._loader = loader or Loader(board.collect_garbage)
        self._store = Store(board.files)
        self.config: Config = self._loader.load("saves.config_reader").read_config(self._store)
        if self.config.rhythms:  # code that landed among a deck's garbage would split the heap
            board.collect_garbage()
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
        self.app = App(self._board, self._loader, self._store, self.config, self._power_on)
        return self.app

    def _await_choice(self, screen: ErrorScreen) -> None:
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
        self._power_on = False
        if self.app:
            device, self.app = self.app.device, None  # first, to free its screens
            self._keep_game(device)
        self._report(error)
        self._error_screen = ErrorScreen(self._board, self.config)

    def _report(self, error: Exception) -> None:
        self._board.collect_garbage()
        heading = f"Beatkeeper {__version__}\n".encode()
        trace = self._board.traceback(error).encode()
        self._store.write(CRASH_LOG, heading + trace[len(heading) - _LOG_LIMIT :])

    def _keep_game(self, device: Device) -> None:
        """Save the game as it stands, unless the fault has spoilt it: then the last save holds."""
        loader = self._loader
        try:
            loader.switch_to(device.modules_in_use())
            if device.table.game:
                raw = loader.load("saves.writer").game_file(device.table.game)
                read = loader.load("state.start").saved_game
                read(loader, decode(raw), device.settings, self.config.rhythms, 0)
                self._store.write(GAME, raw)
        except Exception:
            return

    def _shelve_game(self) -> None:
        """The game may be what fails, so start without it. UNDO can still bring it back."""
        self._store.load(GAME, lambda data: self._store.save(PREVIOUS_GAME, data))
        self._store.set_aside(GAME)
