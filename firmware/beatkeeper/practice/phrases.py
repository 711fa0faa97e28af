"""Questions whose rhythms come in bars."""

from ..graphics.notation import fits
from ..graphics.staff import NARROW, Staff
from ..hints import Any, Rhythms
from ..rules.bars import METRES, Bars
from ..rules.decks import deck_named, rhythm_deck
from ..rules.games import step_of
from ..rules.steps import cells_of, metres_of
from ..rules.values import TICKS_PER_BEAT, note_ticks
from .cells import Cells
from .composer import Composer
from .drill import Drill
from .questions import Questions
from .taps import shortest_gap


class Phrases(Questions):
    """A game keeps one metre for a whole set, so that its beat can go on. Others change it."""

    grows = True  # from one bar to two, halfway through a set
    least_different = 1  # rhythms that it needs, by their sound

    def __init__(self, drill: Drill, deck: str, config: Any, seed: int) -> None:
        super().__init__(drill, seed)
        step = step_of(deck)
        cells: Rhythms
        if step:
            cells, metres = cells_of(step), metres_of(step)
        else:
            cells = deck_named(deck, config.rhythms) or rhythm_deck()
            metres = [config.metre] if deck == "custom" and config.metre else ["4/4", "3/4"]
        if step and drill.is_a_game:  # whose unit is one bar
            metres = [metre for metre in metres if metre != "2/4"]
        self._is_a_step = bool(step)
        self._shortest: dict[int, int] = {}  # note, by the length of the cell
        self.cells = Cells(cells, self._suits, self.chance, len(cells_of(max(0, step - 1))))
        self._composer = Composer(self.cells, metres, self._fits, self.chance)

    def survey(self) -> bool:
        return self.cells.sift() or self._composer.probe()

    def can_ask(self) -> bool:
        """A set in a metre that the deck has not, as after a new install, begins again."""
        if (self.drill.metre or self.drill.question) and self.drill.metre not in self._metres():
            self.drill.begin_set()
        return bool(self._metres())

    def candidate(self) -> list[str]:
        drill, metres = self.drill, self._metres()
        if not (self.drawn or (drill.is_a_game and drill.metre)):
            drill.metre = metres[self.chance.below(len(metres))]
        count = 2 if self.grows and 2 * drill.done >= drill.length else 1
        return [self._composer.compose(drill.metre, count).rhythm]

    def unlike(self, rhythm: str) -> list[str]:
        """Those at hand that sound unlike it and each other. The most like it come first."""
        metre = self.drill.metre
        own = Bars(metre, rhythm)
        onsets = [own.onsets]
        others: list[tuple[int, int, str]] = []
        for bars in [Bars(metre, each[0]) for each in self.drawn] + self._composer.samples[metre]:
            if bars.onsets not in onsets:
                onsets.append(bars.onsets)
                apart = len(set(bars.onsets) ^ set(own.onsets)) + abs(bars.beats - own.beats)
                others.append((apart, len(others), bars.rhythm))
        return [each[2] for each in sorted(others)]

    def shortest(self) -> int:
        """The ticks of the shortest note that this set could have."""
        beat_ticks = METRES[self.drill.metre][1]
        return min([it for ticks, it in self._shortest.items() if ticks % beat_ticks == 0])

    def _metres(self) -> list[str]:
        samples = self._composer.samples
        return [metre for metre in sorted(samples) if len(samples[metre]) >= self.least_different]

    def _suits(self, cell: str) -> bool:
        """One very short note would slow a game's whole set to a crawl."""
        shortest, ticks = shortest_gap(cell), note_ticks(cell)
        least = TICKS_PER_BEAT // (4 if self.drill.is_a_game else 6)
        if shortest < least or not fits(cell, NARROW):
            return False
        self._shortest[ticks] = min(shortest, self._shortest.get(ticks, shortest))
        return True

    def _fits(self, bars: Bars) -> bool:
        """A step's rhythms begin with a note, and 3/4 is written with no half rest."""
        is_odd = bars.sounded[0] or (bars.bar == 3 and "hr" in bars.rhythm)
        return not (is_odd and self._is_a_step) and Staff(bars).width() <= NARROW
