"""A game with no real deck: the device holds the cards, and scores the players' calls."""

from binascii import a2b_base64, b2a_base64, crc32
from collections import namedtuple

from . import sounds
from ._play import phases
from ._play.match import Position
from ._play.moves import Move
from .game import Game, Plan
from .rules.dealer import deal
from .rules.referee import Ruling
from .rules.shuffler import Shuffler
from .rules.values import card_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules._packed_deck import Rhythms

_RESIDENT = True
_Verdict = namedtuple("_Verdict", ("shown", "right", "best"))


class _Cards:
    """A pack, repeated or cut to `size`. It reads like the list of the cards' values."""

    def __init__(self, pack: "Rhythms", size: int) -> None:
        self.pack = pack
        self._size = size

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, card: int) -> int:
        pack = self.pack
        if isinstance(pack, list):
            return card_value(self.face(card))
        return pack.value(card % len(pack))

    def face(self, card: int) -> str:
        return self.pack[card % len(self.pack)]

    def fingerprint(self) -> int:
        if not isinstance(self.pack, list) and len(self.pack) == self._size:
            return self.pack.fingerprint
        fingerprint: int = crc32(self.face(0).encode())
        for card in range(1, self._size):
            fingerprint = crc32(b"," + self.face(card).encode(), fingerprint)
        return fingerprint


class DealtGame(Game):
    """Its cards always lie ready for the next reveal. With no `rhythms`, the deck is ours."""

    dealt = True

    def __init__(self, plan: Plan, rhythms: "Rhythms", seed: int) -> None:
        if not (rhythms and plan.rules.variant.musical):
            from .rules.decks import faces_for  # play has no use for it

            rhythms = faces_for(plan.rules, [])
        self._deck = _Cards(rhythms, plan.rules.deck_size)
        self._shuffler = Shuffler(seed)
        self.fingerprint = self._deck.fingerprint()  # which deck the saved card numbers belong to
        self._faces: dict[int, tuple[int, str]] = {}
        self.calls = 0
        self.right_calls = 0
        self.answers_seen = 0  # undone calls, which do not score a second time
        self.verdict = _Verdict({}, False, [])  # on the last call
        self._wrong: list[int] = []  # the seats whose cards that call was wrong about
        self._score_before = (0, 0, 0)
        super().__init__(plan)

    def showing(self) -> dict[int, str]:
        return {seat: self._face_at(seat) for seat in self.referee.contenders}

    def _face_at(self, seat: int) -> str:
        """Spelt out at the reveal, and not again at the call."""
        card = self._dealer.laid[seat][-1]
        if seat not in self._faces or self._faces[seat][0] != card:
            self._faces[seat] = (card, self._deck.face(card))
        return self._faces[seat][1]

    def check(self, called: list[int]) -> tuple[bool, list[int], Ruling]:
        """Apply the true result. Returns whether the call was right, and who was best."""
        dealer = self._dealer
        best = dealer.best(self.referee.contenders)
        self._wrong = self._wrong_seats(called, best)
        right = not self._wrong
        ruling = self.rule(best)
        self._score(right)
        if len(best) > 1:
            dealer.fight(best)
        else:
            dealer.award(best)
        if ruling.takers:
            dealer.open_round()
        return right, best, ruling

    def call(self, called: list[int]) -> None:
        self._turn_up()
        shown = self.showing()
        right, best, self.ruling = self.check(called)
        self.verdict = _Verdict(shown, right, best)
        self._announce(sounds.TAKEN if right else sounds.WRONG)
        self.phase = phases.CHECKED

    def contest(self, seat: int, since_ms: int) -> bool:
        contested = super().contest(seat, since_ms)
        if contested:  # half of a call is no call
            self.calls, self.right_calls, self.answers_seen = self._score_before
        return contested

    def return_to(self, position: Position) -> None:
        super().return_to(position)
        if position.cards:
            self._lay_out(position.cards)

    def _wrong_seats(self, called: list[int], best: list[int]) -> list[int]:
        """A tie is called without saying whose."""
        right = len(best) > 1 if len(called) > 1 else best == called
        return [] if right else called or best

    def _score(self, right: bool) -> None:
        self._score_before = (self.calls, self.right_calls, self.answers_seen)
        if self.answers_seen:
            self.answers_seen -= 1
        else:
            self.calls += 1
            self.right_calls += right

    def _take_back(self, move: Move) -> None:
        """The box moves its own cards back, so there is nothing to correct."""
        self.return_to(move.before)
        self.correction = None
        if move.called:
            self.answers_seen += 1

    def _deal(self) -> None:
        super()._deal()
        self._dealer = deal(self.rules, self._deck, self.seats, self._shuffler.shuffle, self.lead)
        self._dealer.open_round()
        self.answers_seen = 0

    def _move_cards(self, counts: dict[int, int]) -> None:
        super()._move_cards(counts)
        dealer, spare = self._dealer, []
        piles = {seat: dealer.laid[seat] + dealer.piles[seat] for seat in dealer.seats}
        for seat in dealer.seats:
            spare += piles[seat][counts.get(seat, 0) :]
        kept = [piles.get(seat, [])[: counts[seat]] for seat in self.seats]
        for seat, pile in zip(self.seats, kept):
            pile += [spare.pop() for _ in range(counts[seat] - len(pile))]
        self._seat_dealer(kept + [[] for _ in kept])
        dealer.open_round()

    def _cards(self) -> bytes:
        """The length of each seat's pile, and of what each has laid; then all those cards."""
        rows = [row[seat] for row in (self._dealer.piles, self._dealer.laid) for seat in self.seats]
        return bytes([len(row) for row in rows]) + b"".join([bytes(row) for row in rows])

    def _lay_out(self, cards: bytes) -> None:
        start, rows = 2 * len(self.seats), []
        for length in cards[:start]:
            rows.append(list(cards[start : start + length]))
            start += length
        self._seat_dealer(rows)

    def _seat_dealer(self, rows: list[list[int]]) -> None:
        dealer = self._dealer
        dealer.seats, dealer.players = self.seats, self.referee.players
        dealer.piles, dealer.laid = self.by_seat(rows), self.by_seat(rows[len(self.seats) :])

    def position(self) -> "list[Any]":
        cards = b2a_base64(self._cards()).decode()[:-1]
        return super().position() + [self.calls, self.right_calls, cards]

    def restore(self, position: "list[Any]") -> None:
        super().restore(position[:-3])
        self.calls, self.right_calls, text = position[-3:]
        self._lay_out(a2b_base64(text))
        self.showing()  # raises unless every contender has a card of this deck
