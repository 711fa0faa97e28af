"""Play with real cards. They stay where they lie when the counts are moved, so it corrects them."""

from ..hints import Fields, Rhythms
from ..rules.games import Rules
from ..words import tr
from .correction import Call, Correction, Order
from .kind import Kind
from .match import Match, Move


class Refereed(Kind):
    def __init__(self, rules: Rules, rhythms: Rhythms, seed: int) -> None:
        self.correction = Correction()

    @property
    def question(self) -> Call | None:
        return self.correction.question

    @property
    def order(self) -> Order | None:
        return None if self.correction.question else self.correction.order

    def turned_up(self) -> bool:
        self.correction.restored = False
        return True

    def ruled(self, match: Match, called: list[int]) -> None:
        self.correction.answer(match, called)

    def contested(self, match: Match) -> None:
        self.correction.ask_again(match)

    def take_back(self, match: Match, move: Move) -> None:
        self.correction.take_back(match, move)

    def reseat(self, match: Match, newcomers: list[int]) -> None:
        self.correction.reseat(match, newcomers)

    def refuses(self, newcomers: list[int]) -> str:
        if self.correction.changes_players:  # it would undo this change
            return tr("Finish the calls first")
        return tr("Finish this round first") if newcomers and self.question else ""

    def counted_afresh(self) -> None:
        self.correction.forget()

    def resume(self, match: Match, after_a_pause: bool) -> None:
        if not self.question:
            self.correction.forget()
        tied = match.history and len(match.history[-1].called) > 1
        if after_a_pause and tied and not match.in_a_round:
            # A short pile decided that war, and the pause may have hidden who took the pot.
            self.correction.have_the_piles_counted(match)

    def saved_fields(self) -> Fields:
        return self.correction.saved_fields()


KIND = Refereed
