"""CPython's stand-in for `framebuf`. It also notes what was written, and any fault of layout.

A picture is one integer with 64 bits to a column, which makes a blit a shift and an OR.
"""

from functools import cache
from typing import NamedTuple

from beatkeeper.graphics.canvas import Font
from beatkeeper.graphics.layout import BODY_TOP

from .panel import HEIGHT, PAGES, WIDTH
from .reading import CUT_SHORT, MISSING, cells, written


class Glyph(NamedTuple):
    character: str
    font: Font
    width: int
    bits: int


Mark = tuple[int, int, Glyph, bool]  # x, y, a glyph, and whether it is dark on light

_FRAMES_REMEMBERED = 16


class Scribe:
    """Makes bitmaps, and can say what is written on any picture that they lately held."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._marks: dict[bytes, list[Mark]] = {}
        self._last_read: tuple[list[Mark] | None, str | None] = (None, None)

    def bitmap(self, columns: bytearray, width: int, height: int) -> "Bitmap":
        return Bitmap(self, columns, height)

    def remember(self, frame: bytes, marks: list[Mark]) -> None:
        self._marks.pop(frame, None)
        self._marks[frame] = list(marks)
        if len(self._marks) > _FRAMES_REMEMBERED:
            del self._marks[next(iter(self._marks))]

    def marks_on(self, frame: bytes) -> list[Mark] | None:
        return self._marks.get(frame)

    def read(self, frame: bytes) -> str | None:
        """The header, a bar and the body, with dark-on-light text in brackets.

        None unless `frame` is, pixel for pixel, a picture that the firmware finished.
        """
        marks = self.marks_on(frame)
        if marks is not self._last_read[0]:  # bots look far more often than the picture changes
            self._last_read = marks, None if marks is None else written(marks)
        return self._last_read[1]


class Bitmap:
    def __init__(self, scribe: Scribe, columns: bytearray, height: int) -> None:
        self._scribe = scribe
        self.columns = columns  # read when this is the source of a blit
        self.height = height
        self._bits = 0
        self._marks: list[Mark] = []

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        if (width, height, ink) == (WIDTH, HEIGHT, 0):
            self._bits, self._marks = 0, []
        elif self._fits("a box", x, y, width, height):
            area = _rectangle(width, height) << x * HEIGHT + y
            self._bits = self._bits | area if ink else self._bits & ~area
            if width == WIDTH:  # a banner hides what was under it
                self._marks = [mark for mark in self._marks if not y <= mark[1] < y + height]

    def blit(self, source: "Bitmap", x: int, y: int, key: int, palette: "Bitmap | None") -> None:
        """Only the two ways that the canvas draws: lit or, through a palette, dark."""
        glyph = _glyphs()[bytes(source.columns), source.height]
        if not self._fits(glyph.character, x, y, glyph.width, source.height):
            return
        if glyph.character in (CUT_SHORT, MISSING):
            self._scribe.faults.append(f"{glyph.character} at {x},{y} stands for lost letters")
        ink = glyph.bits << x * HEIGHT + y
        if self._bits & ink != (ink if palette else 0):
            self._scribe.faults.append(f"{glyph.character} at {x},{y} runs into something")
        self._bits = self._bits ^ self._bits & ink if palette else self._bits | ink
        self._marks.append((x, y, glyph, palette is not None))

    def __bytes__(self) -> bytes:
        columns = self._bits.to_bytes(WIDTH * PAGES, "little")
        frame = b"".join(columns[page::PAGES] for page in range(PAGES))
        self._scribe.remember(frame, self._marks)
        return frame

    def _fits(self, what: str, x: int, y: int, width: int, height: int) -> bool:
        if y < BODY_TOP < y + height:
            self._scribe.faults.append(f"{what} at {x},{y} straddles row {BODY_TOP}")
        if x < 0 or y < 0 or x + width > WIDTH or y + height > HEIGHT:
            self._scribe.faults.append(f"{what} at {x},{y} is off the screen")
            return False
        return True


@cache
def _rectangle(width: int, height: int) -> int:
    return sum(((1 << height) - 1) << x * HEIGHT for x in range(width))


@cache
def _glyphs() -> dict[tuple[bytes, int], Glyph]:
    """By the bytes of their cells, and their height."""
    glyphs = {}
    for cell, character, font, width in cells():
        places = (divmod(at, font.cell_width) for at in range(len(cell)))
        bits = sum(cell[at] << x * HEIGHT + band * 8 for at, (band, x) in enumerate(places))
        glyphs[cell, font.height] = Glyph(character, font, width, bits)
    return glyphs
