"""Turns bouncing contacts into presses, holds and repeats. Seats are buttons 1 to 6."""

from ..words import tr
from . import ticks
from .board import STEADY_US, STILL_US, Board

TIE, UNDO, PLAY = 7, 8, 9
ALL = range(1, PLAY + 1)
LESS, MORE = 1, 2  # in menus, the two seats that every build has

PRESS, HOLD, REPEAT, STUCK, UNSURE = range(5)

POLL_MS = 20  # while a button is down
_DECIDING_MS = 20  # longer than a bounce and STEADY_US together
_SETTLE_MS = 20  # open for this long is released
_BLIND_MS = 20  # a real press can fit into a gap this long between two looks
_NOISY_MS = 2_000  # this soon after noise, an edge during an erase counts as noise too
_HOLD_MS = 800
_REPEAT_AFTER_MS, _SLOW_REPEAT_MS = 450, 120
_FAST_AFTER_MS, _FAST_REPEAT_MS = 1500, 30
_STUCK_MS = 12_000  # longer than it takes to repeat through every tempo


def name_of(button: int) -> str:
    return tr("Seat {}", button) if button < TIE else ("TIE", "UNDO", "PLAY")[button - TIE]


class _Contact:
    """One button, from closing until it has settled open."""

    def __init__(self, now_ms: int, first_edge: int) -> None:
        self.since_ms = self.active_ms = self._moved_ms = now_ms
        self.repeat_ms = _REPEAT_AFTER_MS
        self.first_edge = first_edge  # of the latest closure that has been accounted for
        self.held = self.muted = self.has_opened = self.in_doubt = self._moved_unseen = False

    def pressed_anew(self, now_ms: int, closed: int, moved: int, blind: bool, timed: bool) -> bool:
        """An edge that a stall hid may be a release that is still bouncing, or a second press.

        Only a second press goes on to lie still and closed. A young press's edges are its own
        bounce, unless the board has `timed` a newer closure.
        """
        if moved:
            self._moved_ms = now_ms
            self._moved_unseen |= blind
            is_old = self.active_ms - self.since_ms >= _SETTLE_MS
            self.in_doubt |= (blind and is_old) or (self._moved_unseen and timed)
        return self.in_doubt and bool(closed) and now_ms - self._moved_ms >= STILL_US // 1000


