"""A deck of rhythms at a byte to a note. As strings, the largest would take 14 KB of memory."""

from .values import MAX_NOTES, NOTE_LETTERS

_NO_NOTE = 255


class PackedDeck:
    """Reads like a list of cards. Raises ValueError or LookupError for one that is no rhythm."""

    def __init__(self, cards: "list[tuple[str, int]]") -> None:
        self._notes: list[str] = []  # each different one; a code is a place in this list
        self._codes = bytearray(bytes([_NO_NOTE]) * (MAX_NOTES * sum(n for _, n in cards)))
        start = 0
        for card, copies in cards:
            notes = card.split(" ")
            if len(notes) > MAX_NOTES:
                raise ValueError("too many notes")
            for _ in range(copies):
                for place, note in enumerate(notes):
                    self._codes[start + place] = self._code(note)
                start += MAX_NOTES

    def __len__(self) -> int:
        return len(self._codes) // MAX_NOTES

    def __getitem__(self, place: int) -> str:
        codes = self._codes[place * MAX_NOTES : (place + 1) * MAX_NOTES]
        if not codes:
            raise IndexError(place)
        return " ".join([self._notes[code] for code in codes if code != _NO_NOTE])

    def _code(self, note: str) -> int:
        if note not in self._notes:
            marks = note[1:].lstrip(".")
            dots = len(note) - len(marks) - 1
            if note[0] not in NOTE_LETTERS or dots > 2 or marks not in ("", "r", "3", "r3"):
                raise ValueError("not a note")
            self._notes.append(note)
        return self._notes.index(note)


TYPE_CHECKING = False
if TYPE_CHECKING:
    Rhythms = list[str] | PackedDeck
