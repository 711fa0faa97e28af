"""The loop's blocking work. A chore starts only if it will be over before a sound is due."""

from ..graphics.canvas import WIDTH
from ..hardware import buttons, ticks
from ..hardware.beeper import PIECE_US, SPIN_US
from ..hardware.costs import Cost, Heap
from ..state.device import Device
from ..state.saver import Saver
from .display import Display
from .grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .navigation import Navigation

# Generous first guesses, which the times that this board takes soon replace.
_CUE_US = 3_000
_EVENT_US = 12_000
_DEFERRED_US = 40_000
_DRAW_US = 30_000
_SEARCH_US = 10_000
_TIDY_US = 30_000
_SAVE_US = 130_000

_CUES_REMEMBERED = 1024  # the slow ones open a phase, and a round may last hundreds of beats
_GIVING_WAY_US = SPIN_US + 2 * PIECE_US  # what a sound may add to a drawing
_ERASES_US = 2 * 45_000  # typical ones; most saves have none, and so cannot teach their cost
_SAVING_GAP_US = 135_000  # even the fastest chant has such gaps, though the metronome may not
_SHORTEST_PRESS_US = 25_000


class Chores:
    """Each method that does a chore says whether it found the time."""

    def __init__(
        self, flow: "Navigation", keys: buttons.Buttons, display: Display, saver: Saver, grid: Grid
    ) -> None:
        self._flow, self._keys, self._display = flow, keys, display
        self._saver, self._grid = saver, grid
        self._device: Device = flow.device
        self._board = flow.device.board
        self.heap = Heap(self._board)
        self.erased = False  # by the last chore, or so it may have
        self.cue_cost = Cost(_CUE_US, _CUES_REMEMBERED)
        self._event_costs: dict[str, Cost] = {}  # by screen
        self._deferred_costs: dict[str, Cost] = {}
        self._draw_cost, self._page_cost = Cost(_DRAW_US), Cost(PIECE_US)
        self._search_cost, self._tidy_cost = Cost(_SEARCH_US), Cost(_TIDY_US)
        self._save_cost = Cost(_SAVE_US)
        self._began = self._room_us = self._until_cue_us = 0

    def do_some(self, lead_us: int) -> bool:
        """The most urgent work that fits. Work that can wait is over `lead_us` before a beat."""
        keys, heap, now_ms = self._keys, self.heap, self._device.now_ms
        self.erased = False
        if heap.crowded:
            return self._tidy(0) or self._send()
        if keys.events:
            return self._answer()
        if keys.deciding:  # a call would replace the picture, but a stray hand must not hold it up
            return not self._flow.screen.awaits_call and self._send()
        if self._show():
            return True
        if self._flow.screen.later:
            return self._answer()
        if self._display.oled.has_work(now_ms):
            return False
        if self._saver.due(keys.busy) and self._save():
            return True
        return heap.wants_tidying(now_ms, self._flow.screen.awaits_call) and self._tidy(lead_us)

    def _answer(self) -> bool:
        """The oldest event or, if there is none, the work that the screen put off."""
        screen, events = self._flow.screen, self._keys.events
        name, costs = type(screen).__name__, self._event_costs if events else self._deferred_costs
        if name not in costs:
            costs[name] = Cost(_EVENT_US if events else _DEFERRED_US)
        cost = costs[name]
        if not self._begin(cost):
            return False
        if events:
            kind, button = events.pop(0)
            if kind == buttons.STUCK:
                self._display.notices.append(buttons.name_of(button) + " is stuck")
            self._flow.handle(kind, button)
        elif screen.later:
            work, screen.later = screen.later, None
            work()
        self._finish(cost)
        # If the next beat has just been moved, the grid does not know yet how little time is left.
        if not (self._keys.events or self._device.next_beat_ms or self.heap.crowded):
            self._show()
        return True

    def _show(self) -> bool:
        drew = self._draw()
        return self._send() or drew

    def _draw(self) -> bool:
        """It gives way to a sound in hand as it goes, and is put off if it runs into a cue."""
        if not self._display.wants_drawing(self._flow.screen):
            return False
        sounding = self._look_ahead()
        needed_us = self._draw_cost.us + (_GIVING_WAY_US if sounding else 0)
        if self._until_cue_us < min(needed_us, self._beat_us()):
            return False
        deadline = ticks.add(self._began, max(0, self._until_cue_us - PIECE_US))
        self._display.draw(self._flow.screen, deadline)
        self._finish(None if sounding else self._draw_cost)
        return True

    def _send(self) -> bool:
        """Until the picture is whole, a sound is near or a button goes down.

        Even a short message needs a whole page's time, so that a jammed bus costs no beat.
        """
        oled, now_ms, cost = self._display.oled, self._device.now_ms, self._page_cost
        if not oled.has_work(now_ms):
            return False
        if not oled.present:
            return self._search()
        self._look_ahead()
        spent_us = 0
        while spent_us + cost.us <= self._room_us:
            whole_page = oled.work(now_ms, 1) > WIDTH
            before_us, spent_us = spent_us, self._spent_us()
            if whole_page:
                cost.note(spent_us - before_us)
            if not oled.sending or self._board.buttons_down() & ~self._keys.down:
                break
        return spent_us > 0

    def _search(self) -> bool:
        if not self._begin(self._search_cost):
            return False
        self._display.oled.work(self._device.now_ms, 1)
        self._finish(self._search_cost)
        return True

    def _save(self) -> bool:
        self._look_ahead()
        if self._room_us < min(self._save_cost.us, max(_SAVING_GAP_US, self._most_of_a_gap_us())):
            return False
        wrote = self._saver.step()
        spent_us = self._spent_us()
        self.erased = wrote and spent_us >= _SHORTEST_PRESS_US
        if wrote:
            self._save_cost.note(spent_us if self.erased else spent_us + _ERASES_US)
        self._finish(None)
        return True

    def _tidy(self, lead_us: int) -> bool:
        if not self._begin(self._tidy_cost):
            return False
        if self._until_cue_us < min(self._tidy_cost.us + lead_us, self._most_of_a_gap_us()):
            return False
        self.heap.tidy(self._device.now_ms)
        self._tidy_cost.note(self._spent_us())
        if self.heap.tight:
            self._device.spare_memory()
        return True

    def _look_ahead(self) -> bool:
        """Notes how much time there is. Says whether a sound is in hand."""
        now = self._began = self._board.ticks_us()
        until_cue_us = ticks.diff(self._grid.next_ticks, now) - SPIN_US - self.cue_cost.us
        free_us = self._device.beeper.free_us(now)
        self._until_cue_us = until_cue_us
        self._room_us = until_cue_us if free_us is None else min(free_us, until_cue_us)
        return free_us is not None

    def _begin(self, cost: Cost) -> bool:
        self._look_ahead()
        return self._room_us >= cost.us or self._room_us >= self._most_of_a_gap_us()

    def _finish(self, cost: Cost | None) -> None:
        self.heap.chores += 1
        if cost and not self._device.modes.stalled:  # loading code is no chore's usual cost
            cost.note(self._spent_us())

    def _spent_us(self) -> int:
        return ticks.diff(self._board.ticks_us(), self._began)

    def _beat_us(self) -> int:
        return 60_000_000 // self._grid.per_minute

    def _most_of_a_gap_us(self) -> int:
        """A chore that would fit no gap at this tempo must make do with this."""
        return self._beat_us() * 3 // 5
