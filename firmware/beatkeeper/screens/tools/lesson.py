"""The teacher's rows: the lesson's next part, a new lesson, and the UNDO that pupils lack."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, TIE, UNDO
from ...state import lesson
from ...words import phrase, tr
from ..base import Screen
from ..menus.menu import MenuScreen
from ..menus.rows import settings_in, value_text
from ..menus.sub_screen import SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator
    from ..menus.rows import Item


def first_screen(flow: "Navigator", parent: Screen | None) -> Screen:
    device, config = flow.device, flow.device.config
    parts = [str(device.settings.get(str(key))) for key in settings_in("lesson")]
    later = [place for place in range(config.part, len(parts)) if parts[place] != "off"]

    def go_on() -> None:
        if device.unlocked_ms:  # the code is confirmation enough
            _change(flow, later[0] + 1)
        else:
            flow.show(_LessonScreen(flow, menu, later[0] + 1))

    def undo() -> None:
        if device.undo():
            flow.home()
        elif not device.answer:
            device.say(tr("Nothing to undo"))

    rows: list[Item] = []
    if later:
        rows.append((tr("Next: {}", value_text("", parts[later[0]])), go_on))
    rows.append((phrase("New lesson"), lambda: flow.show(_LessonScreen(flow, menu, 0))))
    if config.code and not device.drill:
        rows.append((phrase("Undo"), undo))
    if config.code or not config.locked:
        rows += settings_in("lesson")
    menu = MenuScreen(flow, parent, phrase("LESSON"), rows)
    return menu


def _change(flow: "Navigator", part: int) -> None:
    if lesson.change(flow.device, part):
        flow.deal(first=0)
    else:
        flow.follow()


class _LessonScreen(SubScreen):
    """Asks first, as UNDO cannot take it back. A `part` of 0 is a new lesson."""

    def __init__(self, flow: "Navigator", parent: Screen, part: int) -> None:
        super().__init__(flow, parent)
        self._part = part

    def press(self, button: int) -> None:
        if button == UNDO:
            self.back()
        else:
            self.device.say(tr("Hold TIE, or UNDO"))

    def event(self, kind: int, button: int) -> None:
        if kind == HOLD and button == TIE:
            self.device.say("")
            _change(self.flow, self._part)
        else:
            super().event(kind, button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("PART {}", self._part) if self._part else tr("NEW LESSON"))
        also = () if self._part else (tr("Settings go back too."),)
        layout.lines(canvas, tr("This ends any game."), *(also + (tr("The results are kept."),)))
        layout.keys(canvas, tr("[Hold TIE] yes [UNDO] no"))
