"""What is wrong with a translation, as far as can be told without drawing it."""

import re
from collections.abc import Iterator
from string import Formatter

import polib

from ..glyphs import read_art
from .texts import CHANTS, is_drawn

_DRAWN = {" ", *(letter for letter in read_art("text.txt") if ord(letter) < 256)}
_NAMES = re.compile(r"\b(?:TIE|UNDO|PLAY)\b(?=[] :.,*])|--sheet|--columns")


def faults_in(file: polib.POFile) -> Iterator[str]:
    for entry in file.translated_entries():
        for form in list(entry.msgstr_plural.values()) or [entry.msgstr]:
            yield from (f"{form!r} {fault}." for fault in _faults(entry, form))


def _faults(entry: polib.POEntry, form: str) -> Iterator[str]:
    english = entry.msgid_plural or entry.msgid
    try:
        wanted, found = _fields(entry.msgid) & _fields(english), _fields(form)
        if not wanted <= found <= _fields(english) | ({0} if entry.msgid_plural else set()):
            yield f"must have the braces of {english!r}"
    except ValueError:
        yield f"must have the braces of {english!r}"
    if set(_NAMES.findall(english)) - set(re.findall(r"[\w-]+", form)):
        yield f"must keep the names of the buttons and options in {english!r}"
    if not is_drawn(entry):
        return
    if any(form.count(mark) != english.count(mark) for mark in "|[]"):
        yield f"must have each |, [ and ] of {english!r}"
    if entry.msgid in CHANTS and len(form.split()) != len(english.split()):
        yield f"must have a word for each of the {len(english.split())} beats"
    letters = re.sub(r"{\d*}|[][|]", "", form)
    if missing := [letter for letter in letters if letter not in _DRAWN]:
        fix = "Draw it in art/text.txt" if ord(missing[0]) < 256 else "Keep to Latin-1"
        yield f"has {missing[0]!r}, which the box cannot draw. {fix}"


def _fields(text: str) -> set[int]:
    """By number, however they are written."""
    names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    return {int(name) for name in names} if any(names) else set(range(len(names)))
