"""After a corrected call: which real cards must move."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...sounds import Sound
from .interlude import READING_MS, Interlude
from .orders import LINES_PER_PAGE, draw_page, order_lines, page_count
from .table import draw_counts
from .wording import outcome, war_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_FIRST_ORDER_MS, _NEXT_ORDER_MS = 4_000, 2_500
_QUICK_ORDERS = 2  # so few, with nothing flipped since, take no longer than any pick-up


class HandOverScreen(Interlude):
    """It stands in for the pick-up, or for the war's own screen. A pause shows the orders too."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, None, flow.device.settings.pickup_beats)
        game = self.game
        ruling, correction, war = game.ruling, game.correction, game.referee.war
        assert ruling, "a call has just been made"
        assert correction, "in place of one that was undone"
        self._ruling = ruling
        self._lines = order_lines(game)
        quick = not correction.real.face_up and len(self._lines) <= _QUICK_ORDERS
        if not correction.face_up:
            self._wait_for(war.fighters if war else ruling.takers)
            if war:
                self._lines += [("", line) for line in war_lines(game, war)]
                self.beats_left = max(self.beats_left, game.rules.face_down + 1)
        self._pages = max(1, page_count(self._lines))
        self._page = 0
        self._page_ends_ms = READING_MS if quick or not self._lines else self._reading_ms()
        self._least_ms = self._page_ends_ms

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        turning = self._waiting() or (self._more_to_come() and not self._ready)
        if turning and self.age_ms >= self._page_ends_ms:
            self._page = (self._page + 1) % self._pages
            self._page_ends_ms = self._least_ms = self.age_ms + self._reading_ms()
            self.changed = True

    def beat(self) -> Sound | None:
        if self._more_to_come() and not self._ready:
            return self.waiting_sound()
        return super().beat()

    def _more_to_come(self) -> bool:
        return self._page + 1 < self._pages

    def _reading_ms(self) -> int:
        lines = min(LINES_PER_PAGE, len(self._lines) - self._page * LINES_PER_PAGE)
        return _FIRST_ORDER_MS + (lines - 1) * _NEXT_ORDER_MS

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, outcome(self._ruling))
        if len(self._lines) <= 1 and not self._awaited:
            draw_counts(canvas, self.game, self._ruling.takers)
            layout.hints(canvas, *(self._lines[0] if self._lines else ("", "No cards move yet")))
            return
        draw_page(canvas, self._lines, self._page)
        if self._more_to_come():
            layout.hints(canvas, "", "More to come.", "PLAY", "wait")
        elif self._awaited:
            self._draw_prompt(canvas, "Ready? Press")
        else:
            layout.hints(canvas, "PLAY", "for more time")
