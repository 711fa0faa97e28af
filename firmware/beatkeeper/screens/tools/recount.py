"""The real cards overrule the device: set each pile to its true size."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, REPEAT, UNDO
from ...rules.games import MAX_CARDS
from ...words import phrase, tr, tr_n
from ..base import Screen
from ..menus.gate import with_code
from ..menus.sub_screen import Arrows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator


class RecountScreen(Screen):
    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        referee = self.game.referee
        # Until the reveal, the cards of a war may or may not have been laid. Both count as held.
        self._laid = referee.war.lays if referee.war and not self.game.revealed else {}
        self._counts = {s: n + self._laid.get(s, 0) for s, n in referee.counts.items()}
        self._as_found = dict(self._counts)
        self._arrows = Arrows(self.device)
        self._place = 0  # one past the last seat is the question about the total

    def press(self, button: int) -> None:
        asking = self._place == len(self._counts)
        if button == UNDO:
            self._place = 0 if asking else self._place - 1
            if self._place < 0:
                self._say_if_lost()
                self.flow.home()
        elif button != PLAY:
            self._step(button)
        elif asking:
            if self._playable():
                self._apply()
        else:
            self._place += 1
            if self._place == len(self._counts) and self._total() == self.game.referee.total:
                self._apply()

    def event(self, kind: int, button: int) -> None:
        if kind == REPEAT:
            self._step(button)
        else:
            if kind == HOLD and button == PLAY:
                self._say_if_lost()
            super().event(kind, button)

    def _step(self, button: int) -> None:
        if self._place < len(self._counts):
            seat = self.game.seats[self._place]
            count = self._counts[seat] + self._arrows.step(button)
            least = self._laid.get(seat, 0)
            self._counts[seat] = max(least, min(MAX_CARDS, count))
            if count < least and least:
                self.device.say(tr("Fewer? UNDO the tie first"))

    def draw(self, canvas: Canvas) -> None:
        referee, total = self.game.referee, self._total()
        if self._place < len(self._counts):
            seat = self.game.seats[self._place]
            layout.heading(
                canvas, self._what_to_count(seat), tr("That makes {0} of {1}", total, referee.total)
            )
            layout.counts(canvas, self._counts, [seat], [])
            layout.keys(canvas, self._arrows.steps + tr("[PLAY] next"))
            return
        layout.title(canvas, tr("RECOUNT"))
        sums = tr("That makes {0}, not {1}.", total, referee.total)
        if self._playable():
            layout.lines(
                canvas, sums, tr_n("Play on with {} card?", "Play on with {} cards?", total)
            )
            layout.keys(canvas, tr("[PLAY] yes [UNDO] recount"))
        else:
            layout.lines(canvas, sums, tr("That cannot be played."))
            layout.keys(canvas, tr("[UNDO] recount"))

    def _what_to_count(self, seat: int) -> str:
        if self._laid.get(seat):
            return tr("{}: pile + all laid since tie", seat)
        if self.game.referee.pot:
            return tr("Seat {}: pile, not the pot", seat)
        if self.game.revealed:
            return tr("Seat {}: pile + flipped card", seat)
        return tr("Seat {}: count your cards", seat)

    def _say_if_lost(self) -> None:
        if self._counts != self._as_found:
            self.device.say(tr("Recount not used"), 3_000)

    def _piles(self) -> dict[int, int]:
        return {seat: count - self._laid.get(seat, 0) for seat, count in self._counts.items()}

    def _total(self) -> int:
        return sum(self._piles().values()) + self.game.referee.pot

    def _playable(self) -> bool:
        return 0 < self._total() <= MAX_CARDS

    def _apply(self) -> None:
        with_code(self, phrase("Use these counts?"), self._set)

    def _set(self) -> None:
        self.game.recount(self._piles())
        self.flow.home()


first_screen = RecountScreen
