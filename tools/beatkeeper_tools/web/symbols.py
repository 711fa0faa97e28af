"""The sharp look's notes, suits and pictures, each in the place that its pixels would take.

A symbol is how far the next one lies from it, and its parts. A part is an SVG path to `fill` or to
`stroke`, or a `music` character of SMuFL with its place and size.
"""

from beatkeeper.graphics import layout
from beatkeeper.graphics.notation import NOTES

from ..sim.reading import IN_BARS, SYMBOLS

Part = dict[str, object]

_SPACE = 3.4  # between two lines of a staff, in pixels. A music font is four of them high
_HEAD_Y, _STEM_X, _STEM_WIDTH = 11.1, 5, 0.45
_BREVE, _WHOLE, _HALF, _BLACK, _DOT, _THREE = list("\ue0a0\ue0a2\ue0a3\ue0a4\ue1e7\ue883")
_FLAGS, _DIGIT_ZERO = "\ue240\ue242\ue244", 0xE080
_FLAGGED = (("e", "i", "l"), ("s", "j", "m"), ("t", "k", "n"))  # alone, and beamed either way
_BEAM_PITCH = 3


def _music(character: str, x: float, y: float, space: float = _SPACE) -> Part:
    return {"music": character, "at": (x, y), "size": 4 * space}


def _bar(x: float, y: float, width: float, height: float) -> Part:
    return {"fill": f"M{x} {y}h{width}v{height}h{-width}z"}


def _note(head: str, right: float = _STEM_X) -> list[Part]:
    """`right` is the edge of its stem, at which the firmware's beams begin and end."""
    stem = _bar(right - _STEM_WIDTH, 0, _STEM_WIDTH, _HEAD_Y - 0.5)
    return [_music(head, right - 1.3 * _SPACE, _HEAD_Y), stem]


def _beamed(flags: int, left: float, width: float) -> list[Part]:
    return _note(_BLACK) + [_bar(left, _BEAM_PITCH * beam, width, 2) for beam in range(flags)]


def _signature(metre: str) -> list[Part]:
    upper, lower = (chr(_DIGIT_ZERO + int(digit)) for digit in metre.split("/"))
    return [_music(upper, 0, 4.2, 2.7), _music(lower, 0, 9.9, 2.7)]


def _notes() -> dict[str, list[Part]]:
    """By the codes of the firmware's notation."""
    notes: dict[str, list[Part]] = {
        "b": [_music(_BREVE, 0.8, _HEAD_Y - 0.6)],
        "w": [_music(_WHOLE, 1, _HEAD_Y)],
        "h": _note(_HALF, _STEM_X + 1),
        "q": _note(_BLACK),
        "B": [_music("\ue4f3", 2.2, 9)],
        "W": [_music("\ue4f4", 2.3, 6.2)],
        "H": [_music("\ue4f5", 2.3, 9.4)],
        "Q": [_music("\ue4e5", 0.8, 7.6)],
        "E": [_music("\ue4e6", 0.6, 7.4)],
        "S": [_music("\ue4e7", 0.6, 5.8)],
        "T": [_music("\ue4e8", 0.8, 6.6, 3.1)],
        ".": [_music(_DOT, 0, _HEAD_Y)],
        "3": [_music(_THREE, 0, 4.4, 2.8)],
        "^": [_music(_THREE, 0.4, 4.8, 2.8)],
        ")": [_bar(0.6, -0.6, 0.4, 2.2)],
        "~": [{"fill": "M-1 11.6q3.7 2.6 7.4 0q-3.7 1.6-7.4 0z"}],
        "|": [_bar(0.25, 0, 0.5, 13)],
        " ": [],
    }
    for flags, (alone, to_the_right, to_the_left) in enumerate(_FLAGGED, 1):
        notes[alone] = [*_note(_BLACK), _music(_FLAGS[flags - 1], _STEM_X - _STEM_WIDTH, 0)]
        notes[to_the_right] = _beamed(flags, _STEM_X - _STEM_WIDTH, 2 + _STEM_WIDTH)
        notes[to_the_left] = _beamed(flags, 2, _STEM_X - 2)
    return notes | {code: _signature(text) for code, text in IN_BARS.items() if "/" in text}


