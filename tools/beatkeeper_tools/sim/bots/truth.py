"""The piles as they would be if nobody had ever slipped, by docs/rules.md.

It hears only who really won each flip, and when. It knows nothing of presses, UNDO or orders.
"""

from beatkeeper.rules.games import Rules
from beatkeeper.rules.referee import Referee, reseated

from .real_cards import held


class Truth:
    def __init__(self, rules: Rules, dealt: dict[int, int]) -> None:
        self._referee = Referee(rules, dict(dealt))
        self.roster: list[int] | None = None  # while a change of players waits for a round to end
        self._asked_in = 0  # the round in which it was asked for
        self._void = False  # until the wrong call has been put right

    def piles_for(self, players: list[int]) -> dict[int, int]:
        """Before a flip by these players is called. A war's cards have left their piles."""
        referee = self._referee
        waited = referee.rounds > self._asked_in + 1 or players != referee.contenders
        if self.roster and waited and not (referee.war or referee.over):
            referee.recount(reseated(referee.counts, self.roster))
            self.roster = None
        return held(referee.counts)

    def flipped(self, players: list[int], at_war: bool, best: list[int]) -> None:
        referee = self._referee
        if self._void or (at_war and not referee.war):  # a war that should never have been
            return
        self.piles_for(players)
        if referee.over or at_war != bool(referee.war) or players != referee.contenders:
            self._void = True
            return
        if len(best) > 1:
            referee.tie(best)
        else:
            referee.win(best[0])
        if self.roster and referee.over and referee.players[0] not in self.roster:
            referee.recount(self._without_leavers(self.roster))

    def put_right(self) -> None:
        self._void = False

    def change_players(self, roster: list[int]) -> None:
        self.roster, self._asked_in = roster, self._referee.rounds

    def deal_in(self, seat: int) -> None:
        referee = self._referee
        if not (referee.war or referee.over or seat in referee.players):
            others = {other: cards for other, cards in referee.counts.items() if other != seat}
            referee.recount(reseated(others, sorted(referee.counts)))

    def can_end_on(self, piles: dict[int, int]) -> bool:
        """Time may run out before a latecomer is dealt in, or just after."""
        counts = self._referee.counts
        if not self.roster:
            return held(piles) == held(counts)
        endings = (self._without_leavers(self.roster), reseated(counts, self.roster))
        return held(piles) in map(held, endings)

    def _without_leavers(self, roster: list[int]) -> dict[int, int]:
        counts = self._referee.counts
        return reseated(counts, [seat for seat in counts if seat in roster])
