"""A drill as the bytes of its file, and back.

The file has each attribute of a `Drill` that is in `_FIELDS`, and its record's `timing`, unless
that is as in a new drill. The record's tallies and then the `_ARRAYS` follow the JSON as `cards`.
Both keep the file inline.
"""

from ..hints import Any
from ..practice.drill import DRILLS, Drill
from ..rules.games import METRE_NAMES, SEATS
from ..rules.values import is_rhythm, note_ticks
from .layout import require
from .storage import DRILL, encode

_FIELDS = "name seats given deck number seconds done streak metre theme question"
_ARRAYS = "chosen trouble asked right memo"


def drill_file(drill: Drill | None) -> bytes:
    if drill is None:
        return encode(None)
    data = {field: getattr(drill, field) for field in _FIELDS.split() if getattr(drill, field)}
    if any(drill.record.timing):
        data["timing"] = drill.record.timing
    return encode(dict(data, kind=DRILL, cards=b"".join(map(bytes, _arrays_of(drill)))))


def read_drill(data: Any) -> Drill:
    drill = Drill(data["name"], [])
    for field in _FIELDS.split():
        value = data.get(field, getattr(drill, field))
        require(type(value) is type(getattr(drill, field)))
        setattr(drill, field, value)
    timing, cards = data.get("timing", drill.record.timing), data["cards"]
    require([type(number) for number in timing] == [int] * len(drill.record.timing))
    require(len(cards) == sum(map(len, _arrays_of(drill))))
    drill.record.timing = timing
    for array in _arrays_of(drill):
        array[:], cards = cards[: len(array)], cards[len(array) :]
    require(drill.seats == [seat for seat in SEATS if seat in drill.seats])
    require(0 <= drill.done <= drill.length and drill.number >= 0)
    require(drill.metre in METRE_NAMES or not (drill.metre or drill.theme))
    require(not drill.question or len(drill.question) >= DRILLS[drill.name].cards)
    rhythms = drill.question + [drill.theme] * bool(drill.theme)
    require(all(is_rhythm(card) and note_ticks(card) for card in rhythms))
    return drill


def _arrays_of(drill: Drill) -> list[bytearray]:
    return [drill.record.tallies] + [getattr(drill, name) for name in _ARRAYS.split()]
