"""What each fighter lays down in a war, in words."""

from ...graphics import layout
from ...graphics.canvas import SMALL, WIDTH
from ...play.game import Game
from ...rules.games import LOSE, Rules
from ...rules.war import War

_NUMBER_WORDS = ("one", "two", "three", "four", "five")


def war_lines(game: Game, war: War | None) -> list[str]:
    """`war` is None when nothing is counted."""
    rules = game.rules
    everyone_alike = [rules.face_down + 1] * len(game.referee.players)
    if war and (war.decided or list(war.lays.values()) != everyone_alike):
        return lay_lines(rules, war)
    return ["Lay " + _order(rules, rules.face_down + 1) if rules.face_down else "Flip one more"]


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


def lay_lines(rules: Rules, war: War) -> list[str]:
    """A line for each different order, with the seats that it is for."""
    groups: dict[str, list[int]] = {}
    for seat in sorted(war.lays):
        spent = war.decided and rules.short != LOSE
        groups.setdefault("no cards" if spent else _order(rules, war.lays[seat]), []).append(seat)
    lines = []
    for seats, order in sorted((seats, order) for order, seats in groups.items()):
        lines.append(_fitted(f"{layout.seats_text(seats)}: {order}"))
    if war.decided:
        verb = "share" if len(war.fighters) > 1 else "takes"
        lines.append(f"{layout.seats_text(war.fighters)} {verb} the pot")
    return lines


def _fitted(line: str) -> str:
    """A long list of seats leaves room for fewer words."""
    for long, short in (("flip one", "flip"), ("flip last", "flip"), ("your ", ""), (", flip", "")):
        if SMALL.width(line) > WIDTH:
            line = line.replace(long, short)
    return line
