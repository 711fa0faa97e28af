"""Chooses a drill, or the judge."""

from ...practice.drill import DRILLS
from ...setting_table import DRILL_NAMES
from ...state import practising
from ...state.lock import SETTINGS
from ...words import phrase
from ..base import Bookmark, Navigator, Screen
from ..menus.menu import MenuScreen
from ..menus.rows import Item, Row, settings_in

_HINTS = (
    phrase("Compare two rhythms"),
    phrase("Read a rhythm and tap it"),
    phrase("Tap on when the click stops"),
)


class PracticeScreen(MenuScreen):
    """A menu of the drills. UNDO leaves any that is on, and holding PLAY returns to it."""

    def __init__(self, flow: Navigator, parent: Screen | None, row: str = "") -> None:
        rows: list[Item] = [self._drill(name, hint) for name, hint in zip(DRILL_NAMES, _HINTS)]
        rows.append(self._judge(phrase("Judge notes"), phrase("Which card is longer?"), "judge"))
        if flow.device.settings.deck != "standard":  # whose cards have no numbers
            hint = phrase("For a printed deck")
            rows.append(self._judge(phrase("Judge by number"), hint, "by-number"))
        if flow.device.lock.allows(SETTINGS):
            rows += settings_in("practice")
        super().__init__(flow, parent, phrase("Practice"), rows)
        self.move_to(row)

    def back(self) -> None:
        if not self.parent:
            practising.leave_drill(self.device)
        super().back()

    def _drill(self, name: str, hint: str) -> Row:
        def start() -> None:
            device, drill = self.device, self.device.table.drill
            if not (drill and drill.name == name):
                practising.start_drill(device, name, given=device.lock.is_open)
            elif device.lock.is_open:  # the teacher has chosen the one that is on
                drill.given = True
                practising.save_drill(device)
            self.flow.home()

        return Row(DRILLS[name].title, hint, start)

    def _judge(self, label: str, hint: str, mode: str) -> Row:
        def open_it() -> None:
            self.flow.open(mode, Bookmark(self.flow, "practice", self.parent, label))

        return Row(label, hint, open_it)


first_screen = PracticeScreen
