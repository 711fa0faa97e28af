"""Who sits where, from a pasted list of names."""

import re
from collections import Counter

from beatkeeper.rules.games import SEATS

from ..common.errors import UserError, quoted
from ..common.textfile import cleaned

Plan = list[list[str]]  # each table's six seats; "" is an empty one

MOST_TABLES, LONGEST_NAME = 12, 60
_LONGEST_LIST = 20_000
_HEADING = re.compile(
    r"(?:(?:(?:first|last|given|family|full|pupil|student) ?)?(?:sur|fore)?names?[ ,;]*)+"
    r"|pupils?|students?",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^\s*(?:\d+[.):]?\s+|\d+[.)]|[-*\u2022]\s+)")


def tidy(name: str) -> str:
    name = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", cleaned(name)).split())
    if len(name) > LONGEST_NAME:
        raise UserError(f"{quoted(name)} is over the limit of {LONGEST_NAME} characters.")
    return name


def names_in(text: str) -> list[str]:
    """One to a line, in any number of cells, or all on one line with commas between."""
    if len(text) > _LONGEST_LIST:
        raise UserError("That list is far too long for one class. Paste only the names.")
    lines = [line for line in cleaned(text).split("\n") if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;\t]", lines[0])
    names = [name for line in lines if (name := tidy(_NUMBERING.sub("", line)))]
    return names[1:] if names and _HEADING.fullmatch(names[0]) else names


def seated(names: list[str], tables: int) -> Plan:
    """In the order of the list, as evenly as can be."""
    if not names:
        raise UserError("There are no names. Paste them, one to a line.")
    if len(names) > tables * len(SEATS):
        needed = -(-len(names) // len(SEATS))
        fix = f"Choose {needed} tables." if needed <= MOST_TABLES else "Split the class."
        raise UserError(f"{len(names)} pupils do not fit, as a table has {len(SEATS)} seats. {fix}")
    each, extra = divmod(len(names), tables)
    starts = [table * each + min(table, extra) for table in range(tables + 1)]
    return checked_plan([names[starts[n] : starts[n + 1]] for n in range(min(tables, len(names)))])


def checked_plan(tables: Plan) -> Plan:
    plan = [([tidy(name) for name in table] + [""] * len(SEATS))[: len(SEATS)] for table in tables]
    while plan and not any(plan[-1]):
        plan.pop()
    names = [name for table in plan for name in table if name]
    if not names or len(plan) > MOST_TABLES:
        raise UserError(f"A class needs 1 to {MOST_TABLES} tables with names.")
    times = Counter(name.casefold() for name in names)
    if twice := [name for name in names if times[name.casefold()] > 1]:
        raise UserError(f"Two pupils are called {quoted(twice[0])}. Add an initial to one.")
    return plan
