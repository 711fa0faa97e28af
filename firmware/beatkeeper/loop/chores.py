"""What is done between pictures: collecting garbage, put-off work and saving."""

from ..hardware import ticks
from ..loader import Loader
from ..screens.base import Screen
from ..state.device import Device
from ..state.saver import Saver

_SHORTEST_PRESS_US = 25_000
# So near a beat, a chore would make its word late, though the beat would sound on time.
COLLECTION_US, SLOW_CHORE_US = 40_000, 120_000  # the second is a save with two typical erases
# A heap that filled up with garbage would collect by itself in the middle of answering a press,
# and be left with no large gap. Asking the heap takes 6 ms, but garbage grows with the time spent
# working: a Pico makes about 12 KB in this long.
_WORK_PER_COLLECTION_US = 100_000


class Chores:
    def __init__(self, device: Device, loader: Loader) -> None:
        self._store, self._board, self._keys = device.store, device.board, device.buttons
        self.saver = Saver(device, loader)
        self._worked_us = self._began = 0

    def begin_work(self) -> None:
        self._began = self._board.ticks_us()

    def end_work(self) -> None:
        self._worked_us += ticks.diff(self._board.ticks_us(), self._began)

    def collection_is_due(self, screen: Screen) -> bool:
        return self._worked_us >= _WORK_PER_COLLECTION_US * (2 if screen.awaits_a_press else 1)

    def collect(self) -> None:
        self._board.collect_garbage()
        self._worked_us = 0

    def do_one(self, screen: Screen, time_us: int) -> bool:
        """Says whether there was one."""
        if screen.later:
            work, screen.later = screen.later, None
            work()
        elif time_us >= SLOW_CHORE_US and self.saver.due(self._keys.busy):
            self._save_a_step()
        else:
            return False
        return True

    def save_at_once(self) -> None:
        while self._store.save_first and self.saver.behind():
            self._save_a_step()
        self._store.save_first = False

    def take_erased(self) -> bool:
        """Whether an erase may have stopped the buttons' interrupts since the last call."""
        erased, self._store.may_have_erased = self._store.may_have_erased, False
        return erased

    def _save_a_step(self) -> None:
        began = self._board.ticks_us()
        wrote = self.saver.step()
        if wrote and ticks.diff(self._board.ticks_us(), began) >= _SHORTEST_PRESS_US:
            self._store.may_have_erased = True
