"""The screens that say what to do with real cards: choosing one from a hand, and laying a war."""

from ...graphics import layout
from ...graphics.canvas import MEDIUM, WIDTH, Canvas
from ...play import phases
from ...play.game import Game
from ...rules.games import LOSE, Rules
from ...rules.referee import War
from ...words import tr, tr_n
from ..base import Navigator, Pager
from .base import has_pictures
from .in_play import Interlude

_HEIGHT = layout.MESSAGE_Y - layout.BODY_TOP


class ThinkingScreen(Interlude):
    """Counts down the time to choose a card from the hand."""

    shows_beats = True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        left = self.game.course.beats + 1 - self.game.beat
        layout.big(canvas, str(left), layout.BODY_TOP, _HEIGHT)
        layout.message(canvas, tr("Choose a card"))


class WarScreen(Interlude):
    """What each fighter lays down, or why there is no fight. Each order has a page."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        game, ruling = self.game, self.match.ruling  # there is none when nothing is counted
        self._pot = tr("Pot {}", ruling.pot) if ruling else ""
        self._orders = _orders(game, ruling.war if ruling else None)
        self._pictured = has_pictures(game) and game.rules.face_down == 1 == len(self._orders)
        self._pictured &= not (ruling and ruling.takers)
        game.linger(phases.READING_MS * len(self._orders))
        pages = len(self._orders) + (1 if self._awaited else 0)
        self.pager = Pager(pages, phases.READING_MS, loops=bool(self._awaited))

    def call(self, button: int, at_ms: int) -> None:
        if self._awaits(button) and self.age_ms < phases.READING_MS * (len(self._orders) - 1):
            self.say(tr("Too early! Wait"))  # another seat's order is still to come
        else:
            super().call(button, at_ms)

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas, self._pot)
        if self.pager.page < len(self._orders):
            seats, order = self._orders[self.pager.page]
        else:
            seats, order = layout.seats_text(self._awaited) + ":", self._when_ready()
        left, right = 2, WIDTH - 2
        if self._pictured:
            left, right = layout.PICTURE_WIDTH, WIDTH - layout.PICTURE_WIDTH
            layout.picture(canvas, layout.LAY, 0)
            layout.picture(canvas, layout.FLIP, right)
        height = MEDIUM.height if seats else _HEIGHT
        layout.big(canvas, tr("WAR!"), layout.BODY_TOP, height, 1, left, right)
        if seats:
            layout.big(canvas, seats, layout.BODY_TOP + height, height, 1, left, right)
        layout.message(canvas, order)


def _orders(game: Game, war: War | None) -> list[tuple[str, str]]:
    """Each different order, after the seats that it is for. With none, it is for everyone."""
    rules = game.rules
    if war and war.decided:
        short, takers = layout.seats_text(sorted(war.lays)), layout.seats_text(war.fighters)
        order = tr_n("{1} takes the pot", "{1} share it", len(war.fighters), takers)
        return [(tr("{}: too few", short), order)]
    in_full = [rules.face_down + 1] * len(game.match.referee.players)
    if not war or list(war.lays.values()) == in_full:
        return [("", _order(rules, rules.face_down + 1))]
    groups: dict[str, list[int]] = {}
    for seat in sorted(war.lays):
        groups.setdefault(_order(rules, war.lays[seat]), []).append(seat)
    return sorted([(layout.seats_text(seats) + ":", order) for order, seats in groups.items()])


def _order(rules: Rules, cards: int) -> str:
    """For a fighter who lays this many cards."""
    if cards <= rules.face_down and rules.short == LOSE:
        return tr("Too few cards")
    if cards > 1:
        return tr("{} down, flip one", cards - 1)
    return tr("Flip one more") if cards else tr("Same card again")
