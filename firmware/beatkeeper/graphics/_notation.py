"""A rhythm in notation: glyphs in a row, with beams and triplet brackets ruled over them."""

from collections import namedtuple

from ..rules._grouping import flags_of, grouped
from . import note_glyphs
from .canvas import LEFT, Canvas, Font

NOTES = Font(note_glyphs.NOTES, gap=1)
BIG_NOTES = Font(note_glyphs.BIG_NOTES, gap=2)  # everything in it is twice the size
HEADROOM = 2  # above the glyphs, for a bracket

# The font has each rest under its note's capital, and a beamed note under its number of flags.
_TO_CAPITAL, _BEAMED_RIGHT, _BEAMED_LEFT = 0x20, 0x68, 0x6B
_STEMMED = b"hqest"
_SPACING, _STEM_X, _BEAM_PITCH = 2, 4, 3

# `glyphs` has spaces between the notes. `xs` is where each starts without them, and the end.
Notation = namedtuple("Notation", ("glyphs", "xs", "beams", "triplets"))


def engraved(canvas: Canvas, faces: dict[int, str]) -> dict[int, Notation]:
    """The canvas keeps them, as a verdict shows the cards that the picture before it did."""
    kept = canvas._kept = {face: canvas._kept.get(face) for face in faces.values()}
    for face in faces.values():
        kept[face] = kept[face] or _engrave(canvas, face)
    return {seat: kept[face] for seat, face in faces.items()}


def width_of(notation: Notation, first: int, end: int) -> int:
    """Of those notes at their closest, in the small font."""
    width: int = notation.xs[end] - notation.xs[first] - 1
    return width


def spans(notation: Notation, room: int) -> list[tuple[int, int]]:
    """As many notes to a line as fit."""
    lines, first, count = [], 0, len(notation.beams)
    while first < count:
        end = count
        while end > first + 1 and width_of(notation, first, end) > room:
            end -= 1
        lines.append((first, end))
        first = end
    return lines


def draw(
    canvas: Canvas,
    notation: Notation,
    span: tuple[int, int],
    place: tuple[int, int, int],
    font: Font = NOTES,
    align: int = LEFT,
    ink: int = 1,
) -> None:
    """The notes from `span[0]` up to `span[1]`, at `place`: x, y and the room."""
    (first, end), (x, y, room), scale = span, place, font.gap
    glyphs, xs, beams, triplets = notation
    width, spread = width_of(notation, first, end), _SPACING * (end - first - 1)
    spacing = _SPACING if (width + spread) * scale <= room else 0
    if not spacing or end - first < len(beams):
        glyphs = (b" " if spacing else b"").join(glyphs.split(b" ")[first:end])
    x -= (width + spread * spacing // _SPACING) * scale * align // 2
    canvas.text(glyphs, x, y, font, LEFT, ink)
    x -= (xs[first] + spacing * first) * scale
    for note in range(first, end - 1):
        if beams[note]:
            canvas.make_room()
            left = x + (xs[note] + spacing * note + _STEM_X + 1) * scale
            length = (xs[note + 1] - xs[note] + spacing) * scale
            for beam in range(beams[note]):
                canvas.box(left, y + beam * _BEAM_PITCH * scale, length, 2 * scale, ink)
    for start, last in triplets:
        if start < end and last >= first:
            canvas.make_room()
            start, last = max(start, first), min(last, end - 1)
            left = x + (xs[start] + spacing * start + _STEM_X) * scale
            right = x + (xs[last + 1] + spacing * last - 1) * scale
            canvas.box(left, y - HEADROOM, right - left, 1, ink)
            canvas.box(right - scale, y - 1, scale, 1, ink)


def _engrave(canvas: Canvas, face: str) -> Notation:
    canvas.make_room()
    notes = face.encode().split(b" ")
    beams, triplets = grouped(notes, canvas.make_room)
    firsts, lasts = [group[0] for group in triplets], [group[1] for group in triplets]
    pieces, xs = [], [0]
    for place, note in enumerate(notes):
        canvas.make_room()
        piece = _head(note, beams[place - 1], beams[place])
        if len(note) > 1:
            piece += b"." * note.count(b".")
            if place in firsts:  # "^" is a 3 that takes no room, above the head
                upright = b"r" not in note and note.lstrip(b"[")[:1] in _STEMMED
                piece = (b"^" if upright else b"3") + piece
            if place in lasts:
                piece += b")"
            if b"~" in note:
                piece += b"~"
        pieces.append(piece)
        xs.append(xs[-1] + NOTES.width(piece) + NOTES.gap)
    return Notation(b" ".join(pieces), xs, beams, triplets)


def _head(note: bytes, beams_before: int, beams_after: int) -> bytes:
    """A beamed note has a stub of each of its beams, on the side where they lead."""
    if beams_before or beams_after:
        flags = flags_of(note)
        rightwards = beams_after == flags or not beams_before
        return bytes([(_BEAMED_RIGHT if rightwards else _BEAMED_LEFT) + flags])
    return bytes([note.lstrip(b"[")[0] - (_TO_CAPITAL if b"r" in note else 0)])
