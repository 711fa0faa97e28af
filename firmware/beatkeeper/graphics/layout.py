"""The parts that screens are made of.

Two-colour panels change colour at row 16, so a part lies wholly in the header above it or
wholly in the body below. A text that is too long for its place ends in an ellipsis.
"""

from .canvas import (
    CENTRE,
    ELLIPSIS,
    HEIGHT,
    HUGE,
    LARGE,
    LEFT,
    MEDIUM,
    PICTURES,
    RIGHT,
    SMALL,
    WIDTH,
    Canvas,
    Font,
    codes_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    Text = str | bytes

BODY_TOP = 16
MIDDLE = WIDTH // 2
MESSAGE_Y = 48
FOOTER_Y = 55
UPPER_FOOTER_Y = 45
BADGE_WIDTH = 7
PICTURE_WIDTH = 20
FACE_DOWN, FLIP, PRESS, LAY, PICK_UP, CUP = 1, 2, 3, 4, 5, 6  # for those who cannot read yet

# By seat. They lie on the display as on the lid and the page:     1 2
#                                                                6     3
#                                                                  5 4
COLUMN_OF, ROW_OF = b"\0\1\2\3\2\1\0", b"\0\0\0\1\2\2\1"

_HEADER_RIGHT = WIDTH - 7  # the battery mark has the corner
_CORNER_WIDTH = 80


def put(
    canvas: Canvas, text: "Text", x: int, y: int, room: int, align: int = LEFT, ink: int = 1
) -> int:
    """Small text, in that much room. Returns its width."""
    if not text:
        return 0
    codes = codes_of(text)
    width = SMALL.width(codes)
    while width > room and len(codes) > 1:
        codes = codes[:-2] + ELLIPSIS
        width = SMALL.width(codes)
    canvas.text(codes, x - width * align // 2, y, SMALL, LEFT, ink)
    return width


def title(
    canvas: Canvas, text: "Text", upper: "Text" = "", lower: "Text" = "", *, corner: int = 0
) -> None:
    """The header: large text, which shrinks to leave a `corner` for one small line or two."""
    text, upper, lower = codes_of(text), codes_of(upper), codes_of(lower)
    upper_width, lower_width = SMALL.width(upper), SMALL.width(lower)
    y = 0 if lower or corner else 4
    corner = max(corner, upper_width, lower_width)
    if _fits_beside(text, corner) and MEDIUM.has(text):
        canvas.text(text, 0, 0, MEDIUM)
        canvas.text(upper, _HEADER_RIGHT - upper_width, y)
        canvas.text(lower, _HEADER_RIGHT - lower_width, 8)
    else:
        room = _HEADER_RIGHT - 2
        room -= put(canvas, text, 0, 4, room - min(corner, _CORNER_WIDTH))
        put(canvas, upper, _HEADER_RIGHT, y, room, RIGHT)
        put(canvas, lower, _HEADER_RIGHT, 8, room, RIGHT)


def fits_beside(title: str, text: str) -> bool:
    return _fits_beside(title, SMALL.width(text))


def _fits_beside(title: "Text", corner: int) -> bool:
    return MEDIUM.width(title) + (corner + 2 if corner > 0 else 0) <= _HEADER_RIGHT


def heading(canvas: Canvas, upper: str, lower: str, *corner: str) -> None:
    """The header as two small lines, and up to two more on their right."""
    rooms = [WIDTH, WIDTH]
    for row, text in enumerate(corner):
        if text:
            rooms[row] = _HEADER_RIGHT - min(SMALL.width(text), _CORNER_WIDTH) - 1
    put(canvas, upper, 0, 0, rooms[0])
    put(canvas, lower, 0, 8, rooms[1])
    for row, text in enumerate(corner):
        put(canvas, text, _HEADER_RIGHT, 8 * row, _CORNER_WIDTH, RIGHT)


def lines(canvas: Canvas, *texts: str) -> None:
    """Small lines in the middle of the body."""
    room = FOOTER_Y - BODY_TOP
    pitch = min(11, room // len(texts))
    top = BODY_TOP + (room - pitch * len(texts) + pitch - SMALL.height) // 2
    for place, text in enumerate(texts):
        put(canvas, text, MIDDLE, top + place * pitch, WIDTH, CENTRE)


def big(
    canvas: Canvas,
    text: "Text",
    top: int,
    height: int,
    ink: int = 1,
    left: int = 2,
    right: int = WIDTH - 2,
) -> None:
    """As large as it fits."""
    text = codes_of(text)
    font, x = largest_font(text, right - left, height), (left + right) // 2
    top += (height - font.height + 1) // 2
    if font is SMALL:
        put(canvas, text, x, top, right - left, CENTRE, ink)
    else:
        canvas.text(text, x, top, font, CENTRE, ink)


def message(canvas: Canvas, text: str, top: int = MESSAGE_Y) -> None:
    """What the players are to know or do, large enough to read from a seat. A | ends a line."""
    canvas.has_message |= top == MESSAGE_Y
    for line in codes_of(text).split(b"|"):
        big(canvas, line, top, MEDIUM.height, 1, 0, WIDTH)
        top += MEDIUM.height


def picture(canvas: Canvas, which: int, x: int, y: int = BODY_TOP + 2, ink: int = 1) -> None:
    canvas.text(bytes((which,)), x, y, PICTURES, LEFT, ink)


def largest_font(text: "str | bytes", width: int, height: int) -> Font:
    for font in (HUGE, LARGE, MEDIUM):
        if font.height <= height and font.has(text) and font.width(text) <= width:
            return font
    return SMALL


def footer(canvas: Canvas, text: "Text", y: int = FOOTER_Y) -> None:
    put(canvas, text, MIDDLE, y + 1, WIDTH, CENTRE)


def keys(canvas: Canvas, text: str, y: int = FOOTER_Y) -> None:
    """Hints as a translator writes them: "Who won? [SEAT] or [TIE]". A bare [] leaves a gap."""
    parts = codes_of(text).split(b"[")
    pairs = [b"", parts[0].strip()] if parts[0] else []
    for part in parts[1:]:
        name, _, action = part.partition(b"]")
        pairs += [name, action.strip()]
    hints(canvas, *pairs, y=y)


def hints(canvas: Canvas, *pairs: "Text", y: int = FOOTER_Y) -> None:
    """A centred row of (button, what it does). An empty button leaves plain text."""
    widths = [SMALL.width(text) + 3 if text else 0 for text in pairs]
    spare = len(pairs) if all(widths[1:]) else 0  # the gaps can close up, unless keys would touch
    for _ in range(sum(widths) - WIDTH - spare):
        actions = [widths[place] for place in range(1, len(widths), 2)]
        widths[2 * actions.index(max(actions)) + 1] -= 1
    gap = min(5, (WIDTH - sum(widths)) // (len(pairs) // 2))
    x = MIDDLE - (sum(widths) + gap * (len(pairs) // 2 - 1)) // 2 + 1
    for place in range(0, len(pairs), 2):
        if pairs[place]:
            badge(canvas, pairs[place], x, y)
        put(canvas, pairs[place + 1], x + widths[place] + 1, y + 1, widths[place + 1] - 3)
        x += widths[place] + widths[place + 1] + gap


def badge(canvas: Canvas, name: "str | bytes", x: int, y: int, ink: int = 1) -> None:
    """A button's name, as a key."""
    canvas.box(x, y, SMALL.width(name) + 2, 9, ink)
    canvas.text(name, x + 1, y + 1, SMALL, LEFT, 1 - ink)


def places(seats: list[int], height: int) -> dict[int, tuple[int, int, int]]:
    """(x, y, height) of each seat's cell in the body: half as wide, on its own side and row."""
    rows = sorted({ROW_OF[seat] for seat in seats})
    height //= len(rows)
    return {
        seat: (COLUMN_OF[seat] // 2 * MIDDLE, BODY_TOP + rows.index(ROW_OF[seat]) * height, height)
        for seat in seats
    }


def seat_list(canvas: Canvas, texts: dict[int, str], lit: list[int]) -> None:
    """A short text for each seat, such as its score."""
    for seat, (x, y, height) in sorted(places(list(texts), FOOTER_Y - 1 - BODY_TOP).items()):
        top, ink = y + (height - 9) // 2, int(seat not in lit)
        if not ink:
            canvas.box(x, top - 1, MIDDLE - 2, 11)
        badge(canvas, str(seat), x + 1, top, ink)
        put(canvas, texts[seat], x + 11, top + 1, MIDDLE - 13, ink=ink)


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


def notice(canvas: Canvas, text: str) -> None:
    """In place of the message or the footer, so that the clock, counts and chant stay in view."""
    top = MESSAGE_Y if canvas.has_message else FOOTER_Y
    canvas.box(0, top, WIDTH, HEIGHT - top)
    big(canvas, text, top, HEIGHT - top, 0, 0, WIDTH)


def low_battery(canvas: Canvas) -> None:
    canvas.box(WIDTH - 4, 2, 3, 1)
    canvas.outline(WIDTH - 5, 3, 5, 10)
    canvas.box(WIDTH - 4, 10, 3, 2)


def clock_seconds(elapsed_ms: int, left_ms: int | None) -> int:
    """Counts down to a limit, and up without one."""
    return elapsed_ms // 1000 if left_ms is None else (left_ms + 999) // 1000


def clock_text(seconds: int) -> str:
    return clock_bytes(seconds).decode()


def clock_bytes(seconds: int) -> bytes:
    return b"%d:%02d" % divmod(min(seconds, 1000 * 60 - 1), 60)


def seats_text(seats: list[int]) -> str:
    return b",".join([b"%d" % seat for seat in seats]).decode()
