"""Play goes on under an order, which stays in view until the next round is called.

So nobody has to be quick, and a stray press cannot lose it. Play itself keeps to the footer.
"""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play import phases
from ...words import tr
from .call import CallScreen
from .chant import ChantScreen
from .interlude import CountInScreen, PickUpScreen
from .orders import PAGE_MS, draw_order, page_at, page_count
from .resuming import advice
from .thinking import ThinkingScreen
from .war import WarScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator, Screen


class _CountIn(CountInScreen):
    def draw_game(self, canvas: Canvas) -> None:
        draw_order(canvas, self.game)
        lines = advice(self.game) if self.game.real_cards.restored else []
        count = min(3, self.beats_left + 1)
        line = lines[0 if count > 1 else -1] if lines else tr("Get ready: {}", count)
        layout.footer(canvas, line)


class _Thinking(ThinkingScreen):
    def draw_game(self, canvas: Canvas) -> None:
        draw_order(canvas, self.game, page_count(self.game) - 1)
        layout.footer(canvas, tr("Choose a card: {}", self.beats_left + 1))


class _Chant(ChantScreen):
    def draw_game(self, canvas: Canvas) -> None:
        draw_order(canvas, self.game, page_count(self.game) - 1)
        layout.footer(canvas, self._words[max(0, self._said - 1)])


class _Call(CallScreen):
    def tick(self, elapsed_ms: int) -> None:
        self.changed |= self.age_ms % PAGE_MS < elapsed_ms

    def draw_game(self, canvas: Canvas) -> None:
        draw_order(canvas, self.game, page_at(self.game, self.age_ms + PAGE_MS))  # the last first
        if self.word:
            layout.notice(canvas, self.word)
        elif self.game.referee.war:
            self._draw_question(canvas)
        else:  # or it would seem to ask about the order's cards
            layout.keys(canvas, tr("Next flip: Who won? [SEAT]"))


class _PickUp(PickUpScreen):
    def draw_game(self, canvas: Canvas) -> None:
        draw_order(canvas, self.game)
        if self._awaited:
            self._draw_prompt(canvas)


class _War(WarScreen):
    def tick(self, elapsed_ms: int) -> None:
        self.changed |= (self.age_ms + PAGE_MS // 2) % PAGE_MS < elapsed_ms

    def draw_game(self, canvas: Canvas) -> None:
        game = self.game
        draw_order(canvas, game, page_at(game, self.age_ms + PAGE_MS // 2))
        if self._awaited:
            self._draw_prompt(canvas)
        elif not game.referee.war:
            layout.footer(canvas, self._lines[-1])


SCREENS: "dict[int, Callable[[Navigator], Screen]]" = {
    phases.COUNT_IN: _CountIn,
    phases.CHOOSING: _Thinking,
    phases.CHANTING: _Chant,
    phases.REVEALING: _Call,
    phases.FACE_UP: _Call,
    phases.PICKING_UP: _PickUp,
    phases.WAR: _War,
}
