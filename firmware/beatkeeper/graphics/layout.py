"""The parts that screens are made of.

Two-colour panels change colour at row 16, so a part lies wholly in the header above it or
wholly in the body below.
"""

from .canvas import CENTRE, HEIGHT, HUGE, LARGE, MEDIUM, RIGHT, SMALL, WIDTH, Canvas, Font

BODY_TOP = 16
MIDDLE = WIDTH // 2
FOOTER_Y = 55
UPPER_FOOTER_Y = 45
BADGE_WIDTH = 7

_HEADER_RIGHT = WIDTH - 7  # the battery mark has the corner
_COUNTS_HEIGHT = FOOTER_Y - 1 - BODY_TOP


def title(canvas: Canvas, text: str, upper: str = "", lower: str = "") -> None:
    """The header: large text, with two small lines on its right."""
    canvas.text(text, 0, 0, MEDIUM)
    canvas.text(upper, _HEADER_RIGHT, 0, align=RIGHT)
    canvas.text(lower, _HEADER_RIGHT, 8, align=RIGHT)


def heading(canvas: Canvas, upper: str, lower: str) -> None:
    """The header as two small lines."""
    canvas.text(upper, 0, 0)
    canvas.text(lower, 0, 8)


def lines(canvas: Canvas, *texts: str, bottom: int = FOOTER_Y) -> None:
    """Small lines in the middle of the body."""
    room = bottom - BODY_TOP
    pitch = min(11, room // len(texts))
    top = BODY_TOP + (room - pitch * len(texts) + pitch - SMALL.height) // 2
    for place, text in enumerate(texts):
        canvas.text(text, MIDDLE, top + place * pitch, align=CENTRE)


def big(canvas: Canvas, text: str, top: int, height: int, ink: int = 1) -> None:
    """Capitals and digits, as large as they fit."""
    font = largest_font(text, WIDTH - 4, height)
    canvas.text(text, MIDDLE, top + (height - font.height) // 2, font, CENTRE, ink)


def largest_font(text: str, width: int, height: int) -> Font:
    for font in (HUGE, LARGE, MEDIUM):
        if font.height <= height and font.has(text) and font.width(text) <= width:
            return font
    return SMALL


def footer(canvas: Canvas, text: str, y: int = FOOTER_Y) -> None:
    canvas.text(text, MIDDLE, y + 1, align=CENTRE)


def hints(canvas: Canvas, *pairs: str, y: int = FOOTER_Y) -> None:
    """A centred row of (button, what it does). An empty button leaves plain text."""
    widths = [SMALL.width(text) + 3 if text else 0 for text in pairs]
    gap = min(5, (WIDTH - sum(widths)) // (len(pairs) // 2))
    x = MIDDLE - (sum(widths) + gap * (len(pairs) // 2 - 1)) // 2 + 1
    for place in range(0, len(pairs), 2):
        if pairs[place]:
            badge(canvas, pairs[place], x, y)
        canvas.text(pairs[place + 1], x + widths[place] + 1, y + 1)
        x += widths[place] + widths[place + 1] + gap


def badge(canvas: Canvas, name: str, x: int, y: int, ink: int = 1) -> None:
    """A button's name, as a key."""
    canvas.box(x, y, SMALL.width(name) + 2, 9, ink)
    canvas.text(name, x + 1, y + 1, ink=1 - ink)


def cells(count: int, columns: int, height: int) -> list[tuple[int, int, int, int]]:
    """(x, y, width, height) of each of `count` equal cells at the top of the body."""
    width, height = WIDTH // columns, height // ((count + columns - 1) // columns)
    left = WIDTH % columns // 2
    return [
        (left + place % columns * width, BODY_TOP + place // columns * height, width, height)
        for place in range(count)
    ]


def counts(canvas: Canvas, values: dict[int, int], lit: list[int], out: list[int]) -> None:
    """A number for each seat, as large as the table's size allows."""
    seats = sorted(values)
    stacked = len(seats) <= 3
    places = cells(len(seats), 2 if len(seats) in (2, 4) else 3, _COUNTS_HEIGHT)
    widest = str(max(values.values()))
    font = largest_font(widest, places[0][2] - 4, 28) if stacked else MEDIUM
    for seat, (x, y, width, height) in zip(seats, places):
        ink = 0 if seat in lit else 1
        if not ink:
            canvas.box(x, y, width - 1, height - (not stacked))
        text, size = ("out", SMALL) if seat in out else (str(values[seat]), font)
        if stacked:
            badge(canvas, str(seat), x + (width - BADGE_WIDTH) // 2, y, ink)
            canvas.text(text, x + width // 2, y + 9 + (30 - size.height) // 2, size, CENTRE, ink)
        else:
            x += max(0, (width - 42) // 2)
            badge(canvas, str(seat), x, y + 4, ink)
            indent = BADGE_WIDTH + (1 if len(text) > 2 and size is font else 3)
            canvas.text(text, x + indent, y + (height - size.height) // 2, size, ink=ink)


def seat_boxes(canvas: Canvas, seats: list[int], chosen: list[int], y: int) -> None:
    x = MIDDLE - (len(seats) * 21 - 3) // 2
    for seat in seats:
        if seat in chosen:
            canvas.box(x, y, 18, 18)
            canvas.text(str(seat), x + 4, y + 2, MEDIUM, ink=0)
        else:
            canvas.outline(x, y, 18, 18)
            canvas.text(str(seat), x + 7, y + 5)
        x += 21


def notice(canvas: Canvas, texts: tuple[str, str]) -> None:
    """Over the foot of any screen, so that the clock stays in view."""
    canvas.box(0, UPPER_FOOTER_Y - 1, WIDTH, 1, 0)
    canvas.box(0, UPPER_FOOTER_Y, WIDTH, HEIGHT - UPPER_FOOTER_Y)
    for place, text in enumerate(texts):
        canvas.text(text, MIDDLE, UPPER_FOOTER_Y + 1 + 9 * place, align=CENTRE, ink=0)


def low_battery(canvas: Canvas) -> None:
    canvas.box(WIDTH - 4, 2, 3, 1)
    canvas.outline(WIDTH - 5, 3, 5, 10)
    canvas.box(WIDTH - 4, 10, 3, 2)


def clock_text(seconds: int) -> str:
    seconds = min(seconds, 1000 * 60 - 1)
    return f"{seconds // 60}:{seconds % 60:02d}"


def seats_text(seats: list[int]) -> str:
    return ",".join(str(seat) for seat in seats)
