"""Play with no real deck: the box holds the cards, and scores the players' calls."""

from binascii import crc32
from collections import namedtuple

from .. import sounds
from ..rules.dealer import deal
from ..rules.games import Rules
from ..rules.shuffler import Shuffler
from ..rules.values import card_value
from ..words import tr, tr_n
from . import phases
from .game import Game
from .history import Move
from .kind import Kind
from .match import Match, Plan
from .order import count_the_piles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules.packed_deck import Rhythms
    from .kind import Table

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


class Dealt(Kind):
    """Its cards always lie ready for the next reveal."""

    name = "dealt"
    pot_sound = None  # the verdict has had its own
    holds_cards = True
    tools = ("players",)

    def __init__(self, rules: Rules, rhythms: "Rhythms", seed: int) -> None:
        self._deck = _Cards(rhythms, rules.deck_size)
        self._shuffler = Shuffler(seed)
        self.fingerprint = self._deck.fingerprint()  # which deck the saved card numbers belong to
        self._faces: dict[int, tuple[int, str]] = {}
        self.calls = 0
        self.right_calls = 0
        self.answers_seen = 0  # undone calls, which do not score a second time
        self.verdict = _Verdict({}, False, [])  # on the last call
        self.wrong: list[int] = []  # the seats whose cards that call was wrong about
        self._score_before = (0, 0, 0)

    def showing(self, seats: list[int]) -> dict[int, str]:
        return {seat: self.face_at(seat) for seat in seats}

    def face_up(self, match: Match) -> dict[int, str]:
        """The card of each seat that is asked about this round."""
        return self.showing(match.referee.contenders)

    def face_at(self, seat: int) -> str:
        """Spelt out at the reveal, and not again at the call."""
        card = self._dealer.laid[seat][-1]
        if seat not in self._faces or self._faces[seat][0] != card:
            self._faces[seat] = (card, self._deck.face(card))
        return self._faces[seat][1]

    def turn_up(self, match: Match) -> None:
        """It is not saved, as an erase could hide an answer. A power cut shows the same cards."""
        match.revealed = True

    def call(self, game: "Table", called: list[int]) -> None:
        """The true result counts, whatever was called."""
        game.turn_up()
        shown = self.face_up(game.match)
        dealer = self._dealer
        best = dealer.best(game.match.referee.contenders)
        self.wrong = self._wrong_seats(game.match, called, best)
        right = not self.wrong
        ruling = game.ruling = game.rule(best)
        game.real_cards.order = None
        game.end_if_due()
        self._score(right)
        if len(best) > 1:
            dealer.fight(best)
        else:
            dealer.award(best)
        if ruling.takers:
            dealer.open_round()
        self.verdict = _Verdict(shown, right, best)
        game.announce(sounds.TAKEN if right else sounds.WRONG)
        game.phase = phases.CHECKED

    def contested(self) -> None:
        self.calls, self.right_calls, self.answers_seen = self._score_before

    def take_back(self, game: "Table", move: Move) -> None:
        super().take_back(game, move)
        if move.called:
            self.answers_seen += 1

    def deal(self, match: Match) -> None:
        shuffle = self._shuffler.shuffle
        self._dealer = deal(match.rules, self._deck, match.seats, shuffle, match.lead)
        self._dealer.open_round()
        self._seats, self.answers_seen = match.seats, 0

    def reseat(self, game: "Table", newcomers: list[int]) -> None:
        match = game.match
        before = dict(match.referee.counts)
        super().reseat(game, newcomers)
        if match.referee.counts != before:
            game.real_cards.order = count_the_piles(None)
        dealer, counts, spare = self._dealer, match.referee.counts, []
        piles = {seat: dealer.laid[seat] + dealer.piles[seat] for seat in dealer.seats}
        for seat in dealer.seats:
            spare += piles[seat][counts.get(seat, 0) :]
        kept = [piles.get(seat, [])[: counts[seat]] for seat in match.seats]
        for seat, pile in zip(match.seats, kept):
            pile += [spare.pop() for _ in range(counts[seat] - len(pile))]
        self._seat_dealer(match, kept + [[] for _ in kept])
        dealer.open_round()
        self.answers_seen = 0  # other cards meet from now on

    def cards(self) -> bytes:
        """The length of each seat's pile, and of what each has laid; then all those cards."""
        dealer = self._dealer
        rows = [row[seat] for row in (dealer.piles, dealer.laid) for seat in self._seats]
        return bytes([len(row) for row in rows]) + b"".join([bytes(row) for row in rows])

    def return_to(self, match: Match, cards: bytes) -> None:
        if cards:
            start, rows = 2 * len(match.seats), []
            for length in cards[:start]:
                rows.append(list(cards[start : start + length]))
                start += length
            self._seat_dealer(match, rows)

    def saved_fields(self) -> "dict[str, Any]":
        return {
            "calls": self.calls,
            "right": self.right_calls,
            "seen": self.answers_seen,
            "level": self.level,
            "box": self.box_seat,
        }

    def load(self, fields: "dict[str, Any]", saved: bytes) -> bytes:
        self.calls, self.right_calls = fields["calls"], fields["right"]
        self.answers_seen, self.level = fields["seen"], fields["level"]
        self.box_seat = fields["box"]
        return saved

    def deal_lines(self, again: str) -> str:
        if self.box_seat and not again:
            return tr("The box plays seat {}.|Press the seat that wins.", self.box_seat)
        return tr("{}|The box has dealt:", again or tr("No cards needed."))

    def score_lines(self) -> str:
        return tr_n("{0} right|of {1}", "{0} right|of {1}", self.right_calls, self.calls)

    def _wrong_seats(self, match: Match, called: list[int], best: list[int]) -> list[int]:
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

    def _seat_dealer(self, match: Match, rows: list[list[int]]) -> None:
        dealer = self._dealer
        self._seats = dealer.seats = match.seats
        dealer.players = match.referee.players
        dealer.piles, dealer.laid = match.by_seat(rows), match.by_seat(rows[len(match.seats) :])


def make_game(plan: Plan, rhythms: "Rhythms", seed: int) -> Game:
    return Game(plan, Dealt(plan.rules, rhythms, seed))
