"""The loop. Each step serves a due sound, then the buttons, then one chore that fits."""

from . import buttons, sounds, ticks
from ._costs import Cost, Heap
from .beeper import PIECE_US, SPIN_US
from .config import Config
from .device import Device
from .display import Display
from .grid import Grid
from .saver import Saver
from .screens._navigation import Navigation
from .storage import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

# Screens are asked for each beat this early, so that its word lands with its sound.
LEAD_US = 28_000

# A chore starts only if it will be over before the next edge of a sound. These are generous first
# guesses, which the times that this board takes soon replace.
_CUE_US = 3_000
_EVENT_US = 15_000
_SEARCH_US = 10_000
_DRAW_US = 30_000  # gives way to a cued sound as it goes, so only the next cue limits it
_TIDY_US = 30_000
_SAVE_US = 50_000

_GIVING_WAY_US = SPIN_US + 2 * PIECE_US
_ERASE_US = 45_000  # a flash chip's typical time; most saves have none, and so cannot teach it
_SHORTEST_PRESS_US = 25_000
_SAVING_GAP_US = 150_000  # every game has such gaps, though the metronome may not

_LONGEST_SLEEP_US, _DECIDING_SLEEP_US = 100_000, 1_000
_BUSY_AGE_MS = 60  # a run of chores may keep the screens from their clock this long
_PAGE_BYTES = 135
_PAGES_PER_STEP = 4  # buttons are read between them
_DISPLAY_GRACE_MS = 1_000


