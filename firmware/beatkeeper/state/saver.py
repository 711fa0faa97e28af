"""Decides what needs saving, and when."""

from ..hints import Iterator
from ..loader import Loader
from ..modes import kind_named
from ..saves.storage import GAME, PREVIOUS_GAME, SETTINGS, encode
from .device import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.game import Game

_SETTLE_MS = 300  # the screen and the sound answer a press first
_OVERDUE_MS = 550
_CLOCK_MS = 10_000
_START = "state.start"


class Saver:
    def __init__(self, device: Device, loader: Loader) -> None:
        self._device, self._table, self._store = device, device.table, device.store
        self._loader = loader
        self._settings_edits = 0
        self._changed_ms: int | None = None
        self._previous: Game | None = device.table.previous
        self._file: tuple[str, bytes] | None = None  # made, and not yet in place
        self._writing: Iterator[None] | None = None
        self._note_game()

    def behind(self) -> bool:
        return bool(self._file) or self._state_changed()

    def due(self, buttons_busy: bool) -> bool:
        """An erase could hide a second press of a button that is down, so that waits if it can."""
        now_ms = self._device.uptime.ms
        if not (self.behind() or self._unrecorded()):
            self._changed_ms = None
            return False
        if self._changed_ms is None:
            self._changed_ms = now_ms
        return now_ms - self._changed_ms >= (_OVERDUE_MS if buttons_busy else _SETTLE_MS)

    def step(self) -> bool:
        """Make a file's bytes, write them, or put them in place. Says whether it used the flash."""
        store = self._store
        if self._file:
            self._writing = self._writing or store.writing(*self._file)
            for _ in self._writing:
                return True
            self._file = self._writing = None
            return True
        if self._unrecorded() and not self._state_changed():
            results = self._loader.load("saves.game_results")
            self._file = results.game_results(store, self._unrecorded(), self._device.config)
        elif store.kept:
            self._file, store.kept = store.kept, None
        else:
            self._make_next_file()
        return False

    def park(self, game: "Game") -> None:
        """Lets go of the previous game, once it is safe in its file."""
        while self.behind() or self._unrecorded():
            self.step()
        self._store.may_have_erased, self._table.parked = True, game.kind.name
        self._previous = self._table.previous = None

    def unpark(self) -> None:
        """With nothing else loaded and no garbage about, or the game would break the heap up."""
        kind, loader = kind_named(self._table.parked), self._loader
        loader.switch_to(self._device.modules_in_use() + [_START, kind.game, kind.reader])
        self._previous = self._table.previous = loader[_START].previous_game(self._device, loader)
        self._table.parked = ""

    def _state_changed(self) -> bool:
        return (
            self._game_changed()
            or self._store.kept is not None
            or self._table.previous is not self._previous
            or self._device.settings.edits != self._settings_edits
        )

    def _unrecorded(self) -> "Game | None":
        for game in (self._table.previous, self._table.game):
            if game and game.kind.is_unrecorded(game.phase, game.edits):
                return game
        return None

    def _make_next_file(self) -> None:
        """A game that moves from one file to the other reaches the new before it leaves the old."""
        device, table = self._device, self._table
        if table.previous is not self._previous and (table.previous or not self._game_changed()):
            self._file = PREVIOUS_GAME, self._game_file(table.previous)
            self._previous = table.previous
        elif self._game_changed():
            self._file = GAME, self._game_file(table.game)
            self._note_game()
        else:
            self._file = SETTINGS, encode(device.config.settings_data())
            self._settings_edits = device.settings.edits

    def _game_file(self, game: "Game | None") -> bytes:
        raw: bytes = self._loader.load("saves.writer").game_file(game) if game else encode(None)
        return raw

    def _note_game(self) -> None:
        game = self._game = self._table.game
        self._game_edits = game.edits if game else 0
        self._game_ms = game.match.clock.elapsed_ms if game else 0

    def _game_changed(self) -> bool:
        game = self._table.game
        if game is None or game is not self._game:
            return game is not self._game
        edited = game.edits != self._game_edits
        return edited or game.match.clock.elapsed_ms - self._game_ms >= _CLOCK_MS
