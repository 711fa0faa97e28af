"""The results of the drills, and of the games in which all answered.

They are numbered together, five to a file, so that adding one rewrites little. Each is a
line: its number, a space, and a JSON object with these fields.

  `lesson`, from 1; `table` and any `class`, as the config has them; `game`, or the drill; `deck`;
  `over`, 0 or 1; `seconds` on the clock
  `seats`   in a game, for each that answered: [seat, the four tallies of `Marks`, cards, 1 for a
            winner]
  `missed`  in a game: [rhythm, times] for the most missed
  `pupils`  in a drill, for each seat: [seat, its tallies, its timing], as `Record` has them

Version 2 had no lessons and no drills. It filled results1 to results5 in turn, which are now only
read. Where two files hold one number, the later file is right.
"""

import json

from ..hints import Any, Fields
from .layout import RESULTS, kind_of_file
from .storage import DEVICE, Store, encode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .config import Config

    File = tuple[str, bytes]  # its name and contents

IN_A_FILE, OLD_FILES = 5, 5


def numbered_files(store: Store, kind: str) -> list[str]:
    names = [name for name in store.names() if kind_of_file(name) == kind]
    return sorted(names, key=lambda name: (len(name), name))


def last_number(store: Store, config: "Config") -> int:
    return max(_last_line(store)[0], config.closed)


def device_mark(store: Store, name: str) -> int:
    """One of the two numbers in the file `device`."""
    return store.load(DEVICE, lambda data: int(data[name]), upgrade=True) or 0


def file_name(number: int) -> str:
    return RESULTS + str(OLD_FILES + 1 + number // IN_A_FILE)


def with_line(store: Store, number: int, config: "Config", fields: Fields) -> "File | None":
    """The file for that line, unless it has it already. Once written, whose it is stays."""
    name, old_name = file_name(number), RESULTS + str(1 + number // IN_A_FILE % OLD_FILES)
    lines = store.load(name, lines_in, upgrade=True) or {}
    line = lines.get(number) or (store.load(old_name, lines_in, upgrade=True) or {}).get(number)
    old = _fields_in(line) if line else {"table": config.table, "class": config.class_id}
    new = dict(old, **fields)
    if new == old:
        return None
    if "lesson" not in new:
        last, lesson = _last_line(store)
        new["lesson"] = lesson + (last <= config.closed or not lesson)
    lines[number] = b"%d " % number + json.dumps(new, separators=(",", ":")).encode()
    return name, file_of(lines)


def file_of(lines: dict[int, bytes]) -> bytes:
    return encode({"kind": RESULTS, "lines": b"\n".join([lines[each] for each in sorted(lines)])})


def lines_in(data: Any) -> dict[int, bytes]:
    return {int(line[: line.index(b" ")].decode()): line for line in data["lines"].split(b"\n")}


def _last_line(store: Store) -> tuple[int, int]:
    """Its number, and its lesson."""
    last = lesson = 0
    for name in reversed(numbered_files(store, RESULTS)):
        lines = store.load(name, lines_in, upgrade=True)
        if lines and max(lines) > last:
            last = max(lines)
            lesson = _fields_in(lines[last]).get("lesson", 0)
        if lesson:  # only version 3 has lessons, and its files are in order
            break
    return last, lesson


def _fields_in(line: bytes) -> Fields:
    fields: Fields = json.loads(line[line.index(b" ") :].decode())
    return fields
