"""A drill as the bytes of its file, and back.

The file has each attribute of a `Drill` that is in `_FIELDS`, and its record's `timing`. The
record's tallies follow the JSON as `cards`, which keeps the file inline.
"""

from ..hints import Any
from ..practice.drill import DRILLS, Drill
from ..rules.games import SEATS
from ..rules.values import is_rhythm, note_ticks
from .layout import require
from .storage import DRILL, encode

_FIELDS = "name seats given deck number seconds done question chosen trouble"


def drill_file(drill: Drill | None) -> bytes:
    if drill is None:
        return encode(None)
    data = {field: getattr(drill, field) for field in _FIELDS.split()}
    record = drill.record
    return encode(dict(data, kind=DRILL, timing=record.timing, cards=bytes(record.tallies)))


def read_drill(data: Any) -> Drill:
    drill = Drill(data["name"], [])
    record = drill.record
    for numbers, usual in (
        (data["chosen"], drill.chosen),
        (data["trouble"], drill.trouble),
        (data["timing"], record.timing),
        (data["cards"], record.tallies),
    ):
        require([type(number) for number in numbers] == [int] * len(usual))
    for field in _FIELDS.split():
        require(type(data[field]) is type(getattr(drill, field)))
        setattr(drill, field, data[field])
    record.timing, record.tallies = data["timing"], bytearray(data["cards"])
    require(drill.seats == [seat for seat in SEATS if seat in drill.seats])
    require(0 <= drill.done <= drill.length and drill.number >= 0)
    require(len(drill.question) in (0, DRILLS[drill.name].cards))
    require(all(is_rhythm(card) and note_ticks(card) for card in drill.question))
    return drill
