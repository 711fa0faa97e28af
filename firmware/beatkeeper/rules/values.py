"""What a card is worth.

A playing card is a rank and an optional suit: "10H". A rhythm card is notes with spaces
between: "q. er". A note is a letter, up to two dots, "r" for a rest and "3" for a triplet.
"""

from .games import highest

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHDC"

NOTE_LETTERS = "bwhqest"  # breve down to thirty-second
TICKS_PER_BEAT = 96  # keeps dots and triplets whole, down to the thirty-second
MAX_NOTES = 6  # on one card


def is_rhythm(card: str) -> bool:
    return card[0] in NOTE_LETTERS


def card_value(card: str) -> int:
    """Ticks for a rhythm; 2 to 14 for a playing card."""
    if is_rhythm(card):
        return sum(note_ticks(note) for note in card.split())
    return RANKS.index(card.rstrip(SUITS)) + 2


def best_of(cards: dict[int, str]) -> list[int]:
    """The seats that hold the best card."""
    return highest({seat: card_value(card) for seat, card in cards.items()})


def note_ticks(note: str) -> int:
    plain = 8 * TICKS_PER_BEAT >> NOTE_LETTERS.index(note[0])
    dotted = 2 * plain - (plain >> note.count("."))
    return dotted * 2 // 3 if "3" in note else dotted


def beats_text(ticks: int) -> str:
    """Quarter-note beats as a child writes them: "2", "3/4", "1 1/2"."""
    whole, part = divmod(ticks, TICKS_PER_BEAT)
    if not part:
        return str(whole)
    divisor, remainder = TICKS_PER_BEAT, part
    while remainder:
        divisor, remainder = remainder, divisor % remainder
    fraction = f"{part // divisor}/{TICKS_PER_BEAT // divisor}"
    return f"{whole} {fraction}" if whole else fraction
