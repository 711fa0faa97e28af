"""What stands between a class and the teacher's part of a locked box."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, TIE, UNDO
from ...words import tr
from ..base import Screen
from .sub_screen import SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..base import Navigator

LONGEST_CODE = 8


def with_code(screen: Screen, purpose: str, then: "Callable[[], None]") -> None:
    """Does it at once, unless the box needs the teacher's code."""
    if screen.device.needs_code:
        screen.flow.show(GateScreen(screen.flow, screen, purpose, then))
    else:
        then()


class GateScreen(SubScreen):
    """Asks for the teacher's code. On a box that has none, it asks for TIE to be held."""

    def __init__(
        self, flow: "Navigator", parent: Screen | None, purpose: str, then: "Callable[[], None]"
    ) -> None:
        super().__init__(flow, parent)
        self._purpose, self._then = purpose, then
        self._code, self._typed = self.device.config.code, ""

    def press(self, button: int) -> None:
        if button == UNDO:
            self.back()
        elif not self._code:
            self.device.say(tr("Hold TIE, or UNDO"))
        elif button == PLAY and self._typed == self._code:
            self.device.unlock()
            self._then()
        elif button == PLAY:
            self._typed = ""
            self.device.say(tr("That is not the code"))
        elif button == TIE:
            self._typed = ""
        else:
            self._typed = (self._typed + str(button))[: LONGEST_CODE + 1]

    def event(self, kind: int, button: int) -> None:
        if kind == HOLD and button == TIE and not self._code:
            self.device.say("")
            self._then()
        else:
            super().event(kind, button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("LOCKED"))
        if self._code:
            typed = "+" * len(self._typed)
            layout.lines(canvas, tr(self._purpose), tr("Teacher: press your code"), typed)
            layout.keys(canvas, tr("[PLAY] ok [UNDO] back"))
        else:
            layout.lines(canvas, tr(self._purpose), tr("Ask your teacher first."))
            layout.keys(canvas, tr("[Hold TIE] yes [UNDO] no"))
