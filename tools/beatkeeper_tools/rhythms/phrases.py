"""One part of a card, such as "two dotted eighth rests", as notes. See docs/rhythms.md."""

import math
import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise, takewhile

from beatkeeper.rules.grouping import grouped, notes_in
from beatkeeper.rules.values import TICKS_PER_BEAT, beats_text, card_value

from ..common.errors import UserError, quoted
from ..common.language import tr, tr_n
from . import words
from .words import Kind, Token

_FRENCH_WORDS = ("pointee", "une", "deux", "trois", "quatre")
_ENGLISH = ("american", "british")


class _TwoReadingsError(Exception):
    def __init__(self, *readings: list[str]) -> None:
        self.readings = readings


@dataclass
class _Phrase:
    """One name, and the words that belong to it."""

    name: Token = field(default_factory=lambda: Token(Kind.NAME))
    count: Token | None = None
    dots: str = ""  # asked for in words, before the name
    marks: str = ""
    triplet_before: bool = False
    triplet_after: bool = False
    plural: bool = False
    rest: Token | None = None
    tied_within: bool = False
    tied_on: bool = False

    @property
    def single(self) -> bool:
        """One note, with no word about triplets or number."""
        grouped_in_words = self.triplet_before or self.triplet_after or self.plural
        return not (grouped_in_words or self.count or " " in self.name.value)


def notes_of(part: str, card: list[Token]) -> list[str]:
    """`card` is every token of the card, which tells what language it is in."""
    tokens = _with_lone_rests(words.tokens_of(part), {token.style for token in card}, len(card))
    _refuse_a_doubtful_double(tokens, card)
    try:
        _refuse_a_doubtful_eight(tokens)
        _refuse_a_doubtful_rest(part, tokens)
        return _only_reading(tokens)
    except _TwoReadingsError as error:
        raise two_readings(part, *error.readings) from None


def two_readings(text: str, one: list[str], other: list[str]) -> UserError:
    first, second = (f'"{" ".join(notes)}" ({length(notes)})' for notes in (one, other))
    return UserError(
        tr("{0} could be {1} or {2}. Write the one you mean.", quoted(text.strip()), first, second)
    )


def length(notes: list[str]) -> str:
    ticks = card_value(" ".join(note for note in notes if note != "+"))
    return tr_n("{1} beat", "{1} beats", math.ceil(ticks / TICKS_PER_BEAT), beats_text(ticks))


def triplets_complete(notes: list[str]) -> bool:
    triplets = grouped(notes_in(" ".join(notes)))[1]
    groups = [notes[first : last + 1] for first, last in triplets.items()]
    return all(len(group) > 1 and card_value(" ".join(group)) % 3 == 0 for group in groups)


def _with_lone_rests(tokens: list[Token], styles: set[str], card_length: int) -> list[Token]:
    """Among syllables "rest" is a beat of silence, and among French names "pause" is a bar."""
    result: list[Token] = []
    for token in tokens:
        before = result[-1] if result else Token(Kind.FILLER)
        french = words.FRENCH in styles or any(t.text in _FRENCH_WORDS for t in tokens)
        if token.kind == Kind.REST and token.text.startswith("pause") and french:
            token = token._replace(kind=Kind.NAME, value="wr", style=words.FRENCH)
        elif token.kind == Kind.REST and words.KODALY in styles:
            spoken = before.style == words.KODALY
            note = before.value
            could_name_it = (
                " " not in note and "r" not in note and (note != "q" or card_length == 2)
            )
            if spoken and could_name_it:
                raise two_readings(f"{before.text} {token.text}", [note + "r"], [note, "qr"])
            if spoken or not result or (len(result) == 1 and before.kind == Kind.COUNT):
                token = token._replace(kind=Kind.NAME, value="qr", style=words.KODALY)
        elif token.text == "pause" and len(tokens) == 1:
            raise two_readings(token.text, ["wr"], ["qr"])
        elif token.text == "a" and before.style == words.KODALY:
            raise UserError(
                tr("{} needs a hyphen, as in ta-a, or a comma.", quoted(before.text + " a"))
            )
        result.append(token)
    return result


def _refuse_a_doubtful_double(tokens: list[Token], card: list[Token]) -> None:
    """Alone it is French for a sixteenth, but it may as well mean twice the next note."""
    others = [
        t
        for t in card
        if t.kind == Kind.NAME and t.text.removesuffix("s") not in words.FRENCH_SHORT
    ]
    french = all(token.style == words.FRENCH for token in others)
    for place, token in enumerate(tokens):
        if token.text.removesuffix("s") in words.FRENCH_SHORT:
            leads = place == 0 and len(tokens) > 1
            if not french or leads or len(card) == 1:
                raise UserError(
                    tr(
                        "{0} could be a {1} croche, or say how many times. Write it in full, or "
                        "use a number.",
                        quoted(token.text),
                        token.text.removesuffix("s"),
                    )
                )


