"""The screens that every kind of play has, by phase."""

from .._play import phases
from .._saves import writer as writer  # now, as loading it for the first save would cost a beat
from .call import CallScreen
from .chant import ChantScreen
from .interlude import CountInScreen, ThinkingScreen
from .tie import TogetherScreen
from .war import WarScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .screen import Navigator, Screen

SCREENS: "dict[int, Callable[[Navigator], Screen]]" = {
    phases.COUNT_IN: CountInScreen,
    phases.CHOOSING: ThinkingScreen,
    phases.CHANTING: ChantScreen,
    phases.REVEALING: CallScreen,
    phases.FACE_UP: CallScreen,
    phases.CONTESTED: TogetherScreen,
    phases.WAR: WarScreen,
}
