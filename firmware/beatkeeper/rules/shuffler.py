"""A shuffle that is the same on MicroPython and CPython, whose `random` modules differ."""


class Shuffler:
    """L'Ecuyer's combined generator for 16-bit machines: no step leaves the small integers."""

    def __init__(self, seed: int) -> None:
        seed, self._a = divmod(seed, 32362)
        seed, self._b = divmod(seed, 31726)
        self._c = seed % 31656
        self._a, self._b, self._c = self._a + 1, self._b + 1, self._c + 1

    def shuffle(self, cards: list[int]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def below(self, limit: int) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % 32362 % limit
