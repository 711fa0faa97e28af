"""The one source of the drills' rhythms: the cells of a step, or the cards of a deck."""

from ..hints import Callable, Rhythms
from ..rules.shuffler import Shuffler
from ..rules.values import note_ticks


class Cells:
    """Those that suit a drill, by their length. Any from `first_new` on are a step's own.

    Only their places are kept, as the largest deck would fill the heap.
    """

    def __init__(
        self, deck: Rhythms, suits: "Callable[[str], bool]", chance: Shuffler, first_new: int = 0
    ) -> None:
        self.deck, self._suits, self._chance, self._first_new = deck, suits, chance, first_new
        self.by_ticks: dict[int, list[int]] = {}
        self._sifted, self._last = 0, ""

    def sift(self) -> bool:
        """One more card, as all of them can take seconds. False once there is none."""
        place = self._sifted
        if place == len(self.deck):
            return False
        cell = self.deck[place]
        if cell != self._last and self._suits(cell):  # copies lie together
            self.by_ticks.setdefault(note_ticks(cell), []).append(place)
        self._sifted, self._last = place + 1, cell
        return True

    def lengths(self) -> list[int]:
        return sorted(self.by_ticks)

    def any_of(self, lengths: list[int], new: bool = False, but_not: str = "") -> str:
        """Empty if there is none. With `new`, one of the step's own if it can be."""
        places = [place for ticks in lengths for place in self.by_ticks[ticks]]
        places = [place for place in places if new and place >= self._first_new] or places
        if not places:
            return ""
        at = self._chance.below(len(places))
        if self.deck[places[at]] == but_not:
            at = (at + 1 + self._chance.below(max(1, len(places) - 1))) % len(places)
        return self.deck[places[at]]
