"""The lines of a script that read the screen, `choose` and `until`, as plain presses and waits."""

import re
from collections.abc import Callable, Generator, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

from beatkeeper.hardware.buttons import MORE, PLAY

from ..common.errors import UserError, quoted, suggestion
from .rig import TAP_MS

if TYPE_CHECKING:
    from .rig import Action

_MOST_MINUTES = 20  # for one `until`, which so outlasts a game at the usual time limit
_GLANCE_MS = 50  # the quickest chant shows each word for 200 ms
_ANSWER_MS = 3_000  # for a menu to answer a press, even if its code has to be loaded
_NOT_IN_A_WORD = r"(?!(?<=\w)\w)"
# A menu's header counts its rows, and the lit row is dark on light. Its footer, which has arrows or
# a notice, is the last part to be sent.
_MENU = re.compile(r"(?P<place>\d+)/(?P<rows>\d+) [^|]+\| [^[]*\[(?P<name>[^\W\d][^]]+)\].*(▲|\]$)")


class Cue(NamedTuple):
    verb: str  # "choose" or "until"
    words: str
    line: str  # as an error names it


class Watched(Protocol):
    def text(self) -> str | None:
        """What the screen says, as a transcript has it. None while a picture is on its way."""

    @property
    def dozing(self) -> bool:
        """Whether the screen is dim or dark, so that a press will only wake it."""


def actions_for(step: "Action | Cue", box: Watched) -> "Iterator[Action]":
    """The box must carry each one out before the next is asked for."""
    if not isinstance(step, Cue):
        yield step
    elif step.verb == "choose":
        yield from _choose(step, box)
    else:
        yield from _until(step, box)


def _until(cue: Cue, box: Watched) -> "Iterator[Action]":
    whole_words = re.compile(_NOT_IN_A_WORD + re.escape(_plain(cue.words)) + _NOT_IN_A_WORD)

    def has_the_words(text: str) -> bool:
        typed_with_brackets = "[" in cue.words
        shown = text if typed_with_brackets else re.sub(r"[][|]", " ", text)
        return bool(whole_words.search(_plain(shown)))

    problem = f"{quoted(cue.words)} did not show within {_MOST_MINUTES} minutes."
    yield from _watch(box, has_the_words, _MOST_MINUTES * 60_000, cue, problem)


def _choose(cue: Cue, box: Watched) -> "Iterator[Action]":
    """It goes down the rows, and round from the last to the first."""
    if box.dozing:
        yield "press", TAP_MS, [MORE]
    passed: list[str] = []
    row = yield from _lit_row(cue, box, leaving=None)
    while _plain(row["name"]) != _plain(cue.words):
        if row["name"] in passed:  # not by their number, as the first may be from the menu before
            passed = passed[passed.index(row["name"]) :]
            nearest = suggestion(cue.words.capitalize(), passed)
            problem = f"this menu has no row {quoted(cue.words)}.{nearest}"
            raise _failure(cue, f"{problem} Its rows are: {', '.join(passed)}.", row.string)
        passed.append(row["name"])
        if row["rows"] != "1":
            yield "press", TAP_MS, [MORE]
            row = yield from _lit_row(cue, box, leaving=row["place"])
    yield "press", TAP_MS, [PLAY]
    for _ in range(0, _ANSWER_MS, _GLANCE_MS):  # or the next line would read this menu
        if box.text() != row.string:
            break
        yield "wait", _GLANCE_MS, []


def _lit_row(
    cue: Cue, box: Watched, leaving: str | None
) -> "Generator[Action, None, re.Match[str]]":
    def has_moved(text: str) -> bool:
        row = _MENU.search(text)
        return row is not None and row["place"] != leaving

    problem = f"there is no menu to choose {quoted(cue.words)} from. Open one first."
    row = _MENU.search((yield from _watch(box, has_moved, _ANSWER_MS, cue, problem)))
    assert row, "that is what was watched for"
    return row


def _watch(
    box: Watched, is_wanted: Callable[[str], bool], most_ms: int, cue: Cue, problem: str
) -> "Generator[Action, None, str]":
    last = ""  # of a box that dozes off meanwhile, the last that it said while awake
    for _ in range(0, most_ms, _GLANCE_MS):
        if text := box.text():
            if is_wanted(text):
                return text
            last = last if last and box.dozing else text
        yield "wait", _GLANCE_MS, []
    raise _failure(cue, problem, last)


def _failure(cue: Cue, problem: str, screen: str) -> UserError:
    return UserError(f"{cue.line}: {problem} The screen showed: {screen or '(dark)'}")


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
