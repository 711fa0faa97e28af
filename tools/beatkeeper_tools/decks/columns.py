"""Finds the columns of a table by what their cells hold.

What can be read in two ways is refused, with the `--columns` that gives each reading.
"""

from beatkeeper.rules.values import card_value

from ..common.errors import UserError
from ..common.language import tr
from .cells import EMPTY, Cell
from .counts import with_copies_and_beats
from .headings import BEATS, COPIES, NAME, NOTES, preference, rules_out_copies, word
from .table import Columns, Table

_VAGUE = ("notes", "note", "card")  # these head remarks and labels too


def found_columns(table: Table) -> Columns:
    notes = _column_of_rhythms(table)
    _refuse_a_cut_rhythm(table, notes)
    if rivals := [at for at in table.rhythms if at != notes and _is_rival(table, notes, at)]:
        raise _more_than_one(table, notes, sorted([notes, *rivals]))
    cards = [row for row in table.body.values() if row.get(notes, EMPTY).rhythm]
    others = sorted({at for row in cards for at in row} - {notes})
    numbers = [at for at in others if table.holds_numbers(at)]
    if table.header:
        names = [at for at in table.headed(NAME) if at != notes]
    else:
        names = [at for at in others if at > notes and at not in numbers]
    return with_copies_and_beats(table, Columns((notes,), name=next(iter(names), None)), numbers)


def same_card(one: Cell, other: Cell) -> bool:
    """In other words, as a name in syllables is."""
    lengths = {card_value(cell.rhythm) if cell.rhythm else None for cell in (one, other)}
    return len(lengths) == 1 and one.text != other.text


def _column_of_rhythms(table: Table) -> int:
    """The cells decide. A heading only chooses among columns that read as rhythms."""

    def rank(at: int) -> tuple[int, ...]:
        role = {NOTES: 0, NAME: 2}.get(table.role(at) or "", 1)
        return role, preference(table.heading(at)), -table.rhythms[at] if table.header else 0, at

    most = max(table.rhythms.values(), default=0)
    plainly_headed = [at for at in table.headed(NOTES) if word(table.heading(at)) not in _VAGUE]
    likely = [at for at, count in table.rhythms.items() if 2 * count > most or at in plainly_headed]
    if not (
        likely or table.headed(NOTES)
    ):  # under a heading, the first cell will say what is wrong
        raise UserError(tr("no header row found, and no rhythms. Start with: notes,copies,name"))
    return min(likely or table.headed(NOTES), key=rank)


def _refuse_a_cut_rhythm(table: Table, notes: int) -> None:
    """In a CSV file, a comma outside quotation marks starts a new cell."""
    if table.sheet.separator != "," or len(table.headings) < 2:
        return
    for_numbers, width = table.role(notes + 1) in (COPIES, BEATS), max(table.headings)
    for line, row in table.body.items():
        first, second = row.get(notes, EMPTY), row.get(notes + 1, EMPTY)
        pushed_on = max(row) > width and not same_card(first, second)
        if first.rhythm and second.rhythm and (pushed_on or for_numbers):
            raise UserError(
                tr(
                    'line {0} could be "{1}", or "{1} {2}" cut in two by its comma. Put the '
                    "rhythm in quotation marks, or write + for the comma.",
                    line,
                    first.rhythm,
                    second.rhythm,
                )
            )


def _is_rival(table: Table, notes: int, other: int) -> bool:
    """Whether the rhythms in that other column may be cards too."""
    heading = table.heading(other)
    if heading.text and heading.text == table.heading(notes).text:
        return True
    rows = [row for row in table.body.values() if row.get(other, EMPTY).rhythm]
    pairs = [(row.get(notes, EMPTY), row[other]) for row in rows]
    agrees = all(same_card(one, two) or (heading.text and one == two) for one, two in pairs)
    if agrees or not table.is_musical(other):
        return False
    if not table.header:  # names come after the copies, and nothing is counted after them
        after_copies = other == notes + 2 and table.holds_numbers(notes + 1)
        return not after_copies or table.holds_numbers(other + 1)
    if table.role(other) == NOTES:
        return word(heading) != "card"
    return not heading.text or (table.role(notes) != NOTES and table.role(other) != NAME)


def _more_than_one(table: Table, notes: int, places: list[int]) -> UserError:
    alike = [at for at in places if table.heading(at) == table.heading(notes)]
    if any(map(table.holds_numbers, range(places[0], min(places[-1], places[0] + 20)))):
        places = alike if len(alike) > 1 else places
        readings = [_offered(table, (at,), turn, len(places)) for turn, at in enumerate(places)]
        what, alone = tr("two tables"), readings[places.index(notes)]
    else:
        readings = [_offered(table, tuple(places), 0, 1)]
        what, alone = tr("parts of one rhythm"), readings[0]._replace(notes=(notes,))
    return UserError(
        tr(
            "columns {0} and {1} both hold rhythms. If they are {2}, add --columns {3}. If only "
            "one counts, add --columns {4}.",
            table.title(places[0]),
            table.title(places[1]),
            what,
            ",".join(map(str, readings)),
            alone,
        )
    )


def _offered(table: Table, notes: tuple[int, ...], turn: int, tables: int) -> Columns:
    """The columns of one of so many tables. They take the headings of each kind in turn."""
    headed = {use: sorted(table.headed(use)) for use in (COPIES, NAME, BEATS)}
    found = {use: at[turn] for use, at in headed.items() if len(at) == tables}
    after = notes[-1] + 1
    if table.holds_numbers(after) and not (
        table.role(after) or rules_out_copies(table.heading(after))
    ):
        found.setdefault(COPIES, after)
    return Columns(notes, **found)
