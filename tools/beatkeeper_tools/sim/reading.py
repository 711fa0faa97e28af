"""Reads the glyphs of a picture back as text."""

import re

from beatkeeper.graphics.canvas import (
    CHECK,
    DOWN,
    ELLIPSIS,
    HUGE,
    LARGE,
    MEDIUM,
    NO_GLYPH,
    PICTURES,
    SMALL,
    STAR,
    SUIT_CODES,
    UP,
)
from beatkeeper.graphics.layout import BODY_TOP
from beatkeeper.graphics.notation import BIG_NOTES, HUGE_NOTES, NOTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Protocol

    from beatkeeper.graphics.canvas import Font

    class _Glyph(Protocol):
        @property
        def character(self) -> str: ...
        @property
        def font(self) -> Font: ...
        @property
        def width(self) -> int: ...

    Marks = Sequence[tuple[int, int, _Glyph, bool]]  # x, y, a glyph, and if it is dark on light
    Run = tuple[Font, bool, int, str]  # glyphs side by side: font, if they are dark, y and text

NOTATION_FONTS = (NOTES, BIG_NOTES, HUGE_NOTES)

CUT_SHORT, MISSING, BAR_LINE = "…", "□", "¦"  # a plain | ends the header

SYMBOLS = dict(zip(SUIT_CODES + UP + DOWN + CHECK + STAR + ELLIPSIS.decode(), "♠♥♦♣▲▼✓★…"))
_BEAMED = dict(zip("ijklmn", "estest"))  # a beamed note reads as any other
IN_BARS = {"u": "2/4", "v": "3/4", "x": "4/4", "y": "6/8", "|": BAR_LINE}
_LETTER_O = (re.compile("[A-Z]0+"), re.compile("0+[A-Za-z]"))  # it shares its shape with zero


def cells() -> "Iterator[tuple[bytes, str, Font, int]]":
    """Every glyph: the bytes of its cell, what it reads as, its font and its width."""
    for font in (SMALL, MEDIUM, LARGE, HUGE, PICTURES) + NOTATION_FONTS:
        readings = {} if font in NOTATION_FONTS else dict(SYMBOLS, O="0")
        for code, place in enumerate(font.places):
            if place:
                font.reader.seek((place - 1) * font.cell_bytes)
                cell = bytes(font.reader.read(font.cell_bytes))
                missing = font is SMALL and place == font.places[NO_GLYPH]
                character = MISSING if missing else readings.get(chr(code), chr(code))
                yield cell, character, font, font.widths[code]


def written(marks: "Marks") -> str:
    """What `read_out` makes of a picture's glyphs."""
    text = read_out(list(_runs([mark for mark in marks if mark[2].font is not PICTURES])))
    for beside_a_letter in _LETTER_O:
        text = beside_a_letter.sub(lambda found: found.group(0).replace("0", "O"), text)
    return text


def read_out(runs: "list[Run]", spell: "Callable[[str], str]" = str) -> str:
    """The header, a bar and the body, with dark-on-light text in brackets, and no pictures.

    `spell` is given each note, in the letters of docs/rhythms.md.
    """
    header: list[str] = []
    body: list[str] = []
    for font, dark, y, text in runs:
        if font in NOTATION_FONTS:
            text = " ".join([IN_BARS.get(note) or spell(note) for note in _notes(text)])
        if font is not PICTURES:
            (header if y < BODY_TOP else body).append("[" + text + "]" if dark else text)
    return " ".join(header) + " | " + " ".join(body)


def _runs(marks: "Marks") -> "Iterator[Run]":
    line, next_x, text = None, 0, ""
    for x, y, glyph, dark in marks:
        font = glyph.font
        near = x in (next_x, next_x + font.widths[ord(" ")] + font.gap) or font in NOTATION_FONTS
        if line != (font, dark, y) or not near:
            if line:
                yield line + (text,)
            text = ""
        elif x > next_x:
            text += " "
        text += glyph.character
        line, next_x = (font, dark, y), x + glyph.width + font.gap
    if line:
        yield line + (text,)


def _notes(glyphs: str) -> list[str]:
    """A rest's glyph is its note's capital. A triplet runs from a "3" or a "^" to a ")".

    On a line that begins inside a triplet, the ")" comes first.
    """
    signs = [glyph for glyph in glyphs if glyph in "3^)"]
    in_triplet = signs[:1] == [")"]
    notes: list[list[str]] = []  # each is its letter and dots, its "r" and "3", and its tie
    for glyph in glyphs:
        if glyph in "3^)":
            in_triplet = glyph != ")"
        elif glyph in IN_BARS:
            notes.append([glyph])
        elif glyph.isalpha():
            rest = "r" if glyph.isupper() else ""
            letter = _BEAMED.get(glyph) or glyph.lower()
            notes.append([letter, rest + "3" if in_triplet else rest, ""])
        elif glyph == ".":
            notes[-1][0] += glyph
        elif glyph == "~":
            notes[-1][2] = glyph
    return ["".join(note) for note in notes]
