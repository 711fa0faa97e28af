"""The teacher's rows: another part of the lesson, a new lesson, and the UNDO that pupils lack."""

from ...hints import Job
from ...state.lock import SETTINGS
from ...state.notices import LONG_MS
from ...words import phrase, tr
from ..base import Navigator, Screen
from ..menus.gate import HoldScreen
from ..menus.menu import MenuScreen
from ..menus.rows import Item, Row, settings_in, value_text


def first_screen(flow: Navigator, parent: Screen | None) -> Screen:
    device = flow.device
    parts = [str(device.settings.get(str(key))) for key in settings_in("lesson")]
    used = [part for part in range(1, len(parts) + 1) if parts[part - 1] != "off"]
    later = [part for part in used if part > device.config.part]
    earlier = [part for part in used if part < device.config.part]

    def begin_anew() -> None:
        device.notices.say(tr("A new lesson has begun"), LONG_MS)
        flow.move_lesson(0)

    def moving(label: str, hint: str, part: int) -> Row:
        def go() -> None:
            flow.move_lesson(part)

        act = go if device.lock.is_open else asking(tr("PART {}", part), go)  # the code is enough
        return Row(label.format(value_text("", parts[part - 1])), hint, act)

    def asking(title: str, then: Job, *more: str) -> Job:
        """UNDO cannot take it back."""
        lines = [tr("This ends any game.")] + list(more) + [tr("The results are kept.")]
        return lambda: flow.show(HoldScreen(flow, menu, title, lines, then))

    rows: list[Item] = []
    if later:
        rows.append(moving(tr("Next: {}"), phrase("Moves this table on"), later[0]))
    if earlier:
        rows.append(moving(tr("Back: {}"), phrase("The part before, again"), earlier[-1]))
    anew = asking(tr("NEW LESSON"), begin_anew, tr("Settings go back too."))
    rows.append(Row(phrase("New lesson"), phrase("For the next class"), anew))
    if device.lock.is_open and not device.table.drill:
        rows.append(Row(phrase("Undo"), phrase("What a pupil cannot"), device.table.undo, ""))
    menu = MenuScreen(flow, parent, phrase("Lesson"), rows)
    if device.lock.allows(SETTINGS):
        editor = MenuScreen(flow, menu, phrase("Parts"), settings_in("lesson"))
        hint = phrase("What the lesson has in it")
        rows.append(Row(phrase("Parts"), hint, lambda: flow.show(editor)))
    return menu
