"""A 128x64 picture with text and boxes. The board's bitmap does the per-pixel work."""

from . import glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Bitmap, Board

WIDTH, HEIGHT = 128, 64
LEFT, CENTRE, RIGHT = range(3)


class Font:
    def __init__(self, table: tuple[int, str, bytes, bytes], gap: int, space: int) -> None:
        self.height, self.characters, self._widths, self._columns = table
        self.gap = gap
        self.space = space

    def glyph(self, character: str) -> tuple[bytearray, int]:
        """A character's columns and its width."""
        index = self.characters.index(character)
        bands = (self.height + 7) // 8
        start, width = sum(self._widths[:index]) * bands, self._widths[index]
        return bytearray(self._columns[start : start + width * bands]), width


SMALL = Font(glyphs.SMALL, gap=1, space=2)
MEDIUM = Font(glyphs.MEDIUM, gap=1, space=4)
LARGE = Font(glyphs.LARGE, gap=2, space=6)
HUGE = Font(glyphs.HUGE, gap=3, space=8)
NOTES = Font(glyphs.NOTES, gap=1, space=0)
BIG_NOTES = Font(glyphs.BIG_NOTES, gap=2, space=0)
FONTS = (SMALL, MEDIUM, LARGE, HUGE, NOTES, BIG_NOTES)


class Canvas:
    """Ink 1 is lit and ink 0 is dark."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._picture = board.bitmap(bytearray(WIDTH * HEIGHT // 8), WIDTH, HEIGHT)
        self._swap_inks = board.bitmap(bytearray((1, 0)), 2, 1)
        # Glyphs become bitmaps on first use, which keeps power-on quick.
        self._glyphs: dict[Font, dict[str, tuple[Bitmap | None, int]]] = {
            font: {" ": (None, font.space)} for font in FONTS
        }

    def pixels(self) -> bytes:
        return bytes(self._picture)

    def clear(self) -> None:
        self.box(0, 0, WIDTH, HEIGHT, 0)

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        self._picture.fill_rect(x, y, width, height, ink)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.box(x, y, width, height)
        self.box(x + 1, y + 1, width - 2, height - 2, 0)

    def width(self, text: str, font: Font = SMALL) -> int:
        known, width = self._glyphs[font], -font.gap
        for character in text:
            width += (known.get(character) or self._load(font, character))[1] + font.gap
        return width

    def text(
        self, text: str, x: int, y: int, font: Font = SMALL, align: int = LEFT, ink: int = 1
    ) -> int:
        """Returns the x at which more text would follow."""
        x -= self.width(text, font) * align // 2 if align else 0
        known, blit, gap = self._glyphs[font], self._picture.blit, font.gap
        clear, palette = (0, None) if ink else (1, self._swap_inks)
        for character in text:
            bitmap, width = known.get(character) or self._load(font, character)
            if bitmap is not None:
                blit(bitmap, x, y, clear, palette)
            x += width + gap
        return x

    def _load(self, font: Font, character: str) -> "tuple[Bitmap, int]":
        columns, width = font.glyph(character)
        glyph = (self._board.bitmap(columns, width, font.height), width)
        self._glyphs[font][character] = glyph
        return glyph
