"""What changes from bar to bar in the metronome: its way to a goal, and its silences."""

from ...settings import Settings


class Training:
    """Bars count from 1. A setting that is changed while it runs counts from the next bar."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._first = settings.metronome_tempo
        self._rising_since = self._silences_since = 0  # the bars up to these do not count
        self._rise, self._silences = self._rise_set(), self._silences_set()

    def tempo(self, bar: int) -> int:
        """It moves up or down to the goal, and stays there."""
        goal, step, every = self._rise
        if not isinstance(goal, int):
            return self._first
        change = max(0, bar - 1 - self._rising_since) // every * step
        if goal > self._first:
            return min(goal, self._first + change)
        return max(goal, self._first - change)

    def is_silent(self, bar: int) -> bool:
        heard, silent = self._silences
        before = bar - 1 - self._silences_since
        return isinstance(silent, int) and before >= 0 and before % (heard + silent) >= heard

    def follow_the_settings(self, bar: int) -> None:
        if self._rise != self._rise_set():
            self._first, self._rising_since = self.tempo(bar), bar
            self._rise = self._rise_set()
        if self._silences != self._silences_set():
            self._silences, self._silences_since = self._silences_set(), bar

    def go_on_from(self, tempo: int, bar: int) -> None:
        """Once a rise has begun, the setting keeps the tempo that it began from."""
        if self.tempo(bar) == self._settings.metronome_tempo:
            self._settings.change("metronome_tempo", tempo)
        self._first, self._rising_since = tempo, max(0, bar - 1)

    def _rise_set(self) -> tuple[int | str, int, int]:
        settings = self._settings
        return settings.metronome_goal, settings.metronome_rise, settings.metronome_every

    def _silences_set(self) -> tuple[int, int | str]:
        return self._settings.metronome_heard, self._settings.metronome_silent
