"""Where the firmware's own files are, and what it needs of MicroPython."""

from importlib.resources import files
from pathlib import Path

import beatkeeper

PACKAGE = Path(beatkeeper.__file__).parent
WORDS = PACKAGE / "words.txt"
MAIN = "main.py"
MAIN_AS_DATA = f"{MAIN}.txt"
OLDEST_MICROPYTHON = (1, 25)
OLDEST_TEXT = ".".join(map(str, OLDEST_MICROPYTHON))


def main_source() -> bytes:
    """A checkout has it beside the package. The wheel and the desk carry it inside, as data."""
    inside = files(beatkeeper) / MAIN_AS_DATA
    return (inside if inside.is_file() else PACKAGE.with_name(MAIN)).read_bytes()
