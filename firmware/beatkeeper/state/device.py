"""The parts of the box that all screens share. Each has one job, and none is ever replaced."""

from ..hardware.beeper import Beeper
from ..hardware.board import Board
from ..hardware.buttons import Buttons
from ..hardware.ticks import Uptime
from ..modes import kind_named
from ..saves.config import Config
from ..saves.storage import Store
from .lock import Lock
from .notices import Notices
from .table import Table


class Device:
    def __init__(self, board: Board, config: Config, store: Store) -> None:
        self.board, self.buttons, self.beeper = board, Buttons(board), Beeper(board)
        self.store, self.config, self.settings = store, config, config.settings
        self.uptime = Uptime(board.ticks_us())
        self.lock = Lock(config, self.uptime)
        self.notices = Notices(self.uptime, store.notices)
        self.table = Table(self.settings, self.lock, self.notices)

    def modules_in_use(self) -> list[str]:
        """Those that made what it holds, which must stay loaded."""
        table, modules = self.table, []
        for game in (table.game, table.previous):
            if game:
                modules += ["play.game", kind_named(game.kind.name).game]
        if table.drill:
            modules.append("practice.drill")
        if self.config.rhythms:
            modules.append("rules.packed_deck")
        return modules
