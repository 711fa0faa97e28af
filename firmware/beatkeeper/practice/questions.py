"""Makes questions from a deck. They lean towards the kinds of note that a table gets wrong."""

from ..hints import Callable, Rhythms
from ..rules.shuffler import Shuffler
from .record import kinds_in

_CANDIDATES = 6  # for each question


class Questions:
    """`fits` says whether the screen can show a rhythm."""

    def __init__(self, deck: Rhythms, fits: "Callable[[str], bool]", seed: int) -> None:
        self._deck, self._fits, self._shuffler = deck, fits, Shuffler(seed)
        self._sifted = 0
        self._suitable: set[str] = set()
        self.cards: list[str] = []  # stays empty if the deck is of no use
        self._drawn: list[list[str]] = []  # candidates for the next question
        self._asked: list[str] = []

    def prepare(self) -> bool:
        """A little of the work for the next question, as all of it can take seconds.

        False once there is none left.
        """
        if self._sifted < len(self._deck):
            self._sift()
        elif self.cards and len(self._drawn) < _CANDIDATES:
            self._drawn.append(self._candidate())
        else:
            return False
        return True

    def ask(self, trouble: list[int]) -> list[str]:
        while self.prepare():
            pass
        drawn, self._drawn = self._drawn, []
        fresh = [question for question in drawn if question != self._asked] or drawn
        lots = [_lots(question, trouble) for question in fresh]
        lot = self._shuffler.below(sum(lots))
        while lot >= lots[-1]:
            lot -= lots.pop()
        self._asked = fresh[len(lots) - 1]
        return self._asked

    def _sift(self) -> None:
        card = self._deck[self._sifted]
        self._sifted += 1
        if card not in self._suitable and self._suits(card):
            self._suitable.add(card)
        if self._sifted == len(self._deck):
            self.cards = self._usable(sorted(self._suitable))

    def _suits(self, rhythm: str) -> bool:
        return self._fits(rhythm)

    def _usable(self, cards: list[str]) -> list[str]:
        raise NotImplementedError

    def _candidate(self) -> list[str]:
        raise NotImplementedError

    def _any(self, cards: list[str]) -> str:
        return cards[self._shuffler.below(len(cards))]


def _lots(question: list[str], trouble: list[int]) -> int:
    """From 1, when the table knows all its notes, to 101."""
    worst = max([trouble[kind] for kind in kinds_in(" ".join(question))])
    return 1 + worst * worst // 100
