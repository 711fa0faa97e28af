"""The counts after players have left or joined. Equal claims go to the lowest seat."""


def reseated(counts: dict[int, int], seats: list[int]) -> dict[int, int]:
    """The counts of `seats`, of which at least one was seated before. Leavers go first."""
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
