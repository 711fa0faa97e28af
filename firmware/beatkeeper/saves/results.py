"""The results of the last games in which all answered.

They fill five files in turn, as a Pico W has no room to rewrite them all at once.
Each game is a line: its number, a space, and a JSON object with these fields.

  `table`, as the config has it; `game`; `deck`; `over`, 0 or 1; `seconds` on the clock
  `seats`   for each that answered: [seat, the four tallies of `Marks`, cards, 1 for a winner]
  `missed`  [rhythm, times] for the most missed
"""

import json

from ..play.marks import ASKED
from ..play.match import OVER
from ..rules.games import SEATS
from .layout import RESULTS, RESULTS_FILES
from .storage import Store, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..play.all_answer import AllAnswer
    from ..play.game import Game

GAMES_KEPT = 20
_GAMES_IN_A_FILE = GAMES_KEPT // (len(RESULTS_FILES) - 1)
_MISSED_KEPT = 3


def results_file(store: Store, game: "Game", table: str) -> tuple[str, bytes] | None:
    """The name and contents of the file for this game. None if there is nothing to write yet.

    A game first gets its number, and is saved with it, so that no power cut can list it twice.
    After a MemoryError nothing has changed.
    """
    kind: AllAnswer = game.kind  # type: ignore[assignment]
    if not kind.number:
        kind.number = 1 + max([max(_load(store, name) or [0]) for name in RESULTS_FILES])
        game.edits += 1
        return None
    batch = kind.number // _GAMES_IN_A_FILE
    name = RESULTS_FILES[batch % len(RESULTS_FILES)]
    lines = _load(store, name)
    old = lines.get(kind.number)
    if old:  # the box may have had a new name since
        table = json.loads(old[old.index(b" ") :].decode())["table"]
    lines[kind.number] = _line(game, kind, table)
    kept = [lines[number] for number in sorted(lines) if number // _GAMES_IN_A_FILE == batch]
    raw = encode({"kind": RESULTS, "lines": b"\n".join(kept)})
    kind.recorded_edits = game.edits
    return None if lines[kind.number] == old else (name, raw)


def _load(store: Store, name: str) -> dict[int, bytes]:
    lines = store.load(name, _lines, upgrade=True)
    if store.lacked_room(name):  # which there will be later
        raise MemoryError
    return lines or {}


def _lines(data: "Any") -> dict[int, bytes]:
    return {int(line[: line.index(b" ")].decode()): line for line in data["lines"].split(b"\n")}


def _line(game: "Game", kind: "AllAnswer", table: str) -> bytes:
    marks, counts, winners = kind.marks, game.referee.counts, game.winners
    fields = {
        "table": table,
        "game": game.rules.variant.name,
        "deck": _deck_name(game, kind),
        "over": int(game.stage == OVER),
        "seconds": game.elapsed_ms // 1000,
        "seats": [
            [seat] + marks.of(seat) + [counts.get(seat, 0), int(seat in winners)]
            for seat in SEATS
            if marks.of(seat)[ASKED]
        ],
        "missed": kind.most_missed(_MISSED_KEPT),
    }
    return b"%d " % kind.number + json.dumps(fields, separators=(",", ":")).encode()


def _deck_name(game: "Game", kind: "AllAnswer") -> str:
    if not game.rules.variant.musical:
        return "standard"
    if kind.level:
        return f"level-{kind.level}"
    return "custom" if kind.own_deck else "beatkeeper"
