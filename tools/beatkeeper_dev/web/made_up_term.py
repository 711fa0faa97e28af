"""A term of made-up results, for the desk's benchmark and its picture."""

import json
import random
from datetime import date, timedelta
from typing import TYPE_CHECKING

from beatkeeper_tools.report.seating import seated
from beatkeeper_tools.report.term import FORMAT, VERSION, Term, games_of
from beatkeeper_tools.results.rows import COLUMNS, KINDS

if TYPE_CHECKING:
    from beatkeeper_tools.results.rows import Row

_FIRST_DAY = date(2027, 1, 11)
_QUESTIONS = {"time-war": 30, "which-is-longer": 20, "tap-it": 12, "keep-the-beat": 4}
_HARDER = {"dot": 0.3, "triplet": 0.15}


def made_up_term(pupils: int, lessons: int, tables: int = 6) -> bytes:
    """As the desk exports it. Every lesson has a marked game and the three drills."""
    chance = random.Random(1)
    plan = seated([f"Pupil {number + 1}" for number in range(pupils)], tables)
    gifts = {name: chance.uniform(0.5, 0.8) for table in plan for name in table}
    term = Term({"5B": {_FIRST_DAY.isoformat(): plan}})
    for lesson in range(lessons):
        day = (_FIRST_DAY + timedelta(weeks=lesson)).isoformat()
        for table, names in enumerate(plan, 1):
            labels = {"class": "5B", "table": f"Table {table}", "date": day, "device": f"d{table}"}
            rows = [
                _row(game, gifts[name] + 0.2 * lesson / lessons, chance)
                | labels
                | {"seat": seat, "game_number": len(_QUESTIONS) * lesson + place}
                for place, game in enumerate(_QUESTIONS, 1)
                for seat, name in enumerate(names, 1)
                if name
            ]
            term.games += games_of("", rows)
    items = {"classes": term.classes, "results": term.stored_games(), "places": {}, "lesson": {}}
    return json.dumps({FORMAT: VERSION} | items).encode()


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
    if game in ("tap-it", "keep-the-beat"):
        row["offset_ms"] = round(chance.gauss(-15, 20))
        row["spread_ms"] = round(120 - 100 * skill + chance.gauss(0, 6))
    return row
