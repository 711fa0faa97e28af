"""The cards in the bots' hands and on their table. Nothing here knows what the device counts."""

from beatkeeper.rules.dealer import Dealer

POT = 0  # in place of a seat


def held(counts: dict[int, int]) -> dict[int, int]:
    """Without the seats that have no cards."""
    return {seat: cards for seat, cards in counts.items() if cards}


class RealCards:
    """The dealer only holds the piles and the pot, and shuffles what is picked up."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.total = sum(dealer.counts.values())
        self.fighters: list[int] = []  # in a war, as the screen has named them
        self.called_on: dict[int, int] = {}  # each seat's last card, which stands if it has no more
        self._laid: dict[int, list[int]] = {}  # since the last call
        self._up: dict[int, int] = {}
        self._calls = 0  # since a pot was taken

    @property
    def pot(self) -> int:
        return sum(map(len, self.dealer.laid.values()))

    def owned(self) -> dict[int, int]:
        """Each seat's pile, with what it has laid since the last call."""
        return {s: len(pile) + self.laid_by(s) for s, pile in self.dealer.piles.items()}

    def laid_by(self, seat: int) -> int:
        return len(self._laid.get(seat, []))

    def playing(self) -> list[int]:
        """The seats that have a card up, or whose tied card stands."""
        return self.fighters or sorted(self._up)

    def shown(self) -> dict[int, int]:
        return self.called_on | self._up

    def best(self, seats: list[int]) -> list[int]:
        values = {seat: self.dealer.values[self.shown()[seat]] for seat in seats}
        return [seat for seat in seats if values[seat] == max(values.values())]

    def flip(self, only_if_none_is_up: bool = False) -> None:
        for seat in self.fighters or self.dealer.seats:
            pile = self.dealer.piles[seat]
            if pile and not (only_if_none_is_up and seat in self._up):
                hand = pile[: self._in_hand() or 1]
                self._up[seat] = self._lay(seat, max(hand, key=self.dealer.values.__getitem__))

    def lay_down(self, seat: int, cards: int) -> None:
        """From beyond the hand, while there are any."""
        pile = self.dealer.piles[seat]
        for _ in range(min(cards, len(pile))):
            self._lay(seat, pile[min(self._in_hand(), len(pile) - 1)])

    def unflip(self) -> None:
        for seat in self._up:
            self.dealer.piles[seat].insert(0, self._laid[seat].pop())
        self._up.clear()

    def take_back(self) -> None:
        self.unflip()
        for seat, cards in self._laid.items():
            self.dealer.piles[seat][:0] = cards
        self._laid, self.fighters = {}, []

    def leave_in_the_pot(self) -> None:
        for seat, cards in self._laid.items():
            self.dealer.laid[seat] += cards
        self.called_on = self.shown()
        self._laid, self._up, self.fighters = {}, {}, []
        self._calls += 1

    def pick_up(self, takers: list[int]) -> None:
        self.leave_in_the_pot()
        self.dealer.award(takers)
        self._calls = 0

    def move(self, giver: int, cards: int, taker: int) -> None:
        """From the bottom of a pile. Either may be the POT."""
        dealer = self.dealer
        if giver != POT and cards > len(dealer.piles[giver]):  # one of them has been flipped
            dealer.piles[giver][:0] = self._laid.pop(giver, [])
            self._up.pop(giver, None)
        heaps = list(dealer.laid.values()) if giver == POT else [dealer.piles[giver]]
        if cards > sum(map(len, heaps)):
            raise RuntimeError(f"{giver or 'the pot'} does not hold the {cards} cards to be moved")
        moved = [next(heap for heap in heaps if heap).pop() for _ in range(cards)]
        (dealer.laid[dealer.seats[0]] if taker == POT else dealer.piles[taker]).extend(moved)

    def make_piles(self, wanted: dict[int, int], pot: int) -> None:
        """Whoever has too many hands them to whoever has too few."""
        if sum(wanted.values()) + pot != self.total:
            raise RuntimeError(f"{wanted} and a pot of {pot} are not the {self.total} cards")
        dealer = self.dealer
        for seat, owned in self.owned().items():
            self.move(seat, max(0, owned - wanted.get(seat, 0)), POT)
        spare = [card for cards in dealer.laid.values() for card in cards]
        dealer.seats = sorted(wanted)
        dealer.piles = {seat: dealer.piles.get(seat, []) for seat in dealer.seats}
        dealer.laid = {seat: [] if seat != dealer.seats[0] else spare for seat in dealer.seats}
        for seat, owned in self.owned().items():
            self.move(POT, wanted[seat] - owned, seat)

    def _in_hand(self) -> int:
        """A hand is refilled only when the pot has been taken."""
        return max(0, self.dealer.rules.variant.hand - self._calls)

    def _lay(self, seat: int, card: int) -> int:
        self.dealer.piles[seat].remove(card)
        self._laid.setdefault(seat, []).append(card)
        return card
