"""A 128x64 picture with text and boxes. The board's bitmap does the per-pixel work."""

import io

from ..hardware.board import Bitmap, Board
from ..hints import Any, Callable
from . import glyphs

WIDTH, HEIGHT = 128, 64
LEFT, CENTRE, RIGHT = range(3)

# Text is Latin-1, so symbols take the place of control codes.
SUIT_CODES = "\x01\x02\x03\x04"  # spades, hearts, diamonds, clubs
UP, DOWN, CHECK, STAR = "\x05", "\x06", "\x07", "\x0e"
ELLIPSIS, NO_GLYPH = b"\x08", 0x7F


def codes_of(text: "str | bytes") -> bytes:
    """A byte for each character. MicroPython has no codec for it."""
    if not isinstance(text, str):
        return text
    utf8 = text.encode()
    if len(utf8) == len(text):
        return utf8
    codes, lead = bytearray(), 0
    for byte in utf8:
        if byte < 0x80:
            codes.append(byte)
        elif byte >= 0xC0:
            lead = byte
            codes.append(NO_GLYPH)
        elif lead < 0xC4:
            codes[-1] = (lead & 3) << 6 | byte & 0x3F
    return bytes(codes)


class Font:
    """Glyphs lie in cells of one size. `places` and `widths` are indexed by `codes_of`.

    The build leaves a large font's cells in flash, and gives an open file in their place.
    """

    def __init__(self, table: tuple[int, bytes, bytes, Any], gap: int) -> None:
        self.height, self.places, self.widths, cells = table
        self.cell_width = max(self.widths)
        self.cell_shape = (self.cell_width, self.height)
        self.cell_bytes = self.cell_width * ((self.height + 7) // 8)
        # Reading a cell from a stream leaves no garbage, as slicing it out would.
        self.reader = io.BytesIO(cells) if isinstance(cells, bytes) else cells
        self.gap = gap

    def has(self, text: "str | bytes") -> bool:
        widths = self.widths
        for code in codes_of(text):  # noqa: SIM110
            if not widths[code]:
                return False
        return True

    def width(self, text: "str | bytes") -> int:
        widths, width = self.widths, self.gap * (len(text) - 1)
        for code in codes_of(text):
            width += widths[code]
        return width


SMALL = Font(glyphs.SMALL, gap=1)
MEDIUM = Font(glyphs.MEDIUM, gap=1)
LARGE = Font(glyphs.LARGE, gap=2)
HUGE = Font(glyphs.HUGE, gap=3)
PICTURES = Font(glyphs.PICTURES, gap=0)


class Canvas:
    """Ink 1 is lit and ink 0 is dark.

    `make_room` is called before each piece of drawing, so that a sound can go first. Text may be
    bytes, which are quicker to make: MicroPython searches all its names for each new string.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self.make_room: Callable[[], None] = lambda: None
        self._picture = board.bitmap(bytearray(WIDTH * HEIGHT // 8), WIDTH, HEIGHT)
        self._swap_inks = board.bitmap(bytearray((1, 0)), 2, 1)
        # A glyph is copied onto a shared bitmap to be drawn, as one for each would take 9 KB.
        # The key is the height, since a font as a key would keep its unloaded module alive.
        self._stamps: dict[int, tuple[bytearray, Bitmap]] = {}
        self.first_row = 0  # where the panel is to start showing this picture
        self.has_message = False  # at its foot, so a notice has that much to cover
        self.header_only = False  # the body of this picture is there already

    def pixels(self) -> "bytes | memoryview":
        """They are good only until the next drawing."""
        self.make_room()
        return self._board.view_of(self._picture)

    def clear(self) -> None:
        self.make_room()
        self.box(0, 0, WIDTH, HEIGHT, 0)
        self.first_row, self.has_message = 0, False

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        self._picture.fill_rect(x, y, width, height, ink)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.box(x, y, width, height)
        self.box(x + 1, y + 1, width - 2, height - 2, 0)

    def text(
        self,
        text: "str | bytes",
        x: int,
        y: int,
        font: Font = SMALL,
        align: int = LEFT,
        ink: int = 1,
    ) -> int:
        """Returns the x at which more text would follow."""
        if not text:
            return x
        codes = codes_of(text)
        if align:
            x -= font.width(codes) * align // 2
        self.make_room()
        cell, stamp = self._stamps.get(font.height) or self._new_stamp(font)
        places, widths, reader, size = font.places, font.widths, font.reader, font.cell_bytes
        blit, gap = self._picture.blit, font.gap
        clear, palette = (0, None) if ink else (1, self._swap_inks)
        for code in codes:
            place = places[code]  # they count from 1; a space has none
            if place:
                reader.seek((place - 1) * size)
                reader.readinto(cell)
                blit(stamp, x, y, clear, palette)
            x += widths[code] + gap
        return x

    def _new_stamp(self, font: Font) -> "tuple[bytearray, Bitmap]":
        cell = bytearray(font.cell_bytes)
        self._stamps[font.height] = (cell, self._board.bitmap(cell, *font.cell_shape))
        return self._stamps[font.height]
