"""The results files as a table. The web page runs this too, so it keeps to MicroPython's subset."""

import json
from binascii import a2b_base64

from beatkeeper.practice.record import ANSWERED, ASKED, BY_KIND, FITS, RIGHT
from beatkeeper.saves.results import results_files

from ..rhythms.note_names import in_words
from .cells import as_text
from .false_ideas import false_idea
from .labels import labels_in, labels_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from beatkeeper.saves.storage import Store

    from .labels import Labels

    Row = dict[str, Any]  # by column; "" where a column does not apply
    Games = dict[int, dict[str, Any]]  # by number, with the fields of `beatkeeper.saves.results`

# In the order of the firmware's `practice.ideas`.
KINDS = ("whole", "half", "quarter", "eighth", "sixteenth", "rest", "dot", "triplet", "tie")
COLUMNS: tuple[str, ...] = (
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
    "lesson",
    "score",
    "out_of",
    "false_idea",
    "offset_ms",
    "spread_ms",
    "rush_percent",
)
COLUMNS += tuple(kind + tally for kind in KINDS for tally in ("_answers", "_right"))
COLUMNS += ("date", "class", "device")
_LONGER, _KEEPING = "which-is-longer", "keep-the-beat"


def rows_in(store: "Store", one_class: "Sequence[int]" = ()) -> "list[Row]":
    """A file that cannot be read costs only its own games, and leaves a notice in `store`.

    Given the lessons of `one_class`, it lists only those, and takes each seat for one pupil.
    """
    return rows_of(games_in(store), labels_in(store), one_class)


def games_in(store: "Store") -> "Games":
    games: Games = {}
    for name in results_files(store):
        games.update(store.load(name, _games, upgrade=True) or {})
    return games


def rows_of(games: "Games", labels: "Labels", one_class: "Sequence[int]" = ()) -> "list[Row]":
    rows = [
        dict(row, **labels_of(number, labels))
        for number in sorted(games)
        for row in _rows_of(number, games[number])
    ]
    rows = [row for row in rows if not one_class or row["lesson"] in one_class]
    _name_false_ideas(rows, bool(one_class))
    return rows


def spreadsheet(rows: "list[Row]") -> list[list[str]]:
    def cell(row: "Row", column: str) -> str:
        value = row[column]
        return as_text(value) if isinstance(value, str) and column != "date" else str(value)

    return [list(COLUMNS)] + [[cell(row, column) for column in COLUMNS] for row in rows]


def _name_false_ideas(rows: "list[Row]", one_class: bool) -> None:
    pupils: dict[tuple[int, int], list[Row]] = {}
    for row in rows:
        if row["game"] == _LONGER:
            pupils.setdefault((0 if one_class else row["lesson"], row["seat"]), []).append(row)
    for own in pupils.values():
        tallies = [[row["answers"], row["right"]] + row.pop("fits") for row in own]
        totals = [sum(tally) for tally in zip(*tallies)]
        for row in own:
            row["false_idea"] = false_idea(totals[0], totals[1], totals[2:])


def _games(data: dict[str, bytes]) -> "Games":
    lines = [line.decode().split(" ", 1) for line in data["lines"].split(b"\n")]
    games = {int(number): json.loads(game) for number, game in lines}
    for number, game in games.items():
        _rows_of(number, game)  # so that a file which makes no rows counts as damaged
    return games


def _rows_of(number: int, game: "dict[str, Any]") -> "list[Row]":
    missed = [f"{in_words(rhythm)} ({times})" for rhythm, times in game.get("missed", ())]
    shared: Row = dict.fromkeys(COLUMNS, "")
    shared.update(
        table=a2b_base64(game["table"].encode()).decode(),
        game_number=number,
        game=game["game"],
        deck=game["deck"],
        finished="yes" if game["over"] else "no",
        minutes=round(game["seconds"] / 60),
        table_missed_most="; ".join(missed),
        lesson=game.get("lesson", ""),
    )
    if "pupils" in game:
        seats = [_in_a_drill(game["game"], pupil[0], pupil[1:]) for pupil in game["pupils"]]
    else:
        seats = [_in_a_game(seat) for seat in game["seats"]]
    return [dict(shared, **seat) for seat in seats]


def _in_a_game(tallies: list[int]) -> "Row":
    seat, asked, right, best, found, cards, won = tallies
    return {
        "seat": seat,
        "answers": asked,
        "right": right,
        "percent": round(100 * right / asked),
        "held_best": best,
        "missed_own_best": best - found,
        "pressed_wrongly": asked - right - (best - found),
        "cards": cards,
        "winner": "yes" if won else "no",
        "score": found,
        "out_of": found + asked - right,
    }


def _in_a_drill(drill: str, seat: int, tallies: list[int]) -> "Row":
    answers, right = tallies[ANSWERED], tallies[RIGHT]
    row: Row = {"seat": seat, "answers": answers, "right": right, "out_of": tallies[ASKED]}
    if answers:
        row.update(score=right, percent=round(100 * right / answers))
    if drill == _LONGER:
        row["fits"] = tallies[FITS:BY_KIND]
    if drill != _KEEPING:
        for place, kind in enumerate(KINDS):
            start = BY_KIND + 2 * place
            row[kind + "_answers"], row[kind + "_right"] = tallies[start : start + 2]
    timed, offset, spread, rush = tallies[-4:]
    if timed:
        row.update(offset_ms=round(offset / timed), spread_ms=round(spread / timed))
    if timed and drill == _KEEPING:
        row["rush_percent"] = round(rush / timed / 10)
    return row
