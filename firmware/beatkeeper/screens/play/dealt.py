"""The screens of a game that the box deals and the players call, by phase."""

from ...play import phases
from . import cards
from .ties import TogetherScreen

SCREENS = dict(cards.SCREENS)
SCREENS[phases.CONTESTED] = TogetherScreen
