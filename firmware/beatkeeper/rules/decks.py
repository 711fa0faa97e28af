"""The built-in decks. Saved games name cards by position, so the order must never change."""

from .games import LEVEL_DECKS, Rules
from .steps import step_deck
from .values import RANKS, SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .packed_deck import PackedDeck

    Rhythms = list[str] | PackedDeck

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


# fmt: off
_LEVELS = (  # in the order of LEVEL_DECKS. Each row is one total, in beats
    (  # plain notes
        "q, q, q, q, "  # 1
        "h, h, h, q q, q q, q q, "  # 2
        "h q, h q, q h, q h, q q q, q q q, q q q, "  # 3
        "w, w, w, h h, h h, h q q, q h q, q q h, q q q q, "  # 4
        "w q, w q, q w, h h q, h q h, q h h, q q q h, "  # 5
        "w h, w h, h w, h h h, w q q, q w q, q q h h, "  # 6
        "w h q, h w q, q h w, w q q q, h h h q, "  # 7
        "w w, w w, w h h, h h h h, w h q q"  # 8
    ),
    (  # eighths and rests
        "e, e, er, "  # 1/2
        "q, qr, qr, e e, e e, er e, e er, "  # 1
        "q e, qr e, e e e, q er, e e er, "  # 1 1/2
        "h, hr, hr, q qr, q e e, e e qr, e e e e, e q e, "  # 2
        "h e, hr e, q q er, q e e e, "  # 2 1/2
        "h qr, hr q, h e e, q qr q, e e e e q, q er e q, qr e e qr, "  # 3
        "h q e, hr q er, q q q e, "  # 3 1/2
        "w, wr, h hr, h e e q, hr q qr, q q e e q, e e qr h, e e e e e e e e, "  # 4
        "w qr, wr q, w e e, h hr q, hr e e h"  # 5
    ),
    (  # dots and sixteenths
        "e, s s, sr s, "  # 1/2
        "e., e s, s s s, "  # 3/4
        "q, e. s, s e., s s s s, e s s, s s e, s e s, "  # 1
        "q., q., q.r, q s s, e. s e, s s s s e, "  # 1 1/2
        "h, q. e, e q., q. er, q. s s, e. s q, s s s s q, e s s e e, e. s e. s, "  # 2
        "q. q, h s s, q. e. s, q q.r, "  # 2 1/2
        "h., h., h.r, q. q., q. e q, h e. s, h s s s s, q e s s q, "  # 3
        "h. e, h q., h. s s, "  # 3 1/2
        "w, h. q, q h., h. e. s, q. e h, q. e q. e, h. s s e"  # 4
    ),
    (  # triplets and ties
        "q, e~ e, e3 e3 e3, e3 e3 e3, e3 er3 e3, q3 e3, "  # 1
        "q~ e, e~ q, q., e3 e3 e3 e, s3 s3 s3 q, "  # 1 1/2
        "h, q~ q, q3 q3 q3, q3 qr3 q3, q e3 e3 e3, q~ e e, q.~ e, e3 e3 e3 e3 e3 e3, "  # 2
        "h~ e, q~ q., q3 q3 q3 e, q. e3 e3 e3, "  # 2 1/2
        "h., h~ q, q~ h, q.~ q., h e3 e3 e3, q3 q3 q3 q, q~ q~ q, h~ e e, "  # 3
        "h.~ e, h~ q., q3 q3 q3 q., "  # 3 1/2
        "w, h~ h, h.~ q, h3 h3 h3, h q3 q3 q3, h. e3 e3 e3, h~ q q, "  # 4
        "w~ q, h.~ h, w e3 e3 e3, h3 h3 h3 q, h. q3 q3 q3, "  # 5
        "w~ h, h.~ h., w q3 q3 q3, h3 h3 h3 h"  # 6
    ),
    (  # the first deck, for the youngest: one note or rest to a card
        "e, e, e, e, e, e, er, er, er, er, er, er, "  # 1/2
        "q, q, q, q, q, q, q, qr, qr, qr, qr, qr, qr, "  # 1
        "h, h, h, h, h, h, h, hr, hr, hr, hr, hr, hr, "  # 2
        "w, w, w, w, w, w, wr, wr, wr, wr, wr, wr"  # 4
    ),
)
# fmt: on


def level_of(deck: str) -> int:
    """From 1, or 0 for a deck that is none of these."""
    return LEVEL_DECKS.index(deck) + 1 if deck in LEVEL_DECKS else 0


def level_deck(level: int) -> list[str]:
    if level > len(_LEVELS):
        return step_deck(level - len(_LEVELS))
    return _LEVELS[level - 1].split(", ")


def deck_named(name: str, installed: "Rhythms") -> "Rhythms":
    """By the deck setting. It is empty unless that names a level, or a deck that is installed."""
    if level_of(name):
        return level_deck(level_of(name))
    return installed if name == "custom" else []


def printed_order(rhythm: str) -> bytes:
    """The order of the numbers on printed cards, which must never change either.

    It is by the spelling read backwards, as an order by length would give the answer away.
    """
    return bytes(reversed(rhythm.encode()))
