"""What each fighter lays down in a war, or why there is no fight."""

from ..graphics import layout
from ..graphics.canvas import HEIGHT, SMALL, WIDTH, Canvas
from ..rules.games import LOSE, Rules
from ..rules.referee import Ruling
from ..rules.war import War
from .interlude import READING_MS, Interlude

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .flow import Flow

_NUMBER_WORDS = ("one", "two", "three", "four", "five")
_MS_PER_EXTRA_LINE = 750


class WarScreen(Interlude):
    """`ruling` is None when nothing is counted."""

    def __init__(self, flow: "Flow", ruling: Ruling | None, then: "Callable[[], None]") -> None:
        game = flow.screen.game
        rules = game.rules
        self._pot = f"Pot {ruling.pot}" if ruling else ""
        self._lines = [
            "Lay " + _order(rules, rules.face_down + 1) if rules.face_down else "Flip one more"
        ]
        if ruling and ruling.war:
            everyone_alike = [rules.face_down + 1] * len(game.referee.players)
            if ruling.takers or list(ruling.war.lays.values()) != everyone_alike:
                self._lines = _orders(rules, ruling.war)
        beats = max(flow.device.settings.pickup_beats, rules.face_down + 1)
        least_ms = READING_MS + _MS_PER_EXTRA_LINE * (len(self._lines) - 1)
        super().__init__(flow, then, beats, least_ms)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self._pot)
        if len(self._lines) > 3:
            layout.lines(canvas, *self._lines, bottom=HEIGHT)
            return
        height = HEIGHT - layout.BODY_TOP - 10 * len(self._lines)
        layout.big(canvas, "WAR!", layout.BODY_TOP + 1, height - 2)
        for place, line in enumerate(self._lines):
            layout.footer(canvas, line, layout.BODY_TOP + height + 10 * place)


def _order(rules: Rules, cards: int) -> str:
    """For a fighter who lays this many cards."""
    down = f"{_NUMBER_WORDS[cards - 2]} down, " if cards > 1 else ""
    if cards > rules.face_down:
        return down + "flip one" if down else "flip one more"
    if rules.short == LOSE:
        return "too few cards"
    if cards:
        return down + "flip last"
    return "your card stands"


def _orders(rules: Rules, war: War) -> list[str]:
    """A line for each different order, with the seats that it is for."""
    groups: dict[str, list[int]] = {}
    for seat in sorted(war.lays):
        spent = war.decided and rules.short != LOSE
        groups.setdefault("no cards" if spent else _order(rules, war.lays[seat]), []).append(seat)
    lines = []
    for seats, order in sorted((seats, order) for order, seats in groups.items()):
        lines.append(_fitted(f"{layout.seats_text(seats)}: {order}"))
    if war.decided:
        verb = "share" if war.fighters[1:] else "takes"
        lines.append(f"{layout.seats_text(war.fighters)} {verb} the pot")
    return lines


def _fitted(line: str) -> str:
    """A long list of seats leaves room for fewer words."""
    for long, short in (("flip one", "flip"), ("flip last", "flip"), ("your ", ""), (", flip", "")):
        if SMALL.width(line) > WIDTH:
            line = line.replace(long, short)
    return line
