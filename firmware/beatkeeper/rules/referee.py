"""Keeps the count of cards without seeing them: rounds, wars, and changes of players."""

from .games import LOSE, Rules, highest, share


class War:
    """Who lays how many cards, and who can then take the pot.

    When `decided` is set there is nothing to reveal, and the fighters share the pot.
    """

    def __init__(self, lays: dict[int, int], fighters: list[int], decided: bool) -> None:
        self.lays = lays
        self.fighters = fighters
        self.decided = decided


def call_war(rules: Rules, held: dict[int, int], tied: list[int]) -> War:
    """Rule on a tie between `tied`, given what each seat holds besides the cards on the table."""
    needed = rules.face_down + 1
    joined = [s for s in sorted(held) if s in tied or (rules.everyone_joins and held[s])]
    lays = {seat: min(held[seat], needed) for seat in joined}
    if rules.short != LOSE:
        return War(lays, joined, decided=not any(lays.values()))
    able = [seat for seat in joined if held[seat] >= needed]
    if not able:
        return War(lays, highest(lays), decided=True)
    if len(able) == 1:
        del lays[able[0]]
    return War(lays, able, decided=len(able) == 1)


class Ruling:
    """What one call did. `takers` is empty while a war is still to be fought."""

    def __init__(self, pot: int, takers: list[int], out: list[int], war: War | None) -> None:
        self.pot = pot
        self.takers = takers
        self.out = out
        self.war = war


class Referee:
    """The cards that open a round stay in their owners' counts until the round is called."""

    def __init__(self, rules: Rules, counts: dict[int, int]) -> None:
        self.rules = rules
        self.counts = counts
        self.pot = 0
        self.war: War | None = None
        self.players = self._holders()  # a seat with no cards is in until its round ends
        self.drawn = False
        self.rounds = 0
        self.wars = 0

    @property
    def total(self) -> int:
        return sum(self.counts.values()) + self.pot

    @property
    def contenders(self) -> list[int]:
        """The seats that can win the cards now on the table."""
        return self.war.fighters if self.war else self.players

    @property
    def leaders(self) -> list[int]:
        return self.players if self.drawn else highest(self.counts)

    @property
    def over(self) -> bool:
        return self.drawn or len(self.players) == 1

    def win(self, seat: int) -> Ruling:
        self._open([seat])
        return self._award([seat], None)

    def tie(self, tied: list[int]) -> Ruling:
        if len(set(tied)) < 2:
            raise ValueError("a tie needs two seats")
        self._open(tied)
        self.wars += 1
        war = call_war(self.rules, self.counts, tied)
        self._lay(war.lays)
        if war.decided:
            return self._award(war.fighters, war)
        self.war = war
        return Ruling(self.pot, [], [], war)

    def recount(self, counts: dict[int, int]) -> None:
        """Take the real piles' word. A war in progress keeps its pot and its fighters."""
        self.counts = counts
        self.drawn = False
        fighting = self.war.fighters if self.war else []
        self.players = sorted(set(self._holders() + fighting))

    def _holders(self) -> list[int]:
        return sorted(seat for seat, count in self.counts.items() if count)

    def _open(self, called: list[int]) -> None:
        if self.over or any(seat not in self.contenders for seat in called):
            raise ValueError("that seat cannot win this pot")
        if not self.war:
            self._lay(dict.fromkeys(self.players, 1))

    def _lay(self, lays: dict[int, int]) -> None:
        for seat, cards in lays.items():
            self.counts[seat] -= cards
            self.pot += cards

    def _award(self, takers: list[int], war: War | None) -> Ruling:
        pot = self.pot
        self.drawn = len(takers) > 1 and pot == self.total
        for seat, cards in share(pot, takers).items():
            self.counts[seat] += cards
        out = [seat for seat in self.players if not self.counts[seat]]
        if out:
            self.players = self._holders()
        self.pot = 0
        self.war = None
        self.rounds += 1
        return Ruling(pot, takers, out, war)


def reseated(counts: dict[int, int], seats: list[int]) -> dict[int, int]:
    """The counts after a change of players, at least one of whom was seated before.

    Leavers go first, and equal claims go to the lowest seat.
    """
    new = {seat: counts.get(seat, 0) for seat in seats}
    latecomers = [seat for seat in seats if seat not in counts]
    stayers = [seat for seat in seats if seat in counts]
    holders = [seat for seat in stayers if counts[seat]] or stayers
    total = sum(counts.values())
    for _ in range(total - sum(new.values())):
        new[min(holders, key=lambda seat: (new[seat], seat))] += 1
    for latecomer in latecomers:
        new[latecomer] = total // (len(holders) + len(latecomers))
        for _ in range(new[latecomer]):
            new[max(holders, key=lambda seat: (new[seat], -seat))] -= 1
    return new
