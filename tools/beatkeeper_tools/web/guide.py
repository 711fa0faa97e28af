"""The one-page guide, in any language. Each line or table cell of it is translated by itself."""

import base64
import re
from collections.abc import Callable
from pathlib import Path

from markdown_it import MarkdownIt

from ..common.language import speaking, tr

PICTURE = "images/which-wins.svg"

_HERE = Path(__file__).parent
_LINE = re.compile(r"(#+ |\d\. |- |!\[)?(.*?)(\]\(.*\))?")


def reworded(word: Callable[[str], str]) -> str:
    def line(text: str) -> str:
        if text.startswith("| "):
            return "| " + " | ".join(word(cell.strip()) for cell in text[1:-1].split("|")) + " |"
        parts = _LINE.fullmatch(text)
        assert parts, "every part is optional"
        marks, words, address = parts.groups("")
        return marks + word(words) + address if re.search(r"\w", words) else text

    return "".join(line(text) + "\n" for text in _file("guide.md").decode().splitlines())


def markdown(language: str) -> str:
    with speaking(language):
        return reworded(tr)


def html(language: str) -> str:
    picture = "data:image/svg+xml;base64," + base64.b64encode(_file(PICTURE)).decode()
    return str(MarkdownIt("js-default").render(markdown(language))).replace(PICTURE, picture)


def _file(name: str) -> bytes:
    """A checkout has it in docs; the wheel carries it here."""
    in_wheel = _HERE / name
    return (in_wheel if in_wheel.exists() else _HERE.parents[2] / "docs" / name).read_bytes()
