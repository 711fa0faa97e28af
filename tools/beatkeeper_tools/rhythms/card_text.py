"""Cards as people type them, turned into the rules core's own spelling, and back into words."""

import re
from collections.abc import Iterator

from beatkeeper.rules.grouping import flags_of, notes_in
from beatkeeper.rules.values import RANKS, SUITS

from ..common.errors import UserError, quoted
from ..common.language import tr
from . import note_names
from .beats import beats_in, lasts
from .phrases import length, notes_of, two_readings
from .words import Kind, Token, known_words, plain, tokens_of, unknown_words

LONGEST_CARD = 600  # characters; the longest card in words has 513

_SEPARATOR = re.compile(r"[+,&|‖\U0001d100-\U0001d102]|\s/\s|\b(?:and|plus|then|und|et|y)\b")
_BRACKETS = re.compile(r"(\([^][()]*\)|\[[^][()]*\])")
_LEADING_TIE = re.compile(r"\s*(~|tied to\b)")
_SUIT_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f\ufe0e")


def parse_rank(text: str) -> str | None:
    """ "KS", "10h" or a bare rank; None for anything else."""
    card = text.strip().upper().translate(_SUIT_SYMBOLS)
    rank, suit = (card[:-1], card[-1]) if len(card) > 1 and card[-1] in SUITS else (card, "")
    rank = "10" if rank == "T" and suit else rank
    return rank + suit if rank in RANKS else None


def parse_rhythm(text: str) -> str:
    if len(text) > LONGEST_CARD:
        raise UserError(tr("{0} is over the limit of {1} characters.", quoted(text), LONGEST_CARD))
    pieces = _BRACKETS.split(plain(text))  # outside and inside brackets, by turns
    outside = " + ".join(pieces[::2])
    if re.search(r"[][()]", outside):
        raise UserError(
            tr("the brackets in {} do not pair up. Close each before the next.", quoted(text))
        )
    card = _tokens(outside)
    notes: list[str] = []
    for place, piece in enumerate(pieces):
        if place % 2:
            follows_a_name = bool(_SEPARATOR.split(pieces[place - 1])[-1].strip(" ~"))
            notes += _bracketed(piece, notes if follows_a_name and "~" not in notes[-1] else [])
            continue
        if notes and (tie := _LEADING_TIE.match(piece)):
            notes[-1], piece = re.sub(r"~?(\]?)$", r"~\1", notes[-1], count=1), piece[tie.end() :]
        notes += _unbracketed(piece, card)
    if not notes:
        raise UserError(tr('a card has no notes. Write one like "q. e" or "dotted half".'))
    for note, following in zip(notes, [*notes[1:], "r"], strict=True):
        if "~" in note and "r" in note + following:
            raise UserError(
                tr('a tie joins two notes, and no rests, as in "half tied to quarter".')
            )
    return " ".join(notes)


def in_words(rhythm: str) -> str:
    """In the spoken language, by the names that its teachers use."""
    return note_names.in_words(rhythm, tr)


def strange_words(text: str) -> Iterator[str]:
    """Those outside brackets that no rhythm has. It is far quicker than a refusal."""
    return (word for part in _parts_outside_brackets(text) for word in unknown_words(part))


def is_mostly_notes(text: str) -> bool:
    """Whether it names a note, and most of its words are a rhythm's. Of half, the first must be."""
    words = [word for part in _parts_outside_brackets(text) for word in known_words(part)]
    known = [word for word in words if word]
    has_a_note = any(word.kind == Kind.NAME for word in known)
    return has_a_note and 2 * len(known) + bool(words[0]) > len(words)


def _parts_outside_brackets(text: str) -> list[str]:
    return _SEPARATOR.split(" + ".join(_BRACKETS.split(plain(text[:LONGEST_CARD]))[::2]))


def _tokens(text: str) -> list[Token]:
    return [token for part in _SEPARATOR.split(text) for token in tokens_of(part)]


def _unbracketed(text: str, card: list[Token]) -> list[str]:
    return [note for part in _SEPARATOR.split(text) for note in notes_of(part, card)]


def _bracketed(piece: str, before: list[str]) -> list[str]:
    """A gloss on the notes just `before` adds nothing. Square brackets otherwise mark a beam."""
    inside = piece[1:-1]
    if before and (beats := beats_in(inside, needs_unit=True)) is not None:
        if not any(lasts(" ".join(before[start:]), beats) for start in range(len(before))):
            raise _disagreement(piece, before)
        return []
    notes = _unbracketed(inside, _tokens(inside))
    glossed = bool(notes) and [note.strip("[]") for note in before[-len(notes) :]] == notes
    beam = len(notes) > 1 and piece[0] == "[" and all(map(flags_of, notes_in(" ".join(notes))))
    if beam:
        beamed = ["[" + notes[0], *notes[1:-1], notes[-1] + "]"]
        if glossed:
            raise two_readings(f"{' '.join(before)} {piece}", before, [*before, "+", *beamed])
        return beamed
    if glossed:
        return []
    if before and piece[0] == "(":
        raise _disagreement(piece, before)
    raise UserError(
        tr(
            "{} is no beam. A beam is two or more eighths or shorter notes, with no rests, in "
            "square brackets: [e e e].",
            quoted(piece),
        )
    )


def _disagreement(gloss: str, before: list[str]) -> UserError:
    return UserError(
        tr(
            '{0} does not match the notes before it, "{1}" ({2}). Round brackets only give '
            "another name. Correct one, or remove them.",
            quoted(gloss),
            " ".join(before),
            length(before),
        )
    )
