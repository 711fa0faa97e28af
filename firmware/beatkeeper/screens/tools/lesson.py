"""The teacher's rows: the lesson's next part, a new lesson, and the UNDO that pupils lack."""

from ...hints import Item, Job
from ...state import lesson
from ...state.lock import SETTINGS
from ...state.notices import LONG_MS
from ...words import phrase, tr
from ..base import Navigator, Screen
from ..menus.gate import HoldScreen
from ..menus.menu import MenuScreen
from ..menus.rows import settings_in, value_text


def first_screen(flow: Navigator, parent: Screen | None) -> Screen:
    device = flow.device
    parts = [str(device.settings.get(str(key))) for key in settings_in("lesson")]
    later = [place for place in range(device.config.part, len(parts)) if parts[place] != "off"]

    # These two save and list games, so each call on the way to them takes scarce stack.
    def begin_anew() -> None:
        lesson.new_lesson(device)
        device.notices.say(tr("A new lesson has begun"), LONG_MS)
        flow.home()

    def go_on() -> None:
        if lesson.go_to_part(device, later[0] + 1):
            flow.deal(first=0)
        else:
            flow.home()

    def asking(title: str, then: Job, *more: str) -> Job:
        """UNDO cannot take it back."""
        lines = [tr("This ends any game.")] + list(more) + [tr("The results are kept.")]
        return lambda: flow.show(HoldScreen(flow, menu, title, lines, then))

    rows: list[Item] = []
    if later:
        # The code is confirmation enough.
        move_on = go_on if device.lock.is_open else asking(tr("PART {}", later[0] + 1), go_on)
        rows.append((tr("Next: {}", value_text("", parts[later[0]])), move_on))
    anew = asking(tr("NEW LESSON"), begin_anew, tr("Settings go back too."))
    rows.append((phrase("New lesson"), anew))
    if device.lock.is_open and not device.table.drill:
        rows.append((phrase("Undo"), device.table.undo))
    if device.lock.allows(SETTINGS):
        rows += settings_in("lesson")
    menu = MenuScreen(flow, parent, phrase("LESSON"), rows)
    return menu
