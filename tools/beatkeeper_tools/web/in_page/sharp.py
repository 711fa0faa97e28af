"""The sharp look: a picture's calls as the shapes that sharp.js paints, in the panel's own units.

Nothing is wider than its pixels would be, so whatever fits on the box fits here.
"""

from beatkeeper.graphics.canvas import CENTRE, LEFT, PICTURES, RIGHT, SMALL, WIDTH
from beatkeeper.graphics.layout import BODY_TOP, MIDDLE

from ...sim.face import SEAT_COLOURS
from ...sim.reading import NOTATION_FONTS
from .calls import HOLLOW, Call

TYPE_CHECKING = False
if TYPE_CHECKING:
    Shape = dict[str, object]  # a `Shape` of types.d.ts

GLASS, _HEADER, _BODY, _LIT, _PAPER = "#080a0e", "#ffd640", "#f0f4f8", "#78d6ff", "#fdfcf7"
_SUITS = {"♠": "#15161b", "♥": "#c8202f", "♦": "#c8202f", "♣": "#15161b"}
_SEATS = {str(place + 1): colour for place, colour in enumerate(SEAT_COLOURS)}

_CAPITAL_ROWS = 7  # of the small font. The others are multiples of it
_TYPE_SIZE, _CAPITAL_SHARE = 8.6, 0.705  # Nunito is then about as wide as those pixels
_LEAST_PANEL, _LARGEST_KEY = 7, 20  # anything lower is a line, such as a beam
_HEADER_EDGE = WIDTH - 8
_CARD_WIDTH, _CARD_HEIGHT = 27, 36


def shapes_of(calls: list[Call]) -> "list[Shape]":
    colours, shapes = _seats_colours(calls), []
    for place, call in enumerate(calls):
        colour = colours.get(place) or _usual_colour(call)
        if not call.font:
            shapes.append(_box(call, colour))
        elif call.font is PICTURES:
            shapes.append(_symbols("pictures", call.text, call.x, call.y, 1, colour))
        elif call.font in NOTATION_FONTS:
            shapes.append(_symbols("notes", call.text, call.x, call.y, call.font.gap, colour))
        elif call.text[-1] in _SUITS and call.font is not SMALL:
            shapes += _card(call)
        else:
            align = _align_of(call, calls[max(0, place - 2) : place])
            size = _TYPE_SIZE * (call.height // _CAPITAL_ROWS)
            middle = call.y + call.height // _CAPITAL_ROWS * _CAPITAL_ROWS / 2
            x = call.x + call.width * align / 2
            shapes.append(_text(call.text, x, middle, size, align, call.width + 1, colour))
    return shapes


def _usual_colour(call: Call) -> str:
    if not call.ink:
        return GLASS
    if call.y < BODY_TOP:
        return _HEADER
    return _LIT if not call.font and _is_a_panel(call) else _BODY


def _seats_colours(calls: list[Call]) -> dict[int, str]:
    """By place: a seat's key, any lit cell that it lies in, and the large number that follows."""
    colours = {}
    for place, call in enumerate(calls):
        colour = _SEATS.get(call.text) if call.font not in NOTATION_FONTS else None
        if not colour:
            continue
        if place and _is_a_key(calls[place - 1], call):
            key = calls[place - 1]
            if key.ink:
                colours[place - 1] = colour
            elif not calls[place - 2].font:
                colours[place - 2] = colour
            if call.ink:
                colours[place] = colour
            for count in calls[place + 1 : place + 2]:
                if count.ink and count.font is not SMALL and count.text.isdigit():
                    colours[place + 1] = colour
        elif call.font is SMALL and call.x == 0 and call.y >= BODY_TOP:  # it heads a row of marks
            colours[place] = colour
    return colours


def _is_a_panel(box: Call) -> bool:
    return bool(box.height >= _LEAST_PANEL and box.width > _LEAST_PANEL // 2)


def _is_a_key(box: Call, name: Call) -> bool:
    """A small box that has just that text in its middle."""
    is_small = box.height <= _LARGEST_KEY and box.width <= name.width + _LARGEST_KEY
    is_around = abs(2 * (name.x - box.x) + name.width - box.width) <= 2
    return bool(not box.font and is_small and is_around and box.y <= name.y < box.y + box.height)


def _align_of(call: Call, before: list[Call]) -> int:
    """Most texts are placed by their left edge, so where one lies says which edge matters."""
    if call.align or call.text.isdigit() or (before and _is_a_key(before[-1], call)):
        return int(call.align or CENTRE)
    if len(before) == 2 and _is_a_key(before[0], before[1]) and before[1].y == call.y:
        return LEFT  # it says what that key does
    right = call.x + call.width
    if abs(call.x + right - 2 * MIDDLE) <= 2:
        return CENTRE
    return RIGHT if right >= _HEADER_EDGE and call.x > WIDTH // 8 else LEFT


def _box(call: Call, colour: str) -> "Shape":
    x, y, width, height = call[:4]
    if height == 1:  # a triplet's bracket
        return _rectangle((x, y, width, 0.5), 0, colour)
    shape = _rectangle((x, y, width, height), 2 if _is_a_panel(call) else 0, colour)
    return dict(shape, hollow=True) if call.ink == HOLLOW else shape


def _card(call: Call) -> "list[Shape]":
    """One that has the body to itself stands upright. Others show only their top."""
    rank, suit = call.text[:-1], call.text[-1]
    colour, (x, y, width, height) = _SUITS[suit], call[:4]
    if call.align != CENTRE:
        middle, side = y + height / 2 - 0.5, height * 0.62
        return [
            _rectangle((x, y, width + 2, height - 1), 2, _PAPER),
            _text(rank, x + 2, middle, height * 0.9, LEFT, width - side - 2, colour),
            _symbols("suits", suit, x + width - side + 0.5, middle - side / 2, side, colour),
        ]
    x, y = x + (width - _CARD_WIDTH) / 2, y + (height - _CARD_HEIGHT) / 2
    return [
        _rectangle((x, y, _CARD_WIDTH, _CARD_HEIGHT), 2.5, _PAPER),
        _text(rank, x + 2, y + 9, 18, LEFT, _CARD_WIDTH - 4, colour),
        _symbols("suits", suit, x + 9, y + 18, 16, colour),
    ]


def _rectangle(area: "tuple[float, ...]", radius: float, colour: str) -> "Shape":
    return {"kind": "box", "area": area, "radius": radius, "colour": colour}


def _text(
    text: str, x: float, middle: float, size: float, align: int, room: float, colour: str
) -> "Shape":
    """`middle` is that of its capitals."""
    y = middle + size * _CAPITAL_SHARE / 2
    return {
        "kind": "text",
        "text": text,
        "at": (x, y),
        "size": size,
        "align": align,
        "room": room,
        "colour": colour,
    }


def _symbols(kind: str, text: str, x: float, y: float, scale: float, colour: str) -> "Shape":
    return {"kind": kind, "text": text, "at": (x, y), "size": scale, "colour": colour}
