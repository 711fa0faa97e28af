"""Chooses a drill. TIE leads to what the drills are made from, and to the judge."""

from ...practice.drill import DRILLS
from ...setting_table import DRILL_NAMES
from ...state import practising
from ...state.lock import SETTINGS
from ...words import phrase
from ..base import Bookmark, Navigator, Screen
from ..menus.menu import MenuScreen
from ..menus.rows import Item, Row, settings_in


class PracticeScreen(MenuScreen):
    """A menu of the drills. UNDO leaves any that is on, and holding PLAY returns to it."""

    def __init__(self, flow: Navigator, parent: Screen | None) -> None:
        rows: list[Item] = [self._drill(name) for name in DRILL_NAMES]
        super().__init__(flow, parent, phrase("Practice"), rows)
        self.shortcut = (phrase("TIE: options"), lambda: flow.show(self.options()))

    def back(self) -> None:
        if not self.parent:
            practising.leave_drill(self.device)
        super().back()

    def options(self) -> MenuScreen:
        rows = settings_in("practice") if self.device.lock.allows(SETTINGS) else []
        rows.append(self._judge(phrase("Judge notes"), phrase("Which card is longer?"), "judge"))
        if self.settings.deck != "standard":  # whose cards have no numbers
            hint = phrase("For a printed deck")
            rows.append(self._judge(phrase("Judge by number"), hint, "by-number"))
        return MenuScreen(self.flow, self, phrase("Options"), rows)

    def _drill(self, name: str) -> Row:
        def start() -> None:
            device, drill = self.device, self.device.table.drill
            if not (drill and drill.name == name):
                practising.start_drill(device, name, given=device.lock.is_open)
            elif device.lock.is_open:  # the teacher has chosen the one that is on
                drill.given = True
                practising.save_drill(device)
            self.flow.home()

        return Row(DRILLS[name].title, DRILLS[name].hint, start)

    def _judge(self, label: str, hint: str, mode: str) -> Row:
        def open_it() -> None:
            self.flow.open(mode, Bookmark(self.flow, "practice", self.parent, label))

        return Row(label, hint, open_it)


def first_screen(flow: Navigator, parent: Screen | None, option: str = "") -> Screen:
    """A judge comes back to its own row among the options."""
    menu = PracticeScreen(flow, parent)
    if not option:
        return menu
    options = menu.options()
    options.move_to(option)
    return options
