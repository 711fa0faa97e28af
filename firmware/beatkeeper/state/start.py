"""At power-on, gives a `Device` what was saved."""

from ..modes import kind_named
from ..saves.storage import ANSWERS, CONFIG, DECK, DRILL, GAME, PREVIOUS_GAME
from ..words import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..loader import Loader
    from ..play.game import Game
    from ..rules.packed_deck import Rhythms
    from .device import Device

_LESSON = "state.lesson"


def start(device: "Device", loader: "Loader") -> None:
    """It loads only the code that the files call for, so that the first screen comes soon."""
    store, config = device.store, device.config
    choose(device.settings.language)
    device.drill = store.load(
        DRILL, lambda data: loader.load("saves.drill_file").read_drill(data), upgrade=True
    )
    device.game = _load(device, loader, GAME, device.board.entropy)
    # Its seed is the time, as drawing on the entropy would change the seeded deals.
    device.previous = _load(device, loader, PREVIOUS_GAME, device.board.ticks_us)
    if device.game and device.game.kind.has_results:
        store.load(ANSWERS, lambda data: _take_answers(device.game, data), upgrade=True)
    device.seats = device.game.people if device.game else []
    # A box with no lesson to close, and none to begin, is spared the wait.
    if config.is_new and (set(store.names()) - {CONFIG, DECK} or device.settings.part_1 != "auto"):
        loader.load(_LESSON).new_lesson(device, restoring=config.locked)
    config.is_new = False


def saved_game(loader: "Loader", data: "Any", deck: "Rhythms | None", seed: int) -> "Game":
    make_game = loader.load(kind_named(data["kind"]).game).make_game
    game: Game = loader.load("saves.reader").read_game(data, make_game, deck, seed)
    return game


def _load(
    device: "Device", loader: "Loader", name: str, seed: "Callable[[], int]"
) -> "Game | None":
    def read(data: "Any") -> "Game":
        try:
            return saved_game(loader, data, device.config.rhythms, seed())
        except ValueError:  # its deck may be gone, and its marks are still wanted
            loader.load(_LESSON).list_game(device, name, saved_game(loader, data, None, 0))
            raise

    return device.store.load(name, read, upgrade=True)


def _take_answers(game: "Any", data: "Any") -> None:
    if data["seats"] and data["asked"] == game.kind.question():
        game.kind.pressed = [seat for seat in game.seats if seat in data["seats"]]
        game.revealed = True
