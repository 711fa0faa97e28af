"""How to move the real cards, so that they lie as the counts say."""

from ...graphics import layout
from ...graphics.canvas import MEDIUM, SMALL, WIDTH, Canvas
from ...hardware.buttons import PLAY, TIE
from ...play.correction import POT, Order, layout_of
from ...play.match import PLAYING
from ...play.refereed import Refereed
from ...sounds import TAKEN
from ...words import tr, tr_n
from ..base import Navigator, Pager
from .base import DOUBLE_PRESS_MS, GameScreen, clock_seconds

_SEATS_IN_A_ROW, _BOX = 3, 18


class OrderScreen(GameScreen):
    """One move to a page, with the clock stopped. PLAY says that the move has been made.

    TIE opens the pause menu, and UNDO takes back what led to the order.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        self._order: Order = self.game.kind.order
        self._voided, self._turned_ms = kind.correction.voided, self.now_ms
        self.pager = Pager(2 if self._order.back else 1)
        self.cue = TAKEN if self.match.ruling else None
        # What each seat should hold, with any card that it has flipped for the next call.
        self.piles = layout_of(self.match.referee, face_up=False).owned
        self._pot = self.piles.pop(POT)

    def act(self, button: int, at_ms: int) -> None:
        if button == TIE:
            self.flow.open("menus", "pause")
        elif button != PLAY or at_ms - self._turned_ms < DOUBLE_PRESS_MS:
            self.say(tr("Do this first, then PLAY"))
        elif self.pager.on_the_last:
            self.game.resume()
        else:
            self.pager.turn()
            self._turned_ms = self.now_ms

    def draw(self, canvas: Canvas) -> None:
        if not self.pager.on_the_last:
            self._draw_clearing(canvas)
        elif not self._order.cards:
            self._draw_piles(canvas)
        elif self._order.taker == POT:
            self._draw_the_pots(canvas)
        else:
            self._draw_the_takers(canvas)
        if self.pager.on_the_last:
            layout.keys(canvas, tr("Paused [PLAY] done [TIE] more"))
        else:
            layout.keys(canvas, tr("Paused [PLAY] next [TIE] more"))

    def _draw_heading(self, canvas: Canvas, reason: str, lower: str) -> None:
        match = self.match
        if self._voided:
            reason = tr("Later calls do not count")
        elif match.remark:
            reason = tr(match.remark)
        elif match.clock.left_ms == 0 and match.stage == PLAYING:
            reason = tr("Time is up!") + " " + tr("Last round")
        clock = layout.clock_text(clock_seconds(self.game))
        corner = (clock, "") if SMALL.width(reason) < SMALL.width(lower) else ("", clock)
        layout.heading(canvas, reason, lower, *corner)

    def _draw_clearing(self, canvas: Canvas) -> None:
        """Once the next cards are due to be up, taking them all back would be wrong."""
        self._draw_heading(canvas, tr("Put the cards right."), tr("First:"))
        if self.match.revealed:
            layout.lines(canvas, tr("Have just one card up each."))
        else:
            layout.lines(canvas, tr("Take back any newer cards."))

    def _draw_piles(self, canvas: Canvas) -> None:
        if self._pot:
            lower = tr("Pot {}, and piles:", self._pot)
        else:
            lower = tr("Piles, with your flip:") if self.match.revealed else tr("Make your piles:")
        self._draw_heading(canvas, tr("Count, and hand cards over."), lower)
        layout.counts(canvas, self.piles, [], [])

    def _draw_the_pots(self, canvas: Canvas) -> None:
        self._draw_heading(canvas, tr("A tie"), tr("Unless they are there:"))
        words = tr("{} TO THE POT", self._order.cards)
        if MEDIUM.width(words) > WIDTH - 4:
            words = tr("{} TO POT", self._order.cards)
        layout.big(canvas, words, layout.BODY_TOP + 10, _BOX)

    def _draw_the_takers(self, canvas: Canvas) -> None:
        _, cards, taker, _ = self._order
        reason = tr("Seat {} won those cards.", taker)
        self._draw_heading(canvas, reason, tr("Unless {} has them:", taker))
        words, room = tr_n("{} CARD TO", "{} CARDS TO", cards), WIDTH - _BOX - 2
        if MEDIUM.width(words) > room:
            words = tr("{} TO", cards)
        width = min(MEDIUM.width(words), room)
        x = (room - width) // 2
        layout.big(canvas, words, layout.BODY_TOP, _BOX, 1, x, x + width)
        x += width + 2
        canvas.box(x, layout.BODY_TOP, _BOX, _BOX)
        canvas.text(str(taker), x + 4, layout.BODY_TOP + 2, MEDIUM, ink=0)

        cells = [text for seat in sorted(self.piles) for text in (str(seat), str(self.piles[seat]))]
        first, second = cells[: 2 * _SEATS_IN_A_ROW], cells[2 * _SEATS_IN_A_ROW :]
        upper, lower = (first, second) if second else (["", tr("Then you have, in all:")], first)
        layout.hints(canvas, *upper, y=layout.UPPER_FOOTER_Y - layout.LINE_HEIGHT)
        layout.hints(canvas, *lower, y=layout.UPPER_FOOTER_Y)
