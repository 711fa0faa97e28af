"""Makes a drill's questions. They lean towards the kinds of note that a table gets wrong."""

from ..rules.shuffler import Shuffler
from .cells import Cells
from .drill import Drill
from .record import kinds_in

_CANDIDATES = 6  # for each question


class Questions:
    """All of its work can be done a little at a time, so that no picture waits for it."""

    cells: Cells

    def __init__(self, drill: Drill, seed: int) -> None:
        self.drill, self.chance = drill, Shuffler(seed)
        self.drawn: list[list[str]] = []  # candidates for the next question
        self._asked: list[str] = []

    def survey(self) -> bool:
        """A little of the work that comes before the first question. False once none is left."""
        return self.cells.sift()

    def can_ask(self) -> bool:
        """After the survey: whether the deck is of any use."""
        raise NotImplementedError

    def candidate(self) -> list[str]:
        raise NotImplementedError

    def prepare(self) -> bool:
        """A little of the work for the next question. False once none is left."""
        if len(self.drawn) == _CANDIDATES or self.drill.is_over:
            return False
        self.drawn.append(self.candidate())
        return True

    def ask(self) -> list[str]:
        while self.prepare():
            pass
        fresh = [question for question in self.drawn if question != self._asked] or self.drawn
        lots = [_lots(question, self.drill.trouble) for question in fresh]
        lot = self.chance.below(sum(lots))
        while lot >= lots[-1]:
            lot -= lots.pop()
        self._asked = fresh[len(lots) - 1]
        question, self.drawn = self.finished(self._asked), []
        return question

    def finished(self, candidate: list[str]) -> list[str]:
        """The question that is made of it. The other candidates are still there."""
        return candidate


def _lots(question: list[str], trouble: bytearray) -> int:
    """From 1, when the table knows all its notes, to 101."""
    worst = max([trouble[kind] for kind in kinds_in(" ".join(question))])
    return 1 + worst * worst // 100
