"""What the box says, in the chosen language. A text is read from flash when it is wanted.

`make words` writes words.txt from the translators' files. It begins with a line for each of the
LANGUAGES: where each of its buckets starts and the last one ends, and then the plural form of each
count from 0 to 199. A bucket has a line for each text: its key, and its forms with tabs between.
"""

from binascii import crc32

LANGUAGES = ("en", "de", "fr", "es", "en-gb")
BUCKETS, COUNTS = 64, 200

_OFFSET_DIGITS, _KEY_DIGITS, _ZERO = 5, 6, 0x30
_REMEMBERED = 6  # enough for a round's texts, as reading one takes over a millisecond
_FORMS_START = (BUCKETS + 1) * _OFFSET_DIGITS
_INDEX_BYTES = _FORMS_START + COUNTS + 1


class _Table:
    """Its file stays open, as opening it takes longer than reading a text."""

    def __init__(self, path: str) -> None:
        self.language, self._index = "en", b""
        self._lately: dict[str | int, str] = {}
        try:
            self._file = open(path, "rb")  # noqa: SIM115
        except OSError:  # only the code was copied, and that has its own English
            return
        self._index = self._file.read(_INDEX_BYTES)

    def choose(self, language: str) -> None:
        if language != self.language and self._index:
            self._file.seek(LANGUAGES.index(language) * _INDEX_BYTES)
            self._index, self.language = self._file.read(_INDEX_BYTES), language
            self._lately.clear()

    def find(self, text: str | int) -> str:
        """Empty if the English in the source will do. The build puts a key in place of that."""
        if isinstance(text, str) and self.language == "en":
            return ""
        lately = self._lately
        if text not in lately:
            if len(lately) == _REMEMBERED:
                lately.clear()
            lately[text] = self._read(key_of(text) if isinstance(text, str) else text)
        return lately[text]

    def form_for(self, count: int) -> int:
        like = count if count < COUNTS else 100 + count % 100
        return int(self._index[_FORMS_START + like]) - _ZERO

    def _read(self, key: int) -> str:
        at, index = key % BUCKETS * _OFFSET_DIGITS, self._index
        start = int(index[at : at + _OFFSET_DIGITS], 16)
        end = int(index[at + _OFFSET_DIGITS : at + 2 * _OFFSET_DIGITS], 16)
        self._file.seek(start)
        bucket = self._file.read(end - start)
        at = bucket.find(b"\n%06x" % key) + 1
        return bucket[at + _KEY_DIGITS : bucket.find(b"\n", at)].decode() if at else ""


_table = _Table(__file__.rpartition(".")[0] + ".txt")
choose = _table.choose


def key_of(text: str) -> int:
    key: int = crc32(text.encode()) & 0xFFFFFF
    return key


def tr(text: str, *values: object) -> str:
    """The values take the place of {}. A text that the table lacks stays as it is."""
    found = _table.find(text) or text
    return found.format(*values) if values else found


def tr_n(one: str, many: str, count: int, *values: object) -> str:
    """The form that goes with `count`, which is {0}. Any values follow as {1} and on."""
    forms = _table.find(one)
    found = forms.split("\t")[_table.form_for(count)] if forms else one if count == 1 else many
    return found.format(count, *values)


def phrase(text: str) -> str:
    """Marks a text for `tr` to be given later. The build makes it a key, unless it has a {}."""
    return text
