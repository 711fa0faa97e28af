"""Each seat's own tune, so that those who see the screen upside down can hear who won."""

from ..sounds import TUNE, Sound

_ROUND_MS = 180  # it is over before the next beat at the fastest tempo
_GAME_MS = 660


def for_a_round(seat: int) -> Sound:
    return Sound(*_notes(seat, _ROUND_MS))


def for_a_game(winners: list[int]) -> Sound:
    """The same tune, slowly and twice. A shared win has one that is nobody's."""
    if len(winners) != 1:
        return TUNE
    notes = _notes(winners[0], _GAME_MS)
    return Sound(*(notes + notes + [(200, _GAME_MS // 2)]))


def _notes(seat: int, millis: int) -> list[tuple[int, int]]:
    """They differ in shape as well as in pitch, and none begins on a note of the chant."""
    pitches = (
        (126, 168),  # a leap up
        (168, 126),  # a leap down
        (112, 150, 189),  # three up
        (126, 189, 150),  # up and back
        (150, 168, 150, 168),  # a trill
        (112, 126, 150, 168, 189),  # a run
    )[seat - 1]
    return [(pitch, millis // len(pitches)) for pitch in pitches]
