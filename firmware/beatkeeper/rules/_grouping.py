"""Which notes share a beam or a triplet's bracket. The screen and the printed cards both ask."""

from .values import TICKS_PER_BEAT, _ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_OPEN, _CLOSE = 0x5B, 0x5D
_FLAGS = {0x65: 1, 0x73: 2, 0x74: 3}  # e, s and t


def grouped(
    notes: list[bytes], give_way: "Callable[[], None]" = lambda: None
) -> tuple[bytearray, list[list[int]]]:
    """How many beams run from each note to the next, and [first, last] of each triplet.

    Beams follow the card's square brackets or, if it has none, the beat. None leaves a triplet.
    A triplet ends once it lasts as long as plain notes could.
    """
    marked = b"[" in b"".join(notes)
    beams = bytearray(len(notes))
    triplets: list[list[int]] = []
    start = triplet_ticks = flags_before = group_before = 0
    bracketed = False
    for place, note in enumerate(notes):
        give_way()
        ticks, flags = _ticks(note), flags_of(note)
        bracketed |= note[0] == _OPEN
        if b"3" in note:
            if not triplet_ticks:
                triplets.append([place, place])
            triplets[-1][1], group = place, -len(triplets)
            triplet_ticks += ticks
            if place > triplets[-1][0] and triplet_ticks % 3 == 0:
                triplet_ticks = 0
        else:
            triplet_ticks, group = 0, 0 if marked else start // TICKS_PER_BEAT
            if marked and not bracketed:
                flags = 0
        if place and group == group_before:
            beams[place - 1] = min(flags, flags_before)
        if note[-1] == _CLOSE:
            bracketed, flags = False, 0
        start, flags_before, group_before = start + ticks, flags, group
    return beams, triplets


def flags_of(note: bytes) -> int:
    return 0 if b"r" in note else _FLAGS.get(note[int(note[0] == _OPEN)], 0)
