"""Chooses a drill, or a game against the box."""

from ...practice.drill import DRILLS
from ...setting_table import DRILL_NAMES
from ...state import practising
from ...words import phrase, tr
from ..base import Screen
from ..menus.menu import MenuScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator
    from ..menus.rows import Item


class PracticeScreen(MenuScreen):
    """UNDO leaves any drill that is on, and holding PLAY returns to it."""

    def __init__(self, flow: "Navigator", parent: Screen | None) -> None:
        rows = [self._row(name) for name in DRILL_NAMES]
        rows.append((phrase("Play the box"), self._play_the_box))
        if not flow.device.config.locked:
            rows.append("deck")
        super().__init__(flow, parent, phrase("PRACTICE"), rows)

    def back(self) -> None:
        if not self.parent:
            practising.leave_drill(self.device)
        super().back()

    def _row(self, name: str) -> "Item":
        def start() -> None:
            if not (self.device.drill and self.device.drill.name == name):
                practising.start_drill(self.device, name)
            self.flow.follow()

        return DRILLS[name].title, start

    def _play_the_box(self) -> None:
        device = self.device
        if len(device.drill.seats if device.drill else device.seats) > 1:
            device.say(tr("That is for one seat only"), 3_000)
        else:
            practising.leave_drill(device)
            device.seats = device.seats or [1]
            self.flow.deal(first=0)


first_screen = PracticeScreen
