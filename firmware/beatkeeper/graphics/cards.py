"""Cards on the screen: rhythms in notation, playing cards as rank and suit."""

from ..rules.values import SUITS, TICKS_PER_BEAT, beats_bytes, beats_text, card_value, is_rhythm
from ..words import tr_n
from . import layout
from .canvas import CENTRE, HEIGHT, LARGE, LEFT, MEDIUM, SMALL, SUIT_CODES, WIDTH, Canvas, Font
from .layout import BODY_TOP, COLUMN_OF, MIDDLE
from .notation import HEADROOM, NOTES, draw_notes, engraved, largest_notes, spans, width_of

_BODY_HEIGHT = HEIGHT - BODY_TOP
_BESIDE_BADGE = layout.BADGE_WIDTH + 2
_ROW_WIDTH, _HALF_WIDTH = WIDTH - _BESIDE_BADGE - 3, MIDDLE - _BESIDE_BADGE - 1
_ROWS_PER_PAGE = 3
_EQUALS_WIDTH = 11
_UNDER_BADGE = 7  # the notes' headroom reaches up beside it


class Spread:
    """Each seat's card, where that seat lies, all at the largest size that suits every one.

    Rhythms that are too long for that get rows, which may take several pages. So do those of a
    verdict on more than two. A verdict has some `lit`, adds lengths and puts the `disputed` first.
    """

    def __init__(
        self, cards: dict[int, str], lit: list[int] | None = None, disputed: list[int] | None = None
    ) -> None:
        self.cards, self._lit, seats = cards, lit or [], sorted(cards)
        self._notations = engraved(cards) if is_rhythm(cards[seats[0]]) else {}
        self._lengths = {
            seat: beats_bytes(card_value(cards[seat])) for seat in self._notations if lit
        }
        self._rows: list[tuple[int, tuple[int, int], int]] = []
        self._abreast = self._font_abreast()
        if lit and len(seats) > _ROWS_PER_PAGE:
            seats.sort(key=lambda seat: (seat not in lit, seat not in (disputed or lit), seat))
        if self._notations and not self._abreast and (lit or self._widest() > _HALF_WIDTH):
            for seat in seats:
                room = _ROW_WIDTH - (SMALL.width(self._lengths[seat]) + _EQUALS_WIDTH if lit else 0)
                self._rows += [(seat, span, room) for span in spans(self._notations[seat], room)]
        self.pages = max(1, (len(self._rows) + _ROWS_PER_PAGE - 1) // _ROWS_PER_PAGE)

    def draw(self, canvas: Canvas, page: int) -> None:
        if self._rows:
            self._draw_rows(canvas, page)
        elif self._abreast:
            self._draw_abreast(canvas, self._abreast)
        else:
            self._draw_on_two_sides(canvas)

    def _widest(self) -> int:
        return int(max([notation.xs[-1] - 1 for notation in self._notations.values()]))

    def _font_abreast(self) -> Font | None:
        """For cards that can lie in one row, as two can, and more if that makes them larger."""
        count, notations = len(self.cards), list(self._notations.values())
        if not notations:
            return LARGE if count <= 2 else None
        if count > 2 and (self._lit or len({COLUMN_OF[seat] for seat in self.cards}) < count):
            return None
        room, lengths = WIDTH // count - 3, self._lengths.values()
        height = _BODY_HEIGHT - (MEDIUM.height if lengths else _UNDER_BADGE)
        font = largest_notes(notations, room, height)
        if font is NOTES and (count > 2 or lengths or self._widest() > room):
            return None
        roomy = all(
            MEDIUM.width(beats) + _EQUALS_WIDTH + _BESIDE_BADGE <= room for beats in lengths
        )
        return font if roomy else None

    def _draw_abreast(self, canvas: Canvas, font: Font) -> None:
        width = WIDTH // len(self.cards)
        places = sorted([(COLUMN_OF[seat], seat) for seat in self.cards])
        for seat in sorted(self.cards):
            x = places.index((COLUMN_OF[seat], seat)) * width
            ink = self._light(canvas, seat, x, BODY_TOP, width, _BODY_HEIGHT)
            above = MEDIUM.height if self._lengths else _UNDER_BADGE
            top = BODY_TOP + above + (_BODY_HEIGHT - above - font.height + HEADROOM) // 2
            beats = self._lengths.get(seat)
            label = layout.BADGE_WIDTH + (MEDIUM.width(beats) + _EQUALS_WIDTH if beats else 0)
            left = x + (width - label) // 2
            layout.badge(canvas, b"%d" % seat, left, BODY_TOP + (3 if beats else 0), ink)
            self._draw_card(canvas, seat, (x + width // 2, top, width - 3), font, CENTRE, ink)
            if beats:
                self._draw_length(canvas, seat, MEDIUM, left + label + 1, BODY_TOP, MEDIUM.height)

    def _draw_on_two_sides(self, canvas: Canvas) -> None:
        for seat, (x, y, height) in sorted(layout.places(list(self.cards), _BODY_HEIGHT).items()):
            font = NOTES if self._notations else LARGE if LARGE.height < height else MEDIUM
            ink = self._light(canvas, seat, x, y, MIDDLE, height)
            layout.badge(canvas, b"%d" % seat, x, y + (height - 9) // 2, ink)
            top = y + (height - font.height + 1) // 2
            self._draw_card(canvas, seat, (x + _BESIDE_BADGE, top, _HALF_WIDTH), font, LEFT, ink)

    def _light(self, canvas: Canvas, seat: int, x: int, y: int, width: int, height: int) -> int:
        """Of a rhythm, only the length is lit. Returns the ink to draw the card in."""
        if seat not in self._lit or self._lengths:
            return 1
        canvas.box(x, y, width, height)
        canvas.first_row = canvas.first_row or y
        return 0

    def _draw_card(
        self,
        canvas: Canvas,
        seat: int,
        place: tuple[int, int, int],
        font: Font,
        align: int,
        ink: int,
    ) -> None:
        if self._notations:
            notation = self._notations[seat]
            draw_notes(canvas, notation, (0, len(notation.beams)), place, font, align, ink)
        else:
            canvas.text(_rank_text(self.cards[seat]), place[0], place[1], font, align, ink)

    def _draw_rows(self, canvas: Canvas, page: int) -> None:
        """A card that needs several rows has its length on the last."""
        first, y = page * _ROWS_PER_PAGE, BODY_TOP
        height = _BODY_HEIGHT // min(len(self._rows), _ROWS_PER_PAGE)
        for seat, span, room in self._rows[first : first + _ROWS_PER_PAGE]:
            notation, beats, font = self._notations[seat], self._lengths.get(seat, b""), SMALL
            layout.badge(canvas, b"%d" % seat, 0, y + (height - 9) // 2)
            less_room = room + SMALL.width(beats) - MEDIUM.width(beats)
            if width_of(notation, *span) <= less_room:
                font, room = MEDIUM, less_room
            top = y + (height - NOTES.height + 1) // 2
            draw_notes(canvas, notation, span, (_BESIDE_BADGE + 1, top, room))
            if beats and span[1] == len(notation.beams):
                self._draw_length(canvas, seat, font, WIDTH, y, height)
            y += height
        if self.pages > 1 and not self._lit:  # a scroll bar, as the header has no room to say so
            bar = _BODY_HEIGHT // self.pages
            canvas.box(WIDTH - 1, BODY_TOP + page * bar, 1, bar)

    def _draw_length(
        self, canvas: Canvas, seat: int, font: Font, right: int, y: int, height: int
    ) -> None:
        beats, ink = self._lengths[seat], int(seat not in self._lit)
        x = right - 1 - font.width(beats)
        left = x - _EQUALS_WIDTH + 3
        if not ink:
            canvas.box(left - 1, y, right - left + 1, height)
            canvas.first_row = canvas.first_row or y
        canvas.text(b"=", left, y + height // 2 - 4, ink=ink)
        canvas.text(beats, x, y + (height - font.height + 1) // 2, font, LEFT, ink)


def length_text(rhythm: str) -> str:
    """A part of a beat counts as one, as in "1/2 beat"."""
    ticks = card_value(rhythm)
    return tr_n("{1} beat", "{1} beats", -(-ticks // TICKS_PER_BEAT), beats_text(ticks))


def _rank_text(face: str) -> str:
    return face[:-1] + SUIT_CODES[SUITS.index(face[-1])]
