"""The screens of play with real cards, by phase."""

from .._play import phases
from . import _in_play
from ._hand_over import HandOverScreen
from .interlude import PickUpScreen

SCREENS = dict(_in_play.SCREENS)
SCREENS[phases.PICKING_UP] = PickUpScreen
SCREENS[phases.HANDING_OVER] = HandOverScreen
