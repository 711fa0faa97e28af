"""Dealt play in which each seat says whether its own card is best, and is marked."""

from binascii import crc32

from ..hints import Fields, Rhythms
from ..rules.games import Rules
from ..words import tr
from . import phases
from .dealt import Dealt
from .marks import Marks
from .match import Match, Move

_DESERTED_AFTER = 3  # calls with no press


class AllAnswer(Dealt):
    """A call is the list of the seats that pressed. If it is empty, nobody is marked."""

    name = "quiz"
    own_settings = "answers"
    ending = "scores"
    after_flip = phases.ANSWERING
    has_results = True
    pages = 1  # that the cards take on the screen. Each gets the time to answer

    def __init__(self, rules: Rules, rhythms: Rhythms, seed: int) -> None:
        super().__init__(rules, rhythms, seed)
        self.begin_marks()
        self.pressed = []
        self.cleared = False  # UNDO has taken some presses back
        self.unanswered = 0  # calls in a row in which nobody pressed
        self.recorded_edits = -1  # the game's, when its line in the results was last written

    def begin_marks(self) -> None:
        self.marks = Marks(len(self._deck))
        self.number = 0  # in the results, once they have one

    @property
    def own_deck(self) -> bool:
        return not isinstance(self._deck.pack, list)

    def most_missed(self, count: int) -> list[tuple[str, int]]:
        """Rhythms whose owners answered wrongly, and how often."""
        return [(self._deck.face(card), times) for card, times in self.marks.most_missed(count)]

    def face_up(self, match: Match) -> dict[int, str]:
        return {seat: self.face_at(owner) for seat, owner in _owners(match).items()}

    def cards_asked(self) -> list[int]:
        """Differs for any other cards, and for the same ones when they are asked again."""
        return [crc32(self.cards()), self.calls, self.answers_seen]

    def clear(self) -> None:
        self.pressed, self.cleared = [], bool(self.pressed) or self.cleared

    def best(self, match: Match, called: list[int]) -> list[int]:
        self.pressed, self.cleared = [], False
        self.unanswered = 0 if called else self.unanswered + 1
        self.deserted = not called and self.unanswered % _DESERTED_AFTER == 0
        return super().best(match, called)

    def take_back(self, match: Match, move: Move) -> None:
        if move.before.cards != self.cards():
            self.clear()
        super().take_back(match, move)

    def saved_fields(self) -> Fields:
        return dict(super().saved_fields(), no=self.number)

    def saved_bytes(self) -> bytes:
        return self.marks.packed()

    def take_bytes(self, saved: bytes) -> bytes:
        return self.marks.unpack_from(saved)

    def take_fields(self, fields: Fields) -> None:
        super().take_fields(fields)
        self.number = fields["no"]

    def is_unrecorded(self, phase: int, edits: int) -> bool:
        """Writing the results could hide a press, so they wait for a break."""
        return phase in phases.AT_REST and self.calls > 0 and edits != self.recorded_edits

    def deal_lines(self, again: str) -> str:
        if again:
            return super().deal_lines(again)
        return tr("Press if your card is best,|or level with the best.")

    def score_lines(self) -> str:
        """The scores have a page of their own."""
        return ""

    def _wrong_seats(self, match: Match, called: list[int], best: list[int]) -> list[int]:
        """Marks them too, unless these cards have been answered before."""
        owners = _owners(match)
        wrong = [seat for seat in sorted(owners) if (seat in called) != (owners[seat] in best)]
        if called and not self.answers_seen:
            for seat, owner in owners.items():
                self.marks.mark(seat, owner in best, seat in called)
                if seat in wrong and match.rules.variant.musical:
                    self.marks.miss(self._first_copy(self._dealer.laid[owner][-1]))
        return wrong

    def _score(self, right: bool) -> None:
        if self.answers_seen or not self.unanswered:
            super()._score(right)

    def _first_copy(self, card: int) -> int:
        pack = self._deck.pack
        card %= len(pack)
        return pack.index(pack[card]) if isinstance(pack, list) else pack.first_copy(card)


def _owners(match: Match) -> dict[int, int]:
    """Whose card each seat answers for. Unless there is a war, one that is out gets a copy."""
    referee = match.referee
    owners = {seat: seat for seat in referee.contenders}
    for seat in match.seats:
        if seat in match.roster and seat not in referee.players and not referee.war:
            owners[seat] = referee.players[(referee.rounds + seat) % len(referee.players)]
    return owners


KIND = AllAnswer
