"""A lesson: its parts, and closing it for the next class."""

from ..play.match import OVER
from ..saves import results
from ..saves.results import LESSON
from ..saves.storage import CONFIG, DECK, DRILL, GAME, PREVIOUS_GAME, SETTINGS
from ..saves.writer import game_file
from ..setting_table import AUTO, TABLE
from . import practising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game
    from .device import Device

PARTS = 5
_WITH_CARDS = ("cards", "box-deals", "all-answer")
_OF_THE_BOX = ("display", "flip", "loud_voice")  # they suit its parts, whatever the lesson


def new_lesson(device: "Device", restoring: bool = True) -> None:
    """Lists all that was played, and puts it out of reach. A family's own game is left alone."""
    store = device.store
    practising.leave_drill(device)
    store.save(DRILL, None)
    device.previous = _closed(device, PREVIOUS_GAME, device.previous, restoring)
    device.game = _closed(device, GAME, device.game, restoring)
    store.save(LESSON, {"kind": LESSON, "closed": results.last_number(store), "part": 1})
    if not device.game:
        device.seats = []
    if restoring:
        _restore_settings(device)
    _take_up(device, 1)
    store.save(SETTINGS, device.config.settings_data())


def next_part(device: "Device") -> int:
    """Its number, or 0 after the last."""
    later = range(max(1, results.lesson_field(device.store, "part")) + 1, PARTS + 1)
    return ([part for part in later if part_of(device, part) != "off"] + [0])[0]


def part_of(device: "Device", part: int) -> str:
    return str(device.settings.get(f"part_{part}"))


def move_on(device: "Device", part: int) -> None:
    """Ends what is being played. The same seats play the new part."""
    game, store = device.game, device.store
    if game and game.begun and game.stage != OVER:
        game.stop()
    device.shelve()
    closed = results.lesson_field(store, "closed")
    store.save(LESSON, {"kind": LESSON, "closed": closed, "part": part})
    _take_up(device, part)


def _take_up(device: "Device", part: int) -> None:
    activity = part_of(device, part)
    if activity in _WITH_CARDS:
        practising.leave_drill(device)
        device.change_setting("all_answer", activity == "all-answer")
        device.change_setting("device_deals", activity == "box-deals")
        if len(device.seats) > 1 and not device.game:
            device.deal(first=0)
    elif activity not in (AUTO, "off"):
        practising.start_drill(device, activity, given=True)


def _closed(device: "Device", name: str, game: "Game | None", restoring: bool) -> "Game | None":
    if not (game and (restoring or game.kind.has_results)):
        return game
    list_game(device, name, game)
    device.store.save(name, None)
    return None


def list_game(device: "Device", name: str, game: "Game") -> None:
    if not (game.kind.has_results and game.calls):
        return
    store = device.store
    if not game.number:
        game.number = results.last_number(store) + 1
        store.write(name, game_file(game))
    file = results.game_results(store, game, device.config.table)
    if file:
        store.write(*file)


def _restore_settings(device: "Device") -> None:
    """To the config's, and to the default for any that it leaves out. With no config they stay."""
    config, deck = (device.store.load(name, dict, upgrade=True) for name in (CONFIG, DECK))
    if not config:
        return
    wanted = {setting.key: setting.default for setting in TABLE if setting.key not in _OF_THE_BOX}
    wanted.update(config["settings"])
    if deck and (deck["stamp"] == config["stamp"] or "deck" not in config["settings"]):
        wanted["deck"] = deck["chosen"]
    settings = device.settings
    settings.adopt({key: wanted[key] for key in wanted if wanted[key] != getattr(settings, key, 0)})
