"""What the bots remember of the calls that they made, and how they put a wrong one right."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from .obeying import counts_on

ASKED_AGAIN = ("Undone", "Was ")

_MOST_UNDOS = 16


@dataclass
class Flip:
    round: int
    in_piles: int  # fewer with each war, so with `round` it says which flip this was
    at_war: bool
    players: list[int]
    best: list[int]
    shown: dict[int, int]
    screen: str  # as it was when it asked

    @property
    def place(self) -> tuple[int, int]:
        return self.round, -self.in_piles


class Stage(Enum):
    ALL_WELL = auto()
    UNNOTICED = auto()
    UNDOING = auto()
    ANSWERING = auto()


class Calls:
    """By docs/guide.md: press UNDO until the wrong call is back, and answer each question again."""

    def __init__(self, total: int) -> None:
        self._total = total
        self.flips: list[Flip] = []
        self.stage = Stage.ALL_WELL
        self.wrong = 0  # its place in `flips`
        self.undos = 0
        self._answered: list[Flip] = []  # what `flips` will be, once that is put right
        self._next = 0

    @property
    def next_round(self) -> int:
        """0 if they have called nothing."""
        return self.round_on("", at_war=False)

    def round_on(self, screen: str, at_war: bool) -> int:
        """A match and a last minute do not show it, so then they count on."""
        if shown := re.search(r"Round (\d+)", screen):
            return int(shown[1])
        flips = self._answered if self.stage == Stage.ANSWERING else self.flips
        return flips[-1].round + (not at_war) if flips else 0

    def finish_answering(self) -> None:
        if self.stage == Stage.ANSWERING:
            self.flips, self.stage = self._answered, Stage.ALL_WELL

    def add(self, flip: Flip, wrong: bool) -> None:
        self.finish_answering()
        if wrong:
            self.stage, self.wrong = Stage.UNNOTICED, len(self.flips)
        self.flips.append(flip)

    def start_undoing(self) -> None:
        self.stage, self.undos = Stage.UNDOING, 0

    def undo_once_more(self, screen: str) -> None:
        self.undos += 1
        if self.undos > _MOST_UNDOS:
            raise RuntimeError(f"UNDO does not reach the wrong call: {screen!r}")

    def far_enough(self, screen: str) -> bool:
        """If so, the answering begins. A double tap may have gone too far, which does no harm."""
        place = self.round_on(screen, False), -sum(counts_on(screen).values())
        if place > self.flips[self.wrong].place:
            return False
        places = [flip.place for flip in self.flips[: self.wrong + 1]]
        if place not in places:
            raise RuntimeError(f"the bots remember no such flip: {screen!r}")
        self.answer_from(places.index(place))
        return True

    def answer_from(self, place: int) -> None:
        self.stage, self._next, self._answered = Stage.ANSWERING, place, self.flips[:place]

    def asked_about(self, screen: str) -> Flip:
        """The flip that the screen is asking about again."""
        at_war = sum(counts_on(screen).values()) < self._total
        for place in range(self._next, len(self.flips)):
            if at_war or not self.flips[place].at_war:  # or that war should never have been
                self._next = place
                return self.flips[place]
        raise RuntimeError(f"the bots remember no further flip: {screen!r}")

    def answered(self, screen: str) -> None:
        flip = self.flips[self._next]
        if self._next > self.wrong:
            number = self._answered[-1].round + (not flip.at_war)
            flip = replace(flip, round=number, in_piles=sum(counts_on(screen).values()))
        self._answered.append(flip)
        self._next += 1
