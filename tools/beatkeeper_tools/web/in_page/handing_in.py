"""The results as they leave the page. A look at them changes nothing that is stored."""

import json

from beatkeeper.saves.storage import Store

from ...common import codes
from ...results.labels import labels_in, labels_of
from ...results.rows import games_in, rows_of, spreadsheet
from .files import PageFiles


def handed_in(shelves: "list[dict[str, str]]") -> str:
    """A `Results` of types.d.ts. Its code has only the last day of the first shelf, to be short."""
    stores = [Store(PageFiles(files, {})) for files in shelves]
    held = [(games_in(store), labels_in(store)) for store in stores]
    rows = [row for games, labels in held for row in rows_of(games, labels)]
    lines = [",".join([_quoted(cell) for cell in row]) + "\r\n" for row in spreadsheet(rows)]
    games, labels = held[0]
    dates = {number: labels_of(number, labels).get("date", "") for number in games}
    date = dates[max(games)] if games else ""
    last = [[number, games[number]] for number in sorted(games) if dates[number] == date]
    labels["days"] = [[0, date]] if date else []
    code = codes.packed(codes.RESULTS, {"labels": labels, "games": last})
    return json.dumps(
        {
            "csv": "".join(lines) if rows else "",
            "code": code if last and len(code) <= codes.LONGEST else "",
            "date": date,
            "damaged": any(store.notices for store in stores),
        }
    )


def _quoted(cell: str) -> str:
    """MicroPython has no `csv`."""
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',"\r\n') else cell
