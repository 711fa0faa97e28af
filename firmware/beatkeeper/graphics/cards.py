"""Cards on the screen: rhythms in notation, playing cards as rank and suit."""

from ..rules.values import SUITS, TICKS_PER_BEAT, beats_bytes, beats_text, card_value, is_rhythm
from ..words import tr_n
from . import layout
from .canvas import CENTRE, HEIGHT, LARGE, LEFT, MEDIUM, SMALL, SUIT_CODES, WIDTH, Canvas
from .notation import BIG_NOTES, NOTES, draw_notes, engraved, spans, width_of

_BODY_HEIGHT = HEIGHT - layout.BODY_TOP
_BESIDE_BADGE = layout.BADGE_WIDTH + 2
_ROW_WIDTH = WIDTH - _BESIDE_BADGE - 3
_ROWS_PER_PAGE = 3
_EQUALS_WIDTH = 11


class Spread:
    """Each seat's card, to fill the body, all at the largest size that suits every one.

    Rhythms that are too long to lie side by side get rows, which may take several pages. So do
    those of a verdict, which has some `lit`. It adds their lengths, and puts the `disputed` first.
    """

    def __init__(
        self, cards: dict[int, str], lit: list[int] | None = None, disputed: list[int] | None = None
    ) -> None:
        self.cards, self._lit, seats = cards, lit or [], sorted(cards)
        self._notations = engraved(cards) if is_rhythm(cards[seats[0]]) else {}
        self._room = WIDTH // 2 - (3 if len(cards) <= 2 else _BESIDE_BADGE + 1)
        self._rows: list[tuple[int, tuple[int, int], bytes, int]] = []
        if lit and len(seats) > _ROWS_PER_PAGE:
            seats.sort(key=lambda seat: (seat not in lit, seat not in (disputed or lit), seat))
        if self._notations and (lit or self._widest() > self._room):
            for seat in seats:
                beats = beats_bytes(card_value(cards[seat])) if lit else b""
                room = _ROW_WIDTH - (SMALL.width(beats) + _EQUALS_WIDTH if lit else 0)
                self._rows += [(seat, at, beats, room) for at in spans(self._notations[seat], room)]
        self.pages = max(1, (len(self._rows) + _ROWS_PER_PAGE - 1) // _ROWS_PER_PAGE)

    def draw(self, canvas: Canvas, page: int) -> None:
        if self._rows:
            self._draw_rows(canvas, page)
        else:
            self._draw_side_by_side(canvas)

    def _widest(self) -> int:
        return int(max([notation.xs[-1] - 1 for notation in self._notations.values()]))

    def _draw_side_by_side(self, canvas: Canvas) -> None:
        cards, notations, room = self.cards, self._notations, self._room
        places, pair = layout.cells(len(cards), 2, _BODY_HEIGHT), len(cards) <= 2
        height = places[0][3]
        if notations:
            font = BIG_NOTES if pair and 2 * self._widest() <= room else NOTES
        else:
            ranks = {seat: _rank_text(face) for seat, face in cards.items()}
            fits = LARGE.height <= height and max(map(LARGE.width, ranks.values())) <= room
            font = LARGE if fits else MEDIUM

        for seat, (x, y, width, _) in zip(sorted(cards), places):
            ink = 0 if seat in self._lit else 1
            if not ink:
                canvas.box(x, y, width - 1, height)
                canvas.first_row = canvas.first_row or y
            top = y + (height - font.height + 1) // 2
            if pair:
                x, top, align = x + width // 2, top + 4, CENTRE
                layout.badge(canvas, b"%d" % seat, x - (layout.BADGE_WIDTH + 1) // 2, y + 1, ink)
            else:
                layout.badge(canvas, b"%d" % seat, x, y + (height - 9) // 2, ink)
                x, align = x + _BESIDE_BADGE, LEFT
            if notations:
                whole = (0, len(notations[seat].beams))
                draw_notes(canvas, notations[seat], whole, (x, top, room), font, align, ink)
            else:
                canvas.text(ranks[seat], x, top - font.height % 2, font, align, ink)

    def _draw_rows(self, canvas: Canvas, page: int) -> None:
        """A card that needs several rows has its length on the last."""
        lit, rows = self._lit, self._rows[page * _ROWS_PER_PAGE :]
        places = layout.cells(min(len(self._rows), _ROWS_PER_PAGE), 1, _BODY_HEIGHT)
        for (seat, span, beats, room), (_, y, _, height) in zip(rows, places):
            notation = self._notations[seat]
            layout.badge(canvas, b"%d" % seat, 0, y + (height - 9) // 2)
            font, width, larger = SMALL, SMALL.width(beats), MEDIUM.width(beats)
            if width_of(notation, *span) <= room + width - larger:
                font, width, room = MEDIUM, larger, room + width - larger
            top = y + (height - NOTES.height + 1) // 2
            draw_notes(canvas, notation, span, (_BESIDE_BADGE + 1, top, room))
            if lit and span[1] == len(notation.beams):
                left, ink = WIDTH - width - _EQUALS_WIDTH + 2, int(seat not in lit)
                if not ink:
                    canvas.box(left - 1, y, WIDTH - left + 1, height)
                    canvas.first_row = canvas.first_row or y
                canvas.text(b"=", left, y + height // 2 - 4, ink=ink)
                top = y + (height - font.height) // 2
                canvas.text(beats, WIDTH - 1 - width, top, font, LEFT, ink)
        if self.pages > 1 and not lit:  # a scroll bar, as the header has no room to say so
            bar = _BODY_HEIGHT // self.pages
            canvas.box(WIDTH - 1, layout.BODY_TOP + page * bar, 1, bar)


def length_text(rhythm: str) -> str:
    """A part of a beat counts as one, as in "1/2 beat"."""
    ticks = card_value(rhythm)
    return tr_n("{1} beat", "{1} beats", -(-ticks // TICKS_PER_BEAT), beats_text(ticks))


def _rank_text(face: str) -> str:
    return face[:-1] + SUIT_CODES[SUITS.index(face[-1])]
