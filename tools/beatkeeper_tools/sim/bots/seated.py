"""The bots at one deal: they flip, call, obey, and put their own slips right."""

import re
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import PLAY, TIE, UNDO
from beatkeeper.rules.dealer import Dealer

from .calls import ASKED_AGAIN, Calls, Flip, Stage
from .obeying import Obeying, counts_on, is_order
from .real_cards import POT, RealCards, held
from .table import ASKED, Table, press, wait
from .truth import Truth

if TYPE_CHECKING:
    from ..rig import Action

_READY = re.compile(r"Ready\? Press(?: (\d))?")
_GLANCE_MS = 150
_THINKING_MS = 1_000  # with no chant, any quicker would be taken for a rival of the last winner
_SAVED_WITHIN_MS = 1_500
_MOVING_MS = 1_000  # to carry an order out


class Seated:
    def __init__(self, table: Table, dealer: Dealer, first_round: int) -> None:
        self.table = table
        self.cards = RealCards(dealer)
        self.obeying = Obeying(self.cards)
        self.truth = Truth(dealer.rules, dealer.counts)
        self.calls = Calls(self.cards.total)
        self.dawdling = False  # they leave an order until they are about to press PLAY
        self.ordered_ms = 0  # when they last had a new order to carry out
        self.taps = 1  # for the next call
        self._first_round = first_round
        self._called: list[int] = []
        self._called_ms = -_SAVED_WITHIN_MS
        self._heard = False  # a reveal, since the last call
        self._order = ""  # the last that they saw
        self._turns = count()

    # What they notice

    def glance(self) -> "Iterator[Action]":
        table, obeying = self.table, self.obeying
        reveals = table.reveals()
        yield from table.look()
        reveals += table.reveals()
        ordered = is_order(table.screen)
        busy = self.dawdling or self.calls.stage == Stage.UNDOING
        self._heard |= bool(reveals)
        for _ in range(reveals):
            self.cards.flip()
        if not (ordered and busy):
            obeying.obey(table.screen)
        if ordered and table.screen != self._order:
            self._order, self.ordered_ms = table.screen, table.now_ms

    @property
    def asked_again(self) -> bool:
        correcting = self.calls.stage in (Stage.UNDOING, Stage.ANSWERING)
        return correcting and self.table.sees(ASKED) and self.table.sees(*ASKED_AGAIN)

    @property
    def asked(self) -> bool:
        """About new cards."""
        waiting = self.asked_again or self.calls.stage == Stage.UNDOING
        return self.table.sees(ASKED) and not waiting

    def flip_to_call(self) -> Flip | None:
        """None if the cards on the table do not fit the screen, which gives a slip away."""
        screen, cards = self.table.screen, self.cards
        cards.flip(only_if_none_is_up=True)  # with no reveal to be heard, the question is their cue
        named = re.search(r"Seats ([\d,]+) \|", screen)
        counts, listed = counts_on(screen), re.findall(r"\[(\d)\] \d", screen)
        at_war = sum(counts.values()) < cards.total
        players = [int(seat) for seat in (named[1].split(",") if named else listed)]
        real = cards.dealer.counts if at_war else cards.owned()
        if self.calls.stage != Stage.UNNOTICED:
            self.truth.put_right()
            self._compare(real, counts, self.truth.piles_for(players))
        elif cards.playing() != players:
            return None
        number = self.calls.round_on(screen, at_war) or self._first_round
        in_piles = sum(counts.values())
        return Flip(number, in_piles, at_war, players, cards.best(players), cards.shown(), screen)

    # What they do

    def call(
        self, flip: Flip, called: list[int], takers: list[int] | None = None
    ) -> "Iterator[Action]":
        """The press is `called`. The `takers` pick the cards up, or with none they stay."""
        if not self._heard:
            yield wait(_THINKING_MS)
        yield from self.report(called)
        self.have_called(flip, called, takers)

    def have_called(self, flip: Flip, called: list[int], takers: list[int] | None = None) -> None:
        takers = (called if len(called) == 1 else []) if takers is None else takers
        self.truth.flipped(flip.players, flip.at_war, flip.best)
        if self.calls.stage != Stage.UNNOTICED:
            self.obeying.holder = takers[0] if takers else POT
        self.calls.add(flip, wrong=called != flip.best)
        self._called_ms = self.table.now_ms
        if takers:
            self.cards.pick_up(takers)
        else:
            self.cards.leave_in_the_pot()
        self._after_a_call(called)

    def report(self, called: list[int]) -> "Iterator[Action]":
        taps, self.taps = self.taps, 1
        if len(called) == 1:
            yield from map(press, called * taps)
            return
        yield press(TIE)
        yield from self.table.look()
        if self.table.sees("WHO TIED?"):
            yield from map(press, [*called, TIE])
        yield from map(press, [TIE] * (taps - 1))

    def undo(self) -> "Iterator[Action]":
        table, calls = self.table, self.calls
        if table.sees("Seats undone"):  # which is not the mistake
            calls.undo_once_more(table.screen)
            yield press(UNDO)
        elif table.notice or table.sees("Get ready"):
            yield wait(_GLANCE_MS)
        elif table.sees("Paused"):  # which hides how far they have got
            yield press(PLAY)
        elif not (self.asked_again and calls.far_enough(table.screen)):
            calls.undo_once_more(table.screen)
            yield press(UNDO)

    def answer_again(self) -> "Iterator[Action]":
        screen = self.table.screen
        flip = self.calls.asked_about(screen)
        yield wait(_THINKING_MS)
        self.taps = self.taps if len(flip.best) == 1 else 1  # TIE at the standings is a new game
        yield from self.report(flip.best)
        self.calls.answered(screen)
        self.cards.called_on = flip.shown
        self._after_a_call(flip.best)

    def wait_or_go_on(self) -> "Iterator[Action]":
        table = self.table
        if is_order(table.screen):
            self.dawdling = False
            self.calls.finish_answering()
            yield wait(_MOVING_MS)
            yield from self.glance()
        if table.paused:
            yield press(PLAY)
            return
        yield wait(_GLANCE_MS if table.sees("Get ready") else 2 * _GLANCE_MS)
        before = table.screen
        yield from self.glance()
        ready = _READY.search(table.screen)
        if ready and _READY.search(before):
            seats = self.cards.fighters or self.obeying.takers or self._called
            yield press(int(ready[1] or 0) or seats[next(self._turns) % len(seats)])

    def after_a_cut(self, cut_ms: int) -> "Iterator[Action]":
        """The box may have lost a call that was made just before."""
        table, calls = self.table, self.calls
        yield from table.look()
        self.obeying.start_afresh()
        if cut_ms - table.pressed_ms > _SAVED_WITHIN_MS:
            return
        if calls.stage == Stage.ANSWERING:
            calls.start_undoing()
        if table.paused and self._last_call_is_missing(cut_ms):
            yield from table.repeat_until(press(PLAY), lambda: not table.paused)
            if table.sees(*ASKED_AGAIN):  # it was undone, and not lost
                return
            yield from table.watch_for("Win missing? Press it again")
            self.cards.unflip()
            yield from table.watch_for(ASKED)
            yield from self.report(self._called)
            self._called_ms = table.now_ms
            self._after_a_call(self._called)

    def _last_call_is_missing(self, cut_ms: int) -> bool:
        if cut_ms - self._called_ms > _SAVED_WITHIN_MS:
            return False
        now, then = self.table.screen, self.calls.flips[-1].screen
        return not is_order(now) and counts_on(now) == counts_on(then)

    def _after_a_call(self, called: list[int]) -> None:
        self._called, self._heard = called, False
        self.obeying.takers = []
        self.obeying.start_afresh()

    def _compare(self, real: dict[int, int], shown: dict[int, int], true: dict[int, int]) -> None:
        if held(real) != true or held(shown) != true:
            raise RuntimeError(f"they hold {real} and should hold {true}: {self.table.screen!r}")
