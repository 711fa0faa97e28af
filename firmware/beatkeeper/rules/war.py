"""The ruling on a tie. The referee and the dealer both take it from here."""

from .games import LOSE, Rules, highest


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
