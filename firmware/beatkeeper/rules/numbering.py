"""The numbers on printed cards. Released decks carry them, so the order must never change."""


def printed_order(rhythm: str) -> bytes:
    """By the spelling read backwards, as an order by length would give the answer away."""
    return bytes(reversed(rhythm.encode()))
