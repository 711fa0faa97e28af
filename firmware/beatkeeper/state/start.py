"""At power-on, gives a `Device` what was saved."""

from ..hints import Any, Callable, Rhythms
from ..loader import Loader
from ..modes import kind_named
from ..saves.storage import ANSWERS, CONFIG, DECK, DRILL, GAME, PREVIOUS_GAME
from ..settings import Settings
from ..words import choose
from .device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game

_LESSON = "state.lesson"


def start(device: Device, loader: Loader) -> None:
    """It loads only the code that the files call for, so that the first screen comes soon."""
    store, config = device.store, device.config
    choose(device.settings.language)
    device.table.drill = store.load(
        DRILL, lambda data: loader.load("saves.drill_file").read_drill(data), upgrade=True
    )
    device.table.game = _load(device, loader, GAME, device.board.entropy)
    device.table.previous = previous_game(device, loader)
    if device.table.game and device.table.game.kind.has_results:
        store.load(ANSWERS, lambda data: _take_answers(device.table.game, data), upgrade=True)
    device.table.seats = device.table.game.people if device.table.game else []
    # A box with no lesson to close, and none to begin, is spared the wait.
    if config.is_new and (set(store.names()) - {CONFIG, DECK} or device.settings.part_1 != "auto"):
        loader.load(_LESSON).new_lesson(device, restoring=config.locked)
    config.is_new = False


def previous_game(device: Device, loader: Loader) -> "Game | None":
    """Its seed is the time, as drawing on the entropy would change the seeded deals."""
    return _load(device, loader, PREVIOUS_GAME, device.board.ticks_us)


def saved_game(
    loader: Loader, data: Any, settings: Settings, deck: Rhythms | None, seed: int
) -> "Game":
    kind = kind_named(data["kind"])
    make_kind = loader.load(kind.game).KIND
    game: Game = loader.load(kind.reader).READER(data, make_kind, seed).read(settings, deck)
    return game


def _load(device: Device, loader: Loader, name: str, seed: "Callable[[], int]") -> "Game | None":
    def read(data: Any) -> "Game":
        try:
            return saved_game(loader, data, device.settings, device.config.rhythms, seed())
        except ValueError:  # its deck may be gone, and its marks are still wanted
            game = saved_game(loader, data, device.settings, None, 0)
            loader.load(_LESSON).list_game(device, name, game)
            raise

    return device.store.load(name, read, upgrade=True)


def _take_answers(game: Any, data: Any) -> None:
    if data["seats"] and data["asked"] == game.kind.cards_asked():
        game.kind.pressed = [seat for seat in game.match.seats if seat in data["seats"]]
        game.match.revealed = True
