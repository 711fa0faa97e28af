"""The loop. Each step serves a due sound, then the buttons, then one chore that fits."""

from . import buttons, sounds, ticks
from .beeper import PIECE_US, SPIN_US
from .config import Config
from .device import Device
from .display import Display
from .grid import Grid
from .saver import Saver
from .screens.flow import Flow
from .storage import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

# Screens are asked for each beat this early, so that its word lands with its sound.
LEAD_US = 28_000

# A chore starts only with this much time left before the next sound's edge. Each covers
# the worst case on the emulated Pico; the spin is the margin for a real board's flash cache.
_CUE_US = 2_000
_EVENT_US = 12_000
_SEARCH_US = 12_000
_DRAW_US = 30_000  # gives way to a cued sound as it goes, so only the next cue limits it
_COLLECT_US = 28_000  # must fit between two clicks of the fastest metronome
_SAVE_US = 125_000  # two typical erases and the writes around them

_LONGEST_SLEEP_US = 100_000
_BUSY_AGE_MS = 60  # a run of chores may keep the screens from their clock this long
_PAGES_PER_STEP = 4  # buttons are read between them
# A frame leaves up to 8 KB of garbage. A full heap would collect by itself, across a beat.
_FRAMES_PER_COLLECTION, _MOST_FRAMES = 8, 11
_COLLECTION_MS = 5_000
_DISPLAY_GRACE_MS = 1_000


class App:
    def __init__(self, board: "Board", store: Store, config: Config, power_on: bool) -> None:
        self._board = board
        self._buttons = buttons.Buttons(board)
        self.device = Device(board, config, store)
        self._beeper = self.device.beeper
        self._saver = Saver(self.device, store)
        self._display = Display(board, self.device, store.notices)
        self._flow = Flow(self.device, self_test=power_on and bool(self._buttons.down))
        self._ticks = board.ticks_us()
        self._grid = Grid(ticks.add(self._ticks, LEAD_US), self._flow.screen.beats_per_minute())
        self._rested = True
        self._frames = 0
        self._collected_ms = self._aged_ms = 0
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
        self._rested = not self._do_chore(free_us, until_beat - SPIN_US - _CUE_US)
        if self._rested:
            longest = buttons.POLL_MS * 1000 if self._buttons.busy else _LONGEST_SLEEP_US
            spent = ticks.diff(self._board.ticks_us(), now)
            self._board.sleep_us(min(free_us, until_beat - LEAD_US, longest) - spent)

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
        while device.modes.stalled and ticks.diff(grid.next_ticks, now) < 0:
            grid.advance()  # these went by before the screen that was loading was there
        device.modes.stalled = False
        while ticks.diff(grid.next_ticks, now) <= LEAD_US:
            # After a stall the screens still see every beat, but only a timely one sounds.
            sound = self._flow.screen.beat()
            if sound:
                volume, pitch = self._flow.screen.voice()
                self._beeper.cue(sound, grid.next_ticks, volume, pitch)
                self._beeper.serve(now)
            grid.advance()

    def _read_buttons(self) -> None:
        device, keys = self.device, self._buttons
        keys.poll(device.now_ms, self._rested)
        if keys.down & ~device.buttons_down:
            if not self._display.awake:
                keys.mute()  # the press that wakes the screen does nothing else
            self._display.wake()
        device.buttons_down = keys.down

    def _do_chore(self, until_edge_us: int, until_cue_us: int) -> bool:
        """Do the most urgent piece of blocking work, if it fits. Says whether it did."""
        now_ms, display, screen = self.device.now_ms, self._display, self._flow.screen
        room_us = min(until_edge_us, until_cue_us)
        littered = self._frames >= _MOST_FRAMES  # a screen that never rests has to wait
        if littered and room_us >= _COLLECT_US:
            self._collect()
        elif self._buttons.events:
            if room_us < _EVENT_US:
                return False
            self._handle(*self._buttons.events.pop(0))
        elif until_cue_us >= _DRAW_US and not littered and display.wants_drawing(screen):
            display.draw(screen)
            self._frames += 1
        elif display.oled.has_work(now_ms):
            if room_us < (PIECE_US if display.oled.present else _SEARCH_US):
                return False
            display.oled.work(now_ms, min(_PAGES_PER_STEP, room_us // PIECE_US))
        elif room_us >= _SAVE_US and self._saver.due(self._buttons.busy):
            self._saver.save_one()
        elif room_us >= _COLLECT_US and (
            self._frames >= _FRAMES_PER_COLLECTION or now_ms - self._collected_ms >= _COLLECTION_MS
        ):
            self._collect()
        else:
            return False
        return True

    def _handle(self, kind: int, button: int) -> None:
        if kind == buttons.STUCK:
            self._display.notices.append(buttons.name_of(button) + " is stuck")
        self._flow.handle(kind, button)
        self._saver.due(True)  # starts its wait now

    def _collect(self) -> None:
        self._board.collect_garbage()
        self._frames = 0
        self._collected_ms = self.device.now_ms
