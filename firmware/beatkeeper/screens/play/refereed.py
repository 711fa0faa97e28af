"""The screens of play with real cards, by phase."""

from ...play import phases
from . import in_play, under_order
from .hand_over import HandOverScreen
from .interlude import PickUpScreen
from .orders import standing_order
from .resuming import ResumableWarScreen, ResumingScreen
from .thinking import ThinkingScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator, Screen

_USUAL = dict(in_play.SCREENS)
_USUAL[phases.COUNT_IN] = ResumingScreen
_USUAL[phases.CHOOSING] = ThinkingScreen
_USUAL[phases.WAR] = ResumableWarScreen
_USUAL[phases.PICKING_UP] = PickUpScreen
_USUAL[phases.HANDING_OVER] = HandOverScreen


def _screen(flow: "Navigator") -> "Screen":
    game = flow.device.game
    assert game, "navigation follows a game that is in play"
    ordered = standing_order(game) and game.phase in under_order.SCREENS
    return (under_order.SCREENS if ordered else _USUAL)[game.phase](flow)


SCREENS = dict.fromkeys(_USUAL, _screen)
