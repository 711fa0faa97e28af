"""The screens of play with real cards, by phase."""

from ...play import phases
from ...play.refereed import Refereed
from ...words import tr
from ..base import Navigator
from .calls import CallScreen, TogetherScreen, WhoTiedScreen
from .in_play import ChantScreen, CountInScreen, PickUpScreen
from .order import OrderScreen
from .real_cards import MOST_LINES, ThinkingScreen, WarScreen


class ResumingScreen(CountInScreen):
    """After a break the box cannot know what was flipped, so it says what should be there.

    A save comes a moment after a flip or a call, so a power cut may have lost either.
    """

    def advice(self) -> list[str]:
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        if kind.question:
            return []
        if not self.match.revealed:
            return [tr("Flipped again? Take it back")] if kind.correction.restored else []
        if kind.correction.restored:
            return tr("Last win missing? Press it,|and take any new flip back").split("|")
        return [tr("Not flipped yet? Flip now")]  # a pause can cut the reveal off


class ResumableWarScreen(WarScreen):
    """After a break it adds that cards which are already laid are to stay."""

    def __init__(self, flow: Navigator) -> None:
        super().__init__(flow)
        kind: Refereed = self.game.kind  # type: ignore[assignment]
        if not (isinstance(flow.screen, CountInScreen) or kind.correction.restored):
            return
        if len(self._lines) + bool(self._awaited) < MOST_LINES:
            self._lines = self._lines + [tr("Laid already? Leave them")]
        else:
            self._pot = tr("Unless laid")


SCREENS = {
    phases.COUNT_IN: ResumingScreen,
    phases.CHOOSING: ThinkingScreen,
    phases.CHANTING: ChantScreen,
    phases.REVEALING: CallScreen,
    phases.FACE_UP: CallScreen,
    phases.WHO_TIED: WhoTiedScreen,
    phases.CONTESTED: TogetherScreen,
    phases.WAR: ResumableWarScreen,
    phases.PICKING_UP: PickUpScreen,
    phases.ORDER: OrderScreen,
}