def _refuse_a_doubtful_eight(tokens: list[Token]) -> None:
    """Unless a plural follows, it may be a slip for "eighth"."""
    for place, token in enumerate(tokens):
        if token.text != "eight":
            continue
        later = tokens[place + 1 :]
        name = next((at for at, t in enumerate(later) if t.kind == Kind.NAME), len(later))
        its_words = later[: name + 1] + list(
            takewhile(lambda t: t.kind != Kind.NAME, later[name + 1 :])
        )
        if name < len(later) and (
            later[name].style not in _ENGLISH or any(t.plural for t in its_words)
        ):
            continue
        eighth = [*tokens[:place], Token(Kind.NAME, "e", "american", text="eighth"), *later]
        try:
            counted = _only_reading(tokens)
        except UserError:
            notes = _only_reading(eighth)
            meant = f'"{" ".join(notes)}" ({length(notes)})'
            raise UserError(
                tr("'eight' is a number. Did you mean 'eighth', as {}?", meant)
            ) from None
        raise _TwoReadingsError(counted, _only_reading(eighth))


def _refuse_a_doubtful_rest(part: str, tokens: list[Token]) -> None:
    """In a row of bare names, as in "quarter-quarter-rest", it may be a beat of its own."""
    names = [token for token in tokens if token.kind == Kind.NAME]
    rests = [
        place
        for place, (before, token) in enumerate(pairwise(tokens), 1)
        if (before.kind, token.kind) == (Kind.NAME, Kind.REST) and token.text in ("rest", "r")
    ]
    if not rests or (len(names) == 1 and names[0].style != words.LETTERS):
        return
    is_worded = any(token.kind in (Kind.FILLER, Kind.TIE) for token in tokens)
    is_bound = " " in part.strip() and not re.search(r"\s(rest|r)\b", part)  # "half quarter-rest"
    if not (is_worded or is_bound):
        beat = Token(Kind.NAME, "qr", tokens[rests[0] - 1].style, text="rest")
        apart = [beat if place in rests else token for place, token in enumerate(tokens)]
        raise _TwoReadingsError(_only_reading(tokens), _only_reading(apart))


def _only_reading(tokens: list[Token]) -> list[str]:
    """A "triplet" between two names goes with whichever leaves no triplet incomplete."""
    readings, errors = [], []
    for backwards in (False, True):
        try:
            readings.append(_notes(_phrases(tokens, backwards)))
        except UserError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    readings = [notes for notes in readings if triplets_complete(notes)] or readings
    if readings[0] != readings[-1]:
        raise _TwoReadingsError(*readings)
    return readings[0]


def _phrases(tokens: list[Token], backwards: bool) -> list[_Phrase]:
    text = quoted(" ".join(token.text for token in tokens))
    done: list[_Phrase] = []
    coming = _Phrase()
    for place, token in enumerate(tokens):
        following = [
            t.kind for t in tokens[place + 1 :] if t.kind in (Kind.NAME, Kind.TIE, Kind.COUNT)
        ]
        last = done[-1] if done and coming == _Phrase() and not done[-1].tied_on else None
        name_follows = following[:1] == [Kind.NAME]
        if token.kind == Kind.NAME:
            coming.name = token
            coming.plural |= token.plural
            done.append(coming)
            coming = _Phrase()
        elif token.kind == Kind.COUNT and not coming.count:
            coming.count = token
        elif token.kind == Kind.TRIPLET:
            of_follows = [t.kind for t in tokens[place + 1 : place + 2]] == [Kind.OF]
            if last and not (last.triplet_before or of_follows) and (backwards or not name_follows):
                last.triplet_after = True
                last.plural |= token.plural
            else:
                coming.triplet_before = True
                coming.plural |= token.plural
        elif token.kind == Kind.EITHER and last and not following:
            last.dots += token.value
        elif token.kind == Kind.EITHER:
            coming.dots += token.value
        elif token.kind == Kind.BEFORE and last and not name_follows:
            last.triplet_after = last.plural = True
        elif token.kind in (Kind.BEFORE, Kind.REST_OF):
            coming.marks += token.value or "r"
            coming.plural |= token.plural
        elif token.kind == Kind.TIED and not last:
            coming.tied_within = True
        elif last and token.kind in (Kind.TIE, Kind.TIED):
            last.tied_on = True
        elif last and token.kind == Kind.AFTER:
            last.marks += token.value
        elif last and token.kind == Kind.REST and not last.rest:
            last.rest = token
        elif token.kind == Kind.OF and not last:
            if coming.triplet_before:  # "a triplet of eighths" is "an eighth-note triplet"
                coming.triplet_before, coming.triplet_after = False, True
        elif token.kind == Kind.FILLER:
            if last:
                last.plural |= token.plural
        else:
            raise UserError(
                tr("in {0}, {1} does not say which note. Add one.", text, quoted(token.text))
            )
    if coming != _Phrase():
        raise UserError(tr("{} does not say which note. Add one.", text))
    return done


def _notes(phrases: list[_Phrase]) -> list[str]:
    spelt = [_spelt(phrase) for phrase in phrases]
    _refuse_a_name_said_twice(phrases, spelt)
    for place, phrase in enumerate(phrases):
        _spread_triplet(phrases, spelt, place)
        if phrase.tied_on:
            spelt[place][-1] += "~"
    return _flat(spelt)


