"""The bots do as the screen says, to the letter, each time that it says so."""

import re

from .real_cards import POT, RealCards, held

_LAY = re.compile(
    r"WAR! (?:(?P<seats>[\d,]+): )?"
    r"(?:(?P<down>\d) down|(?P<short>[Tt]oo few)|Flip one more|Same card)"
)
_TAKES = re.compile(r"([\d,]+) (?:takes the pot|share it)")
_GOES_TO = re.compile(r"(\d+) cards (?:to (\d) \||go to the pot)")
_MAKE_PILES = re.compile(r"(?:Make your piles|Piles with flip|Pot (\d+), piles):")
_CLEARING, _ONE_UP, _FLIP = "First:", "Have just one card up each", "One card up each"


def counts_on(screen: str) -> dict[int, int]:
    cells = re.findall(r"\[(\d)\] (\d+|out)|(\d) \[(\d+|out)\]", screen.partition(" | ")[2])
    return {
        int(cell[0] or cell[2]): int((cell[1] or cell[3]).replace("out", "0")) for cell in cells
    }


def is_order(screen: str) -> bool:
    return bool(_GOES_TO.search(screen) or _MAKE_PILES.search(screen)) or _CLEARING in screen


class Obeying:
    def __init__(self, cards: RealCards) -> None:
        self._cards = cards
        self._done: set[str] = set()
        self.holder = POT  # who really has the cards of the call that is being corrected
        self.takers: list[int] = []  # of a war that needed no fight

    def start_afresh(self) -> None:
        """After a call or a break. Whatever the screen says then is done, perhaps again."""
        self._done.clear()

    def obey(self, screen: str) -> None:
        cards = self._cards
        if is_order(screen):
            if self._is_new(str((screen.partition(" | ")[0], counts_on(screen), _FLIP in screen))):
                self._move(screen)
        elif "WAR!" in screen:
            self._lay(screen)
        if "Flipped again? Take it back" in screen:
            cards.unflip()

    def _move(self, screen: str) -> None:
        cards = self._cards
        if goes_to := _GOES_TO.search(screen):
            taker = int(goes_to[2] or POT)
            if self.holder != taker:
                cards.move(self.holder, int(goes_to[1]), taker)
            self.holder = taker
            if taker != POT:
                self._check(counts_on(screen), screen)
        elif piles := _MAKE_PILES.search(screen):
            if _FLIP in screen:
                cards.take_back()
                cards.flip()
            cards.make_piles(counts_on(screen), int(piles[1] or 0))
        else:
            cards.take_back()
            if _ONE_UP in screen:
                cards.flip()

    def _check(self, counts: dict[int, int], screen: str) -> None:
        if held(counts) != held(self._cards.owned()):
            raise RuntimeError(f"they obeyed {screen!r}, and hold {self._cards.owned()}")

    def _lay(self, screen: str) -> None:
        cards, unless_laid = self._cards, "Unless laid" in screen
        for order in _LAY.finditer(screen):
            for seat in _seats(order["seats"]) or held(cards.owned()):
                if not self._is_new(f"lay {seat}"):
                    continue
                down = int(order["down"] or 0)
                if order["short"]:
                    cards.lay_down(seat, 0 if unless_laid and not cards.pot else cards.total)
                else:
                    cards.lay_down(seat, down - cards.laid_by(seat) * unless_laid)
                    cards.fighters = sorted({*cards.fighters, seat})
        if (takes := _TAKES.search(screen)) and self._is_new("pot"):
            self.takers = _seats(takes[1])
            cards.pick_up(self.takers)

    def _is_new(self, order: str) -> bool:
        new = order not in self._done
        self._done.add(order)
        return new


def _seats(text: str | None) -> list[int]:
    return [int(seat) for seat in re.findall(r"\d", text or "")]
