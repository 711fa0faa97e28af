"""The results of the last games in which all answered.

They fill five files in turn, as a Pico W has no room to rewrite them all at once.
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
from .layout import RESULTS, RESULTS_FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .._play.answered import AnsweredGame

GAMES_KEPT = 20
_GAMES_IN_A_FILE = GAMES_KEPT // (len(RESULTS_FILES) - 1)
_MISSED_KEPT = 3


def results_file(store: Store, game: "AnsweredGame", table: str) -> tuple[str, bytes] | None:
    """The name and contents of the file for this game. None if there is nothing to write yet.

    A game first gets its number, and is saved with it, so that no power cut can list it twice.
    After a MemoryError nothing has changed.
    """
    if not game.number:
        game.number = 1 + max([max(_load(store, name) or [0]) for name in RESULTS_FILES])
        game.edits += 1
        return None
    batch = game.number // _GAMES_IN_A_FILE
    name = RESULTS_FILES[batch % len(RESULTS_FILES)]
    lines = _load(store, name)
    old = lines.get(game.number)
    if old:  # the box may have had a new name since
        table = json.loads(old[old.index(b" ") :].decode())["table"]
    lines[game.number] = _line(game, table)
    kept = [lines[number] for number in sorted(lines) if number // _GAMES_IN_A_FILE == batch]
    raw = encode({"kind": RESULTS, "lines": b"\n".join(kept)})
    game.recorded_edits = game.edits
    return None if lines[game.number] == old else (name, raw)


def _load(store: Store, name: str) -> dict[int, bytes]:
    lines = store.load(name, _lines, upgrade=True)
    if name in store._protected:  # for want of room, which there will be later
        store._protected.remove(name)
        store.notices.pop()
        raise MemoryError
    return lines or {}


def _lines(data: "Any") -> dict[int, bytes]:
    return {int(line[: line.index(b" ")].decode()): line for line in data["lines"].split(b"\n")}


def _line(game: "AnsweredGame", table: str) -> bytes:
    marks, counts, winners = game.marks, game.referee.counts, game.winners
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
        "missed": game.most_missed(_MISSED_KEPT),
    }
    return b"%d " % game.number + json.dumps(fields, separators=(",", ":")).encode()


def _deck_name(game: "AnsweredGame") -> str:
    if not game.rules.variant.musical:
        return "standard"
    if game.level:
        return f"level-{game.level}"
    return "custom" if game.own_deck else "beatkeeper"