class Buttons:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._contacts: dict[int, _Contact] = {}
        self._polled_ms = self._looked_ms = 0
        self._stuck = 0
        self.events: list[tuple[int, int]] = []  # (kind, button), oldest first
        self.began = [0] * (PLAY + 1)  # by button: the first edge of its events' press, in ticks
        self.down = 0  # a mask
        self._stirring = 0  # the buttons that have moved, and are not yet known to be pressed
        self._hidden = 0  # those of them that moved while the board could not time it
        self._stirred_ms = 0
        self._noisy_until_ms = [0] * (PLAY + 1)
        board.take_edges()
        closed = board.buttons_down()
        for button in ALL:
            if closed >> button & 1:
                self._hold_down(button, 0)
        self.mute()

    @property
    def busy(self) -> bool:
        return self.down != self._stuck or self._stirring != 0

    @property
    def deciding(self) -> bool:
        """In a moment it will be known whether a button is being pressed."""
        return self._stirring != 0 and self._polled_ms - self._stirred_ms < _DECIDING_MS

    def mute(self) -> None:
        """The buttons that are down now do nothing until they have been released."""
        self.events.clear()
        for contact in self._contacts.values():
            contact.muted = True

    def poll(self, now_ms: int, rested: bool, erased: bool = False) -> None:
        """`rested` says that the board slept since the last look, and so woke on any edge.

        `erased` says that a flash erase may have stopped its interrupts, and so its timing.
        """
        blind = not rested and now_ms - self._polled_ms >= _BLIND_MS
        self._polled_ms = now_ms
        edges = self._board.take_edges()
        if erased:
            self._hidden |= edges & ~self.down
            self._stirred_ms = now_ms
        if edges or self._stirring or (self.down and now_ms - self._looked_ms >= POLL_MS // 2):
            self._look(edges, blind, erased)

    def _look(self, edges: int, blind: bool, erased: bool) -> None:
        now_ms = self._polled_ms
        self._looked_ms = now_ms
        if not self._stirring:
            self._stirred_ms = now_ms
        closed = self._board.buttons_down()
        live = closed | edges | self.down | self._stirring
        several = live & (live - 1)  # one alone needs no list, so a noisy wire leaves no garbage
        for button in self._in_order(live) if several else ALL:
            bit = 1 << button
            if not live & bit:
                continue
            contact, first_edge = self._contacts.get(button), self._board.first_edge(button)
            timed = first_edge != self.began[button]
            if not contact:
                self._decide(button, now_ms, closed & bit, edges & bit)
            elif blind and first_edge != contact.first_edge and self._has_ended(bit, first_edge):
                self._take_a_missed_press(button, contact.has_opened, erased)
            elif contact.pressed_anew(now_ms, closed & bit, edges & bit, blind, timed):
                self._release(button)
                self._press(button, now_ms)
            elif (closed | edges) & bit:
                contact.active_ms = now_ms
                if not contact.in_doubt:
                    contact.first_edge = first_edge
                contact.has_opened = not closed & bit or first_edge != contact.first_edge
                if contact.has_opened:
                    self._board.closed_us(button)  # so that it then tells only of a later closure
                self._time_hold(button, contact, now_ms - contact.since_ms)
            elif now_ms - contact.active_ms >= _SETTLE_MS:
                self._release(button)

    def _in_order(self, mask: int) -> list[int]:
        """As they went down, so that presses which are seen together are answered in turn."""
        live, board = [button for button in ALL if mask >> button & 1], self._board
        now = board.ticks_us()
        live.sort(key=lambda button: (ticks.diff(board.first_edge(button), now), button))
        return live

    def _decide(self, button: int, now_ms: int, closed: int, moved: int) -> None:
        """An erase can stretch a spike of noise, or hide a whole press: so then it must last."""
        bit = 1 << button
        closed_us = self._board.closed_us(button)
        if self._hidden & bit and now_ms < self._noisy_until_ms[button]:
            self._hidden &= ~bit
            closed_us = 0
        hidden, stirred_ms = self._hidden & bit, now_ms - self._stirred_ms
        bouncing = moved and stirred_ms < _DECIDING_MS  # a wire that goes on moving is noisy
        if closed_us >= STEADY_US and (closed or not hidden):
            self._press(button, now_ms)
        elif closed or bouncing or (hidden and stirred_ms < STILL_US // 1000):
            self._stirring |= bit
            return
        elif hidden and not moved:
            self.began[button] = self._board.first_edge(button)
            self.events.append((UNSURE, button))
        else:
            self._noisy_until_ms[button] = now_ms + _NOISY_MS
        self._stirring &= ~bit
        self._hidden &= ~bit

    def _has_ended(self, bit: int, first_edge: int) -> bool:
        """A closure that has only just begun can be open too, as it bounces."""
        age_us = ticks.diff(self._board.ticks_us(), first_edge)
        return age_us > _DECIDING_MS * 1000 and not self._board.buttons_down() & bit

    def _take_a_missed_press(self, button: int, timed_alone: bool, erased: bool) -> None:
        """A second closure came and went in a stall. If it was not `timed_alone`, it may be noise.

        An erase may have stretched a spike, or made the release's own bounce look like a closure.
        """
        steady = self._board.closed_us(button) >= STEADY_US
        self._release(button)
        if steady and (timed_alone or not erased):
            self.began[button] = self._board.first_edge(button)
            self.events.append((PRESS if timed_alone and not erased else UNSURE, button))

    def _press(self, button: int, now_ms: int) -> None:
        self._hold_down(button, now_ms)
        self._noisy_until_ms[button] = 0  # any spike was its bounce
        self.began[button] = self._board.first_edge(button)
        if button != PLAY:
            self.events.append((PRESS, button))

    def _hold_down(self, button: int, now_ms: int) -> None:
        self._contacts[button] = _Contact(now_ms, self._board.first_edge(button))
        self.down |= 1 << button

    def _release(self, button: int) -> None:
        contact = self._contacts.pop(button)
        self._board.closed_us(button)  # so that the board forgets this press
        if button == PLAY and not (contact.held or contact.muted):
            self.events.append((PRESS, button))  # only now is it known not to be a hold
        self.down &= ~(1 << button)
        self._stuck &= self.down

    def _time_hold(self, button: int, contact: _Contact, down_ms: int) -> None:
        if down_ms >= _STUCK_MS and not self._stuck & 1 << button:
            self._stuck |= 1 << button
            contact.muted = True
            self.events.append((STUCK, button))
        if contact.muted:
            return
        if down_ms >= _HOLD_MS and not contact.held:
            contact.held = True
            self.events.append((HOLD, button))
        while button < TIE and down_ms >= contact.repeat_ms:  # by the clock, however busy
            fast = contact.repeat_ms >= _FAST_AFTER_MS
            contact.repeat_ms += _FAST_REPEAT_MS if fast else _SLOW_REPEAT_MS
            self.events.append((REPEAT, button))
