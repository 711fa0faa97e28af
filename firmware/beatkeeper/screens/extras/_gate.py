"""What stands between a class and the teacher's part of a locked box."""

from ...buttons import PLAY, TIE, UNDO
from ...graphics import layout
from ...graphics.canvas import Canvas
from ..screen import Screen
from .menu import SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..screen import Navigator

LONGEST_CODE = 8


class GateScreen(SubScreen):
    """Asks for the teacher's code. On a box that has none, it asks for TIE to be held."""

    def __init__(
        self, flow: "Navigator", parent: Screen | None, purpose: str, then: "Callable[[], None]"
    ) -> None:
        super().__init__(flow, parent)
        self._purpose, self._then = purpose, then
        self._code, self._typed = self.device.config._code, ""

    def press(self, button: int) -> None:
        if button == UNDO:
            self.back()
        elif not self._code:
            self.device.say("Hold TIE, or UNDO")
        elif button == PLAY and self._typed == self._code:
            self._then()
        elif button == PLAY:
            self._typed = ""
            self.device.say("That is not the code")
        elif button == TIE:
            self._typed = ""
        else:
            self._typed = (self._typed + str(button))[: LONGEST_CODE + 1]

    def hold(self, button: int) -> None:
        if button == TIE and not self._code:
            self.device.say("")
            self._then()
        else:
            super().hold(button)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, "LOCKED")
        if self._code:
            layout.lines(canvas, self._purpose, "Teacher: press your code", "+" * len(self._typed))
            layout.hints(canvas, "PLAY", "ok", "UNDO", "back")
        else:
            layout.lines(canvas, self._purpose, "Ask your teacher first.")
            layout.hints(canvas, "Hold TIE", "yes", "UNDO", "no")
