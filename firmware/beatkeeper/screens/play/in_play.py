"""The screens that every kind of play has, by phase."""

from ...play import phases
from .call import CallScreen
from .chant import ChantScreen
from .interlude import CountInScreen
from .tie import TogetherScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator, Screen

SCREENS: "dict[int, Callable[[Navigator], Screen]]" = {
    phases.COUNT_IN: CountInScreen,
    phases.CHANTING: ChantScreen,
    phases.REVEALING: CallScreen,
    phases.FACE_UP: CallScreen,
    phases.CONTESTED: TogetherScreen,
}
