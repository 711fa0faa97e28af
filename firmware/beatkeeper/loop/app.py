"""The loop. The board keeps the beat, so each step just does the most urgent thing to its end."""

from ..hardware import buttons, ticks
from ..hardware.buttons import POLL_MS
from ..hardware.ticks import Uptime
from ..loader import Loader
from ..saves.config import Config
from ..saves.storage import Store
from ..screens.base import LEFT_ALONE
from ..state.device import Device
from ..words import choose, tr
from .chores import SLOW_CHORE_US, Chores
from .display import Display
from .navigation import Navigation
from .timeline import Timeline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hardware.board import Board

_LONGEST_SLEEP_US, _DECIDING_US = 100_000, 300


class App:
    def __init__(
        self, board: "Board", loader: Loader, store: Store, config: Config, power_on: bool
    ) -> None:
        self._board = board
        self._buttons = buttons.Buttons(board)
        self.device = Device(board, config, store)
        loader.load("state.start").start(self.device, loader)
        self._display = Display(board, self.device, store.notices)
        self._chores = Chores(self.device, loader, self._buttons)
        held = power_on and bool(self._buttons.down)
        self.flow = Navigation(self.device, loader, self_test=held)
        self.flow.arrive()
        self._uptime = Uptime(board.ticks_us())
        self._timeline = Timeline(self.flow, self._uptime)
        self._rested = True

    def step(self) -> None:
        if self.flow.waiting:
            self.flow.arrive()
            self._timeline.stale = True  # a beat that passed meanwhile was the last screen's
        self._read_buttons()
        self._chores.begin_work()
        self._pass_beats()
        self._answer_buttons()
        self._rested = not (self.flow.waiting or self._work())
        self._chores.end_work()
        self._collect_if_due()
        self.device.beeper.sleep_us(self._patience_us() if self._rested else 0)

    def _read_buttons(self) -> None:
        keys = self._buttons
        keys.poll(self._now_ms(), self._rested, self._chores.take_erased())
        while keys.deciding:
            self.device.beeper.sleep_us(_DECIDING_US)
            keys.poll(self._now_ms(), rested=True)

    def _now_ms(self) -> int:
        return self._uptime.ms_at(self._board.ticks_us())

    def _pass_beats(self) -> None:
        timeline = self._timeline
        timeline.revise_if_urgent()
        now = self._board.ticks_us()
        while timeline.has_passed(now):
            self._age(timeline.next_beat)
            timeline.pass_beat()
        self._age(now)

    def _work(self) -> bool:
        """The picture, then the notes, then any chore. Says whether there may be more to do."""
        screen, timeline = self.flow.screen, self._timeline
        choose(self.device.settings.language)
        timeline.stale |= screen.changed or screen.header_changed
        timeline.revise_if_urgent()
        if self.device.save_first:
            timeline.top_up()
            self._chores.save_at_once()
        return (
            self._display.refresh(screen)
            or timeline.top_up()
            or self._chores.do_one(screen, self._time_for_chores_us())
        )

    def _collect_if_due(self) -> None:
        """Even with more to do, as presses and pictures could follow until the heap was full."""
        if not self.flow.waiting and self._chores.should_collect(self._time_for_chores_us()):
            self._timeline.top_up()
            self._chores.collect()
            self._rested = False

    def _time_for_chores_us(self) -> int:
        """Only in play does it matter that a beat's picture is on time."""
        return self._timeline.until_beat_us() if self.flow.screen.shows_play else SLOW_CHORE_US

    def _patience_us(self) -> int:
        most_us = POLL_MS * 1000 if self._buttons.busy else _LONGEST_SLEEP_US
        return min(most_us, self._timeline.until_beat_us())

    def _age(self, now: int) -> None:
        elapsed_ms = self._uptime.move_to(now)
        self.device.now_ms = self._uptime.ms
        if self._display.awake:
            self.device.tick(elapsed_ms)
            self.flow.screen.tick(elapsed_ms)
        if self._display.age(self.flow.screen):
            self.flow.screen.event(LEFT_ALONE, 0)

    def _answer_buttons(self) -> None:
        device, keys = self.device, self._buttons
        if keys.down & ~device.buttons_down:
            if not self._display.awake:
                keys.mute()  # the press that wakes the screen does nothing else
            self._display.wake()
        device.buttons_down = keys.down
        while keys.events and not self.flow.waiting:  # the rest are for the next screen
            kind, button = keys.events.pop(0)
            device.pressed_ms = self._uptime.ms_at(ticks.add(keys.began[button], 500))
            if kind == buttons.STUCK:
                self._display.notices.append(tr("{} is stuck", buttons.name_of(button)))
            self.flow.handle(kind, button)
