"""The loop. Each step serves a due sound, then the buttons, then the chores that fit."""

from .. import sounds
from ..hardware import buttons, ticks
from ..saves.config import Config
from ..saves.storage import Store
from ..screens.base import LEFT_ALONE
from ..state.device import Device
from ..state.saver import Saver
from .chores import Chores
from .display import Display
from .grid import Grid
from .navigation import Navigation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.board import Board

# Screens are asked for each beat this early, so that its word lands with its sound.
LEAD_US = 28_000

_LONGEST_SLEEP_US, _DECIDING_SLEEP_US = 100_000, 500
_WAKING_US = 500
_BUSY_AGE_MS = 60  # a run of chores may keep the screens from their clock this long
_DISPLAY_GRACE_MS = 1_000


class App:
    def __init__(self, board: "Board", store: Store, config: Config, power_on: bool) -> None:
        self._board = board
        self._buttons = buttons.Buttons(board)
        self.device = Device(board, config, store)
        self._beeper = self.device.beeper
        saver = Saver(self.device, store)
        self._display = Display(board, self.device, store.notices)
        self.flow = Navigation(self.device, self_test=power_on and bool(self._buttons.down))
        self._ticks = board.ticks_us()
        self._grid = Grid(ticks.add(self._ticks, LEAD_US), self.flow.screen.heard.tempo)
        self._chores = Chores(self.flow, self._buttons, self._display, saver, self._grid)
        self._rested = True
        self._aged_ms = 0
        self._display_checked = False

    def step(self) -> None:
        self._beeper.make_room()
        self._keep_time()
        self._cue_beat()
        self._read_buttons()
        self._rested = not self._chores.do_some(LEAD_US)
        if self._rested:
            self._sleep()

    def _sleep(self) -> None:
        keys, now = self._buttons, self._board.ticks_us()
        most_us = buttons.POLL_MS * 1000 if keys.busy else _LONGEST_SLEEP_US
        if keys.deciding:
            most_us = _DECIDING_SLEEP_US
        free_us = self._beeper.free_us(now)
        if free_us is not None:
            most_us = min(most_us, free_us - _WAKING_US)
        self._board.sleep_us(min(most_us, ticks.diff(self._grid.next_ticks, now) - LEAD_US))

    def _keep_time(self) -> None:
        elapsed_ms = ticks.diff(self._board.ticks_us(), self._ticks) // 1000
        self._ticks = ticks.add(self._ticks, elapsed_ms * 1000)  # the odd microseconds carry
        self.device.now_ms += elapsed_ms
        idle = self._rested and not self._buttons.deciding
        if idle or self.device.now_ms - self._aged_ms >= _BUSY_AGE_MS:
            self._age()

    def _age(self) -> None:
        elapsed_ms, self._aged_ms = self.device.now_ms - self._aged_ms, self.device.now_ms
        if self._display.awake:
            self.device.tick(elapsed_ms)
            self.flow.screen.tick(elapsed_ms)
        if self._display.age(self.flow.screen):
            self.flow.screen.event(LEFT_ALONE, 0)
        if not self._display_checked and self.device.now_ms >= _DISPLAY_GRACE_MS:
            self._display_checked = True
            if not self._display.oled.present:
                self.device.announce(sounds.NO_DISPLAY)

    def _cue_beat(self) -> None:
        grid, device = self._grid, self.device
        now = self._board.ticks_us()
        rate = self.flow.screen.heard.tempo
        if device.restart_grid:
            device.restart_grid = False
            grid.restart(ticks.add(now, 2 * LEAD_US), rate)
        elif device.next_beat_ms:
            ahead_us = max(0, device.next_beat_ms - device.now_ms) * 1000
            grid.restart(ticks.add(self._ticks, ahead_us), rate)
            device.next_beat_ms = 0
        elif rate != grid.per_minute:
            grid.restart(grid.next_ticks, rate)
        if device.modes.stalled:
            device.modes.stalled = False
            self._chores.heap.code_was_loaded()
            while ticks.diff(grid.next_ticks, now) < 0:
                grid.advance()  # these went by before the screen that was loading was there
        while ticks.diff(grid.next_ticks, now) <= LEAD_US:
            # After a stall the screens still see every beat, but only a timely one sounds.
            began = self._board.ticks_us()
            sound = self.flow.screen.beat()
            if sound:
                heard = self.flow.screen.heard
                self._beeper.cue(sound, grid.next_ticks, heard.volume, heard.pitch)
            grid.advance()
            ended = self._board.ticks_us()
            if not device.modes.stalled:
                self._chores.cue_cost.note(ticks.diff(ended, began))
            self._beeper.serve(ended)

    def _read_buttons(self) -> None:
        device, keys = self.device, self._buttons
        keys.poll(device.now_ms, self._rested, self._chores.erased)
        if keys.down & ~device.buttons_down:
            if not self._display.awake:
                keys.mute()  # the press that wakes the screen does nothing else
            self._display.wake()
        device.buttons_down, device.pressed_ms = keys.down, keys.pressed_ms
