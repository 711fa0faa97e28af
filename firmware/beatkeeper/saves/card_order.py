"""The order of a deck in few bytes: 167 for 208 cards, so that any game's save stays inline.

The order is one long number, with a digit for each card: its place among the lower cards.
Bytes leave the low end as that number grows, which keeps it a small integer.
"""

_FLOOR = 256


def pack(cards: bytes, deck_size: int) -> bytes:
    """Any cards that are not named, being out of play, come last."""
    order, packed, number = list(cards), bytearray(), _FLOOR
    if len(order) < deck_size:
        order += sorted(set(range(deck_size)) - set(order))
    if len(order) != deck_size:
        raise ValueError("not one deck")
    for card in range(deck_size - 1, -1, -1):
        place = order.index(card)
        del order[place]
        number = number * (card + 1) + place
        while number >= _FLOOR << 8:
            packed.append(number & 0xFF)
            number >>= 8
    return bytes(packed) + number.to_bytes(2, "little")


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
