"""The words for rhythms, in four languages and in Kodaly syllables, as tokens."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple, NoReturn

from beatkeeper.rules.values import NOTE_LETTERS

from ..common.errors import UserError, quoted
from ..common.language import tr
from .note_names import AMERICAN

LETTERS, SYMBOLS, KODALY, FRENCH = "letters", "symbols", "kodaly", "french"


class Kind(Enum):
    NAME = auto()  # its value is the notes
    COUNT = auto()  # its value is the number
    BEFORE = auto()  # a mark for the next name, which is its value
    AFTER = auto()  # the same for the last name
    EITHER = auto()  # for the next name or, if there is none, the last
    TRIPLET = auto()
    REST = auto()
    REST_OF = auto()
    TIE = auto()
    TIED = auto()
    OF = auto()
    FILLER = auto()


class Token(NamedTuple):
    kind: Kind
    value: str = ""
    style: str = ""
    plural: bool = False
    text: str = ""


_NAMES = {  # from breve to thirty-second, without accents
    "american": ",".join(AMERICAN),
    "british": "breve,semi breve,minim,crotchet,quaver,semi quaver,demi semi quaver",
    "german": "doppel ganze,ganze,halbe,viertel,achtel,sechzehntel,zweiunddreissigstel",
    FRENCH: "carree,ronde,blanche,noire,croche,double croche,triple croche",
    "spanish": "cuadrada,redonda,blanca,negra,corchea,semi corchea,fusa",
}
_FRENCH_RESTS = {
    "demi pause": "hr",
    "demie pause": "hr",
    "soupir": "qr",
    "demi soupir": "er",
    "demie soupir": "er",
    "quart de soupir": "sr",
    "huitieme de soupir": "tr",
}
FRENCH_SHORT = {"double": "s", "triple": "t"}  # with "croche" left unsaid
_COUNTS = (
    "a,an,one,ein,eine,un,une,una",
    "two,pair,a pair,zwei,deux,dos",
    "three,drei,trois,tres",
    "four,vier,quatre,cuatro",
    "five,funf,cinq,cinco",
    "six,sechs,seis",
    "seven,sieben,sept,siete",
    "eight,acht,huit,ocho",
    "nine,neun,neuf,nueve",
    "ten,zehn,dix,diez",
    "eleven,elf,onze,once",
    "twelve,zwolf,douze,doce",
)
_OTHER_WORDS = {
    "dotted,punktiert,punktierte,punktiertes": Token(Kind.EITHER, "."),
    "double dotted,doubly dotted,doppelt punktierte": Token(Kind.EITHER, ".."),
    ".,pointe,pointes,pointee,pointees,con puntillo": Token(Kind.AFTER, "."),
    "doublement pointe,doublement pointes,doublement pointees": Token(Kind.AFTER, ".."),
    "..,doublement pointee,con doble puntillo": Token(Kind.AFTER, ".."),
    "de triolet,de tresillo": Token(Kind.AFTER, "3"),
    "triolen note,triolen": Token(Kind.BEFORE, "3"),
    "triplet,triole,triolet,tresillo": Token(Kind.TRIPLET),
    "triplets,triolets,tresillos": Token(Kind.TRIPLET, plural=True),
    "rest,r,pause": Token(Kind.REST),
    "rests,pausen,pauses": Token(Kind.REST, plural=True),
    "silencio,silence": Token(Kind.REST_OF),
    "silencios,silences": Token(Kind.REST_OF, plural=True),
    "~,tie,tied to,gebunden an,liee a,lie a,ligada a,ligada con": Token(Kind.TIE),
    "tied": Token(Kind.TIED),
    "of,de": Token(Kind.OF),
    "note": Token(Kind.FILLER),
    "notes,noten": Token(Kind.FILLER, plural=True),
}
_SYLLABLES = {  # the longest first; a hyphen between two is optional
    "ta(-ah?){3}|too(-oo){3}|toe": "w",
    "ta(-ah?){2}|too(-oo){2}|toom": "h.",
    "ta-ah?|too-oo|too": "h",
    # Takadimi names the places in a beat, so it is read a beat at a time.
    "ta-?ka-?di-?mi": "s s s s",
    "ta-?ka-?di": "s s e",
    "ta-?ka-?mi": "s e s",
    "ta-?di-?mi": "e s s",
    "ta-?ka(?!-?tim)": "s e.",
    "ta-?di": "e e",
    "ta-?mi": "e. s",
    "tam|tum|ta-?i": "q.",
    "tah?": "q",
    "syn-?co-?pa": "e q e",
    "tri-?o-?la|tri-?ple-?ti|tri-?p-?o-?let": "e3 e3 e3",
    "(tim|ti-i)-?(ka|ri)": "e. s",
    "(ka|ri)-?(tim|ti-i)": "s e.",
    "tim|ti-i": "e.",
    "ti-?(ka|ri)": "s s",
    "ti|tee": "e",
    "ss?hh?|sa|za|zi": "qr",
}
# A space or a spaced dash inside a word of syllables: before one that cannot stand alone.
_INSIDE_A_WORD = re.compile(
    r"(?<=[a-z])(?: *- *| +)(?=(?:ka|ri|i|co|pa|o|la|ple|p|let|di|mi|oo|ki|da)\b"
    r"|ah?\b(?: *(?:$|-|~)| +(?:ah?|ta|ti|tee|too|sh|syn|tri|rest)))"
)
# Longest first, and decomposed, as the half note and shorter have no composed normal form.
_SYMBOLS = {
    unicodedata.normalize("NFD", symbol): notes
    for symbol, notes in (
        *((chr(0x1D15C + place), NOTE_LETTERS[place]) for place in reversed(range(7))),
        *((chr(0x1D13A + place), NOTE_LETTERS[place] + "r") for place in range(7)),
        *(("♩", "q"), ("♪", "e"), ("♫", "e e"), ("♬", "s s")),
    )
}
_SYMBOL = re.compile(f"({'|'.join(_SYMBOLS)})([.r3]*)")
_LETTERS = re.compile(rf"[{NOTE_LETTERS}][.r3]*")
_GERMAN_COMPOUND = re.compile(r"(triolen)?(\w*?(?:ganze|halbe|tel))n?(noten?|pausen?|triolen?)?")
_SAME_MARKS = str.maketrans(
    {"\U0001d16d": ".", "·": ".", "³": "3", "‿": "~", "⁀": "~", "\ufe0f": "", "\ufe0e": ""}
    | dict.fromkeys("_\u2010\u2011\u2013\u2014", "-")
)
_THREE_TO_A_BEAT = r"\bta[ -]*ki[ -]*da\b"
_LONGEST_TERM = 3  # words


def _vocabulary() -> dict[str, Token]:
    """By spelling, with no spaces or hyphens."""
    names = {
        name: Token(Kind.NAME, letter, style)
        for style, row in _NAMES.items()
        for name, letter in zip(row.split(","), NOTE_LETTERS, strict=True)
    }
    french = _FRENCH_RESTS | FRENCH_SHORT
    names |= {name: Token(Kind.NAME, note, FRENCH) for name, note in french.items()}
    names |= {
        n: Token(Kind.NAME, note, "american")
        for n, note in (("8th", "e"), ("16th", "s"), ("32nd", "t"))
    }
    plurals = {name + "s": name for name in names} | {"halves": "half"}
    plurals |= {f"{size}s croches": f"{size} croche" for size in FRENCH_SHORT}
    for rest in _FRENCH_RESTS:  # as in "quarts de soupir"
        first, _, others = rest.partition(" ")
        plurals |= {f"{first}s {others}{s}": rest for s in ("", "s") if others}
    words = names | {many: names[one]._replace(plural=True) for many, one in plurals.items()}
    for number, row in enumerate(_COUNTS, 1):
        words |= dict.fromkeys([*row.split(","), str(number)], Token(Kind.COUNT, str(number)))
    for row, token in _OTHER_WORDS.items():
        words |= dict.fromkeys(row.split(","), token)
    return {re.sub("[ -]", "", word): token for word, token in words.items()}


_VOCABULARY = _vocabulary()


def plain(text: str) -> str:
    """In lower case, without accents, and with one spelling of each mark."""
    text = re.sub(r"(?<!\S)³", " triplet ", text.casefold())
    decomposed = unicodedata.normalize("NFD", text).translate(_SAME_MARKS)
    return re.sub("[\u0300-\u036f]", "", decomposed)


def tokens_of(text: str) -> list[Token]:
    """`text` is plain, and has no brackets or separators."""
    if re.search(r"(?<!\S)3[♩-♬\U0001d100-\U0001d1ff]", text):
        raise UserError(tr("a 3 against a note could be a count or a triplet. Write 3 ♪, or ♪♪♪³."))
    if re.search(r"\bti +(ka|ri) +tim\b(?! *-? *(ka|ri))", text):
        raise UserError(
            tr("the ka could go with the ti or the tim. Write ti-ka tim, or ti ka-tim.")
        )
    if re.search(_THREE_TO_A_BEAT, text):
        raise UserError(
            tr("ta-ki-da could be a triplet, or three eighths in 6/8. Write e3 e3 e3, or [e e e].")
        )
    return [(_token(term) or _refuse(term))._replace(text=term) for term in _terms(text)]


def unknown_words(text: str) -> Iterator[str]:
    """`text` is as for `tokens_of`."""
    return (term for term in _terms(text) if not _token(term))


def known_words(text: str) -> list[Token | None]:
    """None for each that is unknown. `text` is as for `tokens_of`."""
    return [_token(term) for term in _terms(text)]


def is_misspelt(word: str) -> bool:
    return bool(_nearest(word))


def number_named(word: str) -> int | None:
    token = _VOCABULARY.get(word)
    return int(token.value) if token and token.kind == Kind.COUNT else None


def _terms(text: str) -> Iterator[str]:
    words: list[str] = []
    for word in _joined(_SYMBOL.sub(r" \g<0> ", text.replace("~", " ~ "))):
        words += [word] if _syllables(word) else _pieces(word)
    while words:
        length = next((n for n in range(_LONGEST_TERM, 1, -1) if _is_term(words, n)), 1)
        yield " ".join(words[:length])
        del words[:length]


def _joined(text: str) -> list[str]:
    """Its words, with syllables that were typed apart, such as "ti ka", put together again."""
    words: list[str] = []
    for word in _INSIDE_A_WORD.sub("\0", re.sub(r"\b(ka|ri|ple) +(?=ti)", "\\1\0", text)).split():
        joined = word.replace("\0", "-")
        words += [joined] if _syllables(joined) else word.split("\0")
    return words


def _pieces(word: str) -> list[str]:
    pieces: list[str] = []
    for piece in filter(None, word.split("-")):
        name = piece.rstrip(".")
        german = _GERMAN_COMPOUND.fullmatch(name)
        if german and german[2] in _VOCABULARY:
            pieces += filter(None, [*german.groups(), piece[len(name) :]])
        elif name != piece and name in _VOCABULARY and _VOCABULARY[name].kind == Kind.NAME:
            pieces += [name, piece[len(name) :]]
        else:
            pieces.append(piece)
    return pieces


def _is_term(words: list[str], length: int) -> bool:
    """A lone "s" is a sixteenth, and no plural; nor do digits or dots run together."""
    term = words[:length]
    apart = any(_LETTERS.fullmatch(word) or not word.isalpha() for word in term)
    return len(term) == length and not apart and "".join(term) in _VOCABULARY


def _token(term: str) -> Token | None:
    if _LETTERS.fullmatch(term):
        return Token(Kind.NAME, term, LETTERS)
    if symbol := _SYMBOL.fullmatch(term):
        return Token(Kind.NAME, _SYMBOLS[symbol[1]] + symbol[2], SYMBOLS)
    if notes := _syllables(term):
        return Token(Kind.NAME, notes, KODALY)
    return _VOCABULARY.get(term.replace(" ", ""))


def _refuse(term: str) -> NoReturn:
    hint = " " + tr("Did you mean {}?", quoted(nearest)) if (nearest := _nearest(term)) else ""
    raise UserError(
        tr(
            "{0} is not a note.{1} Use b w h q e s t with . or .., r for a rest and 3 for a "
            "triplet, and spaces between.",
            quoted(term),
            hint,
        )
    )


@lru_cache(maxsize=1024)
def _syllables(word: str) -> str:
    """The notes of a word that is all Kodaly syllables; otherwise ""."""
    notes = []
    while word:
        for pattern, spelling in _SYLLABLES.items():
            if match := re.match(f"({pattern})(-|$|(?=t))", word):
                notes.append(spelling)
                word = word[match.end() :]
                break
        else:
            return ""
    return " ".join(notes)


def _nearest(word: str) -> str:
    """Only for a slip of the finger, and only if no word of another meaning is as likely."""
    close = difflib.get_close_matches(word, _suggestions(len(word)), n=5, cutoff=0.8)
    likeness = {known: difflib.SequenceMatcher(None, known, word).ratio() for known in close}
    likely = [known for known in close if likeness[known] > likeness[close[0]] - 0.05]
    return close[0] if len({_VOCABULARY[known][:2] for known in likely}) == 1 else ""


@cache
def _suggestions(length: int) -> list[str]:
    whole = (known for known in _VOCABULARY if known.removesuffix("s") not in FRENCH_SHORT)
    return [known for known in whole if len(known) > 3 and abs(len(known) - length) <= 1]
