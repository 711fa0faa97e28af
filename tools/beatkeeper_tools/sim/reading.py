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
    SUIT_CODES,
    UP,
)
from beatkeeper.graphics.cards import BIG_NOTES, NOTES
from beatkeeper.graphics.layout import BODY_TOP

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
    Spelling = Callable[[Marks], Iterator[str]]

NOTATION_FONTS = (NOTES, BIG_NOTES)

CUT_SHORT, MISSING = "…", "□"

_SYMBOLS = dict(zip(SUIT_CODES + UP + DOWN + CHECK + "O", "♠♥♦♣▲▼✓0"))
_SYMBOLS[ELLIPSIS.decode()] = CUT_SHORT
_NOTATION = dict(zip("ijklmn", "estest"))  # a beamed note reads as any other
_LETTER_O = (re.compile("[A-Z]0+"), re.compile("0+[A-Za-z]"))  # it shares its shape with zero


def cells() -> "Iterator[tuple[bytes, str, Font, int]]":
    """Every glyph: the bytes of its cell, what it reads as, its font and its width."""
    for font in (SMALL, MEDIUM, LARGE, HUGE, PICTURES) + NOTATION_FONTS:
        readings = _NOTATION if font in NOTATION_FONTS else _SYMBOLS
        all_cells, size = font.cells, font.cell_bytes
        for code, place in enumerate(font.places):
            if place:
                cell = all_cells[(place - 1) * size : place * size]
                missing = font is SMALL and place == font.places[NO_GLYPH]
                character = MISSING if missing else readings.get(chr(code), chr(code))
                yield cell, character, font, font.widths[code]


def spelt(marks: "Marks") -> "Iterator[str]":
    """Each note under a triplet's bracket reads with a "^" before it or, with no stem, a "3"."""
    in_triplet = False
    for _, _, glyph, _ in marks:
        character = glyph.character
        if glyph.font not in NOTATION_FONTS:
            yield character
        elif character in "^3)":
            in_triplet = character != ")"
            yield ""
        elif in_triplet and character.isalpha():
            yield ("^" if character in "hqest" else "3") + character
        else:
            yield character


def written(marks: "Marks", spell: "Spelling" = spelt) -> str:
    """The header, a bar and the body, with dark-on-light text in brackets, and no pictures."""
    marks = [mark for mark in marks if mark[2].font is not PICTURES]
    header = _phrases([mark for mark in marks if mark[1] < BODY_TOP], spell)
    return header + " | " + _phrases([mark for mark in marks if mark[1] >= BODY_TOP], spell)


def _phrases(marks: "Marks", spell: "Spelling") -> str:
    phrases: list[list[str]] = []  # each is [opening bracket, text, closing bracket]
    line, next_x = None, 0
    for (x, y, glyph, dark), character in zip(marks, spell(marks)):
        font = glyph.font
        if line == (y, font, dark) and x in (next_x, next_x + font.widths[ord(" ")] + font.gap):
            phrases[-1][1] += " " + character if x > next_x else character
        else:
            phrases.append(["[", character, "]"] if dark else ["", character, ""])
        line, next_x = (y, font, dark), x + glyph.width + font.gap
    text = " ".join(["".join(phrase) for phrase in phrases])
    for beside_a_letter in _LETTER_O:
        text = beside_a_letter.sub(lambda found: found.group(0).replace("0", "O"), text)
    return text
