"""The order of a deck in few bytes: 167 for 208 cards, so that any game's save stays inline.

The order is one long number, with a digit for each card: its place among the lower cards.
Bytes leave the low end as that number grows, which keeps it a small integer.
"""

_FLOOR = 256


def pack(cards: bytes, deck_size: int) -> bytes:
    """Any cards that are not named, being out of play, come last."""
    places, packed, number = _index(cards, deck_size), bytearray(), _FLOOR
    taken = bytearray(deck_size)  # the places of the higher cards
    for card in range(deck_size - 1, -1, -1):
        place = places[card] - 1
        taken[place] = 1
        number = number * (card + 1) + taken.count(b"\0", 0, place)
        while number >= _FLOOR << 8:
            packed.append(number & 0xFF)
            number >>= 8
    return bytes(packed) + number.to_bytes(2, "little")


def _index(cards: bytes, deck_size: int) -> bytearray:
    """Each card's place, from 1. A list would leave four times the garbage."""
    places, last = bytearray(deck_size), 0
    for card in cards:
        if card >= deck_size or places[card]:
            raise ValueError("not one deck")
        places[card] = last = last + 1
    for card in range(deck_size):
        if not places[card]:
            places[card] = last = last + 1
    return places


def unpack(packed: bytes, deck_size: int) -> bytes:
    order: list[int] = []
    unread, number = list(packed), 0
    for card in range(deck_size):
        while number < _FLOOR * (card + 1):
            number = number << 8 | unread.pop()
        order.insert(number % (card + 1), card)
        number //= card + 1
    if unread or number != _FLOOR:
        raise ValueError("not one deck")
    return bytes(order)
