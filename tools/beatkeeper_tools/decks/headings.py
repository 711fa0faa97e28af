"""What a column's heading says about it, and which row holds the headings."""

import re
from functools import lru_cache

from ..rhythms.words import plain
from .cells import MOST_CELLS, Cell, Row, Sheet

NOTES, COPIES, NAME, BEATS = ROLES = ("notes", "copies", "name", "beats")

# Without spaces or accents. Of two in one sheet, the earlier here is preferred.
_WORDS = {
    NOTES: "notes note rhythm rhythms notation pattern rhythmpattern notevalue notevalues "
    "rhythmus noten rythme ritmo card",
    COPIES: "copies copy count quantity qty howmany howmanycards howmanycopies numberofcards "
    "numberofcopies noofcards noofcopies amount anzahl exemplaires quantite copias cantidad",
    NAME: "name names label cardname nom nombre",
}
_BEATS = re.compile(
    r".*(beats?|counts|length|duration|schlage|zahlzeiten|dauer|temps|duree|pulsos|tiempos|duracion)"
    r"|value|wert|valeur|valor"
)
_NOT_COPIES = re.compile(r"id|cardno|cardnumber|level|year|grade|page|difficulty|.*(value|total)")


def word(heading: Cell) -> str:
    return re.sub(r"\([^()]*\)|\W", "", plain(heading.text[:100]))


@lru_cache(maxsize=MOST_CELLS)
def role_of(heading: Cell) -> str | None:
    said = word(heading)
    known = (role for role, words in _WORDS.items() if said in words.split())
    return next(known, BEATS if _BEATS.fullmatch(said) else None)


def preference(heading: Cell) -> int:
    """Among headings of one role, the lowest first."""
    words = _WORDS.get(role_of(heading) or "", "").split()
    return words.index(word(heading)) if words else 0


def rules_out_copies(heading: Cell) -> bool:
    return bool(_NOT_COPIES.fullmatch(word(heading)))


def roles_in(row: Row) -> set[str]:
    return {role for cell in row.values() if (role := role_of(cell))}


def header_line(sheet: Sheet) -> int:
    """0 if there is none. A title may stand above it, and a section's name below."""
    musical = {line for line, row in sheet.rows.items() if any(c.rhythm for c in row.values())}
    first, last, ranked = min(musical, default=0), max(musical, default=0), []
    for line, row in sheet.rows.items():
        if musical and line >= last:
            break
        roles = roles_in(row)
        wordy = line not in musical and all(cell.number is None for cell in row.values())
        if NOTES in roles and (line not in musical or len(roles) > 1):
            ranked.append((True, len(roles), len(row) > 1, -line, line))
        elif wordy and line < first and (len(row) > 1 or roles - {BEATS}):
            ranked.append((False, len(roles), True, line, line))
    return max(ranked)[-1] if ranked else 0
