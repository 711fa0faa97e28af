"""Where each part goes, in millimetres from the lid's middle, seen from outside with y up."""

import math
from collections.abc import Iterator
from itertools import combinations, count
from typing import NamedTuple

from ...common.errors import UserError
from .sizes import written

_RIM = 3  # a button's bezel above the lid, and its nut below
_WALL = 4
_SCREW_INSET, _SCREW_POST = 8, 7
_LED_HOLE, _SOUND_HOLE, _PIEZO = 5, 3, 16
NUMBER_RADIUS = 5.5
_WORD, _TITLE = (14, 4), (32, 4)
# A window 1 mm larger all round than the picture, and room for the module, which is off centre.
DISPLAYS = {
    "1.3": ((31.5, 17), (38, 38)),
    "0.96": ((24, 13), (30, 32)),
    "2.42": ((57, 29.5), (74, 50)),
}

# The side that each seat is on, and how far it is from that side's middle. They run clockwise, and
# lie as their counts do on the display.
_NEAR, _LEFT, _FAR, _RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
_ROUND = ((_FAR, -0.25), (_FAR, 0.25), (_RIGHT, 0), (_NEAR, 0.25), (_NEAR, -0.25), (_LEFT, 0))
_SEATING = {
    2: ((_LEFT, 0), (_RIGHT, 0)),
    3: ((_LEFT, 0), (_FAR, 0), (_RIGHT, 0)),
    4: ((_LEFT, 0), *_ROUND[1:4]),
    5: _ROUND[:5],
    6: _ROUND,
}


class Box(NamedTuple):
    width: float
    height: float
    seats: int
    button: float
    small_button: float
    display: str
    led: bool = True


USUAL_BOX = Box(200, 150, seats=6, button=30, small_button=12, display="1.3")


class Shape(NamedTuple):
    """A rectangle, grown all round by `radius`. A circle has only the radius."""

    x: float
    y: float
    radius: float = 0
    width: float = 0
    height: float = 0

    def touches(self, other: "Shape") -> bool:
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        up = abs(self.y - other.y) - (self.height + other.height) / 2
        return math.hypot(max(across, 0), max(up, 0)) <= self.radius + other.radius


class Part(NamedTuple):
    name: str
    hole: Shape | None
    above: Shape  # the room that it needs on the lid
    below: Shape  # and under it


class Caption(NamedTuple):
    text: str
    place: Shape
    seat: int = 0
    degrees: float = 0  # turned to be read from that seat


class Lid(NamedTuple):
    box: Box
    parts: list[Part]
    captions: dict[str, Caption]  # by the name of its part


def plan(box: Box) -> Lid:
    lid = _laid_out(box)
    if fault := next(_faults(lid), None):
        raise UserError(
            f"on a lid of {written(box.width, box.height)}, {fault}. Use a box of "
            f"{written(*_large_enough(box))}, or smaller buttons."
        )
    _add_title(lid)
    return lid


def _laid_out(box: Box) -> Lid:
    lid = Lid(box, [], {})
    _add_seats(lid)
    _add_middle(lid)
    x, y = box.width / 2 - _SCREW_INSET, box.height / 2 - _SCREW_INSET
    for post in (Shape(across, up, _SCREW_POST) for across in (-x, x) for up in (-y, y)):
        lid.parts.append(Part("a corner screw", None, post, post))
    return lid


def _button(name: str, x: float, y: float, size: float) -> Part:
    rim = Shape(x, y, size / 2 + _RIM)
    return Part(name, Shape(x, y, size / 2), rim, rim)


def _add_seats(lid: Lid) -> None:
    box = lid.box
    reach = box.button / 2 + _RIM
    for seat, ((out_x, out_y), along) in enumerate(_SEATING[box.seats], 1):
        x = out_x * (box.width / 2 - _WALL - reach) + along * box.width
        y = out_y * (box.height / 2 - _WALL - reach)
        inward = reach + NUMBER_RADIUS + 0.5
        number = Shape(x - out_x * inward, y - out_y * inward, NUMBER_RADIUS)
        degrees = math.degrees(math.atan2(out_x, -out_y))
        lid.parts.append(_button(f"seat {seat}", x, y, box.button))
        lid.captions[f"seat {seat}"] = Caption(str(seat), number, seat, degrees)


def _add_middle(lid: Lid) -> None:
    """The display between the LED and the buzzer, and the three small buttons in front of it."""
    size = lid.box.small_button
    window, module = DISPLAYS[lid.box.display]
    reach = size / 2 + _RIM
    y, beside = reach + 1, module[0] / 2 + _PIEZO / 2 + 1
    glass, led = Shape(0, y, 0, *window), _button("the LED", -beside, y, _LED_HOLE)
    sound = Shape(beside, y, _SOUND_HOLE / 2)
    lid.parts.append(Part("the display", glass, glass, Shape(0, y, 0, *module)))
    if lid.box.led:
        lid.parts.append(led)
    lid.parts.append(Part("the buzzer", sound, sound, Shape(beside, y, _PIEZO / 2)))
    pitch, row = max(2 * reach, _WORD[0]) + 4, -module[1] / 2
    for place, name in enumerate(("TIE", "UNDO", "PLAY"), -1):
        lid.parts.append(_button(name, place * pitch, row, size))
        word = Shape(place * pitch, row - reach - _WORD[1] / 2 - 0.5, 0, *_WORD)
        lid.captions[name] = Caption(name, word)


def _add_title(lid: Lid) -> None:
    """Only where there is room: it is no reason to refuse a box."""
    glass = next(part.above for part in lid.parts if part.name == "the display")
    place = Shape(0, glass.y + glass.height / 2 + 5, 0, *_TITLE)
    if not any(place.touches(shape) for _, shape in _face(lid)):
        lid.captions["the box"] = Caption("BEATKEEPER", place)


def _faults(lid: Lid) -> Iterator[str]:
    box = lid.box
    for name, _, _, below in (part for part in lid.parts if part.hole):
        spare_x = box.width / 2 - abs(below.x) - below.width / 2 - below.radius
        spare_y = box.height / 2 - abs(below.y) - below.height / 2 - below.radius
        if round(min(spare_x, spare_y), 3) < _WALL:
            yield f"{name} would fall off the edge"
    inside = [(part.name, part.below) for part in lid.parts]
    for layer in (inside, _face(lid)):
        for (name, shape), (other_name, other) in combinations(layer, 2):
            if shape.touches(other):
                yield f"{name} would collide with {other_name}"


def _face(lid: Lid) -> list[tuple[str, Shape]]:
    labels = [(f"the label of {name}", caption.place) for name, caption in lid.captions.items()]
    return [(part.name, part.above) for part in lid.parts] + labels


def _large_enough(box: Box) -> tuple[float, float]:
    width, height = math.ceil(box.width), math.ceil(box.height)
    sizes = (
        (max(size), min(size))
        for more in count(5, 5)
        for size in ((width, height + more), (width + more, height), (width + more, height + more))
    )
    return next(
        size
        for size in sizes
        if not any(_faults(_laid_out(box._replace(width=size[0], height=size[1]))))
    )
