"""What each fighter lays down in a war, or why there is no fight."""

from ...graphics import layout
from ...graphics.canvas import HEIGHT, WIDTH, Canvas
from ...words import tr
from .interlude import READING_MS, Interlude
from .table import has_pictures
from .wording import war_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator

MOST_LINES = 6
_MS_PER_EXTRA_LINE = 750
_PICTURE_HEIGHT = 28


class WarScreen(Interlude):
    """There is no ruling when nothing is counted."""

    def __init__(self, flow: "Navigator") -> None:
        super().__init__(flow, flow.device.settings.pickup_beats)
        game, ruling = self.game, self.game.ruling
        war = ruling.war if ruling else None
        self._pot = tr("Pot {}", ruling.pot) if ruling else ""
        self._lines = war_lines(game, war)
        self._pictured = has_pictures(game) and game.rules.face_down == 1 == len(self._lines)
        self.beats_left = max(self.beats_left, game.rules.face_down + 1)
        self._least_ms = READING_MS + _MS_PER_EXTRA_LINE * (len(self._lines) - 1)
        if not (war and war.decided):
            self._wait_for(war.fighters if war else game.seats)

    def draw_game(self, canvas: Canvas) -> None:
        lines, news = self._lines, self._pot
        if self._awaited and len(lines) < MOST_LINES:
            lines = lines + [tr("Get ready") if self._ready else tr("Ready? Press your seat")]
        elif self._waiting():
            news = tr("Then press")
        self.draw_header(canvas, news)
        if len(lines) > 3:
            layout.lines(canvas, *lines, bottom=HEIGHT)
            return
        height = HEIGHT - layout.BODY_TOP - 10 * len(lines)
        margin = 2
        if self._pictured and height >= _PICTURE_HEIGHT:
            margin, top = layout.PICTURE_WIDTH, layout.BODY_TOP + (height - _PICTURE_HEIGHT) // 2
            layout.picture(canvas, layout.LAY, 0, top)
            layout.picture(canvas, layout.FLIP, WIDTH - margin, top)
        layout.big(canvas, tr("WAR!"), layout.BODY_TOP + 1, height - 2, 1, margin, WIDTH - margin)
        for place, line in enumerate(lines):
            layout.footer(canvas, line, layout.BODY_TOP + height + 10 * place)
