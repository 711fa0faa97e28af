"""What the page writes on each seat's button, and on those of a menu's rows."""

from beatkeeper.graphics.canvas import CHECK
from beatkeeper.graphics.layout import UPPER_FOOTER_Y
from beatkeeper.hardware.buttons import LESS, MORE, PLAY
from beatkeeper.modes import kind_named
from beatkeeper.play import phases
from beatkeeper.play.marks import ASKED
from beatkeeper.play.marks import RIGHT as CALLED_RIGHT
from beatkeeper.practice import record
from beatkeeper.practice.record import ANSWERED, RIGHT
from beatkeeper.rules.games import SEATS
from beatkeeper.words import phrase, tr

from ...sim.reading import read_out
from .calls import Call
from .words import runs_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beatkeeper.screens.base import Screen

_IN, _RIGHT, _WRONG = phrase("in"), "✓", "✗"
_SIGNS = {CHECK: _RIGHT, ">": "\u203a"}


class Faces:
    def __init__(self) -> None:
        self._before: dict[int, tuple[int, int]] = {}  # answers and right ones, as it was asked

    def of(self, screen: "Screen", calls: list[Call]) -> dict[str, object]:
        """A `Faces` of types.d.ts."""
        jobs = _jobs(screen, calls)
        secret = type(screen).__name__ == "CodeScreen"
        words = {} if secret else jobs or self._standing(screen)
        return {
            "words": [words.get(seat, "") for seat in SEATS],
            "inMenu": bool(jobs),
            "raises": "+" in jobs.values(),
            "secret": secret,
            "menu": _menu(screen),
        }

    def _standing(self, screen: "Any") -> dict[int, str]:
        drill, game = screen.device.table.drill, screen.device.table.game
        if hasattr(screen, "chosen"):  # seats are being picked out
            return dict.fromkeys(screen.chosen, _RIGHT)
        if drill:
            tallies = {seat: drill.record.of(seat) for seat in drill.seats}
            marks = self._marks(
                {seat: (own[ANSWERED], own[RIGHT]) for seat, own in tallies.items()},
                bool(getattr(screen, "ends", 0)),
            )
            return {seat: marks.get(seat) or _in_drill(screen, seat) for seat in drill.seats}
        if not game:
            return dict.fromkeys(screen.device.table.seats, tr(_IN))
        if not kind_named(game.kind.name).counting:
            return {}
        counts = getattr(screen, "piles", game.match.referee.counts)  # as an order shows them
        words = {seat: str(counts.get(seat, 0)) for seat in game.match.seats}
        if game.kind.has_results:
            checked = game.phase == phases.CHECKED
            tallies = {seat: game.kind.marks.of(seat) for seat in game.match.seats}
            marks = self._marks(
                {seat: (own[ASKED], own[CALLED_RIGHT]) for seat, own in tallies.items()}, checked
            )
            for seat in game.match.seats:
                is_in = not checked and seat in game.kind.pressed
                words[seat] = (
                    words[seat] + " " + (tr(_IN) if is_in else marks.get(seat, ""))
                ).strip()
        return words

    def _marks(self, tallies: dict[int, tuple[int, int]], judged: bool) -> dict[int, str]:
        """For each seat whose answer has just been counted."""
        if not judged:
            self._before = tallies
        marks = {}
        for seat, (answers, right) in tallies.items():
            answers_before, right_before = self._before.get(seat, (0, 0))
            if answers > answers_before:
                marks[seat] = _RIGHT if right > right_before else _WRONG
        return marks


def presses_for_row(screen: "Any", row: int) -> list[int]:
    """Those that choose it, if a menu is still showing."""
    if not hasattr(screen, "cursor") or row >= len(screen.items):
        return []
    steps = row - screen.cursor
    return [MORE if steps > 0 else LESS] * abs(steps) + [PLAY]


def _menu(screen: "Any") -> dict[str, object] | None:
    """The display's own rows are too low for a finger, so the page lays buttons over them."""
    if not hasattr(screen, "cursor"):
        return None
    notices = screen.device.notices
    rows = [screen.texts(item) for item in screen.items]
    return {
        "title": notices.answer or notices.news or tr(screen.title),
        "shortcut": tr(screen.shortcut[0]) if screen.shortcut else "",
        "rows": [(label, _SIGNS.get(value, value), hint) for label, value, hint in rows],
        "lit": screen.cursor,
    }


def _in_drill(screen: "Any", seat: int) -> str:
    drill = screen.device.table.drill
    if screen.shows_play:
        return tr(_IN) if drill.chosen[seat - 1] else ""
    if drill.is_a_game and drill.done:
        return f"{drill.right[seat - 1]}/{drill.asked[seat - 1]}"
    tallies = drill.record.of(seat)
    return f"{tallies[record.RIGHT]}/{tallies[record.ASKED]}" if drill.done else tr(_IN)


def _jobs(screen: "Screen", calls: list[Call]) -> dict[int, str]:
    """A menu names two seats in its hints, as in "[1] - [2] +". The others do as one of those."""
    if screen.shows_play or ".play." in type(screen).__module__:
        return {}
    from beatkeeper.screens.menus.sub_screen import Arrows

    arrows = Arrows(screen.device)
    footer = read_out(runs_of([call for call in calls if call.y >= UPPER_FOOTER_Y]))
    hints = [hint.partition("]") for hint in footer.split("[")]
    jobs = {key: job.strip().replace("-", "\u2212") for key, _, job in hints}
    less, more = jobs.get(arrows.less, "0"), jobs.get(arrows.more, "0")
    if less.isdigit() or more.isdigit():  # those are counts
        return {}
    return {seat: more if arrows.step(seat) > 0 else less for seat in SEATS}
