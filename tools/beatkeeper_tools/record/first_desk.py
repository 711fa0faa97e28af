"""Brings what version 1 of the desk stored or exported up to date.

It knew a class and a pupil only by name. Their ids are made from those, so that two copies of one
desk get the same ones.
"""

import hashlib
import json
from datetime import date, timedelta
from typing import Any

from ..results.rows import COLUMNS
from .result import Place, Result, results_of
from .review import EARLY
from .school_class import Pupil, SchoolClass
from .sources import checked
from .term import Term

_UNUSED: dict[str, Any] = {"classes": {}, "places": {}, "results": {"columns": [], "games": []}}
_TEACHER_CODE = "2112"  # that every desk had, until another was chosen


def lesson_of(data: dict[str, Any]) -> dict[str, Any]:
    return {"teacher_code": _TEACHER_CODE, **data.get("lesson", {})}


def term_of(data: dict[str, Any], today: str) -> Term:
    """A browser had only the items that had been used."""
    term, data = Term(), _UNUSED | data
    for name, plans in data["classes"].items():
        term.put_class(_class_of(name, plans))
    # It did not note when it collected a result, so only a date that is a year ahead is doubted.
    collected = (date.fromisoformat(today) + timedelta(days=365)).isoformat()
    blank, columns = dict.fromkeys(COLUMNS, ""), data["results"]["columns"]
    results = []
    for source, values in data["results"]["games"]:
        rows = [checked(blank | dict(zip(columns, row, strict=True))) for row in values]
        for result in results_of(rows, source, collected):
            chosen = data["places"].get(_sitting_of(result))
            results.append(_placed(term, result, *chosen) if chosen else result)
    term.collect(results)
    return term


def _class_of(name: str, plans: dict[str, list[list[str]]]) -> SchoolClass:
    class_id = _id_of("c", name, min(plans))
    names = [pupil for plan in plans.values() for table in plan for pupil in table if pupil]
    by_name = SchoolClass(class_id, name, {each: Pupil(each) for each in names}, plans, {}, {})
    return by_name.with_ids({each: _id_of("p", class_id, each) for each in names})


def _id_of(letter: str, *parts: str) -> str:
    return letter + hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:10]


def _sitting_of(result: Result) -> str:
    """The name under which it kept what the teacher had said of a table's lesson."""
    row = result.shared
    if row["device"]:
        return json.dumps([row["class"], row["table"], row["date"], row["device"]])
    return json.dumps([result.source, row["table"], row["lesson"] or -row["game_number"]])


def _placed(term: Term, result: Result, class_name: str, table: int, day: str) -> Result:
    if not class_name:
        return result._replace(left_out=True)
    chosen = term.class_named(class_name)
    return result._replace(place=Place(chosen.id if chosen else "", table, day), accepted=(EARLY,))
