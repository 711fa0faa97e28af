"""How each seat has answered, and on which cards they went wrong."""

from ..rules.games import SEATS

# A seat's tallies: answers, right answers, times that its card was best, and presses for those.
ASKED, RIGHT, BEST, FOUND = range(4)
_TALLIES = 4
_MISSES_SAVED = 6  # the game's save has no room for more
_MOST_MISSES = 255


class Marks:
    def __init__(self, cards: int) -> None:
        self._tallies = [0] * (_TALLIES * len(SEATS))
        self._misses = bytearray(cards)  # by place in the deck

    def __bool__(self) -> bool:
        return any(self._tallies)

    def of(self, seat: int) -> list[int]:
        return self._tallies[(seat - 1) * _TALLIES : seat * _TALLIES]

    def score(self, seat: int) -> tuple[int, int]:
        """Its right presses, out of those and its mistakes. Sitting still earns nothing."""
        asked, right, _, found = self.of(seat)
        return found, found + asked - right

    def mark(self, seat: int, best: bool, pressed: bool) -> None:
        tallies, start = self._tallies, (seat - 1) * _TALLIES
        tallies[start + ASKED] += 1
        tallies[start + RIGHT] += best == pressed
        tallies[start + BEST] += best
        tallies[start + FOUND] += best and pressed

    def miss(self, card: int) -> None:
        self._misses[card] = min(_MOST_MISSES, self._misses[card] + 1)

    def most_missed(self, count: int) -> list[tuple[int, int]]:
        """(card, times), the worst first."""
        misses, found = bytearray(self._misses), []
        for _ in range(count):
            times = max(misses)
            if times:
                card = misses.find(bytes([times]))
                misses[card] = 0
                found.append((card, times))
        return found

    def packed(self) -> bytes:
        """Two bytes for each tally, and then a card and its times for each of the most missed."""
        packed = bytearray()
        for tally in self._tallies:
            packed += min(tally, 0xFFFF).to_bytes(2, "big")
        for miss in (self.most_missed(_MISSES_SAVED) + [(0, 0)] * _MISSES_SAVED)[:_MISSES_SAVED]:
            packed += bytes(miss)
        return bytes(packed)

    def unpack_from(self, saved: bytes) -> bytes:
        """Takes them from the end of these bytes, and returns the rest."""
        misses_at = len(saved) - 2 * _MISSES_SAVED
        start = misses_at - 2 * len(self._tallies)
        self._tallies = [saved[at] << 8 | saved[at + 1] for at in range(start, misses_at, 2)]
        for at in range(misses_at, len(saved), 2):
            self._misses[saved[at]] |= saved[at + 1]
        for seat in SEATS:
            asked, right, best, found = self.of(seat)
            if start < 0 or found > min(right, best) or right + best - found > asked:
                raise ValueError("impossible marks")
        return saved[:start]
