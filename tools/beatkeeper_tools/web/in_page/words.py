"""What is written on the screen, for a screen reader."""

from collections import namedtuple

from framebuf import MONO_VLSB, FrameBuffer

from beatkeeper.words import tr

from ...rhythms.note_names import name_of
from ...sim.panel import WIDTH
from ...sim.reading import cells, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...sim.reading import Marks

_Glyph = namedtuple("_Glyph", ("character", "font", "width"))
_GLYPHS = {(cell, font.height): _Glyph(text, font, width) for cell, text, font, width in cells()}


class NotedBitmap:
    """A `framebuf` that notes the glyphs drawn on it. `finished` gets each picture's."""

    def __init__(self, finished: "dict[bytes, Marks]", columns: bytearray, *size: int) -> None:
        self._finished = finished
        self.columns, self.height = columns, size[1]
        self.pixels = FrameBuffer(columns, size[0], size[1], MONO_VLSB)
        self._marks: list[tuple[int, int, _Glyph, bool]] = []

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        self.pixels.fill_rect(x, y, width, height, ink)
        if width == WIDTH:  # a banner hides what was under it
            self._marks = [mark for mark in self._marks if not y <= mark[1] < y + height]

    def blit(
        self, source: "NotedBitmap", x: int, y: int, key: int, palette: "NotedBitmap | None"
    ) -> None:
        self.pixels.blit(source.pixels, x, y, key, palette and palette.pixels)
        glyph = _GLYPHS[bytes(source.columns), source.height]
        self._marks.append((x, y, glyph, palette is not None))

    def __bytes__(self) -> bytes:
        frame = bytes(self.columns)
        self._finished.clear()
        self._finished[frame] = self._marks[:]
        return frame

    def __iter__(self) -> "Iterator[int]":
        return iter(self.__bytes__())  # MicroPython's `bytes` does not know that method


def spoken(marks: "Marks") -> str:
    """Notes go by their names."""
    return " ".join(written(marks, _named).split()).strip("| ")


def _named(note: str) -> str:
    words = [tr("triplet")] if "3" in note else []
    words += [tr(name_of(note[0], 0, "r" in note))] + [tr("dot")] * note.count(".")
    return " ".join(words + [tr("tied to")] if "~" in note else words)
