"""The end of a game in which all answered: each seat's score, and the rhythms most missed."""

from ...graphics import layout
from ...graphics.canvas import RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM, draw_notes, engraved, spans
from ...hardware.buttons import TIE
from ...play.all_answer import AllAnswer
from ...play.marks import ASKED
from ...play.match import OVER
from ...rules.games import SEATS
from ...words import tr
from ..base import Navigator, Pager
from .standings import StandingsScreen

_PAGE_MS = 6_000
_MISSED_SHOWN, _MISSED_ROW, _MISSED_WIDTH = 3, 16, 100


class ScoresScreen(StandingsScreen):
    """Its pages turn by themselves, or at the press of a seat. A heat ends like any other."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        self._kind: AllAnswer = self.game.kind  # type: ignore[assignment]
        self._missed = self._kind.most_missed(_MISSED_SHOWN)
        if self.match.stage == OVER and self._kind.calls:
            self.pages.insert(0, self._draw_scores)
            if self._missed:
                self.pages.append(self._draw_missed)
            self.pager = Pager(len(self.pages), _PAGE_MS)

    def press(self, button: int, at_ms: int) -> None:
        if button < TIE and self.pager.pages > 1:
            self.pager.turn(3 * _PAGE_MS)
        else:
            super().press(button, at_ms)

    def _draw_scores(self, canvas: Canvas) -> None:
        marks, texts = self._kind.marks, {}
        for seat in SEATS:
            score, out_of = marks.score(seat)
            if marks.of(seat)[ASKED]:
                short = f"{score}/{out_of}"
                texts[seat] = tr("{0} of {1}", score, out_of) if out_of < 100 else short
        layout.title(canvas, tr("SCORES"), *tr("Any seat:|next page").split("|"))
        layout.seat_list(canvas, texts, [])
        layout.keys(canvas, tr("[PLAY] again [TIE] new game"))

    def _draw_missed(self, canvas: Canvas) -> None:
        layout.title(canvas, *tr("MISSED|most|often").split("|"))
        notations = engraved(dict(enumerate(face for face, _ in self._missed)))
        for row, (_, times) in enumerate(self._missed):
            y = layout.BODY_TOP + row * _MISSED_ROW + HEADROOM
            lines = spans(notations[row], _MISSED_WIDTH)
            draw_notes(canvas, notations[row], lines[0], (0, y, _MISSED_WIDTH))
            cut_short = ".." if len(lines) > 1 else ""
            canvas.text(f"{cut_short}x{times}", WIDTH, y + 4, align=RIGHT)


first_screen = ScoresScreen
