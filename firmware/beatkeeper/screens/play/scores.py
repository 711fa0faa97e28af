"""The end of a game in which all answered: each seat's score, and the rhythms most missed."""

from ...graphics import layout
from ...graphics.canvas import RIGHT, WIDTH, Canvas
from ...graphics.notation import HEADROOM, draw_notes, engraved, spans
from ...hardware.buttons import TIE
from ...play.marks import ASKED
from ...play.match import OVER
from ...rules.games import SEATS
from ...words import tr
from .standings import StandingsScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...play.all_answer import AllAnswer
    from ..base import Navigator

_PAGE_MS = 6_000
_SCORES, _RESULT, _MISSED = range(3)
_MISSED_SHOWN, _MISSED_ROW, _MISSED_WIDTH = 3, 16, 100


class ScoresScreen(StandingsScreen):
    """Its pages turn by themselves, or at the press of a seat. A heat ends like any other."""

    def __init__(self, flow: "Navigator", with_tune: bool) -> None:
        super().__init__(flow, with_tune)
        self._kind: AllAnswer = self.game.kind  # type: ignore[assignment]
        self._missed = self._kind.most_missed(_MISSED_SHOWN)
        self._page = _SCORES if self._has_pages() else _RESULT
        self._turn_at_ms = _PAGE_MS

    def press(self, button: int) -> None:
        if button < TIE and self._has_pages():
            self._turn(3 * _PAGE_MS)
        else:
            super().press(button)

    def tick(self, elapsed_ms: int) -> None:
        if self._has_pages() and self.age_ms >= self._turn_at_ms:
            self._turn(_PAGE_MS)
        super().tick(elapsed_ms)

    def draw_game(self, canvas: Canvas) -> None:
        if self._page == _SCORES:
            self._draw_scores(canvas)
        elif self._page == _MISSED:
            self._draw_missed(canvas)
        else:
            super().draw_game(canvas)

    def _has_pages(self) -> bool:
        return self.game.stage == OVER and self._kind.calls > 0

    def _turn(self, stay_ms: int) -> None:
        last_page = _MISSED if self._missed else _RESULT
        self._page = _SCORES if self._page == last_page else self._page + 1
        self._turn_at_ms, self.changed = self.age_ms + stay_ms, True

    def _draw_scores(self, canvas: Canvas) -> None:
        marks = self._kind.marks
        seats = [seat for seat in SEATS if marks.of(seat)[ASKED]]
        layout.title(canvas, tr("SCORES"), *tr("Any seat:|next page").split("|"))
        for seat, (x, y, width, height) in zip(seats, layout.cells(len(seats), 2, 38)):
            top, (score, out_of) = y + (height - 9) // 2, marks.score(seat)
            text = tr("{0} of {1}", score, out_of) if out_of < 100 else f"{score}/{out_of}"
            layout.badge(canvas, str(seat), x, top)
            layout.put(canvas, text, x + 10, top + 1, width - 11)
        layout.keys(canvas, tr("[PLAY] again [TIE] new game"))

    def _draw_missed(self, canvas: Canvas) -> None:
        layout.title(canvas, *tr("MISSED|most|often").split("|"))
        notations = engraved(canvas, dict(enumerate(face for face, _ in self._missed)))
        for row, (_, times) in enumerate(self._missed):
            y = layout.BODY_TOP + row * _MISSED_ROW + HEADROOM
            lines = spans(notations[row], _MISSED_WIDTH)
            draw_notes(canvas, notations[row], lines[0], (0, y, _MISSED_WIDTH))
            cut_short = ".." if len(lines) > 1 else ""
            canvas.text(f"{cut_short}x{times}", WIDTH, y + 4, align=RIGHT)


first_screen = ScoresScreen
