"""The built-in decks. Saved games name cards by position, so the order must never change."""

from .games import Rules
from .values import RANKS, SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .packed_deck import Rhythms

# Our own design, not the commercial Time War deck. Each row is one total, in beats.
_RHYTHMS = (
    "s, "  # 1/4
    "e, er, s s, "  # 1/2
    "e., e s, sr e, "  # 3/4
    "q, q, qr, e e, er e, e. s, s s s s, e3 e3 e3, "  # 1
    "q., q.r, q e, qr e, e e e, q s s, "  # 1 1/2
    "h, h, hr, q q, q. e, q. er, e q e, q.. s, q3 q3 q3, "  # 2
    "h e, q. q, q q er, "  # 2 1/2
    "h., h., h q, hr q, q qr q, q. q., h e e, h e3 e3 e3, "  # 3
    "w, w, wr, h h, h. q, h qr q, h.. e, "  # 4
    "w., w h"  # 6
)


def rhythm_deck() -> list[str]:
    return _RHYTHMS.split(", ")


def pack_for(rules: Rules, rhythms: "Rhythms") -> "Rhythms":
    """What the box deals from."""
    return rhythms if rhythms and rules.variant.musical else faces_for(rules, [])


def faces_for(rules: Rules, rhythms: "Rhythms") -> list[str]:
    """The game's cards, repeated or cut to its deck size. With no `rhythms` given, ours."""
    if rules.variant.musical:
        pack = rhythms or rhythm_deck()
    else:
        pack = [rank + suit for rank in reversed(RANKS) for suit in SUITS]  # a cut takes the 2s
    return [pack[place % len(pack)] for place in range(rules.deck_size)]
