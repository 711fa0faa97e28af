"""Which real cards must change hands, in words and on the screen."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...play.correction import POT, Correction, Gift
from ...play.game import Game
from ...rules.war import War
from .wording import lay_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    Line = tuple[str, ...]  # pairs of a button and some text, as `layout.hints` takes them

LINES_PER_PAGE = 4


def order_lines(game: Game, verb: str = "gives last") -> "list[Line]":
    """What brings the real cards level with the counts."""
    orders, correction = game.orders, game.correction
    if not (orders and correction):
        return []
    lines: list[Line] = []
    if orders.take_back:
        lines.append(("", _take_back(orders.take_back, correction)))
    lines += [_gift(gift, verb) for gift in orders.gifts]
    if orders.lay and game.referee.war:
        lines += [("", line) for line in lay_lines(game.rules, War(orders.lay, [], False))]
    elif orders.lay:
        lines.append(("", f"{who(sorted(orders.lay))}: flip a card now"))
    return lines


def page_count(lines: "list[Line]") -> int:
    return (len(lines) + LINES_PER_PAGE - 1) // LINES_PER_PAGE


def draw_page(canvas: Canvas, lines: "list[Line]", page: int) -> None:
    """Above the footer."""
    lines = lines[page * LINES_PER_PAGE :][:LINES_PER_PAGE]
    room = layout.FOOTER_Y - layout.BODY_TOP
    pitch = min(12, room // len(lines))
    top = layout.BODY_TOP + (room - pitch * (len(lines) - 1) - 9) // 2
    for place, line in enumerate(lines):
        layout.hints(canvas, *line, y=top + place * pitch)


def who(seats: list[int]) -> str:
    return f"Seat {seats[0]}" if len(seats) == 1 else layout.seats_text(seats)


def _take_back(seats: list[int], correction: Correction) -> str:
    laid = correction.real.laid
    if len(seats) < len(laid):
        return f"{who(seats)}: take cards back"
    if correction.real.face_up and max(laid.values()) == 1:
        return "Take your flipped card back"
    return "Take the war cards back"


def _gift(gift: Gift, verb: str) -> "Line":
    cards = "1 card" if gift.cards == 1 else f"{gift.cards} cards"
    if gift.giver == POT:
        return str(gift.taker), f"takes {gift.cards} from the pot"
    if gift.taker == POT:
        return str(gift.giver), f"puts {cards} in the pot"
    return str(gift.giver), f"{verb} {cards} to", str(gift.taker), ""
