"""Cards on the screen: rhythms in notation, playing cards as rank and suit."""

from ..rules.values import SUITS, _beats, card_value, is_rhythm
from . import layout, note_glyphs
from .canvas import (
    CENTRE,
    HEIGHT,
    LARGE,
    LEFT,
    MEDIUM,
    SMALL,
    SUIT_CODES,
    WIDTH,
    Canvas,
    Font,
)

NOTES = Font(note_glyphs.NOTES, gap=1)
BIG_NOTES = Font(note_glyphs.BIG_NOTES, gap=2)

_BODY_HEIGHT = HEIGHT - layout.BODY_TOP
_BESIDE_BADGE = layout.BADGE_WIDTH + 2
_NOTES_WIDTH, _TOTAL_WIDTH = 58, 49  # side by side in a row
_SPACE, _THREE, _REST, _TO_CAPITAL = 0x20, 0x33, 0x72, 0x20
_STEMMED = tuple(b"hqest")


def face_up(canvas: Canvas, cards: dict[int, str], lit: list[int]) -> None:
    """Fill the body with each seat's card, all at the largest size that suits every one."""
    seats, pair = sorted(cards), len(cards) <= 2
    places = layout.cells(len(cards), 2, _BODY_HEIGHT)
    room, height = places[0][2] - (3 if pair else _BESIDE_BADGE + 1), places[0][3]
    font = _font_for(list(cards.values()), room, height)
    for seat, (x, y, width, _) in zip(seats, places):
        ink = _open_cell(canvas, seat in lit, x, y, width, height)
        top = y + (height - font.height) // 2
        if pair:
            layout.badge(canvas, b"%d" % seat, x + (width - layout.BADGE_WIDTH) // 2, y + 1, ink)
            _card(canvas, cards[seat], x + width // 2, top + 4, room, font, CENTRE, ink)
        else:
            layout.badge(canvas, b"%d" % seat, x, y + (height - 9) // 2, ink)
            _card(canvas, cards[seat], x + _BESIDE_BADGE, top, room, font, LEFT, ink)


def totals(canvas: Canvas, cards: dict[int, str], lit: list[int]) -> None:
    """Fill the body with each rhythm's length in beats, beside its notes where there is room."""
    if not is_rhythm(cards[lit[0]]):
        face_up(canvas, cards, lit)
        return
    roomy = len(cards) <= 3
    places = layout.cells(len(cards), 1 if roomy else 2, _BODY_HEIGHT)
    for seat, (x, y, width, height) in zip(sorted(cards), places):
        ink = _open_cell(canvas, seat in lit, x, y, width, height)
        layout.badge(canvas, b"%d" % seat, x, y + (height - 9) // 2, ink)
        beats, middle = _beats(card_value(cards[seat])), y + height // 2
        font = MEDIUM if MEDIUM.width(beats) <= _TOTAL_WIDTH else SMALL
        x += _BESIDE_BADGE + 1
        if roomy:
            _card(
                canvas, cards[seat], x, middle - NOTES.height // 2, _NOTES_WIDTH, NOTES, LEFT, ink
            )
            x = canvas.text("=", x + _NOTES_WIDTH + 2, middle - 4, ink=ink) + 2
        canvas.text(beats, x, middle - font.height // 2, font, LEFT, ink)


def centred(canvas: Canvas, rhythm: str, top: int, height: int) -> None:
    font = _font_for([rhythm], WIDTH, height)
    _card(canvas, rhythm, layout.MIDDLE, top + (height - font.height) // 2, WIDTH, font, CENTRE, 1)


def _card(
    canvas: Canvas, face: str, x: int, y: int, room: int, font: Font, align: int, ink: int
) -> None:
    text = _glyphs(face)
    if font.width(text) > room:
        text = text.replace(b" ", b"")
        if font.width(text) > room:  # a crowd of dotted notes: its total is still the truth
            text, y, font = _beats(card_value(face)), y + font.height // 2 - 4, SMALL
    canvas.text(text, x, y, font, align, ink)


def _open_cell(canvas: Canvas, lit: bool, x: int, y: int, width: int, height: int) -> int:
    if lit:
        canvas.box(x, y, width - 1, height)
        canvas.first_row = canvas.first_row or y
    return 0 if lit else 1


def _font_for(faces: list[str], room: int, height: int) -> Font:
    large, small = (BIG_NOTES, NOTES) if is_rhythm(faces[0]) else (LARGE, MEDIUM)
    if large.height > height:
        return small
    fits = all(large.width(_glyphs(face).replace(b" ", b"")) <= room for face in faces)
    return large if fits else small


def _glyphs(face: str) -> bytes:
    """The font keeps each rest under its note's capital, and "^" is a 3 above the next head."""
    if not is_rhythm(face):
        return (face[:-1] + SUIT_CODES[SUITS.index(face[-1])]).encode()
    glyphs, head = bytearray(), 0
    for code in face.encode():
        if code == _REST:
            glyphs[head] -= _TO_CAPITAL
        elif code == _THREE:
            glyphs[head:head] = b"^" if glyphs[head] in _STEMMED else b"3"
        else:
            glyphs.append(code)
            if code == _SPACE:
                head = len(glyphs)
    return bytes(glyphs)
