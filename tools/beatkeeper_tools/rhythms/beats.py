"""A length as people write it: "1 1/2 beats", "zwei Schläge", "0,5 temps"."""

import re
from fractions import Fraction

from beatkeeper.rules.values import TICKS_PER_BEAT, card_value

from .words import number_named, plain

_UNIT = re.compile(
    r"\b(beats?|counts?|schlage?n?|zahlzeit(en)?|temps|battements?|pulsations?|pulsos?|tiempos?)$"
)
_AND_A_HALF = re.compile(r"\b(and a half|et demie?|y medio)\b|einhalb\b")
_HALF = re.compile(r"(half( of)? a|(a )?half|(ein )?halber|(un )?demi|medio)")
_NUMBER = re.compile(r"(?:(\d{1,3})(?: +|$))?(\d{1,3}/[1-9]\d?|\d{0,3}\.\d{1,17})?", re.ASCII)
_FRACTIONS = {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3", "⅛": "1/8", "⅜": "3/8"}
_SPELT_OUT = str.maketrans({sign: f" {text} " for sign, text in _FRACTIONS.items()} | {",": "."})
_ROUNDING = Fraction(1, 100)  # a third is typed as 0.33


def beats_in(text: str, needs_unit: bool = False) -> Fraction | None:
    text = plain(text).translate(_SPELT_OUT).strip(" =").replace("anderthalb", "1 1/2")
    text, halves = _AND_A_HALF.subn(" ", re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])-", " ", text))
    text, units = _UNIT.subn("", text.strip())
    text = text.strip()
    if needs_unit and not units:
        return None
    number = _NUMBER.fullmatch(str(number_named(text) or _HALF.sub("1/2", text)))
    if not (number and text):
        return None
    return sum((Fraction(part or 0) for part in number.groups()), Fraction(halves, 2))


def lasts(rhythm: str, beats: Fraction) -> bool:
    return abs(Fraction(card_value(rhythm), TICKS_PER_BEAT) - beats) < _ROUNDING
