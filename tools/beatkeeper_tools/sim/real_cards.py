"""The cards in the bots' hands and on their table. Nothing here knows what the device counts."""

import re

from beatkeeper.rules.dealer import Dealer

_NUMBER_WORDS = ("one", "two", "three", "four", "five")
_LAY = rf"((?:{'|'.join(_NUMBER_WORDS)}) down|[Ff]lip|too few|(?:your )?card stands)"
_ORDER = re.compile(
    r"Take (?:your flipped card|the war cards) back"
    r"|(?P<take_back>[\d,]+): take cards back"
    r"|\[(?P<giver>\d)\] (?:gives|puts)(?: last)? (?P<given>\d+) cards? (?:to \[(?P<to>\d)\]|in)"
    r"|\[(?P<taker>\d)\] takes (?P<taken>\d+) from the pot"
    rf"|(?:(?P<layers>[\d,]+): |Lay |(?=Flip one more))(?P<lay>{_LAY})"
)


class RealCards:
    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.contenders = dealer.players
        self._last_laid: dict[int, int] = {}  # the round's flips, or the latest war's cards
        self._showing: set[int] = set()  # the seats whose card is up
        self._obeyed: set[str] = set()
        self._told_to_flip: set[int] = set()

    @property
    def at_war(self) -> bool:
        return any(self._pot(seat) for seat in self.dealer.seats)

    @property
    def total(self) -> int:
        return sum(map(len, [*self.dealer.piles.values(), *self.dealer.laid.values()]))

    @property
    def face_up(self) -> bool:
        return bool(self._showing) and not self._yet_to_flip()

    def counts(self) -> list[int]:
        """As the device should have them: a round's flips stay in, and a war's are out already."""
        counts = self.dealer.counts
        if self.at_war:
            return [count - (seat in self._yet_to_flip()) for seat, count in counts.items()]
        return [count + self._last_laid.get(seat, 0) for seat, count in counts.items()]

    def best(self) -> list[int]:
        return self.dealer.best(self.contenders)

    def flip(self) -> None:
        """On a reveal. One reveal too many costs everyone a card, as it would at a real table."""
        if self.face_up:
            self._showing.clear()
        elif not (self.at_war or self._showing or self.dealer.over):
            self.contenders = self.dealer.open_round()  # which picks from a hand
            self._last_laid, self._showing = dict.fromkeys(self.contenders, 1), {*self.contenders}
        for seat in [] if self.dealer.over else self._yet_to_flip():
            self._lay(seat, 1)
            self._showing.add(seat)

    def unflip(self) -> None:
        for seat in self._showing:
            self._unlay(seat, 1)
        self._showing.clear()

    def act_on(self, called: list[int]) -> None:
        """The winner picks up, or the war is laid, whether or not the call was right."""
        self._last_laid, self._showing = {}, set()
        if len(called) == 1:
            self.dealer.award(called)
        elif not (war := self.dealer.fight(called)).decided:
            self.contenders, self._last_laid = war.fighters, dict(war.lays)
            self._showing = {seat for seat in war.fighters if war.lays[seat]}
            self.unflip()  # the dealer lays the last card too, but that waits for the chant
            return
        self.contenders = self.dealer.players

    def _yet_to_flip(self) -> list[int]:
        return [s for s in self.contenders if s not in self._showing and self.dealer.piles[s]]

    # After a corrected call

    def expect_orders(self) -> None:
        self._obeyed.clear()
        self._told_to_flip.clear()

    def obey(self, screen: str) -> None:
        """Each order once, however long it stays on the screen."""
        for order in _ORDER.finditer(screen):
            if order[0] not in self._obeyed:
                self._obeyed.add(order[0])
                self._carry_out(order)

    def orders_done(self, fighters: list[int], reveals_heard: int) -> None:
        """`fighters` are those that the screen names, if it names any."""
        dealer = self.dealer
        dealer.players = sorted({*dealer.players, *fighters})
        self.contenders = fighters or dealer.players
        for seat in self.contenders if self.at_war else []:
            if not (dealer.laid[seat] or dealer.piles[seat]):  # their tied card stands
                dealer.laid[seat] += self._from_pot(1, spare_only=True)
        for _ in range(reveals_heard):
            self.flip()
        for seat in self._told_to_flip - self._showing:
            self._lay(seat, 1)
            self._showing.add(seat)

    def _carry_out(self, order: re.Match[str]) -> None:
        dealer = self.dealer
        if order["giver"]:
            giver, count = int(order["giver"]), int(order["given"])
            pile = dealer.piles[giver]
            if count > len(pile):
                raise RuntimeError(f"seat {giver} holds {len(pile)} cards, but: {order[0]}")
            pile[:], cards = pile[:-count], pile[-count:]
            if order["to"]:
                dealer.piles[int(order["to"])] += cards
            else:
                dealer.laid[giver][:0] = cards
        elif order["taker"]:
            dealer.piles[int(order["taker"])] += self._from_pot(int(order["taken"]))
        elif order["lay"]:
            self._lay_as_told(_seats(order["layers"]), order["lay"])
        else:
            self._take_back(_seats(order["take_back"]) or list(self._last_laid))
        dealer.drawn = False
        dealer.players = [s for s in dealer.seats if dealer.piles[s] or dealer.laid[s]]

    def _lay_as_told(self, seats: list[int], order: str) -> None:
        word = order.split()[0].lower()
        for seat in seats or self.dealer.players:
            if word == "too":
                self._lay(seat, len(self.dealer.piles[seat]))
            elif word in _NUMBER_WORDS and not self._last_laid.get(seat):
                self._lay(seat, _NUMBER_WORDS.index(word) + 1)
            if word in ("flip", *_NUMBER_WORDS):
                self._told_to_flip.add(seat)

    def _lay(self, seat: int, cards: int) -> None:
        self.dealer.laid[seat] += [self.dealer.piles[seat].pop(0) for _ in range(cards)]
        self._last_laid[seat] = self._last_laid.get(seat, 0) + cards

    def _unlay(self, seat: int, cards: int) -> None:
        for _ in range(cards):
            self.dealer.piles[seat].insert(0, self.dealer.laid[seat].pop())
            self._last_laid[seat] -= 1

    def _take_back(self, seats: list[int]) -> None:
        for seat in seats:
            self._unlay(seat, self._last_laid.get(seat, 0))
            self._showing.discard(seat)

    def _pot(self, seat: int) -> int:
        return len(self.dealer.laid[seat]) - self._last_laid.get(seat, 0)

    def _from_pot(self, count: int, spare_only: bool = False) -> list[int]:
        laid, cards = self.dealer.laid, []
        for _ in range(count):
            seats = [s for s in laid if self._pot(s) and len(laid[s]) > spare_only]
            cards.append(laid[seats[0]].pop(0))
        return cards


def _seats(text: str | None) -> list[int]:
    return [int(seat) for seat in re.findall(r"\d", text or "")]
