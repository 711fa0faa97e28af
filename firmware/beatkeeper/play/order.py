"""What the players are told, when cards have moved other than by a round."""

from collections import namedtuple

POT = 0  # in place of a seat

# The `cards` that were called in that `round` belong to the `taker`. With 0 cards, more has changed
# than one call, and the piles have to be counted. `back` says to clear the table first.
Order = namedtuple("Order", ("round", "cards", "taker", "back"))


def count_the_piles(earlier: Order | None) -> Order:
    """It replaces an `earlier` order, which may not have been carried out."""
    return Order(0, 0, POT, bool(earlier and earlier.back))
