"""After a break the box cannot know what was laid or flipped, so it says what should be there."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play.game import Game
from ...words import tr
from .interlude import CountInScreen
from .war import MOST_LINES, WarScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

_LINE_HEIGHT = 10


def advice(game: Game) -> list[str]:
    """A save comes a moment after a flip or a call, so a power cut may have lost either."""
    restored = game.real_cards.restored
    if game.real_cards.question:
        return []
    if not game.revealed:
        return [tr("Flipped again? Take it back")] if restored else []
    if restored:
        return tr("Last win missing? Press it,|and take any new flip back").split("|")
    return [tr("Not flipped yet? Flip now")]  # a pause can cut the reveal off


class ResumingScreen(CountInScreen):
    def draw_game(self, canvas: Canvas) -> None:
        lines = advice(self.game)
        if not lines:
            super().draw_game(canvas)
            return
        top = layout.FOOTER_Y - _LINE_HEIGHT * (len(lines) - 1)
        self.draw_header(canvas, tr("Get ready"))
        count = str(min(3, self.beats_left + 1))
        layout.big(canvas, count, layout.BODY_TOP, top - layout.BODY_TOP - 1)
        for place, line in enumerate(lines):
            layout.footer(canvas, line, top + _LINE_HEIGHT * place)


class ResumableWarScreen(WarScreen):
    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow)
        if not (isinstance(flow.screen, CountInScreen) or self.game.real_cards.restored):
            return
        if len(self._lines) + bool(self._awaited) < MOST_LINES:
            self._lines = self._lines + [tr("Laid already? Leave them")]
        else:
            self._pot = tr("Unless laid")
