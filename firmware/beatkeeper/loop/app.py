"""The loop. The board keeps the beat, so each step just does the most urgent thing to its end."""

from ..hardware import buttons, ticks
from ..hardware.board import Board
from ..hardware.buttons import POLL_MS
from ..loader import Loader
from ..saves.config import Config
from ..saves.storage import Store
from ..screens.base import LEFT_ALONE
from ..state.device import Device
from ..words import choose, tr
from .chores import COLLECTION_US, SLOW_CHORE_US, Chores
from .display import Display
from .navigation import Navigation

_LONGEST_SLEEP_US, _DECIDING_US = 100_000, 300
_SENDING_US = 14_000  # the four pages of the panel that a word takes


class App:
    def __init__(
        self, board: Board, loader: Loader, store: Store, config: Config, power_on: bool
    ) -> None:
        device = self.device = Device(board, config, store)
        self._board, self._buttons, self._uptime = board, device.buttons, device.uptime
        loader.load("state.start").start(device, loader)
        self._chores = Chores(device, loader)
        self.flow = Navigation(device, loader, self_test=power_on and bool(device.buttons.down))
        self._timeline = self.flow.beat
        self.display = Display(device, self._timeline.announce)
        self._arrive()
        self._rested, self._were_down = True, 0
        self._drawn_for: int | None = None  # a beat that is still to sound

    def step(self) -> None:
        if self._drawn_for is not None:
            self._meet_the_beat(self._drawn_for)
            return
        if self.flow.waiting:
            self._arrive()
            self._timeline.stale = True  # a beat that passed meanwhile was the last screen's
        self._read_buttons()
        self._chores.begin_work()
        self._pass_beats()
        self._answer_buttons()
        self._rested = not (self.flow.waiting or self._work())
        self._chores.end_work()
        self._collect_if_due()
        self.device.beeper.sleep_us(self._patience_us() if self._rested else 0)

    def _arrive(self) -> None:
        table = self.device.table
        if table.drill and table.previous:
            self._chores.saver.park(table.previous)
        elif table.parked and not table.drill:
            self._chores.saver.unpark()
        self.flow.arrive()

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
            self._pass_beat()
        self._age(now)

    def _pass_beat(self) -> None:
        self._age(self._timeline.next_beat)
        self.flow.on_beat(self._timeline.take_sound())

    def _work(self) -> bool:
        """The picture, then the notes, then any chore. Says whether there may be more to do."""
        screen, timeline = self.flow.screen, self._timeline
        choose(self.device.settings.language)
        timeline.stale |= screen.changed or screen.header_changed
        timeline.revise_if_urgent()
        if self.device.store.save_first:
            timeline.top_up()
            self._chores.save_at_once()
        if timeline.until_picture_us() <= 0 < timeline.until_beat_us() and not timeline.stale:
            self._draw_ahead()
            return True
        return (
            self.display.refresh(screen)
            or timeline.top_up()
            or self._chores.do_one(screen, self._time_for_chores_us())
        )

    def _draw_ahead(self) -> None:
        """Play moves on now, by a beat that is about to sound. Any press counts as after it."""
        self._drawn_for = self._timeline.next_beat
        self._pass_beat()
        self.display.draw(self.flow.screen)

    def _meet_the_beat(self, beat: int) -> None:
        """Sends the picture so that it is whole as the beat sounds."""
        if ticks.diff(beat, self._board.ticks_us()) > _SENDING_US:
            self._read_buttons()
            self._board.sleep_us(max(0, ticks.diff(beat, self._board.ticks_us()) - _SENDING_US))
            self._rested = True
            return
        self._chores.begin_work()
        self.display.finish()
        self._chores.end_work()
        while (early_us := ticks.diff(beat, self._board.ticks_us())) > 0:
            self._board.sleep_us(early_us)  # or a press could still take that sound away
        self._drawn_for, self._rested = None, False

    def _collect_if_due(self) -> None:
        """Even with more to do, as presses and pictures could follow until the heap was full."""
        if self.flow.waiting or self._drawn_for is not None:
            return
        due = self._chores.collection_is_due(self.flow.screen)
        if due and self._time_for_chores_us() >= COLLECTION_US:
            self._timeline.top_up()
            self._chores.collect()
            self._rested = False

    def _time_for_chores_us(self) -> int:
        """Only in play does it matter that a beat's picture is on time."""
        return self._timeline.until_picture_us() if self.flow.screen.shows_play else SLOW_CHORE_US

    def _patience_us(self) -> int:
        most_us = POLL_MS * 1000 if self._buttons.busy else _LONGEST_SLEEP_US
        return min(most_us, self._timeline.until_picture_us())

    def _age(self, now: int) -> None:
        elapsed_ms = self._uptime.move_to(now)
        if self.display.awake:
            self.flow.tick(elapsed_ms)
        if self.display.age(self.flow.screen):
            self.flow.handle(LEFT_ALONE, 0, self._uptime.ms)

    def _answer_buttons(self) -> None:
        keys = self._buttons
        if keys.down & ~self._were_down:
            if not self.display.awake:
                keys.mute()  # the press that wakes the screen does nothing else
            self.display.wake()
        self._were_down = keys.down
        while keys.events and not self.flow.waiting:  # the rest are for the next screen
            kind, button = keys.events.pop(0)
            if kind == buttons.STUCK:
                self.device.notices.waiting.append(tr("{} is stuck", buttons.name_of(button)))
            self.flow.handle(kind, button, self._uptime.ms_at(ticks.add(keys.began[button], 500)))
