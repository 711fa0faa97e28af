"""Reads a button script. docs/commands.md has its lines."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import PLAY, TIE, UNDO
from beatkeeper.rules.games import SEATS

from ..common.errors import UserError, quoted, suggestion
from ..common.textfile import numbered_lines, read_text
from .cues import Cue
from .rig import TAP_MS

if TYPE_CHECKING:
    from .rig import Action

MOST_KB = 1024
MOST_LINES = 20_000
MOST_HOURS = 6

BUTTONS = {str(seat): seat for seat in SEATS} | {"tie": TIE, "undo": UNDO, "play": PLAY}
_VERBS = ("press", "hold", "wait", "power-cycle", "choose", "until")
_QUOTATION_MARKS = "\"'\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb "
_UNITS_MS = {"ms": 1, "h": 3_600_000, "hour": 3_600_000}
_UNITS_MS |= dict.fromkeys(("s", "sec", "second"), 1000)
_UNITS_MS |= dict.fromkeys(("m", "min", "minute"), 60_000)
_DURATION = re.compile(r"(\d{1,12}(?:[.,]\d{0,12})?|\.\d{1,12}) ?([a-z]+)$", re.ASCII)


def read_script(path: Path) -> "list[Action | Cue]":
    return parse_script(read_text(path, MOST_KB), str(path))


def parse_script(text: str, name: str = "script") -> "list[Action | Cue]":
    lines = numbered_lines(text)
    if len(lines) > MOST_LINES:
        raise UserError(f"{name} is over the limit of {MOST_LINES:,} lines. Split it.")
    steps = [_step(" ".join(line.split()), f"{name}, line {number}") for number, line in lines]
    if least_ms(steps) > MOST_HOURS * 3_600_000:
        raise UserError(f"{name} lasts over the limit of {MOST_HOURS} hours. Shorten its waits.")
    return steps


def least_ms(steps: "list[Action | Cue]") -> int:
    """How long a cue takes is known only once it has run."""
    return sum(step[1] for step in steps if not isinstance(step, Cue))


def describe(step: "Action | Cue") -> str:
    if isinstance(step, Cue):
        return f"{step.verb} {step.words}"
    kind, millis, buttons = step
    names = " ".join(name for name, button in BUTTONS.items() if button in buttons)
    if kind == "press":
        return f"press {names}" if millis == TAP_MS else f"hold {names} {millis / 1000:g}s"
    return f"wait {millis / 1000:g}s" if kind == "wait" else kind


def _step(text: str, line: str) -> "Action | Cue":
    verb, _, rest = text.partition(" ")
    verb, words = verb.lower(), rest.strip(_QUOTATION_MARKS)
    if verb in ("choose", "until"):
        if not any(map(str.isalnum, words)):
            raise UserError(f"{line}: {verb} needs words, as in: choose Recount, until Who won?")
        return Cue(verb, words, line)
    try:
        return _action(text.lower())
    except UserError as error:
        raise UserError(f"{line}: {error}") from None


def _action(line: str) -> "Action":
    verb, _, rest = line.partition(" ")
    if re.sub("[ _-]", "", line) == "powercycle":
        return "power-cycle", 0, []
    if verb == "press":
        return "press", TAP_MS, _buttons(rest)
    if verb == "wait":
        return "wait", _millis(rest), []
    if verb == "hold":
        button, _, duration = rest.removeprefix("seat ").partition(" ")
        return "press", max(2, _millis(duration)), _buttons(button)  # outlasts its own bounce
    raise UserError(
        f"{quoted(line)} is not a command.{suggestion(verb, _VERBS)} "
        "Lines look like: press 1, hold play 2s, wait 1.5s, choose Recount, until Who won?"
    )


def _buttons(text: str) -> list[int]:
    names = re.split("[ +,]+", text.replace("seat", "").strip())
    for name in names:
        if name not in BUTTONS:
            raise UserError(f"{quoted(name)} is not a button. Use 1 to 6, tie, undo or play.")
    return sorted({BUTTONS[name] for name in names})


def _millis(text: str) -> int:
    match = _DURATION.match(text)
    unit = match and (_UNITS_MS.get(match[2]) or _UNITS_MS.get(match[2].removesuffix("s")))
    if not (match and unit) or re.search(r",\d{3}(?!\d)", text):  # 1,500 could be either
        raise UserError(f"{quoted(text)} is not a length of time. Write 250ms, 1.5s or 2m.")
    return round(float(match[1].replace(",", ".")) * unit)
