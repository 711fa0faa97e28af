"""Reads the small font back from a panel's pixels, which are all that an emulated Pico shows."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product

from beatkeeper.graphics.canvas import SMALL
from beatkeeper_tools.sim.bitmap import Glyph, Mark
from beatkeeper_tools.sim.panel import HEIGHT, WIDTH
from beatkeeper_tools.sim.reading import cells, written


@lru_cache(1)
def small_print(frame: bytes) -> str:
    """As a transcript has it, but for what is in the larger fonts."""
    columns = [int.from_bytes(frame[x::WIDTH], "little") for x in range(WIDTH)]
    marks = []
    for y, dark in product(range(HEIGHT - SMALL.height + 1), (False, True)):
        line = list(_glyphs_along(columns, y, dark))
        if _has_a_word(line):  # or they are bits of other things, which look like dots and dashes
            marks += line
    return written(sorted(marks, key=lambda mark: (mark[1], mark[0])))


def _glyphs_along(columns: list[int], y: int, dark: bool) -> Iterator[Mark]:
    strip = bytes((~column if dark else column) >> y & 0xFF for column in columns)
    for ink in re.finditer(rb"[^\0]+", strip):
        if ink[0] in _by_ink():
            margin, glyph = _by_ink()[ink[0]]
            yield ink.start() - margin, y, glyph, dark


def _has_a_word(line: list[Mark]) -> bool:
    letters = [(x, glyph) for x, _, glyph, _ in line if re.match(r"[\w/]", glyph.character)]
    return any(
        x + glyph.width + SMALL.gap == next_x for (x, glyph), (next_x, _) in pairwise(letters)
    )


@cache
def _by_ink() -> dict[bytes, tuple[int, Glyph]]:
    """Each glyph, and the blank columns on its left, by the columns that are not blank."""
    return {
        cell.strip(b"\0"): (len(cell) - len(cell.lstrip(b"\0")), Glyph(character, font, width, 0))
        for cell, character, font, width in cells()
        if font is SMALL
    }
