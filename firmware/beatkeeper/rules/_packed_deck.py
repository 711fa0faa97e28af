"""A deck of rhythms at a byte to a note. As strings, the largest would take 14 KB of memory."""

from .values import MAX_NOTES, note_ticks


class PackedDeck:
    """Reads like a list of cards. Raises ValueError or LookupError for one that is no rhythm.

    Each card is MAX_NOTES codes. A code is a place in `notes`, counted from 1, or 0 for no note.
    """

    def __init__(self, notes: list[str], codes: bytes, fingerprint: int) -> None:
        for note in notes:
            if note.encode()[1:].replace(b".", b"", 2) not in (b"", b"r", b"3", b"r3"):
                raise ValueError("not a note")
        self._notes = [""] + notes
        self._ticks = [0] + [note_ticks(note) for note in notes]
        self._codes = codes
        self.fingerprint = fingerprint  # of all its cards; working it out would slow power-on
        firsts = [codes[start] for start in range(0, len(codes), MAX_NOTES)]
        if len(codes) % MAX_NOTES or max(codes) > len(notes) or not all(firsts):
            raise ValueError("not a deck")

    def __len__(self) -> int:
        return len(self._codes) // MAX_NOTES

    def __getitem__(self, place: int) -> str:
        return " ".join([self._notes[code] for code in self._card(place) if code])

    def value(self, place: int) -> int:
        return sum([self._ticks[code] for code in self._card(place)])

    def _card(self, place: int) -> bytes:
        codes = self._codes[place * MAX_NOTES : (place + 1) * MAX_NOTES]
        if not codes:
            raise IndexError(place)
        return codes


TYPE_CHECKING = False
if TYPE_CHECKING:
    Rhythms = list[str] | PackedDeck
