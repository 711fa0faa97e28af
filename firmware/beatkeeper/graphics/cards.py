"""Cards on the screen: rhythms in notation, playing cards as rank and suit."""

from ..rules.values import SUITS, TICKS_PER_BEAT, beats_bytes, beats_text, card_value, is_rhythm
from ..words import tr_n
from . import layout
from .canvas import CENTRE, HEIGHT, LARGE, LEFT, MEDIUM, RIGHT, SMALL, SUIT_CODES, WIDTH, Canvas
from .notation import BIG_NOTES, NOTES, draw_notes, engraved, spans, width_of

_BODY_HEIGHT = HEIGHT - layout.BODY_TOP
_BESIDE_BADGE = layout.BADGE_WIDTH + 2
_ROW_WIDTH = WIDTH - _BESIDE_BADGE - 3
_ROWS_PER_PAGE = 3
_EQUALS_WIDTH = 11


def face_up(canvas: Canvas, cards: dict[int, str], lit: list[int], page: int = 0) -> int:
    """Fill the body with each seat's card, all at the largest size that suits every one.

    Rhythms too long to lie side by side get rows. Returns how many pages the cards take.
    """
    seats, pair = sorted(cards), len(cards) <= 2
    places = layout.cells(len(cards), 2, _BODY_HEIGHT)
    room, height = places[0][2] - (3 if pair else _BESIDE_BADGE + 1), places[0][3]
    notations = engraved(canvas, cards) if is_rhythm(cards[seats[0]]) else {}
    if notations:
        widest = max([notation.xs[-1] - 1 for notation in notations.values()])
        if widest > room:
            return _rows(canvas, cards, seats, [], page)
        font = BIG_NOTES if pair and 2 * widest <= room else NOTES
    else:
        ranks = {seat: _rank_text(face) for seat, face in cards.items()}
        fits = LARGE.height <= height and max(map(LARGE.width, ranks.values())) <= room
        font = LARGE if fits else MEDIUM
    for seat, (x, y, width, _) in zip(seats, places):
        ink = 0 if seat in lit else 1
        if not ink:
            canvas.box(x, y, width - 1, height)
            canvas.first_row = canvas.first_row or y
        top = y + (height - font.height + 1) // 2
        if pair:
            layout.badge(canvas, b"%d" % seat, x + (width - layout.BADGE_WIDTH) // 2, y + 1, ink)
            x, top, align = x + width // 2, top + 4, CENTRE
        else:
            layout.badge(canvas, b"%d" % seat, x, y + (height - 9) // 2, ink)
            x, align = x + _BESIDE_BADGE, LEFT
        if notations:
            whole = (0, len(notations[seat].beams))
            draw_notes(canvas, notations[seat], whole, (x, top, room), font, align, ink)
        else:
            canvas.text(ranks[seat], x, top - font.height % 2, font, align, ink)
    return 1


def totals(
    canvas: Canvas,
    cards: dict[int, str],
    lit: list[int],
    page: int,
    disputed: list[int] | None = None,
) -> int:
    """Fill the body with rhythms and their lengths in beats. Returns how many pages they take.

    The `lit` and the `disputed` come first.
    """
    if not is_rhythm(cards[lit[0]]):
        return face_up(canvas, cards, lit)
    seats = sorted(cards)
    if len(seats) > _ROWS_PER_PAGE:
        seats.sort(key=lambda seat: (seat not in lit, seat not in (disputed or lit), seat))
    return _rows(canvas, cards, seats, lit, page)


def length_text(rhythm: str) -> str:
    """A part of a beat counts as one, as in "1/2 beat"."""
    ticks = card_value(rhythm)
    return tr_n("{1} beat", "{1} beats", -(-ticks // TICKS_PER_BEAT), beats_text(ticks))


def _rows(
    canvas: Canvas, cards: dict[int, str], seats: list[int], lit: list[int], page: int
) -> int:
    """With totals if any is `lit`. A card that needs several rows has its total on the last."""
    notations, rows = engraved(canvas, cards), []
    for seat in seats:
        beats = beats_bytes(card_value(cards[seat])) if lit else b""
        room = _ROW_WIDTH - (SMALL.width(beats) + _EQUALS_WIDTH if lit else 0)
        rows += [(seat, span, beats, room) for span in spans(notations[seat], room)]
    pages = (len(rows) + _ROWS_PER_PAGE - 1) // _ROWS_PER_PAGE
    places = layout.cells(min(len(rows), _ROWS_PER_PAGE), 1, _BODY_HEIGHT)
    for (seat, span, beats, room), (_, y, _, height) in zip(
        rows[page % pages * _ROWS_PER_PAGE :], places
    ):
        notation = notations[seat]
        layout.badge(canvas, b"%d" % seat, 0, y + (height - 9) // 2)
        spare = room - width_of(notation, *span) - MEDIUM.width(beats) + SMALL.width(beats)
        if spare >= 0:
            room -= MEDIUM.width(beats) - SMALL.width(beats)
        top = y + (height - NOTES.height + 1) // 2
        draw_notes(canvas, notation, span, (_BESIDE_BADGE + 1, top, room))
        if lit and span[1] == len(notation.beams):
            font, ink = MEDIUM if spare >= 0 else SMALL, int(seat not in lit)
            left = WIDTH - font.width(beats) - _EQUALS_WIDTH + 2
            if not ink:
                canvas.box(left - 1, y, WIDTH - left + 1, height)
                canvas.first_row = canvas.first_row or y
            canvas.text(b"=", left, y + height // 2 - 4, ink=ink)
            canvas.text(beats, WIDTH - 1, y + (height - font.height) // 2, font, RIGHT, ink)
    if pages > 1 and not lit:  # a scroll bar, as the header has no room to say so
        bar = _BODY_HEIGHT // pages
        canvas.box(WIDTH - 1, layout.BODY_TOP + page % pages * bar, 1, bar)
    return pages


def _rank_text(face: str) -> str:
    return face[:-1] + SUIT_CODES[SUITS.index(face[-1])]
