"""Writes a page in English, and notes what each text becomes in the others, for language.js."""

import re
from collections.abc import Callable

from beatkeeper import words

from ..common.language import speaking, tr

IN_A_SCRIPT = re.compile(r'\btr\(\s*"(.*?)"')


class Wording:
    def __init__(self) -> None:
        self.tables: dict[str, dict[str, str]] = {language: {} for language in words.LANGUAGES}

    def tr(self, text: str, *values: object) -> str:
        return self.noted(tr, text, *values)

    def noted(self, word: Callable[..., str], *arguments: object) -> str:
        """`word` may take its words from the firmware."""
        said = {}
        for language in reversed(words.LANGUAGES):  # which leaves the firmware in English
            words.choose(language)
            with speaking(language):
                said[language] = word(*arguments)
        for language, text in said.items():
            if text != said["en"]:
                self.tables[language][said["en"]] = text
        return said["en"]

    def note_script(self, source: str) -> None:
        for text in IN_A_SCRIPT.findall(source):
            self.tr(text)
