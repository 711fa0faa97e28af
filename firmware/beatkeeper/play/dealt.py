"""Play with no real deck: the box holds the cards, and scores the players' calls."""

from binascii import crc32
from collections import namedtuple

from ..hints import Fields, Rhythms
from ..rules.dealer import deal
from ..rules.games import Rules
from ..rules.shuffler import Shuffler
from ..rules.values import card_value
from ..settings import Settings
from ..words import phrase, tr, tr_n
from .kind import Kind
from .match import Match, Move

# `wrong` has the seats whose cards the call was wrong about.
_Verdict = namedtuple("_Verdict", ("shown", "best", "wrong"))


class _Cards:
    """A pack, repeated or cut to `size`. It reads like the list of the cards' values."""

    def __init__(self, pack: Rhythms, size: int) -> None:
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
    pictured = players_set_the_pace = deserted = deck_is_gone = False
    tools = ("players",)

    def __init__(self, rules: Rules, rhythms: Rhythms, seed: int) -> None:
        self._deck = _Cards(rhythms, rules.deck_size)
        self._shuffler = Shuffler(seed)
        self.fingerprint = self._deck.fingerprint()  # which deck the saved card numbers belong to
        self._faces: dict[int, tuple[int, str]] = {}
        self.calls = 0
        self.right_calls = 0
        self.answers_seen = 0  # undone calls, which do not score a second time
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

    def turned_up(self) -> bool:
        """A save could hide an answer, and after a power cut the same cards show anyway."""
        return False

    def best(self, match: Match, called: list[int]) -> list[int]:
        """The true result counts, whatever was called."""
        best = self._dealer.best(match.referee.contenders)
        self.verdict = _Verdict(self.face_up(match), best, self._wrong_seats(match, called, best))
        return best

    def ruled(self, match: Match, called: list[int]) -> None:
        _, best, wrong = self.verdict
        self._score(not wrong)
        if len(best) > 1:
            self._dealer.fight(best)
        else:
            self._dealer.award(best)
        if not match.referee.war:
            self._dealer.open_round()

    def contested(self, match: Match) -> None:
        self.calls, self.right_calls, self.answers_seen = self._score_before

    def war_beats(self, match: Match, settings: Settings) -> int:
        """Nobody has cards to lay."""
        return 1

    def pickup_beats(self, match: Match, settings: Settings) -> int:
        return settings.pickup_beats

    def take_back(self, match: Match, move: Move) -> None:
        super().take_back(match, move)
        if move.called:
            self.answers_seen += 1

    def deal(self, match: Match) -> None:
        shuffle = self._shuffler.shuffle
        self._dealer = deal(match.rules, self._deck, match.seats, shuffle, match.lead)
        self._dealer.open_round()
        self._seats, self.answers_seen = match.seats, 0

    def reseat(self, match: Match, newcomers: list[int]) -> None:
        if match.referee.war:  # the game has been ended with cards on the table
            return
        before = dict(match.referee.counts)
        match.reseat(newcomers)
        if match.referee.counts != before:
            match.remark = phrase("New piles")
        dealer, counts, spare = self._dealer, match.referee.counts, []
        piles = {seat: dealer.laid[seat] + dealer.piles[seat] for seat in dealer.seats}
        for seat in dealer.seats:
            spare += piles[seat][counts.get(seat, 0) :]
        kept = [piles.get(seat, [])[: counts[seat]] for seat in match.seats]
        for seat, pile in zip(match.seats, kept):
            pile += [spare.pop() for _ in range(counts[seat] - len(pile))]
        self._seat_dealer(match, kept + [[] for _ in kept])
        dealer.open_round()
        self.answers_seen = 0  # the coming rounds have different cards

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

    def saved_fields(self) -> Fields:
        return {
            "calls": self.calls,
            "right": self.right_calls,
            "seen": self.answers_seen,
            "level": self.level,
            "box": self.box_seat,
        }

    def saved_bytes(self) -> bytes:
        """They follow its cards in the saved game."""
        return b""

    def take_bytes(self, saved: bytes) -> bytes:
        """Its own, from the end of those. Returns the rest."""
        return saved

    def take_fields(self, fields: Fields) -> None:
        self.calls, self.right_calls = fields["calls"], fields["right"]
        self.answers_seen, self.level = fields["seen"], fields["level"]
        self.box_seat = fields["box"]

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


KIND = Dealt