def _spelt(phrase: _Phrase) -> list[str]:
    name, rest = phrase.name, phrase.rest
    notes = name.value.split()
    triplet = phrase.triplet_before or phrase.triplet_after
    marks = phrase.dots + phrase.marks + ("r" if rest else "") + ("3" if triplet else "")
    if len(notes) > 1 and (marks or (name.style == words.SYMBOLS and notes[-1][1:].strip("."))):
        raise UserError(
            tr("{} is several notes. Write each one with its own marks.", quoted(name.text))
        )
    if phrase.dots and "." in name.value + phrase.marks:
        raise _TwoReadingsError([_note(notes[0] + phrase.marks)], [_note(notes[0] + marks)])
    notes = [_note(note + marks) for note in notes]
    if rest and phrase.triplet_after and not rest.plural:
        raise _TwoReadingsError(notes, notes * 3)
    if rest and phrase.plural and not rest.plural and phrase.count:
        sounded = [notes[0].replace("r", "")] * int(phrase.count.value)
        raise _TwoReadingsError(notes * len(sounded), [*sounded, notes[0]])
    notes *= _how_many(phrase, notes)
    if phrase.tied_within and len(notes) < 2:
        raise UserError(tr('a tie needs two notes, as in "half tied to quarter".'))
    return [note + "~" for note in notes[:-1]] + notes[-1:] if phrase.tied_within else notes


def _how_many(phrase: _Phrase, notes: list[str]) -> int:
    plural = phrase.plural or bool(phrase.rest and phrase.rest.plural)
    count = int(phrase.count.value) if phrase.count else 0
    said, style = phrase.count.text if phrase.count else "", phrase.name.style
    if said == "two" and style == words.KODALY:  # or that syllable for a half note
        raise _TwoReadingsError(notes * count, ["h", *notes])
    if phrase.triplet_after:
        if count > 1:
            raise _TwoReadingsError(notes * count, notes * 3 * count)
        return 3
    if count:
        return count
    if plural and "3" not in notes[0]:
        raise UserError(
            tr("{} does not say how many. Put a number before it.", quoted(phrase.name.text))
        )
    return 3 if plural else 1


def _spread_triplet(phrases: list[_Phrase], spelt: list[list[str]], place: int) -> None:
    """A triplet that is marked once, at either end of three like notes, covers all three."""
    phrase, notes = phrases[place], spelt[place]
    at_start = phrase.triplet_before and len(notes) == 1 and not phrase.count
    at_end = phrase.name.style == words.SYMBOLS and "3" in phrase.name.value
    more_follow = "3" in "".join(_flat(spelt[place + 1 : place + 2]))
    if at_start:
        others = range(place + 1, len(phrases))
    elif phrase.triplet_after or (at_end and not more_follow):
        others = range(place - 1, -1, -1)
    else:
        return
    like: list[int] = []
    unmarked = []
    for other in others:
        across_a_tie = phrases[other - 1 if at_start else other].tied_on
        if across_a_tie or not phrases[other].single or "3" in spelt[other][0]:
            break
        unmarked.append(other)
        if len(like) == len(unmarked) - 1 and spelt[other][0][0] == notes[0][0]:
            like.append(other)

    def spread_over(places: list[int]) -> list[list[str]]:
        spread = [[_note(row[0] + "3")] if at in places else row for at, row in enumerate(spelt)]
        spread[place] = notes[:1]
        return spread

    if len(like) == 2 and not phrase.triplet_after:
        spelt[:] = spread_over(like)
    elif len(like) >= 2:
        raise _TwoReadingsError(_flat(spelt), _flat(spread_over(like)))
    elif unmarked and not phrase.triplet_after:
        # "triplet eighth quarter" is one note of a triplet and then a plain one.
        in_words = phrase.name.style not in (words.LETTERS, words.SYMBOLS)
        if not (in_words and card_value(spelt[unmarked[0]][0][0]) > card_value(notes[0][0])):
            raise _TwoReadingsError(_flat(spelt), _flat(spread_over(unmarked)))


def _refuse_a_name_said_twice(phrases: list[_Phrase], spelt: list[list[str]]) -> None:
    """As in "♩ quarter note", where the words may only explain the symbol."""
    by_style = groupby(range(len(phrases)), lambda place: phrases[place].name.style)
    for before, after in pairwise([list(places) for _, places in by_style]):
        same = _flat([spelt[p] for p in before]) == _flat([spelt[p] for p in after])
        if same and not phrases[before[-1]].tied_on:
            raise _TwoReadingsError(_flat(spelt[: after[0]] + spelt[after[-1] + 1 :]), _flat(spelt))


def _note(note: str) -> str:
    dots, rests, triplets = (note.count(mark) for mark in ".r3")
    if dots > 2 or rests > 1 or triplets > 1:
        raise UserError(
            tr("{} has too many marks. At most: two dots, one r and one 3.", quoted(note))
        )
    tie = "~" if "~" in note else ""
    return note[0] + "." * dots + "r" * rests + "3" * triplets + tie


def _flat(rows: list[list[str]]) -> list[str]:
    return [note for row in rows for note in row]
