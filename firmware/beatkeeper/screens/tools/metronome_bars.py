"""What the metronome's settings make of each bar: its tempo, its accents and its silence."""

from ...setting_values import Settings


def tempo_after(settings: Settings, bars: int) -> int:
    """It moves up or down to the goal, and stays there."""
    tempo, goal = settings.metronome_tempo, settings.metronome_goal
    if not isinstance(goal, int):
        return tempo
    change = bars // settings.metronome_every * settings.metronome_rise
    return min(goal, tempo + change) if goal > tempo else max(goal, tempo - change)


def is_silent(settings: Settings, bars: int) -> bool:
    """After so many bars."""
    heard, silent = settings.metronome_heard, settings.metronome_silent
    return isinstance(silent, int) and bars % (heard + silent) >= heard


def has_accent(settings: Settings, beat: int) -> bool:
    return settings.metronome_bar > 1 and str(beat) in settings.metronome_accents.split(",")
