"""The results as they leave the page."""

import json

from beatkeeper.play.match import OVER
from beatkeeper.saves.storage import DEVICE, GAME, PREVIOUS_GAME
from beatkeeper.state.device import Device
from beatkeeper.state.lesson import list_game
from beatkeeper.state.practising import list_drill
from beatkeeper.state.table import Table

from ...common import codes
from ...results.labels import labels_of
from ...results.ledger import Ledger
from ...results.rows import spreadsheet
from .files import PageFiles

_LONGEST_TO_SCAN = 900  # which leaves a QR code room for the desk's address


def handed_in(shelves: "list[dict[str, str]]") -> str:
    """A `Results` of types.d.ts. Its code has only the last day of the first shelf, to be short."""
    ledgers = [Ledger(PageFiles(files, {})) for files in shelves]
    rows = [row for ledger in ledgers for row in ledger.rows()]
    lines = [",".join([_quoted(cell) for cell in row]) + "\r\n" for row in spreadsheet(rows)]
    games, labels = ledgers[0].games, ledgers[0].labels
    dates = {number: labels_of(number, labels).get("date", "") for number in games}
    date = dates[max(games)] if games else ""
    last = [[number, games[number]] for number in sorted(games) if dates[number] == date]
    labels["days"] = [[0, date]] if date else []
    code = codes.packed(codes.RESULTS, {"labels": labels, "games": last})
    return json.dumps(
        {
            "csv": "".join(lines) if rows else "",
            "code": code if last and len(code) <= codes.LONGEST else "",
            "parts": _parts(labels, last) if len(code) > _LONGEST_TO_SCAN else [code],
            "date": date,
            "damaged": any(ledger.faults for ledger in ledgers),
        }
    )


def _parts(labels: object, games: list[list[object]]) -> list[str]:
    """Each is a whole code for some of those games, and says which part it is."""

    def code_of(some: list[list[object]], part: tuple[int, int] = (0, 0)) -> str:
        return codes.packed(codes.RESULTS, {"labels": labels, "games": some, "part": part})

    groups: list[list[list[object]]] = []
    for game in games:
        if groups and len(code_of(groups[-1] + [game])) <= _LONGEST_TO_SCAN:
            groups[-1].append(game)
        else:
            groups.append([game])
    return [code_of(some, (place + 1, len(groups))) for place, some in enumerate(groups)]


def is_under_way(table: Table) -> bool:
    """Whether handing in now would cut the scores of a set or a game in two."""
    drill, game = table.drill, table.game
    if drill:
        return 0 < drill.done < drill.length and any(drill.record.tallies)
    return bool(game and getattr(game.kind, "marks", None) and game.match.stage != OVER)


def close_results(device: Device, files: PageFiles, is_whole: bool) -> None:
    """Later answers begin new ones. `is_whole` says that all of them have been saved."""
    _list_all(device)
    ledger = Ledger(PageFiles(files.contents, {}))
    if ledger.games:
        device.store.write(DEVICE, ledger.receipt(is_whole))
        _list_all(device)  # which is when a game finds that out


def _list_all(device: Device) -> None:
    table = device.table
    if table.drill:
        list_drill(device, table.drill)
    for name, game in ((PREVIOUS_GAME, table.previous), (GAME, table.game)):
        if game:
            list_game(device, name, game)


def _quoted(cell: str) -> str:
    """MicroPython has no `csv`."""
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',"\r\n') else cell
