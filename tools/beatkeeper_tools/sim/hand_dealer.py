"""Plays Hand of 4, which the box itself never deals."""

from beatkeeper.rules.dealer import Dealer


class HandDealer(Dealer):
    """The first cards of each pile are a hand, from which the player reveals their best."""

    def open_round(self) -> list[int]:
        hand = self.rules.variant.hand
        self._in_hand = {seat: min(hand, len(pile)) for seat, pile in self.piles.items()}
        return super().open_round()

    def _reveal(self, seat: int) -> int:
        if self._in_hand[seat]:
            return self._from_hand(seat, -1)
        return self.piles[seat].pop(0)

    def _face_down(self, seat: int) -> int:
        if len(self.piles[seat]) > self._in_hand[seat]:
            return self.piles[seat].pop(self._in_hand[seat])
        return self._from_hand(seat, 0)

    def _from_hand(self, seat: int, rank: int) -> int:
        pile = self.piles[seat]
        card = sorted((self.values[card], card) for card in pile[: self._in_hand[seat]])[rank][1]
        pile.remove(card)
        self._in_hand[seat] -= 1
        return card