class App:
    def __init__(self, board: "Board", store: Store, config: Config, power_on: bool) -> None:
        self._board = board
        self._buttons = buttons.Buttons(board)
        self.device = Device(board, config, store)
        self._beeper = self.device.beeper
        self._saver = Saver(self.device, store)
        self._display = Display(board, self.device, store.notices)
        self._flow = Navigation(self.device, self_test=power_on and bool(self._buttons.down))
        self._ticks = board.ticks_us()
        self._grid = Grid(ticks.add(self._ticks, LEAD_US), self._flow.screen.beats_per_minute())
        self._rested = True
        self._erased = False
        self._aged_ms = 0
        self._heap = Heap(board)
        self._costs: dict[str, Cost] = {}
        self._cue_cost = Cost(_CUE_US)
        self._began = 0  # the chore in hand
        self._display_checked = False

    def step(self) -> None:
        self._beeper.make_room()
        self._keep_time()
        self._cue_beat()
        self._read_buttons()
        now = self._board.ticks_us()
        until_beat = ticks.diff(self._grid.next_ticks, now)
        free_us = self._beeper.free_us(now)
        if free_us is None:
            free_us = until_beat
        self._began = now
        self._rested = not self._do_chore(free_us, until_beat - SPIN_US - self._cue_cost.us)
        if self._rested:
            longest = buttons.POLL_MS * 1000 if self._buttons.busy else _LONGEST_SLEEP_US
            if self._buttons.deciding:
                longest = _DECIDING_SLEEP_US
            self._board.sleep_us(min(free_us, until_beat - LEAD_US, longest) - self._spent_us())

    def _keep_time(self) -> None:
        elapsed_ms = ticks.diff(self._board.ticks_us(), self._ticks) // 1000
        self._ticks = ticks.add(self._ticks, elapsed_ms * 1000)  # the odd microseconds carry
        self.device.now_ms += elapsed_ms
        if self._rested or self.device.now_ms - self._aged_ms >= _BUSY_AGE_MS:
            self._age()

    def _age(self) -> None:
        elapsed_ms, self._aged_ms = self.device.now_ms - self._aged_ms, self.device.now_ms
        if self._display.awake:
            self.device.tick(elapsed_ms)
            self._flow.screen.tick(elapsed_ms)
        if self._display.age(self._flow.screen):
            self._flow.screen.left_alone()
        if not self._display_checked and self.device.now_ms >= _DISPLAY_GRACE_MS:
            self._display_checked = True
            if not self._display.oled.present:
                self.device.announce(sounds.NO_DISPLAY)

    def _cue_beat(self) -> None:
        grid, device = self._grid, self.device
        now = self._board.ticks_us()
        rate = self._flow.screen.beats_per_minute()
        if device.restart_grid:
            device.restart_grid = False
            grid.restart(ticks.add(now, 2 * LEAD_US), rate)
        elif rate != grid.per_minute:
            grid.restart(grid.next_ticks, rate)
        if device.modes.stalled:
            device.modes.stalled = False
            self._heap.code_was_loaded()
            while ticks.diff(grid.next_ticks, now) < 0:
                grid.advance()  # these went by before the screen that was loading was there
        while ticks.diff(grid.next_ticks, now) <= LEAD_US:
            # After a stall the screens still see every beat, but only a timely one sounds.
            self._began = self._board.ticks_us()
            sound = self._flow.screen.beat()
            if sound:
                volume, pitch = self._flow.screen.voice()
                self._beeper.cue(sound, grid.next_ticks, volume, pitch)
            grid.advance()
            self._note(self._cue_cost)
            self._beeper.serve(self._board.ticks_us())

    def _read_buttons(self) -> None:
        device, keys = self.device, self._buttons
        keys.poll(device.now_ms, self._rested, self._erased)
        self._erased = False
        if keys.down & ~device.buttons_down:
            if not self._display.awake:
                keys.mute()  # the press that wakes the screen does nothing else
            self._display.wake()
        device.buttons_down = keys.down

    def _do_chore(self, until_edge_us: int, until_cue_us: int) -> bool:
        """Do the most urgent piece of blocking work, if it fits. Says whether it did."""
        now_ms, display, screen = self.device.now_ms, self._display, self._flow.screen
        room_us, heap = min(until_edge_us, until_cue_us), self._heap
        if heap.crowded:
            return self._tidy(room_us) or self._send(room_us)
        if self._buttons.events:
            return self._handle(room_us)
        if self._buttons.deciding:
            return False
        if display.wants_drawing(screen) and self._draw(until_cue_us):
            return True
        if display.oled.has_work(now_ms):
            return self._send(room_us)
        if self._saver.due(self._buttons.busy) and self._save(room_us):
            return True
        if heap.wants_tidying(now_ms, sparingly=screen.awaits_call):
            return self._tidy(min(room_us, until_cue_us - LEAD_US))  # so that no word is late
        return False

    def _handle(self, room_us: int) -> bool:
        cost = self._cost(type(self._flow.screen).__name__, _EVENT_US)
        if not self._fits(cost, room_us):
            return False
        kind, button = self._buttons.events.pop(0)
        if kind == buttons.STUCK:
            self._display.notices.append(buttons.name_of(button) + " is stuck")
        self._flow.handle(kind, button)
        self._saver.due(True)  # starts its wait now
        self._heap.chores += 1
        self._note(cost)
        return True

    def _draw(self, room_us: int) -> bool:
        cost = self._cost("draw", _DRAW_US)
        sounding = self._beeper.free_us(self._began) is not None  # then it may have to give way
        if not self._fits(cost, room_us - sounding * _GIVING_WAY_US, self._beat_us()):
            return False
        self._display.draw(self._flow.screen)
        self._heap.chores += 1
        if not sounding:
            self._note(cost)
        return True

    def _send(self, room_us: int) -> bool:
        oled, now_ms = self._display.oled, self.device.now_ms
        cost = self._cost("page", PIECE_US) if oled.present else self._cost("search", _SEARCH_US)
        if not (oled.has_work(now_ms) and self._fits(cost, room_us)):
            return False
        searching = not oled.present
        sent = oled.work(now_ms, max(1, min(_PAGES_PER_STEP, room_us // cost.us)))
        if searching:
            self._note(cost)
        elif sent >= _PAGE_BYTES:  # less would be mostly overhead
            cost.note(self._spent_us() * _PAGE_BYTES // sent)
        return True

    def _save(self, room_us: int) -> bool:
        cost = self._cost("save", _SAVE_US)
        if not self._fits(cost, room_us - _ERASE_US, _SAVING_GAP_US - _ERASE_US):
            return False
        self._erased = self._saver._writing is not None
        self._saver._step()
        self._erased &= self._spent_us() >= _SHORTEST_PRESS_US
        self._heap.chores += 1
        self._note(cost)
        return True

    def _tidy(self, room_us: int) -> bool:
        cost = self._cost("tidy", _TIDY_US)
        if not self._fits(cost, room_us):
            return False
        self._heap.tidy(self.device.now_ms)
        self._note(cost)
        return True

    def _cost(self, chore: str, guess_us: int) -> Cost:
        if chore not in self._costs:
            self._costs[chore] = Cost(guess_us)
        return self._costs[chore]

    def _fits(self, cost: Cost, room_us: int, least_us: int = 0) -> bool:
        """A chore that would fit no gap at this tempo must make do with most of one."""
        return room_us >= cost.us or room_us >= max(least_us, self._beat_us() * 3 // 5)

    def _beat_us(self) -> int:
        return 60_000_000 // self._grid.per_minute

    def _note(self, cost: Cost) -> None:
        if not self.device.modes.stalled:  # loading code is no part of any chore's usual cost
            cost.note(self._spent_us())

    def _spent_us(self) -> int:
        return ticks.diff(self._board.ticks_us(), self._began)
