"""Makes questions from a deck. They lean towards the kinds of note that a table gets wrong."""

from ..hints import Callable, Rhythms
from ..rules.shuffler import Shuffler
from ..rules.values import TICKS_PER_BEAT, note_ticks
from .record import FIRST, SAME, kinds_in
from .taps import onsets_in, shortest_gap

_CANDIDATES = 6  # for each question
_NEAREST_OF = 4  # cards of a like length make a pupil work them out
_LEAST_TAPS, _MOST_TICKS = 4, 9 * TICKS_PER_BEAT
_QUICKEST_TICKS = TICKS_PER_BEAT // 6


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


class Phrases(Questions):
    """Each ends in a quarter note, as only the tap after a note shows how long it was held."""

    def _usable(self, cards: list[str]) -> list[str]:
        return [card for card in cards if note_ticks(card) % TICKS_PER_BEAT == 0] or cards

    def _candidate(self) -> list[str]:
        rhythm = self._any(self.cards)
        longer = rhythm + " " + self._any(self.cards)
        if len(onsets_in(rhythm)) < _LEAST_TAPS and self._suits(longer):
            rhythm = longer
        return [_closed(rhythm)]

    def _suits(self, rhythm: str) -> bool:
        rhythm = _closed(rhythm)
        brief = note_ticks(rhythm) <= _MOST_TICKS
        return brief and shortest_gap(rhythm) >= _QUICKEST_TICKS and self._fits(rhythm)


def _closed(rhythm: str) -> str:
    return rhythm.rstrip("~") + " q" * max(1, _LEAST_TAPS - len(onsets_in(rhythm)))


def _lots(question: list[str], trouble: list[int]) -> int:
    """From 1, when the table knows all its notes, to 101."""
    worst = max([trouble[kind] for kind in kinds_in(" ".join(question))])
    return 1 + worst * worst // 100
