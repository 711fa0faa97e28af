"""The real cards overrule the device: set each pile to its true size."""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, REPEAT, TIE, UNDO
from ...rules.games import MAX_CARDS
from ...state.lock import RECOUNT
from ...state.notices import LONG_MS
from ...words import tr, tr_n
from ..base import Navigator, Screen
from ..menus.gate import when_allowed
from ..menus.sub_screen import Arrows


class RecountScreen(Screen):
    """Each pile in turn. The seats step its count, PLAY goes to the next and UNDO to the last."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        referee = self.match.referee
        # Until the reveal, the cards of a war may or may not have been laid. Both count as held.
        self._laid = referee.war.lays if referee.war and not self.match.revealed else {}
        self._counts = {s: n + self._laid.get(s, 0) for s, n in referee.counts.items()}
        self._as_found = dict(self._counts)
        self._arrows = Arrows(self.device)
        self._place = 0  # one past the last seat is the question about the total

    def press(self, button: int, at_ms: int) -> None:
        asking = self._place == len(self._counts)
        if button == UNDO:
            self._place = 0 if asking else self._place - 1
            if self._place < 0:
                self._say_if_lost()
                self.flow.home()
        elif button == TIE or (asking and (button != PLAY or not self._playable())):
            self.refuse()
        elif button != PLAY:
            self._step(button)
        elif asking:
            self._apply()
        else:
            self._place += 1
            if self._place == len(self._counts) and self._total() == self.match.referee.total:
                self._apply()

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == REPEAT:
            self._step(button)
        else:
            if kind == HOLD and button == PLAY:
                self._say_if_lost()
            super().event(kind, button, at_ms)

    def _step(self, button: int) -> None:
        if self._place < len(self._counts):
            seat = self.match.seats[self._place]
            count = self._counts[seat] + self._arrows.step(button)
            least = self._laid.get(seat, 0)
            self._counts[seat] = max(least, min(MAX_CARDS, count))
            if count < least and least:
                self.say(tr("Fewer? UNDO the tie first"))
            elif count != self._counts[seat]:
                self.say(tr("It goes no further"))

    def draw(self, canvas: Canvas) -> None:
        referee, total = self.match.referee, self._total()
        if self._place < len(self._counts):
            seat = self.match.seats[self._place]
            sums = tr("That makes {0} of {1}", total, referee.total)
            layout.heading(canvas, self._what_to_count(seat), sums)
            counts.draw(canvas, self._counts, [seat], [])
            layout.keys(canvas, self._arrows.steps + tr("[PLAY] next"))
            return
        layout.title(canvas, tr("RECOUNT"))
        sums = tr("That makes {0}, not {1}.", total, referee.total)
        if self._playable():
            question = tr_n("Play on with {} card?", "Play on with {} cards?", total)
            layout.lines(canvas, sums, question)
            layout.keys(canvas, tr("[PLAY] yes [UNDO] recount"))
        else:
            layout.lines(canvas, sums, tr("That cannot be played."))
            layout.keys(canvas, tr("[UNDO] recount"))

    def _what_to_count(self, seat: int) -> str:
        if self._laid.get(seat):
            return tr("{}: pile + all laid since tie", seat)
        if self.match.referee.pot:
            return tr("Seat {}: pile, not the pot", seat)
        if self.match.revealed:
            return tr("Seat {}: pile + flipped card", seat)
        return tr("Seat {}: count your cards", seat)

    def _say_if_lost(self) -> None:
        if self._counts != self._as_found:
            self.say(tr("Recount not used"), LONG_MS)

    def _piles(self) -> dict[int, int]:
        return {seat: count - self._laid.get(seat, 0) for seat, count in self._counts.items()}

    def _total(self) -> int:
        return sum(self._piles().values()) + self.match.referee.pot

    def _playable(self) -> bool:
        return 0 < self._total() <= MAX_CARDS

    def _apply(self) -> None:
        when_allowed(self, RECOUNT, lambda: self.game.recount(self._piles()))


first_screen = RecountScreen
