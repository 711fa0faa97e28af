"""The screens of play with real cards, by phase."""

from ...play import correction as correction  # now, as loading it at an UNDO would cost a beat
from ...play import phases
from . import in_play
from . import who_tied as who_tied  # now, as loading it at a TIE would cost a beat
from .hand_over import HandOverScreen
from .interlude import PickUpScreen

SCREENS = dict(in_play.SCREENS)
SCREENS[phases.PICKING_UP] = PickUpScreen
SCREENS[phases.HANDING_OVER] = HandOverScreen
