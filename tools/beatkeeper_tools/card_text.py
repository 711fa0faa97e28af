"""Cards as people type them, turned into the rules core's own spelling."""

import re
import unicodedata

from beatkeeper.rules.values import NOTE_LETTERS, RANKS, SUITS

from .errors import UserError, quoted, suggestion

LONGEST_CARD = 400  # characters

_AMERICAN = ("double whole", "whole", "half", "quarter", "eighth", "sixteenth", "thirty-second")
_BRITISH = ("breve", "semibreve", "minim", "crotchet", "quaver", "semiquaver", "demisemiquaver")
_NAMES = {
    re.sub("[ -]", "", name): letter
    for names in (_AMERICAN, _BRITISH)
    for name, letter in zip(names, NOTE_LETTERS, strict=True)
} | {"8th": "e", "16th": "s", "32nd": "t", "halves": "h"}
_COMPOUNDS = re.compile(r"\b(double|thirty|demi|semi|demisemi) (?=whole|second|dot|semi|qua|breve)")
_MARKS = {"dotted": ".", "doubledotted": "..", "triplet": "3", "triplets": "3"}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_LETTERS = re.compile(rf"[{NOTE_LETTERS}][.r3]*")

# Longest first, and decomposed, as the half note and shorter have no composed normal form.
_SYMBOLS = [
    (unicodedata.normalize("NFD", symbol), f" {spelling}")
    for symbol, spelling in (
        *((chr(0x1D15C + place), NOTE_LETTERS[place]) for place in reversed(range(7))),
        *((chr(0x1D13A + place), NOTE_LETTERS[place] + "r") for place in range(7)),
        *(("♩", "q"), ("♪", "e"), ("♫", "e e"), ("♬", "s s")),
    )
]
_PUNCTUATION = str.maketrans({"\U0001d16d": ".", "·": ".", "³": "3", "\ufe0f": "", "\ufe0e": ""})
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f\ufe0e")


def parse_rank(text: str) -> str | None:
    """ "KS", "10h" or a bare rank; None for anything else."""
    card = text.strip().upper().translate(_SUIT_SYMBOLS)
    rank, suit = (card[:-1], card[-1]) if card[1:] and card[-1] in SUITS else (card, "")
    rank = "10" if rank == "T" and suit else rank
    return rank + suit if rank in RANKS else None


def parse_rhythm(text: str) -> str:
    if len(text) > LONGEST_CARD:
        raise UserError(f"{quoted(text)} is over the limit of {LONGEST_CARD} characters.")
    plain = unicodedata.normalize("NFD", text).lower().translate(_PUNCTUATION)
    for symbol, spelling in _SYMBOLS:
        plain = plain.replace(symbol, spelling)
    plain = _COMPOUNDS.sub(r"\1", _COMPOUNDS.sub(r"\1", re.sub(r"[\s_-]+", " ", plain)))
    notes = [note for part in re.split(r"[+,&]|\band\b", plain) for note in _notes(part.split())]
    if not notes:
        raise UserError('a card has no notes. Write one like "q. e" or "dotted half".')
    return " ".join(notes)


def in_words(rhythm: str) -> str:
    return " + ".join(
        ("", "dotted ", "double-dotted ")[note.count(".")]
        + "triplet " * ("3" in note)
        + _AMERICAN[NOTE_LETTERS.index(note[0])]
        + " rest" * ("r" in note)
        for note in rhythm.split()
    )


def _notes(words: list[str]) -> list[str]:
    groups: list[tuple[int, str]] = []  # how many of which note
    count, marks = 1, ""
    for word in words:
        name = word.rstrip(".")
        letter = _NAMES.get(name) or _NAMES.get(name.removesuffix("s"))
        if letter or _LETTERS.fullmatch(word):
            groups.append((count, (letter + word[len(name) :] if letter else word) + marks))
            count, marks = 1, ""
        elif word in _MARKS:
            marks += _MARKS[word]
        elif word in _COUNTS and count == 1:
            count = _COUNTS[word]
        elif groups and word in ("rest", "rests", "r", ".", ".."):
            groups[-1] = (groups[-1][0], groups[-1][1] + (word if word[0] == "." else "r"))
        elif word not in ("note", "notes"):
            raise UserError(
                f"{quoted(word)} is not a note.{suggestion(word, [*_NAMES, *_MARKS])} Use "
                "b w h q e s t with . or .., r for a rest and 3 for a triplet, and spaces between."
            )
    if count > 1 or (marks and not groups):
        raise UserError(f"{quoted(' '.join(words))} does not say which note. Add one.")
    if marks:  # "eighth triplet"
        groups[-1] = (groups[-1][0], groups[-1][1] + marks)
    return [_spelled(note) for count, note in groups for _ in range(count)]


def _spelled(note: str) -> str:
    dots, rests, triplets = (note.count(mark) for mark in ".r3")
    if dots > 2 or rests > 1 or triplets > 1:
        raise UserError(f"{quoted(note)} has too many marks. At most: two dots, one r and one 3.")
    return note[0] + "." * dots + "r" * rests + "3" * triplets
