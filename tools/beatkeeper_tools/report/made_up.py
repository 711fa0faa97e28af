"""A term of made-up results: for a newcomer to see a report, and for the desk's benchmark."""

import random
from datetime import date, timedelta
from typing import TYPE_CHECKING

from ..common.language import tr
from ..record.result import results_of
from ..record.school_class import Pupil, new_class
from ..record.term import Term
from ..results.false_ideas import FITS_COLUMNS
from ..results.rows import COLUMNS, KINDS

if TYPE_CHECKING:
    from ..results.rows import Row

FIRST_DAY = date(2027, 1, 11)
_QUESTIONS = {"time-war": 30, "which-is-longer": 20, "tap-it": 12, "keep-the-beat": 4}
_HARDER = {"dot": 0.3, "triplet": 0.15}


def made_up_term(pupils: int, lessons: int, tables: int = 6, classes: int = 1) -> Term:
    """Every lesson has a marked game and three drills. The same call gives the same answers."""
    chance, term = random.Random(1), Term()
    names = [Pupil(tr("Pupil {}", number + 1)) for number in range(pupils)]
    for number in range(classes):
        name = f"{5 + number}B"
        school_class = new_class(name, names, tables, FIRST_DAY.isoformat())
        term.put_class(school_class)
        gifts = {who: chance.uniform(0.55, 0.85) for who in school_class.pupils}
        for lesson in range(lessons):
            day = (FIRST_DAY + timedelta(weeks=lesson)).isoformat()
            for table, seats in enumerate(school_class.seating_on(day), 1):
                labels = {"class": name, "class_id": school_class.id, "table": f"Table {table}"}
                labels |= {"date": day, "device": f"d{number}x{table}"}
                rows = [
                    _row(game, gifts[who] + 0.2 * lesson / lessons, chance)
                    | labels
                    | {"seat": seat, "game_number": len(_QUESTIONS) * lesson + place}
                    for place, game in enumerate(_QUESTIONS, 1)
                    for seat, who in enumerate(seats, 1)
                    if who
                ]
                term.put(results_of(rows, f"The code ({name}, {day}, {table})", day))
    return term


def _row(game: str, skill: float, chance: random.Random) -> "Row":
    def right_of(answers: int, share: float) -> int:
        return sum(chance.random() < share for _ in range(answers))

    answers = _QUESTIONS[game]
    right = right_of(answers, skill)
    row: Row = dict.fromkeys(COLUMNS, "") | {"game": game}
    row |= {"answers": answers, "right": right, "score": right, "out_of": answers}
    if game == "time-war":
        row["held_best"] = right
    if game in ("which-is-longer", "tap-it"):
        for kind in KINDS:
            row[f"{kind}_answers"] = answers // 4
            row[f"{kind}_right"] = right_of(answers // 4, skill + 0.1 - _HARDER.get(kind, 0))
    if game == "which-is-longer":
        row |= {column: right_of(right, 0.8) for column in FITS_COLUMNS}
    if game in ("tap-it", "keep-the-beat"):
        row["timed"] = answers
        row["offset_ms"] = round(chance.gauss(-15, 20))
        row["spread_ms"] = round(120 - 100 * skill + chance.gauss(0, 6))
    return row
