"""Chooses a drill, or a game against the box."""

from ...hints import Item
from ...practice.drill import DRILLS
from ...setting_table import DRILL_NAMES
from ...state import practising
from ...state.lock import SETTINGS
from ...state.notices import LONG_MS
from ...words import phrase, tr
from ..base import Navigator, Screen
from ..menus.menu import MenuScreen


class PracticeScreen(MenuScreen):
    """A menu of the drills. UNDO leaves any that is on, and holding PLAY returns to it."""

    def __init__(self, flow: Navigator, parent: Screen | None) -> None:
        rows = [self._row(name) for name in DRILL_NAMES]
        rows.append((phrase("Play the box"), self._play_the_box))
        if flow.device.lock.allows(SETTINGS):
            rows.append("deck")
        super().__init__(flow, parent, phrase("PRACTICE"), rows)

    def back(self) -> None:
        if not self.parent:
            practising.leave_drill(self.device)
        super().back()

    def _row(self, name: str) -> Item:
        def start() -> None:
            device, drill = self.device, self.device.table.drill
            if not (drill and drill.name == name):
                practising.start_drill(device, name, given=device.lock.is_open)
            elif device.lock.is_open:  # the teacher has chosen the one that is on
                drill.given = True
                practising.save_drill(device)
            self.flow.home()

        return DRILLS[name].title, start

    def _play_the_box(self) -> None:
        table = self.device.table
        if len(table.drill.seats if table.drill else table.seats) > 1:
            self.say(tr("That is for one seat only"), LONG_MS)
        else:
            practising.leave_drill(self.device)
            table.seats = table.seats or [1]
            self.flow.deal(first=0)


first_screen = PracticeScreen
