"""The state that all screens share."""

from . import saved_game, table_setup
from .beeper import Beeper
from .config import Config
from .game import Game
from .sounds import Sound
from .storage import GAME, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .board import Board


class Device:
    def __init__(self, board: "Board", config: Config, store: Store) -> None:
        self.board = board
        self.config = config
        self.settings = config.settings
        self.beeper = Beeper(board)
        self.now_ms = 0  # since power-on; does not wrap
        self.buttons_down = 0
        self.restart_grid = False
        self.sounds: list[Sound] = []  # each waits for a beat that has nothing else to say
        self.game = store.load(GAME, self.read_game)
        self.seats = list(self.game.seats) if self.game else []

    def deal(self, first: int) -> None:
        self.game = table_setup.new_game(
            self.settings, self.config.custom_deck, sorted(self.seats), first, self.board.entropy()
        )

    def read_game(self, data: "Any") -> Game:
        return saved_game.from_data(data, self.config.custom_deck, self.board.entropy())

    def announce(self, sound: Sound) -> None:
        if sound not in self.sounds:
            self.sounds.append(sound)
