"""Who sits where, from a pasted list of names."""

import re
from collections import Counter

from beatkeeper.rules.games import SEATS

from ..common.errors import UserError, quoted
from ..common.language import tr
from ..common.textfile import cleaned

Plan = list[list[str]]  # each table's six seats; "" is an empty one

MOST_TABLES, LONGEST_NAME = 12, 60
_LONGEST_LIST = 20_000
_HEADING = re.compile(
    r"(?:(?:(?:first|last|given|family|full|pupil|student) ?)?(?:sur|fore)?names?[ ,;]*)+"
    r"|pupils?|students?|(?:(?:vor|nach)?namen?[ ,;]*)+|schüler(?:in(?:nen)?)?"
    r"|(?:(?:pré)?noms?[ ,;]*)+|élèves?|(?:(?:nombres?|apellidos?)[ ,;y]*)+|alumn[oa]s?",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^\s*(?:\d+[.):]?\s+|\d+[.)]|[-*\u2022]\s+)")


def tidy(name: str) -> str:
    name = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cleaned(name)).split())
    if len(name) > LONGEST_NAME:
        raise UserError(tr("{0} is over the limit of {1} characters.", quoted(name), LONGEST_NAME))
    return name


def names_in(text: str) -> list[str]:
    """One to a line, in any number of cells, or all on one line with commas between."""
    if len(text) > _LONGEST_LIST:
        raise UserError(tr("That list is far too long for one class. Paste only the names."))
    lines = [line for line in cleaned(text).split("\n") if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;\t]", lines[0])
    names = [name for line in lines if (name := tidy(_NUMBERING.sub("", line)))]
    return names[1:] if names and _HEADING.fullmatch(names[0]) else names


def seated(names: list[str], tables: int) -> Plan:
    """In the order of the list, as evenly as can be."""
    if not names:
        raise UserError(tr("There are no names. Paste them, one to a line."))
    if len(names) > tables * len(SEATS):
        needed = -(-len(names) // len(SEATS))
        fix = tr("Choose {} tables.", needed) if needed <= MOST_TABLES else tr("Split the class.")
        raise UserError(
            tr("{0} pupils do not fit, as a table has {1} seats. {2}", len(names), len(SEATS), fix)
        )
    each, extra = divmod(len(names), tables)
    starts = [table * each + min(table, extra) for table in range(tables + 1)]
    return checked_plan([names[starts[n] : starts[n + 1]] for n in range(min(tables, len(names)))])


def checked_plan(tables: Plan) -> Plan:
    plan = [([tidy(name) for name in table] + [""] * len(SEATS))[: len(SEATS)] for table in tables]
    while plan and not any(plan[-1]):
        plan.pop()
    names = [name for table in plan for name in table if name]
    if not names or len(plan) > MOST_TABLES:
        raise UserError(tr("A class needs 1 to {} tables with names.", MOST_TABLES))
    times = Counter(name.casefold() for name in names)
    if twice := [name for name in names if times[name.casefold()] > 1]:
        raise UserError(tr("Two pupils are called {}. Add an initial to one.", quoted(twice[0])))
    return plan
