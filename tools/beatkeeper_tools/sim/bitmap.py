"""CPython's stand-in for `framebuf`. It also notes what was written, and any fault of layout.

A picture is one integer with 64 bits to a column, which makes a blit a shift and an OR.
"""

from functools import cache

from beatkeeper.graphics.canvas import FONTS, Font
from beatkeeper.graphics.layout import BODY_TOP

from .panel import HEIGHT, PAGES, WIDTH

Mark = tuple[int, int, "Bitmap", bool]  # x, y, a glyph, and whether it is dark on light

_FRAMES_REMEMBERED = 16


class Scribe:
    """Makes bitmaps, and can say what is written on any picture that they lately held."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._marks: dict[bytes, list[Mark]] = {}

    def bitmap(self, columns: bytearray, width: int, height: int) -> "Bitmap":
        return Bitmap(self, bytes(columns), width, height)

    def remember(self, frame: bytes, marks: list[Mark]) -> None:
        self._marks.pop(frame, None)
        self._marks[frame] = list(marks)
        if len(self._marks) > _FRAMES_REMEMBERED:
            del self._marks[next(iter(self._marks))]

    def read(self, frame: bytes) -> str | None:
        """The header, a bar and the body, with dark-on-light text in brackets.

        None unless `frame` is, pixel for pixel, a picture that the firmware finished.
        """
        marks = self._marks.get(frame)
        if marks is None:
            return None
        header = _phrases([mark for mark in marks if mark[1] < BODY_TOP])
        return f"{header} | {_phrases([mark for mark in marks if mark[1] >= BODY_TOP])}"


class Bitmap:
    def __init__(self, scribe: Scribe, columns: bytes, width: int, height: int) -> None:
        self._scribe = scribe
        self.width, self.height = width, height
        self.bits = _unpack(columns, width)
        self.character, self.font = _known_glyphs().get((columns, height), ("?", FONTS[0]))
        self._marks: list[Mark] = []

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        if (width, height, ink) == (WIDTH, HEIGHT, 0):
            self.bits, self._marks = 0, []
        elif self._fits("a box", x, y, width, height):
            area = _rectangle(width, height) << x * HEIGHT + y
            self.bits = self.bits | area if ink else self.bits & ~area
            if width == WIDTH:  # a banner hides what was under it
                self._marks = [mark for mark in self._marks if not y <= mark[1] < y + height]

    def blit(self, source: "Bitmap", x: int, y: int, key: int, palette: "Bitmap | None") -> None:
        """Only the two ways that the canvas draws: lit or, through a palette, dark."""
        if not self._fits(source.character, x, y, source.width, source.height):
            return
        ink = source.bits << x * HEIGHT + y
        if self.bits & ink != (ink if palette else 0):
            self._scribe.faults.append(f"{source.character} at {x},{y} runs into something")
        self.bits = self.bits & ~ink if palette else self.bits | ink
        self._marks.append((x, y, source, palette is not None))

    def __bytes__(self) -> bytes:
        columns = self.bits.to_bytes(WIDTH * PAGES, "little")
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
def _unpack(columns: bytes, width: int) -> int:
    return sum(byte << at % width * HEIGHT + at // width * 8 for at, byte in enumerate(columns))


@cache
def _known_glyphs() -> dict[tuple[bytes, int], tuple[str, Font]]:
    return {
        (bytes(font.glyph(character)[0]), font.height): (character, font)
        for font in FONTS
        for character in font.characters
    }


def _phrases(marks: list[Mark]) -> str:
    phrases: list[list[str]] = []  # each is [opening bracket, text, closing bracket]
    line, next_x = None, 0
    for x, y, glyph, dark in marks:
        font = glyph.font
        if line == (y, font, dark) and x in (next_x, next_x + font.space + font.gap):
            phrases[-1][1] += " " * (x > next_x) + glyph.character
        else:
            phrases.append(["[" * dark, glyph.character, "]" * dark])
        line, next_x = (y, font, dark), x + glyph.width + font.gap
    return " ".join("".join(phrase) for phrase in phrases)
