"""A teacher's deck, from a spreadsheet: rhythms, with optional copies and names."""

import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from beatkeeper.rules.decks import printed_order
from beatkeeper.rules.games import MAX_CARDS, SEATS

from ..common.errors import UserError, quoted
from ..common.language import tr, tr_n
from ..common.textfile import cleaned
from .built_in import BUILT_IN
from .cells import MOST_CELLS, MOST_COLUMNS, Sheet
from .columns import found_columns
from .headings import BEATS, COPIES, NOTES, roles_in
from .metre import take_metre
from .reading import DOTTED_QUARTER, EIGHTH, QUARTER, Card, Reading, read_table
from .sheets import read_sheets, sheets_in_text
from .table import Table

MOST_KB = 128


class Choice(NamedTuple):
    """What `--sheet` and `--columns` say."""

    sheet: str | None = None
    columns: str | None = None

    @classmethod
    def of(cls, arguments: Namespace) -> "Choice":
        choice = cls(arguments.sheet, arguments.columns)
        if any(choice) and (not arguments.deck or built_in_at(arguments.deck)):
            raise UserError("--sheet and --columns are for a spreadsheet. Add --deck FILE.")
        return choice


NO_CHOICE = Choice()


def read_deck(path: Path, choice: Choice = NO_CHOICE) -> list[Card]:
    """One entry for each copy. A built-in deck's name will do, unless a file has that name."""
    if name := built_in_at(path):
        return [Card(notes) for notes in BUILT_IN[name]]
    reading = reading_of(path, choice)
    if reading.left_out:
        print(f"beatkeeper: {path}: {' '.join(reading.account().splitlines())}", file=sys.stderr)
    reading.warn(path)
    return reading.cards


def reading_of(path: Path, choice: Choice) -> Reading:
    reading = rows_read(path, choice)
    if problem := problem_of(reading):
        raise UserError(f"{path}: {problem}")
    return reading


def problem_of(reading: Reading) -> str:
    """Why it is no deck, or "" if it is one."""
    if reading.faults:
        return reading.faults[0]
    if len(reading.cards) < len(SEATS):
        has = tr_n("it has {} card.", "it has {} cards.", len(reading.cards))
        needs = tr("A deck needs {0} to {1}.", len(SEATS), MAX_CARDS)
        return f"{has} {needs} {reading.what_is_left_out()}".strip()
    return ""


def rows_read(path: Path, choice: Choice) -> Reading:
    """Even if they make no deck."""
    if not path.exists() and re.fullmatch(r"level\W?\d+", str(path), re.IGNORECASE):
        raise UserError(f"there is no deck {quoted(path)}. Built in: {', '.join(BUILT_IN)}.")
    return _rows_in(read_sheets(path, MOST_KB), path, choice)


def rows_typed(text: str, name: str) -> Reading:
    """The same, for what was typed or pasted into a page."""
    if len(text) > MOST_KB * 1024:
        raise UserError(tr("{0} is over the limit of {1} KB. Paste only the deck.", name, MOST_KB))
    return _rows_in(sheets_in_text(cleaned(text), name), name, NO_CHOICE)


def _rows_in(sheets: list[Sheet], path: Path | str, choice: Choice) -> Reading:
    sheets = [sheet for sheet in sheets if sheet.rows or not sheet.name]
    try:
        table = Table(_sheet_named(sheets, choice.sheet)) if choice.sheet else _only_table(sheets)
        reading = _read(table, choice.columns)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    others = [sheet for sheet in sheets if sheet is not table.sheet]
    reading.left_out += [
        tr("hidden sheet {}", quoted(other.name))
        if other.hidden
        else tr("sheet {}", quoted(other.name))
        for other in others
    ]
    return reading


def numbered(deck: list[Card]) -> list[Card]:
    """Each different card, in the order of its printed number."""
    return sorted(set(deck), key=lambda card: (printed_order(card.notes), card.name))


def built_in_at(path: Path) -> str | None:
    name = re.sub(r"level[ _-]?", "level-", str(path).lower())
    return name if name in BUILT_IN and not path.is_file() else None


def _read(table: Table, columns: str | None) -> Reading:
    if table.sheet.too_large:
        cells = f"{MOST_CELLS:,}"
        raise UserError(
            tr(
                "it is over the limit of {0} filled cells or {1} filled columns. Clear those that "
                "are not the deck.",
                cells,
                MOST_COLUMNS,
            )
        )
    metre, caution = take_metre(table.sheet)
    table = Table(table.sheet) if metre else table
    groups = table.chosen_columns(columns) if columns else [found_columns(table)]
    units = (DOTTED_QUARTER, EIGHTH, QUARTER) if metre == "6/8" else (QUARTER,)
    reading = read_table(table, groups, metre, units)
    if reading.wrong_beats > 1 and not metre:  # its beats may say what it does not
        compound = read_table(table, groups, "6/8", (DOTTED_QUARTER,))
        if 4 * compound.wrong_beats < reading.wrong_beats:
            reading = compound
    reading.cautions = [each for each in (caution, _one_total(reading.cards)) if each]
    return reading


def _one_total(cards: list[Card]) -> str:
    if len(cards) < len(SEATS) or len({card.beats for card in cards}) > 1:
        return ""
    return tr(
        "All its cards are equally long, so every round of Time War would be a war. Use it under "
        "Practice, for Echo, Poison, Which did you hear? and Tap it."
    )


def _sheet_named(sheets: list[Sheet], name: str) -> Sheet:
    for sheet in sheets:
        if sheet.name.strip().casefold() == name.strip().casefold():
            return sheet
    names = ", ".join(quoted(sheet.name) for sheet in sheets if sheet.name)
    if not names:
        raise UserError(tr("it has no sheets to choose from. Leave --sheet out."))
    raise UserError(tr("no sheet {0} has anything in it. Choose from: {1}.", quoted(name), names))


def _only_table(sheets: list[Sheet]) -> Table:
    """A sheet that is plainly the deck is not doubted for a key or a glossary beside it."""
    tables = [Table(sheet) for sheet in sheets if not sheet.hidden] or [Table(Sheet())]
    decks = sorted(filter(_may_be_a_deck, tables), key=_plainness, reverse=True)
    if not decks:
        return max(tables, key=lambda table: (bool(table.rhythms), _plainness(table)))
    best = decks[0]
    is_a_key = roles_in(best.headings) & {BEATS, COPIES} == {BEATS}
    for other in decks[1:]:
        if is_a_key or _plainness(other) == _plainness(best) or _counts_copies(other):
            one, two = (quoted(table.sheet.name) for table in tables if table in (best, other))
            raise UserError(
                tr(
                    "the sheets {0} and {1} both hold a deck. Add --sheet {0} or --sheet {1}.",
                    one,
                    two,
                )
            )
    return best


def _may_be_a_deck(table: Table) -> bool:
    """A class list may have a Tim, or a group B, and still not be one."""
    return any(
        table.role(at) == NOTES or count > (1 if table.is_musical(at) else 2)
        for at, count in table.rhythms.items()
    )


def _plainness(table: Table) -> tuple[bool, bool]:
    roles = roles_in(table.headings)
    return COPIES in roles, NOTES in roles


def _counts_copies(table: Table) -> bool:
    try:
        return found_columns(table).copies is not None
    except UserError:
        return False
