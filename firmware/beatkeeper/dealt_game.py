"""A game with no real deck: the device holds the cards, and scores the players' calls."""

from binascii import a2b_base64, b2a_base64, crc32

from .game import Game, Plan
from .rules.dealer import deal
from .rules.decks import faces_for
from .rules.referee import Ruling
from .rules.shuffler import Shuffler
from .rules.values import card_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class DealtGame(Game):
    """Its cards always lie ready for the next reveal. With no `rhythms`, the deck is ours."""

    dealt = True

    def __init__(self, plan: Plan, rhythms: list[str], seed: int) -> None:
        self._faces = faces_for(plan.rules, rhythms)
        self._values = [card_value(face) for face in self._faces]
        self._shuffler = Shuffler(seed)
        # Tells which deck the saved card numbers belong to.
        self.fingerprint = crc32(",".join(self._faces).encode())
        self.calls = 0
        self.right_calls = 0
        super().__init__(plan)

    def showing(self) -> dict[int, str]:
        return {seat: self._faces[self._dealer.laid[seat][-1]] for seat in self.referee.contenders}

    def check(self, called: list[int]) -> tuple[bool, list[int], Ruling]:
        """Apply the true result. Returns whether the call was right, and who was best."""
        dealer = self._dealer
        best = dealer.best(self.referee.contenders)
        right = len(best) > 1 if called[1:] else best == called
        ruling = self.rule(best)
        self.calls += 1
        self.right_calls += right
        if best[1:]:
            dealer.fight(best)
        else:
            dealer.award(best)
        if ruling.takers:
            dealer.open_round()
        return right, best, ruling

    def _deal(self) -> None:
        super()._deal()
        self._dealer = deal(self.rules, self._values, self.seats, self._shuffler.shuffle, self.lead)
        self._dealer.open_round()

    def position(self) -> "list[Any]":
        rows = [row[seat] for row in (self._dealer.piles, self._dealer.laid) for seat in self.seats]
        packed = bytes(len(row) for row in rows) + b"".join(bytes(row) for row in rows)
        return super().position() + [self.calls, self.right_calls, b2a_base64(packed).decode()[:-1]]

    def restore(self, position: "list[Any]") -> None:
        super().restore(position[:-3])
        self.calls, self.right_calls, text = position[-3:]
        packed, start, rows = a2b_base64(text), 2 * len(self.seats), []
        for length in packed[:start]:
            rows.append(list(packed[start : start + length]))
            start += length
        self._dealer.piles = self.by_seat(rows)
        self._dealer.laid = self.by_seat(rows[len(self.seats) :])
        self._dealer.players = self.referee.players
        self.showing()  # raises unless every contender has a card of this deck
