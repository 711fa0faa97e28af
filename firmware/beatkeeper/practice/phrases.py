"""The questions of Tap it."""

from ..rules.values import TICKS_PER_BEAT, note_ticks
from .questions import Questions
from .taps import onsets_in, shortest_gap

_LEAST_TAPS, _MOST_TICKS = 4, 9 * TICKS_PER_BEAT
_QUICKEST_TICKS = TICKS_PER_BEAT // 6


class Phrases(Questions):
    """Each ends in a quarter note, as only the tap after a note shows how long it was held."""

    def _usable(self, cards: list[str]) -> list[str]:
        return [card for card in cards if note_ticks(card) % TICKS_PER_BEAT == 0] or cards

    def _candidate(self) -> list[str]:
        rhythm = self._any(self.cards)
        longer = rhythm + " " + self._any(self.cards)
        if len(onsets_in(rhythm)) < _LEAST_TAPS and self._suits(longer):
            rhythm = longer
        return [_closed(rhythm)]

    def _suits(self, rhythm: str) -> bool:
        rhythm = _closed(rhythm)
        brief = note_ticks(rhythm) <= _MOST_TICKS
        return brief and shortest_gap(rhythm) >= _QUICKEST_TICKS and self._fits(rhythm)


def _closed(rhythm: str) -> str:
    return rhythm.rstrip("~") + " q" * max(1, _LEAST_TAPS - len(onsets_in(rhythm)))
