"""A rhythm in notation: glyphs in a row, with beams and triplet brackets ruled over them.

Upside down, a half rest is a whole rest. So both glyphs have an arrow beneath, which points up.
"""

from collections import namedtuple

from ..rules.grouping import DOT, DOTS, LETTER, REST, TIED, flags_of, grouped, notes_in
from ..rules.values import TICKS_PER_BEAT
from . import note_glyphs
from .canvas import CENTRE, LEFT, WIDTH, Canvas, Font

NOTES = Font(note_glyphs.NOTES, gap=1)
BIG_NOTES = Font(note_glyphs.BIG_NOTES, gap=2)  # everything in it is twice the size
HUGE_NOTES = Font(note_glyphs.HUGE_NOTES, gap=3)
HEADROOM = 2  # above the glyphs, for a bracket

# Where the font has each glyph. A beamed note adds its number of flags.
_HEADS, _RESTS = b"bwhqest", b"BWHQEST"
_SPACE, _HOOK, _DOT, _THREE, _THREE_ABOVE, _TIE = 0x20, 0x29, 0x2E, 0x33, 0x5E, 0x7E
_BEAMED_RIGHT, _BEAMED_LEFT = 0x68, 0x6B
_HALF = 2  # the longest note that has a stem
_SPACING, _STEM_X, _BEAM_PITCH = 2, 4, 3

# `glyphs` has a space after each note. `starts` is where each note is in it, and `xs` where it is
# drawn without the spaces. Both have the end too.
Notation = namedtuple("Notation", ("glyphs", "starts", "xs", "beams", "triplets"))


_latest: dict[str, Notation] = {}


def engraved(faces: dict[int, str]) -> dict[int, Notation]:
    """The latest are kept, as a verdict shows the cards that the picture before it did."""
    for face in [face for face in _latest if face not in faces.values()]:
        del _latest[face]
    for face in faces.values():
        if face not in _latest:
            _latest[face] = engrave(face)
    return {seat: _latest[face] for seat, face in faces.items()}


def fits(rhythm: str, room: int) -> bool:
    """On one line."""
    return len(spans(engrave(rhythm), room)) == 1


def width_of(notation: Notation, first: int, end: int) -> int:
    """Of those notes at their closest, in the small font."""
    width: int = notation.xs[end] - notation.xs[first] - 1
    return width


def largest_notes(notations: list[Notation], room: int, height: int) -> Font:
    """In which each of those fits on one line, or else the smallest."""
    widest = max([notation.xs[-1] - 1 for notation in notations])
    for font in (HUGE_NOTES, BIG_NOTES):
        if widest * font.gap <= room and font.height + HEADROOM <= height:
            return font
    return NOTES


def spans(notation: Notation, room: int) -> list[tuple[int, int]]:
    """As many notes to a line as fit."""
    xs, lines, first = notation.xs, [], 0
    for note in range(1, len(xs) - 1):
        if xs[note + 1] - xs[first] - 1 > room:
            lines.append((first, note))
            first = note
    lines.append((first, len(xs) - 1))
    return lines


def draw_notes(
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
    starts, xs = notation.starts, notation.xs
    width, spread = width_of(notation, first, end), _SPACING * (end - first - 1)
    spacing = _SPACING if (width + spread) * scale <= room else 0
    glyphs = notation.glyphs[starts[first] : starts[end]]
    x -= (width + spread * spacing // _SPACING) * scale * align // 2
    canvas.text(glyphs if spacing else glyphs.replace(b" ", b""), x, y, font, LEFT, ink)
    x -= (xs[first] + spacing * first) * scale
    draw_beams(canvas, notation, span, (x, y, spacing), xs, scale, ink)


def draw_beams(
    canvas: Canvas,
    notation: Notation,
    span: tuple[int, int],
    place: tuple[int, int, int],
    lefts: list[int],
    scale: int,
    ink: int,
) -> None:
    """And triplets' brackets. `place` is x, y and a space to add to `lefts` after each note."""
    (first, end), (x, y, spacing), (_, _, xs, beams, triplets) = span, place, notation
    for note in range(first, end - 1):
        if beams[note]:
            left = x + (lefts[note] + spacing * note + _STEM_X + 1) * scale
            length = (lefts[note + 1] - lefts[note] + spacing) * scale
            for beam in range(beams[note]):
                canvas.box(left, y + beam * _BEAM_PITCH * scale, length, 2 * scale, ink)
    for start, last in triplets.items():
        if start < end and last >= first:
            start, last = max(start, first), min(last, end - 1)
            left = x + (lefts[start] + spacing * start + _STEM_X) * scale
            right = x + (lefts[last] + xs[last + 1] - xs[last] + spacing * last - 1) * scale
            arm = (right - left + 2) // 3  # open in the middle, or it would pass for a beam
            canvas.box(left, y - HEADROOM, arm, 1, ink)
            canvas.box(right - arm, y - HEADROOM, arm, 1, ink)
            canvas.box(right - scale, y - 1, scale, 1, ink)


def centred(canvas: Canvas, rhythm: str, top: int, height: int) -> None:
    """On two lines, if one is too short."""
    notation = engraved({0: rhythm})[0]
    lines = spans(notation, WIDTH - 4)
    font = largest_notes([notation], WIDTH - 2, height)
    pitch = font.height + HEADROOM
    top += max(0, height - pitch * len(lines)) // 2 + HEADROOM
    for line, span in enumerate(lines):
        place = (WIDTH // 2, top + line * pitch, WIDTH - 4)
        draw_notes(canvas, notation, span, place, font, CENTRE)


def engrave(face: str, beat_ticks: int = TICKS_PER_BEAT) -> Notation:
    notes = notes_in(face)
    beams, triplets = grouped(notes, beat_ticks)
    glyphs, starts, xs = bytearray(), bytearray(1), [0]
    last, widths = -1, NOTES.widths
    for place in range(len(notes)):
        note = notes[place]
        if place in triplets:  # above a head with a stem, the 3 takes no room
            last = triplets[place]
            glyphs.append(_THREE if note & REST or note & LETTER < _HALF else _THREE_ABOVE)
        glyphs.append(_head(note, beams[place - 1], beams[place]))
        for _ in range((note & DOTS) // DOT):
            glyphs.append(_DOT)
        if place == last:
            glyphs.append(_HOOK)
        if note & TIED:
            glyphs.append(_TIE)
        x = xs[-1]
        for index in range(starts[-1], len(glyphs)):
            x += widths[glyphs[index]] + 1
        xs.append(x)
        glyphs.append(_SPACE)
        starts.append(len(glyphs))
    return Notation(bytes(glyphs), starts, xs, beams, triplets)


def _head(note: int, beams_before: int, beams_after: int) -> int:
    """A beamed note has a stub of each of its beams, on the side where they lead."""
    if beams_before or beams_after:
        flags = flags_of(note)
        return flags + (_BEAMED_RIGHT if beams_after == flags or not beams_before else _BEAMED_LEFT)
    return (_RESTS if note & REST else _HEADS)[note & LETTER]
