"""What is done between pictures: collecting garbage, put-off work and saving."""

from ..hardware import ticks
from ..state.saver import Saver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.buttons import Buttons
    from ..loader import Loader
    from ..screens.base import Screen
    from ..state.device import Device

_SHORTEST_PRESS_US = 25_000
# So near a beat, a chore would make its word late, though the beat would sound on time.
_COLLECTION_US, SLOW_CHORE_US = 40_000, 120_000  # the second is a save with two typical erases
# A heap that filled up with garbage would collect by itself in the middle of answering a press,
# and be left with no large gap. Asking the heap takes 6 ms, but garbage grows with the time spent
# working: a Pico makes about 12 KB in this long.
_WORK_PER_COLLECTION_US = 100_000


class Chores:
    def __init__(self, device: "Device", loader: "Loader", keys: "Buttons") -> None:
        self._device, self._board = device, device.board
        self._keys = keys
        self._saver = Saver(device, loader)
        self._worked_us = self._began = 0

    def begin_work(self) -> None:
        self._began = self._board.ticks_us()

    def end_work(self) -> None:
        self._worked_us += ticks.diff(self._board.ticks_us(), self._began)

    def should_collect(self, time_us: int) -> bool:
        return self._worked_us >= _WORK_PER_COLLECTION_US and time_us >= _COLLECTION_US

    def collect(self) -> None:
        self._board.collect_garbage()
        self._worked_us = 0

    def do_one(self, screen: "Screen", time_us: int) -> bool:
        """Says whether there was one."""
        if screen.later:
            work, screen.later = screen.later, None
            work()
        elif time_us >= SLOW_CHORE_US and self._saver.due(self._keys.busy):
            self._save_a_step()
        else:
            return False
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
