"""UNDO moves the counts back, but not the real cards. This remembers where those lie.

The undone calls are asked for again, with no chant. When they run out, or the new calls have
made them void, one set of orders brings the real cards level with the counts.
"""

from collections import namedtuple

from ..rules.referee import Referee

POT = 0  # in place of a seat

# `laid` is what each seat last put down: the round's flip, or the cards of the latest war.
# `owned` is what each seat, and the POT, would hold if those were taken back.
Layout = namedtuple("Layout", ("owned", "laid", "face_up"))

Call = namedtuple("Call", ("at_war", "contenders", "called"))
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
    """In this order: some seats take back what they laid, cards change hands, some seats lay."""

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
    def needed(self) -> bool:
        return bool(self.take_back or self.gifts or self.lay)


class Correction:
    """`ahead` holds the undone calls, in the order of asking. The `orders` come after them."""

    def __init__(self, real: Layout, ahead: list[Call], referee: Referee) -> None:
        while ahead and ahead[0].at_war and not referee.war:
            ahead = ahead[1:]  # a war that should never have been
        if referee.over or (ahead and not _asks_the_same(ahead[0], referee)):
            ahead = []
        self.real = real
        self.ahead = ahead
        self.orders = None if ahead else Orders(real, referee)

    @property
    def face_up(self) -> bool:
        """Whether the next call is on cards that have been flipped already."""
        return self.orders.face_up if self.orders else True


def _asks_the_same(call: Call, referee: Referee) -> bool:
    return bool(call.at_war == bool(referee.war) and call.contenders == referee.contenders)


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
