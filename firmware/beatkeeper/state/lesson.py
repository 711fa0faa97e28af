"""A lesson: its parts, and closing it for the next class."""

from ..play.match import OVER
from ..saves import results
from ..saves.drill_file import drill_file
from ..saves.game_results import game_results
from ..saves.storage import CONFIG, DECK, DRILL, GAME, PREVIOUS_GAME, SETTINGS
from ..saves.writer import game_file
from ..setting_table import AUTO, TABLE, allowed
from . import practising
from .device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.all_answer import AllAnswer
    from ..play.game import Game

_WITH_CARDS = ("cards", "box-deals", "all-answer")
_OF_THE_BOX = ("display", "flip", "loud_voice", "language")  # they hold, whatever the lesson


def go_to_part(device: Device, part: int) -> bool:
    """Ends what is being played, and the same seats go on. Says whether cards are to be dealt."""
    game = device.table.game
    if game and game.match.begun and game.match.stage != OVER:
        game.stop()
    seats = game.people if game else device.table.seats
    _close_games(device, True)
    device.table.seats = seats
    if device.settings.get(f"part_{part}") == AUTO:  # so as the lesson began
        practising.leave_drill(device)
        _restore_settings(device, ("all_answer", "device_deals"))
    _take_up(device, part)
    return len(device.table.seats) > 1 and device.settings.get(f"part_{part}") in _WITH_CARDS


def new_lesson(device: Device, restoring: bool = True) -> None:
    """Unless it is `restoring` the settings, it also leaves a game with no marks alone."""
    practising.leave_drill(device)
    _close_games(device, restoring)
    device.config.closed = results.last_number(device.store, device.config)
    if not device.table.game:
        device.table.seats = []
    if restoring:
        _restore_settings(device)
    _take_up(device, 1)


def _take_up(device: Device, part: int) -> None:
    activity = str(device.settings.get(f"part_{part}"))
    if activity in _WITH_CARDS:
        practising.leave_drill(device)
        device.settings.change_if_new("all_answer", activity == "all-answer")
        device.settings.change_if_new("device_deals", activity == "box-deals")
    elif activity not in (AUTO, "off"):
        practising.start_drill(device, activity, given=True)
    device.config.part = part
    device.store.write(DRILL, drill_file(device.table.drill))
    device.store.save(SETTINGS, device.config.settings_data())


def _close_games(device: Device, all_kinds: bool) -> None:
    """Lists them, and puts them out of UNDO's reach. A helper would take scarce stack."""
    table = device.table
    if table.parked:  # it was listed first
        device.store.save(PREVIOUS_GAME, None)
        table.parked = ""
    if table.previous and (all_kinds or table.previous.kind.has_results):
        list_game(device, PREVIOUS_GAME, table.previous)
        device.store.save(PREVIOUS_GAME, None)
        table.previous = None
    if table.game and (all_kinds or table.game.kind.has_results):
        list_game(device, GAME, table.game)
        device.store.save(GAME, None)
        table.game = None


def list_game(device: Device, name: str, game: "Game") -> None:
    kind: AllAnswer = game.kind  # type: ignore[assignment]
    if not (kind.has_results and kind.marks):
        return
    store = device.store
    if not kind.number:
        kind.number = results.last_number(store, device.config) + 1
        store.write(name, game_file(game))
    file = game_results(store, game, device.config)
    if file:
        store.write(*file)


def _restore_settings(device: Device, only: tuple[str, ...] = ()) -> None:
    """To the config's, and to the default for any that it leaves out. With no config they stay."""
    config, deck = (device.store.load(name, dict, upgrade=True) for name in (CONFIG, DECK))
    if not config:
        return
    wanted = {setting.key: setting.default for setting in TABLE if setting.key not in _OF_THE_BOX}
    wanted.update(config["settings"])
    if deck and (deck["stamp"] == config["stamp"] or "deck" not in config["settings"]):
        wanted["deck"] = deck["chosen"]
    for key, value in allowed(wanted).items():
        if key in only or not only:
            device.settings.change_if_new(key, value)
