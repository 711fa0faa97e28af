"""Draws the order that brings the real cards level with the counts. It leaves the footer free."""

from ...graphics import layout
from ...graphics.canvas import MEDIUM, RIGHT, WIDTH, Canvas
from ...play.correction import POT, Order, layout_of
from ...play.game import Game
from ...play.match import PLAYING
from .wording import war_lines

PAGE_MS = 3_000
STEPS_AT_A_TIME = 4  # a paused order takes a press of PLAY for so many, and scripts count on that

_SEATS_IN_A_ROW, _ROW_HEIGHT, _BODY_LINES = 3, 10, 4
_BOX, _PAGE_NUMBER_X = 18, WIDTH - 7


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
    if page:
        _draw_war(canvas, game)
    elif order.cards:
        _draw_pot(canvas, game, order)
    else:
        _draw_piles(canvas, game, order)
    if page_count(game) > 1:
        canvas.text(f"{page + 1}/2", _PAGE_NUMBER_X, 8, align=RIGHT)


def _draw_pot(canvas: Canvas, game: Game, order: Order) -> None:
    upper = _clearing(game) if order.back else f"Seat {order.taker} won those cards."
    if order.taker == POT:
        layout.heading(canvas, upper, "Unless they are there:")
        pot = "THE POT" if order.cards < 100 else "POT"
        layout.big(canvas, f"{order.cards} TO {pot}", layout.BODY_TOP, _BOX)
    else:
        layout.heading(canvas, upper, f"Unless {order.taker} has them:")
        words = f"{order.cards} CARDS TO" if order.cards < 100 else f"{order.cards} TO"
        x = (WIDTH - MEDIUM.width(words) - _BOX - 2) // 2
        canvas.text(words, x, layout.BODY_TOP + 2, MEDIUM)
        x += MEDIUM.width(words) + 2
        canvas.box(x, layout.BODY_TOP, _BOX, _BOX)
        canvas.text(str(order.taker), x + 4, layout.BODY_TOP + 2, MEDIUM, ink=0)
    _draw_check(canvas, _owned(game)[0])


def _draw_check(canvas: Canvas, owned: dict[int, int]) -> None:
    cells = [text for seat in sorted(owned) for text in (str(seat), str(owned[seat]))]
    first, second = cells[: 2 * _SEATS_IN_A_ROW], cells[2 * _SEATS_IN_A_ROW :]
    rows = (first, second) if second else (["", "Then you have, in all:"], first)
    for place, row in enumerate(rows):
        layout.hints(canvas, *row, y=layout.UPPER_FOOTER_Y + (place - 1) * _ROW_HEIGHT)


def _draw_piles(canvas: Canvas, game: Game, order: Order) -> None:
    owned, pot = _owned(game)
    if game.kind.holds_cards:
        layout.heading(canvas, "The players have changed.", "The box has moved the cards:")
    else:
        upper = _clearing(game) if order.back else "Count, and hand cards over."
        lower = "Piles, with your flip:" if _face_up(game) else "Make your piles:"
        layout.heading(canvas, upper, f"Pot {pot}, and piles:" if pot else lower)
    layout.counts(canvas, owned, [], [])


def _draw_war(canvas: Canvas, game: Game) -> None:
    lines = war_lines(game, game.referee.war)
    heading = ["After that,", "unless it is done:"] + lines[:-_BODY_LINES]
    layout.heading(canvas, *heading[-2:])  # lines that do not fit below take its place
    if len(lines) > 2:
        layout.lines(canvas, *lines[-_BODY_LINES:])
        return
    layout.big(canvas, "WAR!", layout.BODY_TOP, 38 - _ROW_HEIGHT * len(lines))
    for place, line in enumerate(lines):
        layout.footer(canvas, line, layout.FOOTER_Y + (place - len(lines)) * _ROW_HEIGHT)


def _clearing(game: Game) -> str:
    """Once the next cards are due to be up, taking them all back would be wrong."""
    if _face_up(game) and not game.referee.war:
        return "Have just one card up each."
    return "Take back any newer cards."


def _face_up(game: Game) -> bool:
    face_up = game.correction.face_up if game.correction else game.revealed
    return face_up and game.stage == PLAYING


def _owned(game: Game) -> tuple[dict[int, int], int]:
    """What each seat holds, with what it lays for the next call; and what is in the pot before."""
    owned = layout_of(game.referee, face_up=False).owned
    pot = owned.pop(POT)
    return owned, pot
