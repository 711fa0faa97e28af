"""Cards on the screen: rhythms in notation, playing cards as rank and suit."""

from ..rules.values import SUITS, beats_text, card_value, is_rhythm
from . import layout
from .canvas import BIG_NOTES, CENTRE, HEIGHT, LARGE, MEDIUM, NOTES, RIGHT, SMALL, Canvas, Font

_BODY_HEIGHT = HEIGHT - layout.BODY_TOP
_BESIDE_BADGE = layout.BADGE_WIDTH + 2


def face_up(canvas: Canvas, cards: dict[int, str], lit: list[int]) -> None:
    """Fill the body with each seat's card, all at the largest size that suits every one."""
    pair = len(cards) <= 2
    places = layout.cells(len(cards), 2, _BODY_HEIGHT)
    width, height = places[0][2] - (3 if pair else _BESIDE_BADGE + 1), places[0][3]
    font = _font_for(canvas, list(cards.values()), width, height)
    for seat, (x, y, cell_width, _) in zip(sorted(cards), places):
        ink = _open_cell(canvas, seat in lit, x, y, cell_width, height)
        if pair:
            layout.badge(canvas, str(seat), x + (cell_width - layout.BADGE_WIDTH) // 2, y + 1, ink)
            x += max(0, cell_width - _width(canvas, cards[seat], font, 2)) // 2
            y += 4
        else:
            layout.badge(canvas, str(seat), x, y + (height - 9) // 2, ink)
            x += _BESIDE_BADGE
        card(canvas, cards[seat], x, y + (height - font.height) // 2, width, font, ink)


def totals(canvas: Canvas, cards: dict[int, str], lit: list[int]) -> None:
    """Fill the body with each rhythm's length in beats, beside its notes where there is room."""
    if not is_rhythm(cards[lit[0]]):
        face_up(canvas, cards, lit)
        return
    roomy = len(cards) <= 3
    places = layout.cells(len(cards), 1 if roomy else 2, _BODY_HEIGHT)
    for seat, (x, y, width, height) in zip(sorted(cards), places):
        ink = _open_cell(canvas, seat in lit, x, y, width, height)
        layout.badge(canvas, str(seat), x, y + (height - 9) // 2, ink)
        beats, middle = beats_text(card_value(cards[seat])), y + height // 2
        font = layout.largest_font(canvas, [beats], 50, MEDIUM.height)
        canvas.text(beats, x + width - 3, middle - font.height // 2, font, RIGHT, ink)
        if roomy:
            room = width - _BESIDE_BADGE - canvas.width(beats, font) - 14
            card(canvas, cards[seat], x + _BESIDE_BADGE + 1, middle - 7, room, NOTES, ink)
            canvas.text("=", x + _BESIDE_BADGE + room + 4, middle - 4, ink=ink)


def centred(canvas: Canvas, rhythm: str, top: int, height: int) -> None:
    room = 2 * layout.MIDDLE
    font = _font_for(canvas, [rhythm], room, height)
    x = max(0, layout.MIDDLE - _width(canvas, rhythm, font, 2) // 2)
    card(canvas, rhythm, x, top + (height - font.height) // 2, room, font, 1)


def card(canvas: Canvas, face: str, x: int, y: int, room: int, font: Font, ink: int) -> None:
    if not is_rhythm(face):
        canvas.text(_rank_and_suit(face), x, y, font, ink=ink)
        return
    for spacing in (2, 1, 0):
        if _width(canvas, face, font, spacing) <= room:
            for note in face.split():
                x = _note(canvas, note, x, y, font, ink) + spacing * font.gap
            return
    # Only a crowd of dotted long notes is this wide. Its total is still the truth.
    beats = beats_text(card_value(face))
    canvas.text(beats, x + room // 2, y + (font.height - SMALL.height) // 2, SMALL, CENTRE, ink)


def _open_cell(canvas: Canvas, lit: bool, x: int, y: int, width: int, height: int) -> int:
    if lit:
        canvas.box(x, y, width - 1, height)
    return 0 if lit else 1


def _font_for(canvas: Canvas, faces: list[str], width: int, height: int) -> Font:
    large, small = (BIG_NOTES, NOTES) if is_rhythm(faces[0]) else (LARGE, MEDIUM)
    if large.height <= height and all(_width(canvas, face, large, 0) <= width for face in faces):
        return large
    return small


def _width(canvas: Canvas, face: str, font: Font, spacing: int) -> int:
    if not is_rhythm(face):
        return canvas.width(_rank_and_suit(face), font)
    notes = face.split()
    glyphs = "".join(_glyphs(note) for note in notes)
    return canvas.width(glyphs, font) + (len(notes) - 1) * spacing * font.gap


def _has_stem(note: str) -> bool:
    return note[0] not in "bw" and "r" not in note


def _glyphs(note: str) -> str:
    """What takes up width. The font keeps each rest under its note's capital."""
    triplet = "3" if "3" in note and not _has_stem(note) else ""
    return triplet + (note[0].upper() if "r" in note else note[0]) + "." * note.count(".")


def _note(canvas: Canvas, note: str, x: int, y: int, font: Font, ink: int) -> int:
    if "3" in note and _has_stem(note):
        canvas.text("3", x, y, font, ink=ink)  # above the head, beside the stem
    return canvas.text(_glyphs(note), x, y, font, ink=ink)


def _rank_and_suit(face: str) -> str:
    return face[:-1] + "♠♥♦♣"[SUITS.index(face[-1])]
