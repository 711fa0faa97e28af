"""The firmware's canvas, which here also keeps a list of the calls that made its picture."""

from collections import namedtuple

from beatkeeper.graphics.canvas import LEFT, SMALL, WIDTH, Canvas, Font, codes_of
from beatkeeper.hardware.board import Board

from ...sim.reading import SYMBOLS

# A box has no text and no font. `x` is always the left edge, and `align` says what was asked for.
Call = namedtuple("Call", ("x", "y", "width", "height", "ink", "text", "font", "align"))
HOLLOW = 2  # as the ink of an outline

_CHARACTERS = [SYMBOLS.get(chr(code), chr(code)) for code in range(256)]


class NotingCanvas(Canvas):
    def __init__(self, board: Board, finished: "dict[bytes, list[Call]]") -> None:
        """`finished` is given the calls of the last whole picture, by its pixels."""
        super().__init__(board)
        self._finished = finished
        self._calls: list[Call] = []

    def pixels(self) -> "bytes | memoryview":
        frame = super().pixels()
        self._finished.clear()
        self._finished[bytes(frame)] = self._calls[:]
        return frame

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        super().box(x, y, width, height, ink)
        if width == WIDTH:  # a banner hides what was under it
            self._calls = [call for call in self._calls if not y <= call.y < y + height]
        if ink or width < WIDTH:
            self._calls.append(Call(x, y, width, height, ink, "", None, LEFT))

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        super().outline(x, y, width, height)
        self._calls[-2:] = [Call(x, y, width, height, HOLLOW, "", None, LEFT)]

    def text(
        self,
        text: "str | bytes",
        x: int,
        y: int,
        font: Font = SMALL,
        align: int = LEFT,
        ink: int = 1,
    ) -> int:
        end = super().text(text, x, y, font, align, ink)
        if text:
            left = x - font.width(text) * align // 2 if align else x
            letters = "".join([_CHARACTERS[code] for code in codes_of(text)])
            width = end - font.gap - left
            self._calls.append(Call(left, y, width, font.height, ink, letters, font, align))
        return end
