"""What a rhythm asks a pupil to know, and what it would be worth to one who has a false idea."""

from ..rules.values import note_ticks

# Whole, half, quarter, eighth, sixteenth, rest, dot, triplet and tie. Results go by this order.
NOTE_SIGNS = ("wb", "h", "q", "e", "st", "r", ".", "3", "~")
FALSE_IDEAS = 4
FIRST, SECOND, SAME = 1, 2, 3  # the answers to "Which is longer?"


def kinds_in(rhythm: str) -> list[int]:
    """By their places in NOTE_SIGNS."""
    return [
        kind for kind, signs in enumerate(NOTE_SIGNS) if signs[0] in rhythm or signs[-1] in rhythm
    ]


def answers_to(first: str, second: str) -> list[int]:
    """The right answer, and then the one that each false idea gives."""
    return [
        SAME if one == other else FIRST if one > other else SECOND
        for one, other in zip(_lengths(first), _lengths(second))
    ]


def _lengths(rhythm: str) -> list[int]:
    """In truth; with no dots; with no rests; by counting the notes; and with plain triplets."""
    notes = rhythm.split()
    return [
        note_ticks(rhythm),
        note_ticks(rhythm.replace(".", "")),
        sum([note_ticks(note) for note in notes if "r" not in note]),
        len(notes),
        note_ticks(rhythm.replace("3", "")),
    ]
