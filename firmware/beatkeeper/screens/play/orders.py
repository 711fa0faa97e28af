"""Draws the order that brings the real cards level with the counts. It leaves the footer free."""

from ...graphics import layout
from ...graphics.canvas import MEDIUM, WIDTH, Canvas
from ...play.correction import layout_of
from ...play.game import Game
from ...play.match import PLAYING
from ...play.order import POT, Order
from ...words import tr, tr_n
from .wording import war_lines

PAGE_MS = 3_000
_SEATS_IN_A_ROW, _ROW_HEIGHT, _BODY_LINES = 3, 10, 4
_BOX = 18


def standing_order(game: Game) -> Order | None:
    """None while undone calls are still being asked for."""
    return None if game.real_cards.question else game.real_cards.order


def page_count(game: Game) -> int:
    """In a war, a second page says what to lay once the first has cleared the table."""
    return 2 if standing_order(game) and game.referee.war and game.stage == PLAYING else 1


def page_at(game: Game, age_ms: int) -> int:
    return age_ms // PAGE_MS % page_count(game)


def draw_order(canvas: Canvas, game: Game, page: int = 0) -> None:
    order = game.real_cards.order
    assert order, "only a screen with an order asks for it"
    corner = ("", f"{page + 1}/2" if page_count(game) > 1 else "")
    if page:
        _draw_war(canvas, game, corner)
    elif order.cards:
        _draw_pot(canvas, game, order, corner)
    else:
        _draw_piles(canvas, game, order, corner)


def _draw_pot(canvas: Canvas, game: Game, order: Order, corner: tuple[str, str]) -> None:
    upper = _clearing(game) if order.back else tr("Seat {} won those cards.", order.taker)
    if order.taker == POT:
        layout.heading(canvas, upper, tr("Unless they are there:"), *corner)
        words = tr("{} TO THE POT", order.cards)
        if MEDIUM.width(words) > WIDTH - 4:
            words = tr("{} TO POT", order.cards)
        layout.big(canvas, words, layout.BODY_TOP, _BOX)
    else:
        layout.heading(canvas, upper, tr("Unless {} has them:", order.taker), *corner)
        words, room = tr_n("{} CARD TO", "{} CARDS TO", order.cards), WIDTH - _BOX - 2
        if MEDIUM.width(words) > room:
            words = tr("{} TO", order.cards)
        width = min(MEDIUM.width(words), room)
        x = (room - width) // 2
        layout.big(canvas, words, layout.BODY_TOP, _BOX, 1, x, x + width)
        x += width + 2
        canvas.box(x, layout.BODY_TOP, _BOX, _BOX)
        canvas.text(str(order.taker), x + 4, layout.BODY_TOP + 2, MEDIUM, ink=0)
    _draw_check(canvas, _owned(game)[0])


def _draw_check(canvas: Canvas, owned: dict[int, int]) -> None:
    cells = [text for seat in sorted(owned) for text in (str(seat), str(owned[seat]))]
    first, second = cells[: 2 * _SEATS_IN_A_ROW], cells[2 * _SEATS_IN_A_ROW :]
    rows = (first, second) if second else (["", tr("Then you have, in all:")], first)
    for place, row in enumerate(rows):
        layout.hints(canvas, *row, y=layout.UPPER_FOOTER_Y + (place - 1) * _ROW_HEIGHT)


def _draw_piles(canvas: Canvas, game: Game, order: Order, corner: tuple[str, str]) -> None:
    owned, pot = _owned(game)
    if game.kind.holds_cards:
        upper, lower = tr("The players have changed."), tr("The box has moved the cards:")
    else:
        upper = _clearing(game) if order.back else tr("Count, and hand cards over.")
        if pot:
            lower = tr("Pot {}, and piles:", pot)
        else:
            lower = tr("Piles, with your flip:") if _face_up(game) else tr("Make your piles:")
    layout.heading(canvas, upper, lower, *corner)
    layout.counts(canvas, owned, [], [])


def _draw_war(canvas: Canvas, game: Game, corner: tuple[str, str]) -> None:
    lines = war_lines(game, game.referee.war)
    heading = tr("After that,|unless it is done:").split("|") + lines[:-_BODY_LINES]
    # Lines that do not fit below take its place.
    layout.heading(canvas, heading[-2], heading[-1], *corner)
    if len(lines) > 2:
        layout.lines(canvas, *lines[-_BODY_LINES:])
        return
    layout.big(canvas, tr("WAR!"), layout.BODY_TOP, 38 - _ROW_HEIGHT * len(lines))
    for place, line in enumerate(lines):
        layout.footer(canvas, line, layout.FOOTER_Y + (place - len(lines)) * _ROW_HEIGHT)


def _clearing(game: Game) -> str:
    """Once the next cards are due to be up, taking them all back would be wrong."""
    if _face_up(game) and not game.referee.war:
        return tr("Have just one card up each.")
    return tr("Take back any newer cards.")


def _face_up(game: Game) -> bool:
    face_up = game.correction.face_up if game.correction else game.revealed
    return face_up and game.stage == PLAYING


def _owned(game: Game) -> tuple[dict[int, int], int]:
    """What each seat holds, with what it lays for the next call; and what is in the pot before."""
    owned = layout_of(game.referee, face_up=False).owned
    pot = owned.pop(POT)
    return owned, pot
