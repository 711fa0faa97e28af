"""A deck of rhythms at a byte to a note. As strings, the largest would take 17 KB of memory."""

from .values import MAX_NOTES, ticks_in

NAME_BYTES = 6  # as in "[e..3~"


class PackedDeck:
    """Reads like a list of cards. Raises ValueError or LookupError for one that is no rhythm.

    `notes` has each different note, padded to NAME_BYTES with "_". In `codes` each card is
    `width` bytes: places in `notes` counted from 1, padded with 0. `numbered` has a card's place
    for each printed number, if those are known.
    """

    def __init__(
        self, notes: str, codes: bytes, fingerprint: int, width: int, numbered: list[int]
    ) -> None:
        self._notes, self._codes, self._width = notes.encode(), codes, width
        self.fingerprint = fingerprint  # of all its cards; working it out would slow power-on
        self.numbered = bytes(numbered)
        self._ticks = [0]
        for code in range(1, len(notes) // NAME_BYTES + 1):
            note = self._padded(code).lstrip(b"[").rstrip(b"~]_")
            if not note or note[1:].replace(b".", b"", 2) not in (b"", b"r", b"3", b"r3"):
                raise ValueError("not a note")
            self._ticks.append(ticks_in(note))
        firsts = [codes[start] for start in range(0, len(codes), width)]
        if len(codes) % width or max(codes) >= len(self._ticks) or not all(firsts):
            raise ValueError("not a deck")
        if width > MAX_NOTES or (numbered and not 0 <= min(numbered) <= max(numbered) < len(self)):
            raise ValueError("not a deck")

    def __len__(self) -> int:
        return len(self._codes) // self._width

    def __getitem__(self, place: int) -> str:
        notes = b" ".join([self._padded(code) for code in self._card(place) if code])
        return notes.replace(b"_", b"").decode()

    def value(self, place: int) -> int:
        return sum([self._ticks[code] for code in self._card(place)])

    def first_copy(self, place: int) -> int:
        start = self._codes.find(self._card(place))
        while start % self._width:
            start = self._codes.find(self._card(place), start + 1)
        return start // self._width

    def _padded(self, code: int) -> bytes:
        return self._notes[(code - 1) * NAME_BYTES : code * NAME_BYTES]

    def _card(self, place: int) -> bytes:
        codes = self._codes[place * self._width : (place + 1) * self._width]
        if not codes:
            raise IndexError(place)
        return codes
