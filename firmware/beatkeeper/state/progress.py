"""Which rhythms the drills have, and how a child who plays alone gets on to the next step."""

from ..practice.drill import Drill
from ..rules.games import STEP_DECKS, step_of
from .device import Device

_GOOD_SET = 3  # stars


def deck_for_drills(device: Device) -> str:
    """The bought deck's cards are unknown, so the first step stands in for it."""
    step, deck = device.settings.step, device.settings.deck
    if isinstance(step, int):
        return STEP_DECKS[step - 1]
    is_unknown = deck == "standard" or (deck == "custom" and not device.config.rhythms)
    return STEP_DECKS[0] if is_unknown else deck


def is_alone(device: Device, drill: Drill) -> bool:
    """In a lesson, the step is the teacher's to choose."""
    return drill.is_a_game and len(drill.seats) == 1 and not (drill.given or device.config.locked)


def note_progress(device: Device, drill: Drill) -> None:
    """After each question."""
    config, step = device.config, step_of(drill.deck)
    if not is_alone(device, drill):
        return
    if drill.streak > config.best_streak:
        config.best_streak = drill.streak
        device.settings.edits += 1
    if drill.is_over and drill.stars(drill.seats[0]) == _GOOD_SET and 0 < step < len(STEP_DECKS):
        if config.good_step == step:
            device.settings.change("step", step + 1)
        config.good_step = 0 if config.good_step == step else step
        device.settings.edits += 1
