"""UNDO moves the counts back, but not the real cards.

The undone calls are asked for again, with no chant. When they run out, or the new calls have
made them void, one `Order` brings the real cards level with the counts.

The box cannot see who picked the cards up. So an order says where cards belong, and never who
holds them now: it is right wherever they are, and carrying it out twice does no harm.
"""

from collections import namedtuple

from ..rules.referee import Referee
from .order import POT, Order, count_the_piles

# How the cards lie if nobody has strayed from the screen. `laid` is what each seat last put down:
# the round's flip, or the latest war's cards. `owned` is what each seat, and the POT, would hold if
# those were taken back.
Layout = namedtuple("Layout", ("owned", "laid", "face_up"))

# What UNDO has taken back. `newcomers` took the seats of players who were out.
Call = namedtuple("Call", ("at_war", "contenders", "called"))
Seating = namedtuple("Seating", ("roster", "newcomers"))

Gift = namedtuple("Gift", ("giver", "cards", "taker"))


def layout_of(referee: Referee, face_up: bool) -> Layout:
    owned, laid = dict(referee.counts), {}
    owned[POT] = referee.pot
    if referee.war:
        laid = {seat: cards for seat, cards in referee.war.lays.items() if cards}
        for seat, cards in laid.items():
            owned[seat] += cards
            owned[POT] -= cards
    elif face_up and not referee.over:
        laid = dict.fromkeys(referee.players, 1)
    return Layout(owned, laid, face_up)


class Orders:
    """The steps from a `Layout` to the counts. They tell how much work an order is."""

    def __init__(self, real: Layout, referee: Referee) -> None:
        wanted = layout_of(referee, face_up=True)
        staying = []
        if real.face_up or real.laid == wanted.laid:
            staying = [seat for seat, cards in real.laid.items() if wanted.laid.get(seat) == cards]
        self.face_up: bool = real.face_up and bool(staying)  # so they are called, not chanted
        self.take_back = sorted(seat for seat in real.laid if seat not in staying)
        self.gifts = _gifts(real.owned, wanted.owned)
        self.lay = {s: n for s, n in wanted.laid.items() if self.face_up and s not in staying}

    @property
    def steps(self) -> int:
        return bool(self.take_back) + len(self.gifts) + len(set(self.lay.values()))

    @property
    def needed(self) -> bool:
        return self.steps > 0

    def as_order(self, order: Order | None, unsure: bool) -> Order | None:
        """`order` stands if it covers every move. If `unsure` what is laid, that is cleared."""
        if not (order or self.needed):
            return None
        moves = [(gift.cards, gift.taker) for gift in self.gifts]
        if not order or moves not in ([], [(order.cards, order.taker)]):
            order = count_the_piles(order)
        back = bool(order.back or self.take_back or self.lay or unsure)
        return Order(order.round, order.cards, order.taker, back)


class Correction:
    """`ahead` is what will be gone through again, from a call. The `orders` come after it.

    `undone` also holds a change of players that was the last thing undone. That change is made
    again only if UNDO goes on to a call, as it was then in the way and not itself the mistake.
    """

    voided = reseated = False  # whether the last call dropped later ones, or moved players

    def __init__(self, real: Layout, undone: "list[Call | Seating]", referee: Referee) -> None:
        ahead = undone
        while ahead and isinstance(ahead[0], Seating):
            ahead = ahead[1:]
        self.real = real
        self.undone = undone
        self.unseated = ahead is not undone
        self.question = ahead[0] if ahead and isinstance(ahead[0], Call) else None
        if self.question and not fits(self.question, referee):
            self.question, ahead = None, []
        self.ahead = ahead
        self.orders = None if ahead else Orders(real, referee)

    @property
    def changes_players(self) -> bool:
        return any(isinstance(step, Seating) for step in self.ahead)

    @property
    def face_up(self) -> bool:
        """Whether the next call is on cards that have been flipped already."""
        return self.orders.face_up if self.orders else True


def fits(call: Call, referee: Referee) -> bool:
    """Whether the same players would have flipped those cards, as the counts now stand."""
    same = call.at_war == bool(referee.war) and call.contenders == referee.contenders
    return same and not referee.over


def _gifts(real: dict[int, int], wanted: dict[int, int]) -> list[Gift]:
    places = sorted(set(real) | set(wanted))
    spare = {place: real.get(place, 0) - wanted.get(place, 0) for place in places}
    gifts = []
    for giver in places:
        for taker in places:
            if spare[giver] > 0 > spare[taker]:
                cards = min(spare[giver], -spare[taker])
                spare[giver] -= cards
                spare[taker] += cards
                gifts.append(Gift(giver, cards, taker))
    return gifts
