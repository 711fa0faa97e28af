"""The screens that say what to do with real cards: choosing one from a hand, and laying a war."""

from ...graphics import layout
from ...graphics.canvas import HEIGHT, SMALL, WIDTH, Canvas
from ...play import phases
from ...play.game import Game
from ...rules.games import LOSE, Rules
from ...rules.referee import War
from ...words import tr, tr_n
from ..base import Navigator
from .base import has_pictures
from .in_play import Interlude

MOST_LINES = 6
_MS_PER_EXTRA_LINE = 750
_PICTURE_HEIGHT = 28


class ThinkingScreen(Interlude):
    """Counts down the time to choose a card from the hand."""

    shows_beats = True

    def draw_game(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        left = self.game.course.beats + 1 - self.game.beat
        layout.big(canvas, tr("PICK {}", left), layout.BODY_TOP, 38)
        layout.footer(canvas, tr("Choose a card to play"))


class WarScreen(Interlude):
    """What each fighter lays down, or why there is no fight."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        game, ruling = self.game, self.match.ruling  # there is none when nothing is counted
        self._pot = tr("Pot {}", ruling.pot) if ruling else ""
        self._lines = _war_lines(game, ruling.war if ruling else None)
        self._pictured = has_pictures(game) and game.rules.face_down == 1 == len(self._lines)
        game.linger(phases.READING_MS + _MS_PER_EXTRA_LINE * (len(self._lines) - 1))

    def draw_game(self, canvas: Canvas) -> None:
        lines, news, course = self._lines, self._pot, self.game.course
        if self._awaited and len(lines) < MOST_LINES:
            lines = lines + [tr("Ready? Press your seat") if course.awaited else tr("Get ready")]
        elif phases.is_waiting(course, self.match):
            news = tr("Then press")
        self.draw_header(canvas, news)
        if len(lines) > 3:
            layout.lines(canvas, *lines, bottom=HEIGHT)
            return
        height = HEIGHT - layout.BODY_TOP - layout.LINE_HEIGHT * len(lines)
        margin = 2
        if self._pictured and height >= _PICTURE_HEIGHT:
            margin, top = layout.PICTURE_WIDTH, layout.BODY_TOP + (height - _PICTURE_HEIGHT) // 2
            layout.picture(canvas, layout.LAY, 0, top)
            layout.picture(canvas, layout.FLIP, WIDTH - margin, top)
        layout.big(canvas, tr("WAR!"), layout.BODY_TOP + 1, height - 2, 1, margin, WIDTH - margin)
        layout.footers(canvas, lines, layout.BODY_TOP + height)


def _war_lines(game: Game, war: War | None) -> list[str]:
    down = game.rules.face_down
    if war and (
        war.decided or list(war.lays.values()) != [down + 1] * len(game.match.referee.players)
    ):
        return _lay_lines(game.rules, war)
    if not down:
        return [tr("Flip one more")]
    return [tr("Lay {} down, flip one", _in_words(down))]


def _lay_lines(rules: Rules, war: War) -> list[str]:
    """A line for each different order, with the seats that it is for."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for seat in sorted(war.lays):
        spent = war.decided and rules.short != LOSE
        order = (tr("no cards"),) if spent else _order(rules, war.lays[seat])
        groups.setdefault(order, []).append(seat)
    lines = []
    for seats, order in sorted((seats, order) for order, seats in groups.items()):
        wordings = [f"{layout.seats_text(seats)}: {words}" for words in order]
        lines.append(([line for line in wordings if SMALL.width(line) <= WIDTH] + wordings[-1:])[0])
    if war.decided:
        takers = layout.seats_text(war.fighters)
        lines.append(tr_n("{1} takes the pot", "{1} share the pot", len(war.fighters), takers))
    return lines


def _order(rules: Rules, cards: int) -> tuple[str, ...]:
    """For a fighter who lays this many cards. A long list of seats needs a shorter wording."""
    enough = cards > rules.face_down
    if not enough and rules.short == LOSE:
        return (tr("too few cards"),)
    if not cards:
        return tr("your card stands"), tr("card stands")
    if cards == 1:
        return (tr("flip one more") if enough else tr("flip last"),)
    down = _in_words(cards - 1)
    whole = tr("{} down, flip one", down) if enough else tr("{} down, flip last", down)
    return whole, tr("{} down, flip", down), tr("{} down", down)


def _in_words(cards: int) -> str:
    return tr("one|two|three|four|five").split("|")[cards - 1]
