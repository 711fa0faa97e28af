"""The teacher's rows: the lesson's next part, a new lesson, and the UNDO that pupils lack."""

from ...hints import Item
from ...state import lesson
from ...state.lock import SETTINGS
from ...words import phrase, tr
from ..base import Navigator, Screen
from ..menus.gate import HoldScreen
from ..menus.menu import MenuScreen
from ..menus.rows import settings_in, value_text


def first_screen(flow: Navigator, parent: Screen | None) -> Screen:
    device = flow.device
    parts = [str(device.settings.get(str(key))) for key in settings_in("lesson")]
    later = [place for place in range(device.config.part, len(parts)) if parts[place] != "off"]

    def ask(part: int) -> None:
        """UNDO cannot take it back. A `part` of 0 is a new lesson."""
        title = tr("PART {}", part) if part else tr("NEW LESSON")
        lines = [tr("This ends any game."), tr("The results are kept.")]
        if not part:
            lines.insert(1, tr("Settings go back too."))
        flow.show(HoldScreen(flow, menu, title, lines, lambda: _change(flow, part)))

    def go_on() -> None:
        if device.lock.is_open:  # the code is confirmation enough
            _change(flow, later[0] + 1)
        else:
            ask(later[0] + 1)

    rows: list[Item] = []
    if later:
        rows.append((tr("Next: {}", value_text("", parts[later[0]])), go_on))
    rows.append((phrase("New lesson"), lambda: ask(0)))
    if device.lock.is_open and not device.table.drill:
        rows.append((phrase("Undo"), device.table.undo))
    if device.lock.allows(SETTINGS):
        rows += settings_in("lesson")
    menu = MenuScreen(flow, parent, phrase("LESSON"), rows)
    return menu


def _change(flow: Navigator, part: int) -> None:
    if lesson.change(flow.device, part):
        flow.deal(first=0)
    else:
        flow.home()
