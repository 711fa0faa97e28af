"""The three games as rows of data, and the options a table can change."""

SEATS = (1, 2, 3, 4, 5, 6)
MIN_PLAYERS = 2
MAX_CARDS = 208  # four packs
MAX_FACE_DOWN = 5

LOSE = "lose"
LAST_CARD = "last-card"

# Saved games number these from 1, so add at the end.
METRE_NAMES = ("2/4", "3/4", "4/4", "6/8")
STEP_DECKS = ("step-1", "step-2", "step-3", "step-4", "step-5", "step-6")
LEVEL_DECKS = ("level-1", "level-2", "level-3", "level-4", "first") + STEP_DECKS


class Variant:
    """What sets one game apart from the others."""

    def __init__(
        self,
        name: str,
        title: str,
        *,
        musical: bool,
        hand: int,
        deck_size: int,
        face_down: int,
        short: str,
        minutes: int,
        chant: str,
        tie_chant: str,
    ) -> None:
        self.name = name
        self.title = title
        self.musical = musical
        self.hand = hand
        self.deck_size = deck_size
        self.face_down = face_down
        self.short = short
        self.minutes = minutes  # the usual time limit; 0 is none
        self.chant = chant.split()
        self.tie_chant = tie_chant.split()


# fmt: off
VARIANTS = (
    Variant("war", "WAR", musical=False, hand=0, deck_size=52, face_down=1,
            short=LOSE, minutes=0, chant="ONE TWO FLIP", tie_chant="DOWN FLIP"),
    Variant("time-war", "TIME WAR", musical=True, hand=0, deck_size=50, face_down=3,
            short=LAST_CARD, minutes=15, chant="KEEP THE BEAT", tie_chant="KEEP THE BEAT NOW"),
    Variant("time-war-hand", "HAND OF 4", musical=True, hand=4, deck_size=50, face_down=3,
            short=LAST_CARD, minutes=15, chant="KEEP THE BEAT", tie_chant="KEEP THE BEAT NOW"),
)
# fmt: on
GAME_NAMES = tuple(variant.name for variant in VARIANTS)


def variant_named(name: str) -> Variant:
    return VARIANTS[GAME_NAMES.index(name)]


class Rules:
    """A game with its options settled. An option left as None is the game's own."""

    def __init__(
        self,
        game: str,
        deck_size: int | None = None,
        face_down: int | None = None,
        short: str | None = None,
        everyone_joins: bool = False,
        equal_piles: bool = False,
    ) -> None:
        self.variant = variant_named(game)
        self.deck_size = self.variant.deck_size if deck_size is None else deck_size
        self.face_down = self.variant.face_down if face_down is None else face_down
        self.short = short or self.variant.short
        self.everyone_joins = everyone_joins
        self.equal_piles = equal_piles

    def deal(self, seats: list[int], first: int = 0) -> dict[int, int]:
        """How many cards each seat gets when the deal starts `first` places round the table."""
        spare = self.deck_size % len(seats) if self.equal_piles else 0
        first %= len(seats)
        return share(self.deck_size - spare, seats[first:] + seats[:first])


def share(cards: int, seats: list[int]) -> dict[int, int]:
    """What each seat gets from `cards` dealt one at a time in this order."""
    each, spare = divmod(cards, len(seats))
    return {seat: each + (place < spare) for place, seat in enumerate(seats)}


def highest(scores: dict[int, int]) -> list[int]:
    """The seats that share the highest score, in seat order."""
    best = max(scores.values())
    return sorted(seat for seat, score in scores.items() if score == best)


def seats_in_a_word(seats: list[int]) -> str:
    """As the saved files have them: "135". Bytes are quicker to make than strings."""
    return b"".join([b"%d" % seat for seat in seats]).decode()


def step_of(deck: str) -> int:
    """From 1, or 0 for a deck that is no step's."""
    return STEP_DECKS.index(deck) + 1 if deck in STEP_DECKS else 0
