"""A number for each seat, where that seat lies, and as large as the table's size allows."""

from ..words import tr
from . import layout
from .canvas import CENTRE, LEFT, MEDIUM, SMALL, WIDTH, Canvas, Font
from .layout import BADGE_WIDTH, BODY_TOP, COLUMN_OF, ROW_OF

ABOVE_A_MESSAGE, ABOVE_A_FOOTER = layout.MESSAGE_Y - BODY_TOP, layout.FOOTER_Y - 1 - BODY_TOP

_MIDDLE_ROW = 1  # its seats have a column to themselves
_BADGE_HEIGHT = 9
_BESIDE_BADGE = BADGE_WIDTH + 1


def draw(
    canvas: Canvas,
    values: dict[int, int],
    lit: list[int],
    out: list[int],
    height: int = ABOVE_A_FOOTER,
    left: int = 0,
) -> None:
    columns = sorted({COLUMN_OF[seat] for seat in values})
    in_a_row = len(columns) == len(values)
    if in_a_row:
        width, stacked = (WIDTH - left) // len(columns), len(columns) > 2
        room = (width - 4, height - _BADGE_HEIGHT - 2) if stacked else (width - 12, height - 2)
        font = layout.largest_font(b"%d" % max(values.values()), *room)
        widths = [width] * len(columns)
    else:
        font, widths = MEDIUM, _widths(values, columns, MEDIUM)
        if sum(widths) > WIDTH - left:  # as only a recount can make them
            font, widths = SMALL, _widths(values, columns, SMALL)
        spare = (WIDTH - left - sum(widths)) // len(widths)
        widths = [width + spare for width in widths]
    for seat in sorted(values):
        place, y, tall = columns.index(COLUMN_OF[seat]), BODY_TOP, height
        x, width = left + sum(widths[:place]), widths[place]
        if not in_a_row:
            stacked = ROW_OF[seat] == _MIDDLE_ROW
            if not stacked:
                tall = height // 2
                y += ROW_OF[seat] // 2 * tall
        ink = 0 if seat in lit else 1
        if not ink:
            canvas.box(x, y, width, tall)
            canvas.first_row = canvas.first_row or y
        cell = (x, y, width, tall)
        if seat in out:
            _draw_cell(canvas, seat, tr("out"), SMALL, cell, stacked, ink)
        else:
            _draw_cell(canvas, seat, b"%d" % values[seat], font, cell, stacked, ink)


def _widths(values: dict[int, int], columns: list[int], font: Font) -> list[int]:
    """What each column's longest number needs."""
    widths = [0] * len(columns)
    for seat, value in values.items():
        place = columns.index(COLUMN_OF[seat])
        needed = font.width(b"%02d" % value) + (2 if ROW_OF[seat] == _MIDDLE_ROW else 9)
        widths[place] = max(widths[place], needed)
    return widths


def _draw_cell(
    canvas: Canvas,
    seat: int,
    text: "str | bytes",
    font: Font,
    cell: tuple[int, int, int, int],
    stacked: bool,
    ink: int,
) -> None:
    """The seat's number is above the text if they are `stacked`, and otherwise before it."""
    x, y, width, height = cell
    tall = font.height // 7 * 7  # without the tails of letters
    if stacked:
        y += (height - _BADGE_HEIGHT - 1 - tall) // 2
        layout.badge(canvas, b"%d" % seat, x + (width - BADGE_WIDTH) // 2, y, ink)
        x, y, align = x + width // 2, y + _BADGE_HEIGHT + 1, CENTRE
    else:
        spare = width - _BESIDE_BADGE - font.width(text)
        gap = min(2, spare // 3)
        x += (spare - gap) // 2
        layout.badge(canvas, b"%d" % seat, x, y + (height - _BADGE_HEIGHT) // 2, ink)
        x, y, align = x + _BESIDE_BADGE + gap, y + (height - tall) // 2, LEFT
    canvas.text(text, x, y, font, align, ink)
