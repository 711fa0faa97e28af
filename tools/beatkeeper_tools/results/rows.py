"""The results files as a table. The web page runs this too, so it keeps to MicroPython's subset."""

from binascii import a2b_base64

from beatkeeper.practice.record import ANSWERED, ASKED, BY_KIND, FITS, RIGHT

from ..rhythms.note_names import in_words
from .cells import as_text
from .false_ideas import FITS_COLUMNS, false_idea
from .labels import labels_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .labels import Labels

    Row = dict[str, Any]  # by column; "" where a column does not apply
    Games = dict[int, dict[str, Any]]  # by number, with the fields of `beatkeeper.saves.results`

# In the order of the firmware's `practice.record`.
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
COLUMNS += ("date", "class", "device", "class_id", "timed") + FITS_COLUMNS
LONGER, KEEPING = "which-is-longer", "keep-the-beat"
BY_EAR, MATCHING = ("echo", "poison"), "which-did-you-hear"  # the last takes both ear and eye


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
    pupils: dict[object, list[Row]] = {}
    for row in rows:
        if row["game"] == LONGER:
            lesson = None if one_class else (row["lesson"], row["date"])
            pupils.setdefault((lesson, row["seat"]), []).append(row)
    for own in pupils.values():
        totals = [sum([row[name] for row in own]) for name in ("answers", "right") + FITS_COLUMNS]
        for row in own:
            row["false_idea"] = false_idea(totals[0], totals[1], totals[2:])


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
        class_id=game.get("class", ""),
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
    if drill == LONGER:
        row.update(dict(zip(FITS_COLUMNS, tallies[FITS:BY_KIND])))
    if drill != KEEPING:
        for place, kind in enumerate(KINDS):
            start = BY_KIND + 2 * place
            row[kind + "_answers"], row[kind + "_right"] = tallies[start : start + 2]
    timed, offset, spread, rush = tallies[-4:]
    if drill != LONGER:
        row["timed"] = timed
    if timed:
        row.update(offset_ms=round(offset / timed), spread_ms=round(spread / timed))
    if timed and drill == KEEPING:
        row["rush_percent"] = round(rush / timed / 10)
    return row
