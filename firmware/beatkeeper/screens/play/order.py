"""How to move the real cards, so that they lie as the counts say."""

from ...graphics import counts, layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, TIE
from ...play.correction import POT, Order, layout_of
from ...play.refereed import Refereed
from ...sounds import TAKEN
from ...words import tr, tr_n
from ..base import Navigator, Pager
from .base import DOUBLE_PRESS_MS, GameScreen

_TEXT_TOP = layout.BODY_TOP + 4


class OrderScreen(GameScreen):
    """One move to a page, with the clock stopped. PLAY says that the move has been made.

    TIE opens the pause menu, and UNDO takes back what led to the order.
    """

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        self._order: Order = self.game.kind.order
        self._turned_ms, clears_first = self.now_ms, self._order.back
        self._remark = self.match.remark and tr(self.match.remark)
        if kind.correction.voided:
            self._remark = tr("Later calls void")
        elif clears_first and self.match.revealed and not (self._order.cards or self._remark):
            # These piles are counted with their flips, so one page does for both.
            self._remark, clears_first = tr("One card up each"), False
        self.pager = Pager(2 if clears_first else 1)
        self.cue = TAKEN if self.match.ruling else None
        # What each seat should hold, with any card that it has flipped for the next call.
        self.piles = layout_of(self.match.referee, face_up=False).owned
        self._pot = self.piles.pop(POT)

    def act(self, button: int, at_ms: int) -> None:
        if button == TIE:
            self.flow.open("pause-menu")
        elif button != PLAY or at_ms - self._turned_ms < DOUBLE_PRESS_MS:
            self.say(tr("Do this first, then PLAY"))
        elif self.pager.on_the_last:
            self.game.resume()
        else:
            self.pager.turn()
            self._turned_ms = self.now_ms

    def draw(self, canvas: Canvas) -> None:
        _, cards, taker, _ = self._order
        remark = self._remark
        if not self.pager.on_the_last:
            self._draw_clearing(canvas)
        elif not cards:
            self._draw_piles(canvas)
        elif taker == POT:
            layout.title(canvas, tr("A tie"))
            layout.message(canvas, tr("{} cards go|to the pot", cards), _TEXT_TOP)
            remark = tr("Unless there")
        else:
            layout.title(canvas, tr_n("{0} card to {1}", "{0} cards to {1}", cards, taker))
            counts.draw(canvas, self.piles, [taker], [])
            remark = tr("If {} lacks them", taker)
        play = tr("[PLAY] done") if self.pager.on_the_last else tr("[PLAY] next")
        layout.keys(canvas, f"{remark} {play}" if remark else f"{play} " + tr("[TIE] more"))

    def _draw_clearing(self, canvas: Canvas) -> None:
        """Once the next cards are due to be up, taking them all back would be wrong."""
        layout.title(canvas, tr("First:"))
        if self.match.revealed:
            layout.message(canvas, tr("Have just one|card up each"), _TEXT_TOP)
        else:
            layout.message(canvas, tr("Take back any|newer cards"), _TEXT_TOP)

    def _draw_piles(self, canvas: Canvas) -> None:
        if self._pot:
            piles = tr("Pot {}, piles:", self._pot)
        else:
            piles = tr("Piles with flip:") if self.match.revealed else tr("Make your piles:")
        layout.title(canvas, piles)
        counts.draw(canvas, self.piles, [], [])
