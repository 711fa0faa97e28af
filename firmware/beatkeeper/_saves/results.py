"""The results of the last games in which all answered.

Each game is a line: its number, a space, and a JSON object with these fields.

  `table`, as the config has it; `game`; `deck`; `over`, 0 or 1; `seconds` on the clock
  `seats`   for each that answered: [seat, the four tallies of `Marks`, cards, 1 for a winner]
  `missed`  [rhythm, times] for the most missed
"""

import json

from .._play.marks import ASKED
from .._play.match import OVER
from ..rules.games import SEATS
from ..storage import Store, encode
from .layout import RESULTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._play.answered import AnsweredGame

GAMES_KEPT = 20
_MISSED_KEPT = 3
_LONGEST_LINE = 500  # so that the file can always be read whole


def results_file(store: Store, game: "AnsweredGame", table: str) -> bytes | None:
    """With this game's line added or brought up to date. None if there is nothing to write yet.

    A game first gets its number, and is saved with it, so that no power cut can list it twice.
    """
    if not game.number:
        game.number = max(store.load(RESULTS, _lines, upgrade=True) or [0]) + 1
        game.edits += 1
        return None
    game.recorded_edits = game.edits
    try:
        lines = store.load(RESULTS, _lines, upgrade=True) or {}
        line = _line(game, table)
        if lines.get(game.number) == line:
            return None
        lines[game.number] = line
        text = b"\n".join([lines.pop(number) for number in sorted(lines)[-GAMES_KEPT:]])
        return encode({"kind": RESULTS, "lines": text})
    except MemoryError:  # the game's own save has the marks, and the next break tries again
        store.notices.append("No room for the results")
        return None


def _lines(data: "Any") -> dict[int, bytes]:
    return {int(line[: line.index(b" ")].decode()): line for line in data["lines"].split(b"\n")}


def _line(game: "AnsweredGame", table: str) -> bytes:
    marks, counts, winners = game.marks, game.referee.counts, game.winners
    missed = game.most_missed(_MISSED_KEPT)
    fields = {
        "table": table,
        "game": game.rules.variant.name,
        "deck": _deck_name(game),
        "over": int(game.stage == OVER),
        "seconds": game.elapsed_ms // 1000,
        "seats": [
            [seat] + marks.of(seat) + [counts.get(seat, 0), int(seat in winners)]
            for seat in SEATS
            if marks.of(seat)[ASKED]
        ],
        "missed": missed,
    }
    while True:
        line = b"%d " % game.number + json.dumps(fields, separators=(",", ":")).encode()
        if len(line) <= _LONGEST_LINE or not missed:
            return line
        missed.pop()


def _deck_name(game: "AnsweredGame") -> str:
    if not game.rules.variant.musical:
        return "standard"
    if game.level:
        return f"level-{game.level}"
    return "custom" if game.own_deck else "beatkeeper"
