"""Every text that is to be translated, and where it is used."""

import ast
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

import jinja2
import polib

from beatkeeper.rules.games import VARIANTS
from beatkeeper.rules.values import NOTE_LETTERS
from beatkeeper.setting_table import TABLE
from beatkeeper_tools.rhythms.note_names import DOTTED, name_of
from beatkeeper_tools.web import guide
from beatkeeper_tools.web.wording import IN_A_SCRIPT

ROOT = Path(__file__).parents[3]
FIRMWARE, TOOLS_FOLDER = "firmware/beatkeeper", "tools/beatkeeper_tools"
CHANTS = {" ".join(chant) for each in VARIANTS for chant in (each.chant, each.tie_chant)}

_FORMS = {"tr": 1, "phrase": 1, "tr_n": 2}  # how many of a call's arguments are texts
_NOTE_NAMES = f"{TOOLS_FOLDER}/rhythms/note_names.py"
_IN_THE_TABLE = (FIRMWARE, f"{TOOLS_FOLDER}/web/in_page", _NOTE_NAMES)

Text = tuple[str, ...]  # with its plural, if it has one


@cache
def template() -> polib.POFile:
    entries: dict[str, polib.POEntry] = {}
    for place, (text, *plural) in _found():
        entry = entries.setdefault(text, polib.POEntry(msgid=text))
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural[0], {0: "", 1: ""}
        if (place, "") not in entry.occurrences:
            entry.occurrences.append((place, ""))
    file = polib.POFile(wrapwidth=0)
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for entry in entries.values():
        entry.flags = (
            ["python-brace-format"] if "{" in entry.msgid and not entry.msgid_plural else []
        )
        entry.comment = "The box's screen, which has room for about 26 letters." * is_drawn(entry)
        if entry.msgid in CHANTS:
            entry.comment = "A chant: one short word for each beat, with the flip on the last."
        file.append(entry)
    return file


def is_drawn(entry: polib.POEntry) -> bool:
    return any(place.startswith(FIRMWARE) for place, _ in entry.occurrences)


def is_in_the_table(entry: polib.POEntry) -> bool:
    """The player's page takes some words from the box's table too."""
    return any(place.startswith(_IN_THE_TABLE) for place, _ in entry.occurrences)


def _found() -> Iterator[tuple[str, Text]]:
    readers = {".py": _in_python, ".html": _in_a_template, ".js": _in_a_script}
    for folder in (FIRMWARE, TOOLS_FOLDER):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in readers:
                place = path.relative_to(ROOT).as_posix()
                yield from ((place, text) for text in readers[path.suffix](path.read_text("utf-8")))
    for place, texts in _in_tables().items():
        yield from ((place, (text,)) for text in texts if text)


def _in_python(source: str) -> Iterator[Text]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        forms = call.args[: _FORMS.get(ast.unparse(call.func), 0)]
        if text := tuple(str(form.value) for form in forms if isinstance(form, ast.Constant)):
            yield text


def _in_a_template(source: str) -> Iterator[Text]:
    for call in jinja2.Environment().parse(source).find_all(jinja2.nodes.Call):
        forms = call.args[: _FORMS.get(getattr(call.node, "name", ""), 0)]
        if text := tuple(form.value for form in forms if isinstance(form, jinja2.nodes.Const)):
            yield text


def _in_a_script(source: str) -> Iterator[Text]:
    return ((text,) for text in IN_A_SCRIPT.findall(source))


def _in_tables() -> dict[str, list[str]]:
    """Those that are data, and so have no call to mark them."""
    settings = [text for setting in TABLE for text in (setting.label, setting.hint)]
    worded = [setting for setting in TABLE if setting.key not in ("language", "display", "pace")]
    settings += [word.replace("-", " ") for setting in worded for word in setting.words]
    notes = product(range(len(DOTTED)), (False, True), NOTE_LETTERS)
    in_the_guide: list[str] = []

    def noted(text: str) -> str:
        in_the_guide.append(text)
        return text

    guide.reworded(noted)
    return {
        f"{FIRMWARE}/setting_table.py": settings,
        f"{FIRMWARE}/rules/games.py": [each.title for each in VARIANTS] + sorted(CHANTS),
        _NOTE_NAMES: [name_of(letter, dots, is_rest) for dots, is_rest, letter in notes],
        "docs/guide.md": in_the_guide,
    }