def _card(x: float, y: float, width: float, height: float) -> Part:
    across, down = width - 4, height - 4
    top_and_right = f"M{x + 2} {y}h{across}q2 0 2 2v{down}q0 2-2 2"
    return {"stroke": f"{top_and_right}h{-across}q-2 0-2-2v{-down}q0-2 2-2z"}


def _back(x: float, y: float, width: float, height: float) -> list[Part]:
    """A card with a diamond in a diamond."""
    centre, parts = (x + width / 2, y + height / 2), [_card(x, y, width, height)]
    for kind, share in (("stroke", 0.38), ("fill", 0.17)):
        across, down = width * share, height * share
        path = f"m{-across} 0l{across} {-down}l{across} {down}l{-across} {down}z"
        parts.append({kind: f"M{centre[0]} {centre[1]}{path}"})
    return parts


_PICTURES: dict[int, list[Part]] = {
    layout.FACE_DOWN: _back(0.5, 0.5, 18, 26),
    layout.FLIP: [
        {"stroke": "M3 5.5C4 0 13-1 16 3.5"},
        {"fill": "M18 6.5l-4.6-1.6l4-3.2z"},
        _card(1.5, 8.5, 16, 19),
        {"fill": "M9.5 23.5C1 17 6 11.5 9.5 15.5C13 11.5 18 17 9.5 23.5z"},
    ],
    layout.PRESS: [
        {"stroke": "M6.5.5h9.5q1.5 4 1.5 9q-1.5 2.5-3 .5q-1.5 3.5-3 .5q-1.5 4-3 1"},
        {"stroke": "M8.5 9v7.5q-2 3.5-4 0V7q-3 4.5-4 1.5L6.5.5"},
        {"fill": "M1 24q0-3.5 5.5-3.5t5.5 3.5zM0 25h13v2H0z"},
    ],
    layout.LAY: [{"fill": "M7 0h5v5h3.5l-6 6l-6-6H7z"}, *_back(0.5, 13.5, 18, 14)],
    layout.PICK_UP: [
        {"fill": "M2 0h2v2h2v2H4v2H2V4H0V2h2z"},
        {"stroke": "M6 9.5q-2.5 0-2.5 2v12q0 2 2 2h8q2 0 2-2M3 11.5q-2.5 0-2.5 2v12"},
        {"stroke": "M.5 25.5q0 2 2 2h8q2 0 2-2"},
        *_back(6.5, 7.5, 12, 16),
    ],
    layout.CUP: [
        {"fill": "M4 1h12v8q0 6-4.8 7.5V20l4 3H4.8l4-3v-3.5Q4 15 4 9zM4 24h12v3H4z"},
        {"stroke": "M4 3.5H.5q0 7 4.5 7.5M16 3.5h3.5q0 7-4.5 7.5"},
    ],
}
_SUITS = {  # each in a square of side 1
    "♠": "M.5 0C.3.25.04.4.04.6c0 .22.3.3.42.1Q.45.9.33 1h.34Q.55.9.54.7c.12.2.42.12.42-.1"
    "C.96.4.7.25.5 0z",
    "♥": "M.5 1C.3.72.02.55.02.28c0-.3.4-.36.48-.03c.08-.33.48-.27.48.03C.98.55.7.72.5 1z",
    "♦": "M.5 0Q.68.28.9.5Q.68.72.5 1Q.32.72.1.5Q.32.28.5 0z",
    "♣": "M.38.42a.23.23 0 1 1 .24 0a.23.23 0 1 1-.08.3Q.55.9.67 1H.33Q.45.9.46.72"
    "a.23.23 0 1 1-.08-.3z",
}


def symbols() -> dict[str, dict[str, tuple[int, list[Part]]]]:
    """By their kind, and then by the character that a call has for each."""
    notes = {code: (NOTES.width(code) + NOTES.gap, parts) for code, parts in _notes().items()}
    return {
        "notes": notes,
        "pictures": {SYMBOLS[chr(code)]: (0, parts) for code, parts in _PICTURES.items()},
        "suits": {suit: (0, [{"fill": path}]) for suit, path in _SUITS.items()},
    }
