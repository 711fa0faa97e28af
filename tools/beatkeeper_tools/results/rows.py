"""The results files as a table. The web page runs this too, so it keeps to MicroPython's subset."""

import json
import re
from binascii import a2b_base64

from beatkeeper.saves.layout import RESULTS_FILES
from beatkeeper.saves.results import GAMES_KEPT

from ..rhythms.note_names import in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beatkeeper.saves.storage import Store

    Row = dict[str, Any]  # by column

COLUMNS = (
    "table",
    "game_number",
    "game",
    "deck",
    "finished",
    "minutes",
    "seat",
    "answers",
    "right",
    "percent",
    "held_best",
    "missed_own_best",
    "pressed_wrongly",
    "cards",
    "winner",
    "table_missed_most",
)

_LONGEST_PLAIN_NUMBER = 9
_TRUTHS = ("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso")
_VALUE_WORDS = ("e", "t", "z", "am", "pm", "de", "eur", "usd", "gbp", "chf")
_MONTHS = (
    " january february march april may june july august september october november december"
    " januar februar märz mrz mai juni juli oktober dezember"
    " janvier février mars avril juin juillet août septembre octobre novembre décembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
)


def rows_in(store: "Store") -> "list[Row]":
    """A file that cannot be read costs only its own games, and leaves a notice in `store`."""
    games: dict[int, list[Row]] = {}
    for name in RESULTS_FILES:
        games.update(store.load(name, _games, upgrade=True) or {})
    return [row for number in sorted(games)[-GAMES_KEPT:] for row in games[number]]


def spreadsheet(rows: "list[Row]") -> list[list[str]]:
    return [list(COLUMNS)] + [[_as_text(row[column]) for column in COLUMNS] for row in rows]


def _as_text(cell: object) -> str:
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


def _games(data: dict[str, bytes]) -> "dict[int, list[Row]]":
    lines = [line.decode().split(" ", 1) for line in data["lines"].split(b"\n")]
    return {int(number): _seats(int(number), json.loads(game)) for number, game in lines}


def _seats(number: int, game: "dict[str, Any]") -> "list[Row]":
    missed = "; ".join([f"{in_words(rhythm)} ({times})" for rhythm, times in game["missed"]])
    return [
        {
            "table": a2b_base64(game["table"].encode()).decode(),
            "game_number": number,
            "game": game["game"],
            "deck": game["deck"],
            "finished": "yes" if game["over"] else "no",
            "minutes": round(game["seconds"] / 60),
            "seat": seat,
            "answers": asked,
            "right": right,
            "percent": round(100 * right / asked),
            "held_best": best,
            "missed_own_best": best - found,
            "pressed_wrongly": asked - right - (best - found),
            "cards": cards,
            "winner": "yes" if won else "no",
            "table_missed_most": missed,
        }
        for seat, asked, right, best, found, cards, won in game["seats"]
    ]
