"""Which notes share a beam or a triplet's bracket. The screen and the printed cards both ask.

A note here is one small integer, as six long cards taken apart as text would litter the heap.
"""

from .values import NOTE_LETTERS, TICKS_PER_BEAT

# The low bits are the letter's place in NOTE_LETTERS, and the two above them count the dots.
LETTER, DOT, DOTS = 7, 8, 24
REST, TRIPLET, TIED, OPENS, CLOSES = 32, 64, 128, 256, 512
_QUARTER, _SPACE = 3, 0x20
_BITS = {0x2E: DOT, 0x72: REST, 0x33: TRIPLET, 0x7E: TIED, 0x5B: OPENS, 0x5D: CLOSES}
_BITS.update({code: place for place, code in enumerate(NOTE_LETTERS.encode())})


def notes_in(rhythm: str) -> list[int]:
    notes = [0]
    for code in rhythm.encode():
        if code == _SPACE:
            notes.append(0)
        else:
            notes[-1] += _BITS[code]
    return notes


def flags_of(note: int) -> int:
    return 0 if note & REST else max(0, (note & LETTER) - _QUARTER)


def grouped(notes: list[int], beat_ticks: int = TICKS_PER_BEAT) -> tuple[bytearray, dict[int, int]]:
    """How many beams run from each note to the next, and each triplet's last note by its first.

    Beams follow the card's square brackets or, if it has none, the beat. None leaves a triplet.
    A triplet ends once it lasts as long as plain notes could.
    """
    marked = max(notes) >= OPENS
    beams = bytearray(len(notes))
    triplets: dict[int, int] = {}
    start = first = triplet_ticks = flags_before = group_before = bracketed = 0
    for place in range(len(notes)):
        note = notes[place]
        flags, plain = flags_of(note), 8 * TICKS_PER_BEAT >> (note & LETTER)
        ticks = 2 * plain - (plain >> (note & DOTS) // DOT)
        bracketed |= note & OPENS
        if note & TRIPLET:
            first, ticks = first if triplet_ticks else place, ticks * 2 // 3
            triplets[first], group = place, -1 - first
            triplet_ticks += ticks
            if place > first and triplet_ticks % 3 == 0:
                triplet_ticks = 0
        else:
            triplet_ticks, group = 0, 0 if marked else start // beat_ticks
            if marked and not bracketed:
                flags = 0
        if place and group == group_before:
            beams[place - 1] = min(flags, flags_before)
        if note & CLOSES:
            bracketed = flags = 0
        start, flags_before, group_before = start + ticks, flags, group
    return beams, triplets
