"""The screens of play with nothing counted, by phase."""

from .._play import phases
from . import _in_play
from .interlude import RestScreen

SCREENS = dict(_in_play.SCREENS)
SCREENS[phases.PICKING_UP] = RestScreen
