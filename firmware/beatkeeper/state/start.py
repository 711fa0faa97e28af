"""At power-on, gives a `Device` what was saved. Play has no use for this code."""

from ..saves.storage import ANSWERS, CONFIG, DECK, DRILL, GAME, HAND_OVER, PREVIOUS_GAME
from ..words import choose, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..play.game import Game
    from .device import Device

_LESSON = "state.lesson"


def start(device: "Device") -> None:
    store, config, load = device.store, device.config, device.modes.load
    choose(device.settings.language)
    device.drill = store.load(
        DRILL, lambda data: load("saves.drill_file").read_drill(data), upgrade=True
    )
    device.game = _load(device, GAME, device.board.entropy)
    # Its seed is the time, as drawing on the entropy would change the seeded deals.
    device.previous = _load(device, PREVIOUS_GAME, device.board.ticks_us)
    if device.game and device.game.kind.has_results:
        store.load(ANSWERS, lambda data: _take_answers(device.game, data), upgrade=True)
    device.seats = device.game.people if device.game else []
    handed = store.load(HAND_OVER, lambda data: _take_over(device, data))
    if handed:
        device.restarted = True
        store.discard(HAND_OVER)
        if handed.get("part") is not None:
            load(_LESSON).change(device, handed["part"])
    # A box with no lesson to close, and none to begin, is spared the wait.
    if config.is_new and (set(store.names()) - {CONFIG, DECK} or device.settings.part_1 != "auto"):
        load(_LESSON).new_lesson(device, restoring=config.locked)
    config.is_new = False
    device.refresh_deal()


def _load(device: "Device", name: str, seed: "Callable[[], int]") -> "Game | None":
    def read(data: "Any") -> "Game":
        reader = device.modes.load("saves.reader")
        try:
            game: Game = reader.read_game(data, device.config.rhythms, seed())
        except ValueError:  # its deck may be gone, and its marks are still wanted
            device.modes.load(_LESSON).list_game(device, name, reader.read_game(data, None, 0))
            raise
        return game

    return device.store.load(name, read, upgrade=True)


def _take_answers(game: "Any", data: "Any") -> None:
    if data["seats"] and data["asked"] == game.kind.question():
        game.kind.pressed = [seat for seat in game.seats if seat in data["seats"]]
        game.revealed = True


def _take_over(device: "Device", data: "Any") -> "Any":
    if "seats" in data:
        hand_over = device.modes.load("saves.hand_over")
        device.seats = hand_over.take(data, (device.game, device.previous))
    else:  # from the supervisor, which had no room for more
        device.store.notices.append(phrase("Memory was full. Try again"))
    return data
