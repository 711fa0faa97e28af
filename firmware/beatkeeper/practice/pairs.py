"""The questions of "Which is longer?", and the answers that each false idea gives."""

from ..rules.values import note_ticks
from .questions import Questions

FIRST, SECOND, SAME = 1, 2, 3  # the answers
_NEAREST_OF = 4  # cards of a like length make a pupil work them out


class Pairs(Questions):
    """Each answer is as likely as the others, if the deck allows it, so no habit beats chance."""

    def _usable(self, cards: list[str]) -> list[str]:
        self._ticks = {card: note_ticks(card) for card in cards}
        lengths = list(self._ticks.values())
        self._twins = [card for card in cards if lengths.count(self._ticks[card]) > 1]
        return cards if len(set(lengths)) > 1 else []

    def _candidate(self) -> list[str]:
        if not self._drawn:
            self._answer = FIRST + self._shuffler.below(3 if self._twins else 2)
        return self._pair(self._answer)

    def _pair(self, answer: int) -> list[str]:
        ticks, same = self._ticks, answer == SAME
        one = self._any(self._twins if same else self.cards)
        others = [
            card for card in self.cards if card != one and (ticks[card] == ticks[one]) == same
        ]
        drawn = [self._any(others) for _ in range(_NEAREST_OF)]
        other = min(drawn, key=lambda card: abs(ticks[card] - ticks[one]))
        return (
            [one, other]
            if same or (ticks[one] > ticks[other]) == (answer == FIRST)
            else [other, one]
        )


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
