"""After a corrected call: the time that the players get to move the real cards."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...words import tr
from .forecast import Forecast
from .interlude import READING_MS, Interlude, outcome
from .orders import draw_order, page_count, standing_order
from .table import draw_counts
from .wording import war_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_FIRST_STEP_MS, _NEXT_STEP_MS = 4_000, 2_500
_STEPS_AT_A_TIME = 4  # the first of each such batch takes longer
_QUICK_STEPS = 2  # so few, with nothing flipped since, take no longer than any pick-up
_SLOW_DOUBLE_PRESS_MS = 1_000


class HandOverScreen(Interlude):
    """It stands in for the pick-up, or for the war's own screen. The order outlasts it."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, flow.device.settings.pickup_beats)
        game = self.game
        ruling, correction, war = game.ruling, game.correction, game.referee.war
        assert ruling, "a call has just been made"
        assert correction, "in place of one that was undone"
        self._ruling, self._voided = ruling, correction.voided
        lay = war_lines(game, war) if war and not correction.face_up else []
        steps = game.orders.steps if game.orders else 0
        quick = not correction.real.face_up and steps <= _QUICK_STEPS
        self._least_ms = _time_for(steps + len(lay), quick)
        self._page_ms = max(READING_MS, self._least_ms * 3 // 5) if page_count(game) > 1 else 0
        self._page = 0
        self._ends_in_a_pause = False
        if not correction.face_up:
            takers = [seat for seat in ruling.takers if seat in game.referee.players]  # or left
            self._wait_for(war.fighters if war else takers)
            if war:
                self.beats_left = max(self.beats_left, game.rules.face_down + 1)
            else:
                self._ends_in_a_pause = correction.reseated  # as any change of players does

    def foretell(self, forecast: Forecast) -> None:
        if self._ends_in_a_pause:
            self._foretell_wait(forecast)
        else:
            super().foretell(forecast)

    def call(self, button: int) -> None:
        """With no chant, a press would score the next round, and the order would be gone."""
        again = self._ruling.takers == [button] and self.age_ms < _SLOW_DOUBLE_PRESS_MS
        if again and standing_order(self.game) and not self.settings.chant:
            self.device.say(tr("Once is enough"))
        else:
            super().call(button)

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if self._page_ms and self.age_ms // self._page_ms % 2 != self._page:
            self._page, self.changed = 1 - self._page, True

    def draw_game(self, canvas: Canvas) -> None:
        if not standing_order(self.game):
            self.draw_header(canvas, outcome(self._ruling))
            draw_counts(canvas, self.game, self._ruling.takers)
            layout.footer(canvas, tr("No cards move yet"))
            return
        draw_order(canvas, self.game, self._page)
        if self._voided and self.age_ms < READING_MS:
            layout.footer(canvas, tr("Later calls do not count"))
        elif self._awaited:
            self._draw_prompt(canvas)
        else:
            layout.keys(canvas, tr("[PLAY] for more time"))

    def _go_on(self) -> None:
        if self._ends_in_a_pause:
            self.flow.home()
        else:
            super()._go_on()


def _time_for(steps: int, quick: bool) -> int:
    times = [_NEXT_STEP_MS if step % _STEPS_AT_A_TIME else _FIRST_STEP_MS for step in range(steps)]
    if quick or not steps:
        times[:_STEPS_AT_A_TIME] = [READING_MS]
    return sum(times)
