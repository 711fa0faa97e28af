"""Keeps a name as text in a spreadsheet. The web page runs this too."""

import re

_LONGEST_PLAIN_NUMBER = 9
_TRUTHS = ("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso")
_VALUE_WORDS = ("e", "t", "z", "am", "pm", "de", "eur", "usd", "gbp", "chf")
_MONTHS = (
    " january february march april may june july august september october november december"
    " januar februar märz mrz mai juni juli oktober dezember"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
)


def as_text(cell: object) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a date or a number."""
    text = str(cell)
    is_plain_number = re.match("(0|[1-9][0-9]*)$", text) and len(text) <= _LONGEST_PLAIN_NUMBER
    words = "".join([sign if _makes_a_word(sign) else " " for sign in text.lower()]).split()
    is_value = any(sign.isdigit() for sign in text) and all(map(_can_be_in_a_value, words))
    is_misread = re.match(r"\s*[-=+@#]", text) or text.strip().lower() in _TRUTHS
    return "'" + text if is_misread or (is_value and not is_plain_number) else text


def _can_be_in_a_value(word: str) -> bool:
    """In a date, a time, an exponent or a sum of money, in any of the reader's languages."""
    is_month = len(word) >= 3 and " " + word in _MONTHS
    return is_month or word in _VALUE_WORDS


def _makes_a_word(sign: str) -> bool:
    """MicroPython's `isalpha` knows only ASCII."""
    other_alphabet = 0xC0 <= ord(sign) < 0x2000 or ord(sign) >= 0x3040
    return other_alphabet or sign.isalpha()
