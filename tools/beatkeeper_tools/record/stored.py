"""The record as JSON, in the browser's storage and in the file that the desk exports.

The file has FORMAT, with the version; `lesson`, the form's fields; `classes`, each with the fields
of a `SchoolClass`; `results`; and `erased` and `same`, as `Term` has them. `results` has `shared`
and `own`, which name the columns, and a `list` of the values of each `Result`.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from beatkeeper.rules.games import SEATS
from beatkeeper.saves.layout import require

from ..common.errors import UserError
from ..common.language import tr
from ..common.textfile import read_bytes
from . import first_desk
from .result import OWN, SHARED, Place, Result, Seats
from .school_class import Pupil, SchoolClass
from .seating import MOST_TABLES, seats_in
from .sources import checked, is_date
from .term import Term

FORMAT, VERSION = "beatkeeper-desk", 2
MOST_MB = 256  # of an export. The desk refuses to grow beyond what it could import


def as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def exported(term: Term, lesson: dict[str, str]) -> bytes:
    classes = [class_data(term.classes[each]) for each in sorted(term.classes)]
    data = {FORMAT: VERSION, "lesson": lesson, "classes": classes}
    data |= {"results": results_data(term.results[each] for each in sorted(term.results))}
    return as_json(data | {"erased": term.erased, "same": term.same}).encode()


def read_export(path: Path, today: str) -> tuple[Term, dict[str, str]]:
    """The term, and the fields of the lesson's form."""
    if path.is_file() and path.stat().st_size > MOST_MB << 20:
        raise UserError(tr("{0} is over the limit of {1} MB. Is it the right file?", path, MOST_MB))
    raw = read_bytes(path, MOST_MB << 10)
    try:
        data = json.loads(raw)
        if data[FORMAT] > VERSION:
            raise UserError(tr("{} is from a newer Beatkeeper. Open it with that one.", path))
        term = first_desk.term_of(data, today) if data[FORMAT] == 1 else _term_of(data)
        _check(term)
        return term, {key: str(value) for key, value in data["lesson"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError(
            tr(
                "{} is damaged, or was not exported by the desk. Give the file that Export "
                "everything saved.",
                path,
            )
        ) from None


def class_data(school_class: SchoolClass) -> dict[str, Any]:
    return dict(zip(SchoolClass.__match_args__, school_class, strict=True))


def class_of(data: dict[str, Any]) -> SchoolClass:
    pupils = {who: Pupil(*fields) for who, fields in data["pupils"].items()}
    return SchoolClass(**data)._replace(pupils=pupils)


def results_data(results: Iterable[Result]) -> dict[str, Any]:
    listed = [[*it[:3], [it.shared[column] for column in SHARED], *it[4:]] for it in results]
    return {"shared": SHARED, "own": OWN, "list": listed}


def results_in(data: dict[str, Any]) -> list[Result]:
    if (tuple(data["shared"]), tuple(data["own"])) != (SHARED, OWN):
        raise ValueError("other columns")
    return [_result_of(*values) for values in data["list"]]


def _result_of(name: str, source: str, collected: str, shared: list[Any], *rest: Any) -> Result:
    seats, place, left_out, ignored, erased, accepted, disputed, earlier = rest
    return Result(
        name,
        source,
        collected,
        dict(zip(SHARED, shared, strict=True)),
        _seats(seats),
        Place(*place),
        left_out,
        tuple(ignored),
        tuple(erased),
        tuple(accepted),
        disputed,
        earlier and _seats(earlier),
    )


def _seats(data: dict[str, Any]) -> Seats:
    return {int(seat): own for seat, own in data.items()}


def _term_of(data: dict[str, Any]) -> Term:
    return Term(
        {each.id: each for each in map(class_of, data["classes"])},
        {result.id: result for result in results_in(data["results"])},
        dict(data["erased"]),
        dict(data["same"]),
    )


def _check(term: Term) -> None:
    """So that no edited file can break the desk once it has been stored."""
    texts = [*term.erased.values(), *term.same.values()]
    dates = []
    for each in term.classes.values():
        texts += [each.id, each.name, *(text for pupil in each.pupils.values() for text in pupil)]
        dates += [each.began, *each.seatings, *each.registers, *each.absences]
        for plan in (*each.seatings.values(), *each.registers.values()):
            require(len(plan) <= MOST_TABLES and all(len(table) == len(SEATS) for table in plan))
            require(seats_in(plan).keys() <= each.pupils.keys())
        require(all(set(absent) <= each.pupils.keys() for absent in each.absences.values()))
    for result in term.results.values():
        texts += [result.id, result.source, result.place.class_id, result.place.date]
        dates += [result.collected, *filter(None, [result.place.date])]
        require(type(result.place.table) is int and 0 <= result.place.table <= MOST_TABLES)
        require({*result.ignored, *result.erased} <= set(SEATS))
        require([checked(row) for row in result.rows().values()])
    require(all(type(text) is str for text in texts) and all(map(is_date, set(dates))))
