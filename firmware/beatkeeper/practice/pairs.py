"""The questions of "Which is longer?", and the answers that each false idea gives."""

from ..graphics.notation import fits
from ..hints import Any
from ..rules.decks import deck_named, rhythm_deck
from ..rules.values import note_ticks
from .cells import Cells
from .drill import Drill
from .questions import Questions

FIRST, SECOND, SAME = 1, 2, 3  # the answers
CARD_WIDTH = 80  # beside its letter and its length
_NEAREST_OF = 4  # cards of a like length make a pupil work them out


class Pairs(Questions):
    """Each answer is as likely as the others, if the deck allows it, so no habit beats chance."""

    def __init__(self, drill: Drill, deck: str, config: Any, seed: int) -> None:
        super().__init__(drill, seed)
        self.cells = Cells(deck_named(deck, config.rhythms) or rhythm_deck(), _fits, self.chance)

    def can_ask(self) -> bool:
        return len(self.cells.by_ticks) > 1

    def candidate(self) -> list[str]:
        cells, lengths = self.cells, self.cells.lengths()
        twins = [ticks for ticks in lengths if len(cells.by_ticks[ticks]) > 1]
        if not self.drawn:
            self._answer = FIRST + self.chance.below(3 if twins else 2)
        one = cells.any_of(twins if self._answer == SAME else lengths)
        ticks = note_ticks(one)
        if self._answer == SAME:
            return [one, cells.any_of([ticks], but_not=one)]
        lengths.remove(ticks)
        drawn = [cells.any_of(lengths) for _ in range(_NEAREST_OF)]
        other = min(drawn, key=lambda card: abs(note_ticks(card) - ticks))
        is_first = (ticks > note_ticks(other)) == (self._answer == FIRST)
        return [one, other] if is_first else [other, one]


def _fits(card: str) -> bool:
    return fits(card, CARD_WIDTH)


def answers_to(first: str, second: str) -> list[int]:
    """The right answer, and then the one that each false idea gives."""
    return [
        SAME if one == other else FIRST if one > other else SECOND
        for one, other in zip(_lengths(first), _lengths(second))
    ]


def _lengths(rhythm: str) -> list[int]:
    """In truth; with no dots; with no rests; by counting the notes; and with plain triplets."""
    notes = rhythm.split()
    return [
        note_ticks(rhythm),
        note_ticks(rhythm.replace(".", "")),
        sum([note_ticks(note) for note in notes if "r" not in note]),
        len(notes),
        note_ticks(rhythm.replace("3", "")),
    ]
