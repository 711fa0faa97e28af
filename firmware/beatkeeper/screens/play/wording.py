"""What each fighter lays down in a war, in words."""

from ...graphics import layout
from ...graphics.canvas import SMALL, WIDTH
from ...play.game import Game
from ...rules.games import LOSE, Rules
from ...rules.referee import War
from ...words import tr, tr_n


def war_lines(game: Game, war: War | None) -> list[str]:
    """`war` is None when nothing is counted."""
    down = game.rules.face_down
    if war and (war.decided or list(war.lays.values()) != [down + 1] * len(game.referee.players)):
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
