"""The results of the last drills, and of the last games in which all answered.

They are numbered together, five to a file, so that adding one rewrites little. Each is a
line: its number, a space, and a JSON object with these fields.

  `lesson`, from 1; `table`, as the config has it; `game`, or the drill; `deck`; `over`, 0 or 1;
  `seconds` on the clock
  `seats`   in a game, for each that answered: [seat, the four tallies of `Marks`, cards, 1 for a
            winner]
  `missed`  in a game: [rhythm, times] for the most missed
  `pupils`  in a drill, for each seat: [seat, its tallies, its timing], as `Record` has them

Version 2 had no lessons and no drills. It filled results1 to results5 in turn, which are now only
read. Where two files hold one number, the later file is right.
"""

import json

from ..hints import Any, Fields
from ..play.marks import ASKED
from ..play.match import OVER
from ..rules.games import LEVEL_DECKS, SEATS
from .layout import RESULTS, kind_of_file
from .storage import Store, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.all_answer import AllAnswer
    from ..play.game import Game
    from .config import Config

    File = tuple[str, bytes]  # its name and contents

GAMES_KEPT = 240  # eight for each lesson of six classes in a week
_GAMES_IN_A_FILE, _OLD_FILES = 5, 5
_MISSED_KEPT = 3


def results_files(store: Store) -> list[str]:
    names = [name for name in store.names() if kind_of_file(name) == RESULTS]
    return sorted(names, key=lambda name: (len(name), name))


def last_number(store: Store, config: "Config") -> int:
    return max(_last_line(store)[0], config.closed)


def game_results(store: Store, game: "Game", config: "Config") -> "File | None":
    """None if there is nothing to write yet.

    A game first gets its number, and is saved with it, so that no power cut can list it twice.
    """
    kind: AllAnswer = game.kind  # type: ignore[assignment]
    if not kind.number:
        kind.number = last_number(store, config) + 1
        game.edits += 1
        return None
    file = with_line(store, kind.number, config, _fields_of(game, kind))
    kind.recorded_edits = game.edits
    return file


def with_line(store: Store, number: int, config: "Config", fields: Fields) -> "File | None":
    """The file for that line, unless it has it already. Once written, its table and lesson stay."""
    batch = number // _GAMES_IN_A_FILE
    name = RESULTS + str(_OLD_FILES + 1 + batch)
    old_name = RESULTS + str(1 + batch % _OLD_FILES)
    lines = store.load(name, _lines, upgrade=True) or {}
    line = lines.get(number) or (store.load(old_name, _lines, upgrade=True) or {}).get(number)
    old = _fields_in(line) if line else {"table": config.table}
    new = dict(old, **fields)
    if new == old:
        return None
    if "lesson" not in new:
        last, lesson = _last_line(store)
        new["lesson"] = lesson + (last <= config.closed or not lesson)
    lines[number] = b"%d " % number + json.dumps(new, separators=(",", ":")).encode()
    raw = encode({"kind": RESULTS, "lines": b"\n".join([lines[each] for each in sorted(lines)])})
    for oldest in results_files(store)[: -1 - GAMES_KEPT // _GAMES_IN_A_FILE]:
        store.discard(oldest)
    return name, raw


def _last_line(store: Store) -> tuple[int, int]:
    """Its number, and its lesson."""
    last = lesson = 0
    for name in reversed(results_files(store)):
        lines = store.load(name, _lines, upgrade=True)
        if lines and max(lines) > last:
            last = max(lines)
            lesson = _fields_in(lines[last]).get("lesson", 0)
        if lesson:  # only version 3 has lessons, and its files are in order
            break
    return last, lesson


def _lines(data: Any) -> dict[int, bytes]:
    return {int(line[: line.index(b" ")].decode()): line for line in data["lines"].split(b"\n")}


def _fields_in(line: bytes) -> Fields:
    fields: Fields = json.loads(line[line.index(b" ") :].decode())
    return fields


def _fields_of(game: "Game", kind: "AllAnswer") -> Fields:
    marks, counts, winners = kind.marks, game.match.referee.counts, game.winners
    fields = {
        "game": game.rules.variant.name,
        "deck": _deck_name(game, kind),
        "over": int(game.match.stage == OVER),
        "seconds": game.match.clock.elapsed_ms // 1000,
        "seats": [
            [seat] + marks.of(seat) + [counts.get(seat, 0), int(seat in winners)]
            for seat in SEATS
            if marks.of(seat)[ASKED]
        ],
    }
    if not kind.deck_is_gone:
        fields["missed"] = [list(miss) for miss in kind.most_missed(_MISSED_KEPT)]
    return fields


def _deck_name(game: "Game", kind: "AllAnswer") -> str:
    if not game.rules.variant.musical:
        return "standard"
    if kind.level:
        return LEVEL_DECKS[kind.level - 1]
    return "custom" if kind.own_deck or kind.deck_is_gone else "beatkeeper"
