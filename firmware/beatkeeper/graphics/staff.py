"""A rhythm in bars, with its time signature and bar lines. Longer notes get more of any room."""

from ..rules.bars import Bars
from .canvas import SMALL, WIDTH, Canvas, Font
from .notation import BIG_NOTES, HEADROOM, HUGE_NOTES, NOTES, draw_beams, engrave

NARROW = 84  # beside a seat's number and a verdict. It takes twelve notes

_SIGNATURES = {"2/4": b"u", "3/4": b"v", "4/4": b"x", "6/8": b"y"}  # where the font has them
_SIGNATURE_WIDTH, _LINE_WIDTH, _AFTER_A_LINE = 6, 2, 2
_MOST_SPREAD = 12  # for each beat
_WORD_GAP = 2


class Staff:
    """`words` go under the notes, one to each. Once drawn, `spots` has each note's x and foot."""

    def __init__(self, bars: Bars, words: "list[str] | None" = None) -> None:
        self.bars, self.words = bars, words or []
        self._notation, self._spans = engrave(bars.rhythm, bars.beat_ticks), bars.spans()
        self.spots = [(0, 0)] * len(self._notation.beams)

    def width(self, spans: "list[tuple[int, int]] | None" = None) -> int:
        """At its closest, in the small font."""
        spans, xs = spans or self._spans, self._notation.xs
        lines = len(spans) * (_LINE_WIDTH + _AFTER_A_LINE) - _AFTER_A_LINE
        width: int = _SIGNATURE_WIDTH + xs[spans[-1][1]] - xs[spans[0][0]] + lines
        return width

    def draw_large(self, canvas: Canvas, top: int, height: int) -> None:
        """As large as it fits. Two bars with words take a line each, if they cannot be large."""
        below = SMALL.height + 1 if self.words else 0
        fonts = [
            font
            for font in (HUGE_NOTES, BIG_NOTES)
            if self.width() * font.gap <= WIDTH and font.height + HEADROOM + below <= height
        ]
        font = fonts[0] if fonts else NOTES
        pitch = font.height + HEADROOM + below
        is_split = below and not fonts and 2 * pitch <= height
        lines = [[span] for span in self._spans] if is_split else [self._spans]
        top += (height - pitch * len(lines)) // 2 + HEADROOM
        for line, spans in enumerate(lines):
            self._draw_line(canvas, spans, (0, top + line * pitch, WIDTH), font, 1, True)
        self.draw_words(canvas)

    def draw(self, canvas: Canvas, place: tuple[int, int, int], ink: int = 1) -> None:
        """In the small font, at x and y and in that much room."""
        self._draw_line(canvas, self._spans, place, NOTES, ink, False)

    def draw_words(self, canvas: Canvas, ink: int = 1) -> None:
        """Unless any would run into the next. One may start a little before its note."""
        places: list[tuple[int, int]] = []
        next_x, next_y = WIDTH + _WORD_GAP, -1
        for (x, y), word in reversed(list(zip(self.spots, self.words))):
            next_x = next_x if y == next_y else WIDTH + _WORD_GAP
            left = min(x, next_x - _WORD_GAP - SMALL.width(word)) if word else next_x
            if x - left > _SIGNATURE_WIDTH - _WORD_GAP:
                return
            places.insert(0, (left, y + 1))
            next_x, next_y = left, y
        for (x, y), word in zip(places, self.words):
            canvas.text(word, x, y, ink=ink)

    def _draw_line(
        self,
        canvas: Canvas,
        spans: list[tuple[int, int]],
        place: tuple[int, int, int],
        font: Font,
        ink: int,
        is_centred: bool,
    ) -> None:
        (x, y, room), scale, notation = place, font.gap, self._notation
        first, end = spans[0][0], spans[-1][1]
        spare = room // scale - self.width(spans)
        spread = min(spare, _MOST_SPREAD * self.bars.bar * len(spans))
        x += (spare - spread) * scale // 2 if is_centred else 0
        if not first:
            canvas.text(_SIGNATURES[self.bars.metre], x, y, font, ink=ink)
        shares = self._shares(first, end)
        lefts, left, given = [0] * end, _SIGNATURE_WIDTH, 0
        for start, stop in spans:
            for note in range(start, stop):
                lefts[note], self.spots[note] = left, (x + left * scale, y + font.height)
                glyphs = notation.glyphs[notation.starts[note] : notation.starts[note + 1] - 1]
                canvas.text(glyphs, x + left * scale, y, font, ink=ink)
                more = spread * shares[note - first] // shares[-1] - given
                left, given = left + notation.xs[note + 1] - notation.xs[note] + more, given + more
            canvas.text(b"|", x + (left + 1) * scale, y, font, ink=ink)
            left += _LINE_WIDTH + _AFTER_A_LINE
        self.right = x + (left - _LINE_WIDTH - _AFTER_A_LINE) * scale  # of its last bar line
        draw_beams(canvas, notation, (first, end), (x, y, 0), lefts, scale, ink)

    def _shares(self, first: int, end: int) -> list[int]:
        """Of the spare room, summed up to each note. A tie gets none, as it must reach the next."""
        starts, notes = self.bars.starts, self.bars.rhythm.split()
        shares, total = [], 0
        for note in range(first, end):
            if "~" not in notes[note] or note == end - 1:
                total += starts[note + 1] - starts[note] + self.bars.beat_ticks // 2
            shares.append(total)
        return shares
