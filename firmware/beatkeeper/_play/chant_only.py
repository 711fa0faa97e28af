"""A game in which nothing is counted: the box chants, keeps the time and starts wars."""

from .. import sounds
from ..game import MINUTE_MS, Game
from . import phases


class ChantOnlyGame(Game):
    _at_war = False

    @property
    def chant(self) -> list[str]:
        variant = self.rules.variant
        return variant.tie_chant if self._at_war else variant.chant

    @property
    def untouched(self) -> bool:
        return super().untouched and self.elapsed_ms < MINUTE_MS

    def call(self, called: list[int]) -> None:
        """The only call is a tie, and it may come at any time."""
        self._at_war = True
        self._announce(sounds.WAR)
        self.phase = phases.WAR

    def go_on(self, chanted: bool = True) -> None:
        if self.phase == phases.REVEALING:
            self.reveal()
        else:
            if self.phase in (phases.PICKING_UP, phases.COUNT_IN):
                self._at_war = False
            super().go_on(chanted)

    def reveal(self) -> None:
        self.phase = phases.PICKING_UP

    def _turn_up(self) -> None:
        """No call is awaited."""

    def _round_under_way(self) -> bool:
        return self._at_war
