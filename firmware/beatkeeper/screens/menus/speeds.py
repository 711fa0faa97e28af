"""The tempo, the pick-up and the pace as one choice."""

from collections import namedtuple

from ...hints import Value
from ...settings import Settings
from ...words import phrase

_Speed = namedtuple("_Speed", ("label", "hint", "tempo", "pickup_beats", "pace"))
SPEEDS = (
    _Speed(phrase("Fast"), phrase("For quick hands"), 110, 2, "steady"),
    _Speed(phrase("Normal"), phrase("A round in five seconds"), 80, 3, "steady"),
    _Speed(phrase("Slow"), phrase("More time for each step"), 60, 4, "steady"),
    _Speed(phrase("Wait for us"), phrase("Until the winner is ready"), 60, 4, "ready"),
)
NORMAL = SPEEDS[1]


def values_of(speed: "_Speed | Settings") -> dict[str, Value]:
    return {"tempo": speed.tempo, "pickup_beats": speed.pickup_beats, "pace": speed.pace}


def slower_than(settings: Settings) -> dict[str, Value]:
    """The next speed down, except that nothing gets quicker. Empty if there is none."""
    for speed in SPEEDS:
        if speed.tempo < settings.tempo:
            beats = max(speed.pickup_beats, settings.pickup_beats)
            return {"tempo": speed.tempo, "pickup_beats": beats}
    return {} if settings.pace == "ready" else {"pace": "ready"}
