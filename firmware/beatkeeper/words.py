"""What the box says, in the chosen language. A text is read from flash when it is wanted.

`make words` writes words.txt from the translators' files. It begins with a line for each of the
LANGUAGES: where each of its buckets starts and the last one ends, and then the plural form of each
count from 0 to 199. A bucket has a line for each text: its key, and its forms with tabs between.
"""

from binascii import crc32

from . import __file__ as package_file

LANGUAGES = ("en", "de", "fr", "es", "en-gb")
FILE = "words.txt"
BUCKETS, COUNTS = 64, 200

_OFFSET_DIGITS, _KEY_DIGITS = 5, 6
_FORMS_START = (BUCKETS + 1) * _OFFSET_DIGITS
_INDEX_BYTES = _FORMS_START + COUNTS + 1


class _Table:
    """Its file stays open, as a heap that is nearly full may have no room to open it again."""

    def __init__(self, path: str) -> None:
        self.language, self._index = "en", b""
        try:
            self._file = open(path, "rb")  # noqa: SIM115
        except OSError:  # only the code was copied, and that has its own English
            return
        self._index = self._file.read(_INDEX_BYTES)

    def choose(self, language: str) -> None:
        if language != self.language and self._index:
            self._file.seek(LANGUAGES.index(language) * _INDEX_BYTES)
            self._index, self.language = self._file.read(_INDEX_BYTES), language

    def find(self, text: str | int, count: int) -> str:
        """Empty if the English in the source will do. The build puts a key in place of that."""
        if isinstance(text, str):
            if self.language == "en":
                return ""
            text = key_of(text)
        at, index = text % BUCKETS * _OFFSET_DIGITS, self._index
        start = int(index[at : at + _OFFSET_DIGITS], 16)
        self._file.seek(start)
        bucket = self._file.read(
            int(index[at + _OFFSET_DIGITS : at + 2 * _OFFSET_DIGITS], 16) - start
        )
        at = bucket.find(b"\n%06x" % text)
        if at < 0:
            return ""
        forms = bucket[at + 1 + _KEY_DIGITS : bucket.find(b"\n", at + 1)].split(b"\t")
        form = index[_FORMS_START + (count if count < COUNTS else 100 + count % 100)] - ord("0")
        return forms[form % len(forms)].decode()


_table = _Table(package_file.rsplit("__init__", 1)[0] + FILE)
choose = _table.choose


def key_of(text: str) -> int:
    return crc32(text.encode()) & 0xFFFFFF


def tr(text: str, *values: object) -> str:
    """The values take the place of {}. A text that the table lacks stays as it is."""
    found = _table.find(text, 0) or text
    return found.format(*values) if values else found


def tr_n(one: str, many: str, count: int, *values: object) -> str:
    """The form that goes with `count`, which is {0}. Any values follow as {1} and on."""
    return (_table.find(one, count) or (one if count == 1 else many)).format(count, *values)


def phrase(text: str) -> str:
    """Marks a text for the translators, where `tr` is to be called on it later."""
    return text
