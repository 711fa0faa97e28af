"""What is done when nothing else is waiting: put-off work, saving, and collecting garbage."""

from ..hardware import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.buttons import Buttons
    from ..screens.base import Screen
    from ..state.device import Device
    from ..state.saver import Saver
    from .display import Display

_SHORTEST_PRESS_US = 25_000
_SLOW_CHORE_US = 120_000  # a save with two typical erases
_CALL_MS = 3_000  # most calls come sooner
# Each picture or chore leaves up to 6 KB of garbage. A heap that filled up with it would collect
# by itself, in the middle of answering a press.
_JOBS_PER_COLLECTION = 3


class Chores:
    def __init__(
        self, device: "Device", saver: "Saver", display: "Display", keys: "Buttons"
    ) -> None:
        self._device, self._board = device, device.board
        self._display, self._keys = display, keys
        self._saver = saver
        self._chores_done = self._jobs_at_collection = 0

    def do_one(self, screen: "Screen", until_beat_us: int) -> bool:
        """Says whether there was one."""
        if screen.later:
            work, screen.later = screen.later, None
            work()
        elif screen.shows_play and until_beat_us < _SLOW_CHORE_US:
            return False  # the beat would sound on time, but its word would be late
        elif self._saver.due(self._keys.busy):
            self._save_a_step()
        elif self._is_littered() and not (screen.awaits_call and screen.age_ms < _CALL_MS):
            self._board.collect_garbage()
            self._jobs_at_collection = self._jobs_done()
            return True
        else:
            return False
        self._chores_done += 1
        return True

    def save_at_once(self) -> None:
        while self._device.save_first and self._saver.behind():
            self._save_a_step()
        self._device.save_first = False

    def take_erased(self) -> bool:
        """Whether an erase may have stopped the buttons' interrupts since the last call."""
        store = self._device.store
        erased, store.may_have_erased = store.may_have_erased, False
        return erased

    def _save_a_step(self) -> None:
        began = self._board.ticks_us()
        wrote = self._saver.step()
        if wrote and ticks.diff(self._board.ticks_us(), began) >= _SHORTEST_PRESS_US:
            self._device.store.may_have_erased = True

    def _jobs_done(self) -> int:
        return self._display.pictures + self._chores_done

    def _is_littered(self) -> bool:
        return self._jobs_done() - self._jobs_at_collection >= _JOBS_PER_COLLECTION
