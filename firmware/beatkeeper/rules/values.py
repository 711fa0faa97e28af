"""What a card is worth.

A playing card is a rank and an optional suit: "10H". A rhythm card is notes with spaces
between: "q. er". A note is a letter, up to two dots, "r" for a rest and "3" for a triplet.
A "~" ties it to the next, and square brackets mark beams: "[e e e~] q.".
"""

from .games import highest

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"

NOTE_LETTERS = "bwhqest"  # breve down to thirty-second
TICKS_PER_BEAT = 96  # keeps dots and triplets whole, down to the thirty-second
MAX_NOTES = 12  # on one card
_SPACE, _DOT, _THREE, _BRACKET = 0x20, 0x2E, 0x33, 0x5B
_LETTER_TICKS = {code: 8 * TICKS_PER_BEAT >> n for n, code in enumerate(NOTE_LETTERS.encode())}


# These work on bytes, as MicroPython searches all its names for each string that it makes.
def is_rhythm(card: str) -> bool:
    first = card.encode()[0]
    return first in _LETTER_TICKS or first == _BRACKET


def card_value(card: str) -> int:
    """Ticks for a rhythm; 2 to 14 for a playing card."""
    if is_rhythm(card):
        return ticks_in(card.encode())
    return RANKS.index(card.rstrip(SUITS)) + 2


def best_of(cards: dict[int, str]) -> list[int]:
    """The seats that hold the best card."""
    return highest({seat: card_value(card) for seat, card in cards.items()})


def note_ticks(note: str) -> int:
    return ticks_in(note.encode())


def beats_text(ticks: int) -> str:
    """Quarter-note beats as a child writes them: "2", "3/4", "1 1/2"."""
    return beats_bytes(ticks).decode()


def ticks_in(notes: bytes) -> int:
    """Letter by letter, as splitting would leave garbage."""
    total = plain = dots = triplet = 0
    for code in notes + b" ":
        if code == _SPACE:
            dotted = 2 * plain - (plain >> dots)
            total += dotted * 2 // 3 if triplet else dotted
            plain = dots = triplet = 0
        elif not plain:
            plain = _LETTER_TICKS.get(code, 0)
            if not plain and code != _BRACKET:
                raise ValueError("not a note")
        elif code == _DOT:
            dots += 1
        elif code == _THREE:
            triplet = 1
    return total


def beats_bytes(ticks: int) -> bytes:
    whole, part = divmod(ticks, TICKS_PER_BEAT)
    if not part:
        return b"%d" % whole
    divisor, remainder = TICKS_PER_BEAT, part
    while remainder:
        divisor, remainder = remainder, divisor % remainder
    fraction = b"%d/%d" % (part // divisor, TICKS_PER_BEAT // divisor)
    return b"%d " % whole + fraction if whole else fraction
