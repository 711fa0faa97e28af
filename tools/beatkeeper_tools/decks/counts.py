"""Tells a column of copies from one of beats, a numbering, or other numbers."""

from ..common.errors import UserError
from ..common.language import tr
from ..rhythms.beats import lasts
from .cells import EMPTY
from .headings import BEATS, COPIES, NOTES, rules_out_copies, word
from .table import Columns, Table

_MOSTLY = 0.75
_NUMBERINGS = ("", "no", "nr", "number", "card")  # the first is what "#" comes to


def with_copies_and_beats(table: Table, found: Columns, numbers: list[int]) -> Columns:
    notes = found.notes[0]
    headed = [_Column(table, notes, at) for at in sorted(table.headed(COPIES)) if at != notes]
    unheaded = [_Column(table, notes, at) for at in numbers if table.role(at) in (None, NOTES)]
    unknown = [column for column in unheaded if not column.is_ruled_out()]
    lengths = [column for column in headed + unknown if column.could_be_beats()]
    copies = [column for column in headed or unknown if column not in lengths]
    found = found._replace(beats=next((at for at in table.headed(BEATS) if at != notes), None))
    if len(copies) > 1:
        one, other = (found._replace(copies=column.at) for column in copies[:2])
        raise UserError(
            tr(
                "column {0} or {1} could say how many cards. Add --columns {2} or --columns {3}.",
                table.title(copies[0].at),
                table.title(copies[1].at),
                one,
                other,
            )
        )
    if copies and table.header and not headed:
        raise copies[0].copies_or(tr("something else"), found, found)
    as_beats = found._replace(beats=lengths[0].at) if lengths and found.beats is None else found
    if lengths and not copies and None not in lengths[0].values:
        raise lengths[0].copies_or(tr("each rhythm's beats"), found, as_beats)
    return as_beats._replace(copies=copies[0].at if copies else None)


class _Column:
    def __init__(self, table: Table, notes: int, at: int) -> None:
        self.at = at
        self._table, self._notes = table, notes
        self._cards = [row for row in table.body.values() if row.get(notes, EMPTY).rhythm]
        self._heading = table.heading(at)
        self.values = [row[at].copies for row in self._cards if at in row]

    def could_be_beats(self) -> bool:
        """Not under a plain "copies", nor if they are all 1, which is the same deck either way."""
        plainly_copies = self._table.role(self.at) == COPIES and word(self._heading) != "count"
        if plainly_copies or set(self.values) == {1}:
            return False
        pairs = [(row[self._notes].rhythm, row.get(self.at, EMPTY).number) for row in self._cards]
        right = sum(bool(rhythm and beats and lasts(rhythm, beats)) for rhythm, beats in pairs)
        return right >= max(2, _MOSTLY * sum(beats is not None for _, beats in pairs))

    def is_ruled_out(self) -> bool:
        """By its heading, by having no whole number, or as it numbers the rows."""
        values, has_header = self.values, bool(self._table.header)
        if rules_out_copies(self._heading):
            return True
        if not has_header and self.at == self._notes + 1:
            return False
        if set(values) == {None}:
            return not self.could_be_beats()
        if len(set(values)) < max(2, len(values)):
            return False
        first = values[0] or 0
        in_turn = values == list(range(first, first + len(values)))
        labelled = has_header and word(self._heading) in _NUMBERINGS and self.at < self._notes
        return labelled or (in_turn and (first == 1 or len(values) > 4))

    def copies_or(self, otherwise: str, found: Columns, reading: Columns) -> UserError:
        total = sum(value or 0 for value in self.values)
        return UserError(
            tr(
                "column {0} could be the copies, making {1} cards, or {2}, making {3}. Add "
                "--columns {4} or --columns {5}.",
                self._table.title(self.at),
                total,
                otherwise,
                len(self._cards),
                found._replace(copies=self.at),
                reading,
            )
        )
