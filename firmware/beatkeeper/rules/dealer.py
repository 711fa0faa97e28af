"""Plays real piles of cards. A card is an index into a list of values."""

from .games import Rules
from .referee import War, call_war

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    Shuffle = Callable[[list[int]], None]

    class _Values(Protocol):
        def __len__(self) -> int: ...

        def __getitem__(self, __card: int) -> int: ...


class Dealer:
    """Piles list their top card first. Without `shuffle`, a pot is picked up in seat order."""

    def __init__(
        self,
        rules: Rules,
        values: "_Values",
        piles: dict[int, list[int]],
        shuffle: "Shuffle | None" = None,
    ) -> None:
        self.rules = rules
        self.values = values
        self.piles = piles
        self.shuffle = shuffle
        self.seats = sorted(piles)
        self.laid: dict[int, list[int]] = {seat: [] for seat in self.seats}  # last one shows
        self.players = [seat for seat in self.seats if piles[seat]]
        self.drawn = False
        self.rounds = 0
        self.wars = 0

    @property
    def counts(self) -> dict[int, int]:
        return {seat: len(pile) for seat, pile in self.piles.items()}

    @property
    def over(self) -> bool:
        return self.drawn or len(self.players) == 1

    def play_round(self) -> None:
        best = self.best(self.open_round())
        while len(best) > 1:
            war = self.fight(best)
            if war.decided:
                return
            best = self.best(war.fighters)
        self.award(best)

    def open_round(self) -> list[int]:
        """Everyone with cards reveals one. Returns their seats."""
        for seat in self.players:
            self.laid[seat].append(self._reveal(seat))
        return self.players

    def best(self, seats: list[int]) -> list[int]:
        """Which of these seats show the best card."""
        top = -1
        best: list[int] = []
        for seat in seats:
            value = self.values[self.laid[seat][-1]]
            if value > top:
                top, best = value, [seat]
            elif value == top:
                best.append(seat)
        return best

    def fight(self, tied: list[int]) -> War:
        """Lay the cards of a war, and hand the pot over if that alone decides it."""
        self.wars += 1
        war = call_war(self.rules, self.counts, tied)
        for seat, cards in war.lays.items():
            for _ in range(cards - 1):
                self.laid[seat].append(self._face_down(seat))
            if cards:
                self.laid[seat].append(self._reveal(seat))
        if war.decided:
            self.drawn = len(war.fighters) > 1 and not any(self.piles.values())
            self.award(war.fighters)
        return war

    def award(self, takers: list[int]) -> None:
        pot: list[int] = []
        for seat in self.seats:
            pot += self.laid[seat]
            self.laid[seat].clear()
        if self.shuffle:
            self.shuffle(pot)
        if len(takers) == 1:
            self.piles[takers[0]] += pot
        else:
            for place, card in enumerate(pot):
                self.piles[takers[place % len(takers)]].append(card)
        if not all(self.piles.values()):
            self.players = [seat for seat in self.seats if self.piles[seat]]
        self.rounds += 1

    def _reveal(self, seat: int) -> int:
        return self.piles[seat].pop(0)

    def _face_down(self, seat: int) -> int:
        return self.piles[seat].pop(0)


def deal(
    rules: Rules, values: "_Values", seats: list[int], shuffle: "Shuffle", first: int = 0
) -> Dealer:
    """Shuffle the deck and deal it."""
    deck = list(range(len(values)))
    shuffle(deck)
    counts = rules.deal(seats, first)
    piles = {seat: [deck.pop() for _ in range(counts[seat])] for seat in seats}
    return Dealer(rules, values, piles, shuffle)
