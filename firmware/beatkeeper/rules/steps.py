"""The six steps in which rhythm is taught, and the deck that goes with each."""

from .shuffler import Shuffler
from .values import TICKS_PER_BEAT, note_ticks

# The cells that each step adds. A cell is whole beats, and those of 6/8 are dotted quarters.
# The decks are made from these, so they must never change.
_CELLS = (
    "q, e e",
    "qr",
    "h, w, hr, wr, h.",
    "s s s s, e s s, s s e",
    "e q e, q. e, e. s",
    "e3 e3 e3, q~ e e, e e~ e e, q., e e e, q e, e q, q.r",
)
_CARDS, _MOST_BEATS, _MOST_NOTES = 50, 6, 8


def cells_of(step: int) -> list[str]:
    """Its own come last."""
    return [cell for cells in _CELLS[:step] for cell in cells.split(", ")]


def metres_of(step: int) -> list[str]:
    if step == len(_CELLS):
        return ["6/8", "4/4"]
    return ["4/4", "2/4"] + ["3/4"] * (step >= 3)


def step_deck(step: int) -> list[str]:
    """For Time War, so in quarter-note beats. Each card has one of the step's own cells."""
    shuffler, cells, first_own = Shuffler(step), cells_of(step), len(cells_of(step - 1))
    lengths = [note_ticks(cell) for cell in cells]
    whole = [place for place, ticks in enumerate(lengths) if ticks % TICKS_PER_BEAT == 0]
    cards = []
    for number in range(_CARDS):
        left = (1 + number % _MOST_BEATS) * TICKS_PER_BEAT
        card: list[str] = []
        while left:
            fitting = [place for place in whole if lengths[place] <= left]
            own = [] if card else [place for place in fitting if place >= first_own]
            place = (own or fitting)[shuffler.below(len(own or fitting))]
            if (
                card
                and _notes_in(card + [cells[place]]) + (left - 1) // TICKS_PER_BEAT > _MOST_NOTES
            ):
                place = 0  # a quarter, so that the card stays narrow
            card.insert(shuffler.below(len(card) + 1), cells[place])
            left -= lengths[place]
        cards.append(" ".join(card))
    return sorted(cards)


def _notes_in(cells: list[str]) -> int:
    return sum([1 + cell.count(" ") for cell in cells])
