"""Reads the words back from a panel's pixels, which are all that an emulated Pico shows."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product

from beatkeeper.graphics.canvas import MEDIUM, SMALL, Font
from beatkeeper_tools.sim.bitmap import Glyph, Mark
from beatkeeper_tools.sim.panel import HEIGHT, WIDTH
from beatkeeper_tools.sim.reading import cells, written


@lru_cache(1)
def words_on(frame: bytes) -> str:
    """As a transcript has it, but for notes and the two largest fonts."""
    columns = [int.from_bytes(frame[x::WIDTH], "little") for x in range(WIDTH)]
    marks = []
    for font, dark in product((MEDIUM, SMALL), (False, True)):
        for y in range(HEIGHT - font.height + 1):
            line = list(_glyphs_along(columns, y, font, dark))
            if _has_a_word(line):  # or they are bits of other things, which look like dots
                marks += line
    return written(sorted(marks, key=lambda mark: (mark[1], mark[0])))


def _glyphs_along(columns: list[int], y: int, font: Font, dark: bool) -> Iterator[Mark]:
    mask, glyphs = (1 << font.height) - 1, _by_ink(font)
    strip = "".join(chr((~column if dark else column) >> y & mask) for column in columns)
    for ink in re.finditer(r"[^\0]+", strip):
        if ink[0] in glyphs:
            margin, glyph = glyphs[ink[0]]
            yield ink.start() - margin, y, glyph, dark


def _has_a_word(line: list[Mark]) -> bool:
    letters = [(x, glyph) for x, _, glyph, _ in line if re.match(r"[\w/]", glyph.character)]
    return any(
        x + glyph.width + glyph.font.gap == next_x for (x, glyph), (next_x, _) in pairwise(letters)
    )


@cache
def _by_ink(font: Font) -> dict[str, tuple[int, Glyph]]:
    """Each glyph, and the blank columns on its left, by the columns that are not blank."""
    glyphs = {}
    for cell, character, its_font, width in cells():
        if its_font is font:
            step = font.cell_width
            ink = "".join(chr(int.from_bytes(cell[x::step], "little")) for x in range(step))
            margin = len(ink) - len(ink.lstrip("\0"))
            glyphs[ink.strip("\0")] = (margin, Glyph(character, font, width, 0))
    return glyphs
