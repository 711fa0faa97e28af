"""The teacher's rows: the lesson's next part, a new lesson, and an UNDO that pupils are refused."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, UNDO
from ...state import lesson
from ..base import Screen
from ..menus.labels import value_text
from ..menus.menu import MenuScreen, SubScreen
from ..menus.rows import settings_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..base import Navigator
    from ..menus.rows import Item


def first_screen(flow: "Navigator", parent: Screen | None) -> Screen:
    device = flow.device
    part = lesson.next_part(device)

    def move_on() -> None:
        lesson.move_on(device, part)
        flow.follow()

    def undo() -> None:
        if device.undo():
            flow.home()
        elif not device.answer:
            device.say("Nothing to undo")

    rows: list[Item] = [("New lesson", lambda: flow.show(_NewLessonScreen(flow, menu)))]
    if part:
        rows.insert(0, ("Next: " + value_text("", lesson.part_of(device, part)), move_on))
    if device.config.code and not device.drill:
        rows.append(("Undo", undo))
    if device.config.code or not device.config.locked:
        rows += settings_in("lesson")
    menu = MenuScreen(flow, parent, "LESSON", rows)
    return menu


class _NewLessonScreen(SubScreen):
    """It asks first, as UNDO cannot take it back."""

    def press(self, button: int) -> None:
        if button == PLAY:
            lesson.new_lesson(self.device)
            self.device.say("A new lesson has begun", 3_000)
            self.flow.home()
        elif button == UNDO:
            self.back()
        else:
            self.device.say("PLAY or UNDO")

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, "NEW LESSON")
        layout.lines(
            canvas, "This ends the game and", "resets the settings.", "The results are kept."
        )
        layout.hints(canvas, "PLAY", "yes", "UNDO", "no")
