"""The translators' files, and those that are made from them."""

from pathlib import Path

import polib

from beatkeeper import words
from beatkeeper_tools.common.language import translations
from beatkeeper_tools.install.firmware import WORDS
from beatkeeper_tools.web import guide

from .table import table
from .texts import ROOT, TOOLS_FOLDER, template

FOLDER = ROOT / TOOLS_FOLDER / "languages"
TRANSLATED = words.LANGUAGES[1:]


def is_english(language: str) -> bool:
    """Then its file has only the texts that differ."""
    return language.startswith("en-")


def merged(language: str) -> polib.POFile:
    """With today's texts. One that is no longer used is kept, as a comment."""
    file = polib.pofile(FOLDER / f"{language}.po", wrapwidth=0)
    file.merge(template())
    order = {entry.msgid: place for place, entry in enumerate(template())}
    file.sort(key=lambda entry: order.get(entry.msgid, len(order)))
    if is_english(language):
        file[:] = [entry for entry in file if entry.translated() or entry.obsolete]
    return file


def generated() -> dict[Path, bytes]:
    files = {FOLDER / "template.pot": str(template())}
    for language in TRANSLATED:
        files[FOLDER / f"{language}.po"] = str(merged(language))
        text = guide.markdown(language).replace(guide.PICTURE, f"../{guide.PICTURE}")
        files[ROOT / "docs/guides" / f"{language}.md"] = text
    box = table([translations(language) for language in words.LANGUAGES])
    return {path: text.encode() for path, text in files.items()} | {WORDS: box}
