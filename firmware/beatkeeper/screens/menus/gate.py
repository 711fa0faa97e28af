"""What stands between a class and the teacher's part of a locked box."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import HOLD, PLAY, TIE, UNDO
from ...hints import Job
from ...state.lock import ANYONE, HOLDING_TIE, THE_CODE, Action
from ...words import tr
from ..base import Navigator, Screen
from .sub_screen import SubScreen

LONGEST_CODE = 8


def when_allowed(screen: Screen, action: Action, then: Job) -> None:
    """Does it at once if the lock allows it, and otherwise after whatever the lock asks for."""
    flow, needed = screen.flow, screen.device.lock.needed_for(action)
    if needed == ANYONE:
        then()
    elif needed == THE_CODE:
        flow.show(CodeScreen(flow, screen, action, then))
    elif needed == HOLDING_TIE:
        lines = [tr(action.question), tr("Ask your teacher first.")]
        flow.show(HoldScreen(flow, screen, tr("LOCKED"), lines, then))


class CodeScreen(SubScreen):
    """The seats spell the teacher's code, and PLAY tries it. TIE starts again, and UNDO leaves."""

    def __init__(self, flow: Navigator, parent: Screen | None, action: Action, then: Job) -> None:
        super().__init__(flow, parent)
        self._question, self._then, self._typed = action.question, then, ""

    def press(self, button: int, at_ms: int) -> None:
        typed, self._typed = self._typed, ""
        if button == UNDO:
            self.back()
        elif button == PLAY and typed == self.device.config.code:
            self.device.lock.open()
            self._then()
        elif button == PLAY:
            self.say(tr("That is not the code"))
        elif button != TIE and len(typed) <= LONGEST_CODE:
            self._typed = typed + str(button)
        else:
            self.say(tr("Begin the code again"))

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("LOCKED"))
        typed = "+" * len(self._typed)
        layout.lines(canvas, tr(self._question), tr("Teacher: press your code"), typed)
        layout.keys(canvas, tr("[PLAY] ok [UNDO] back"))


class HoldScreen(SubScreen):
    """Asks about something that no stray press should do. Holding TIE is yes, and UNDO is no."""

    def __init__(
        self, flow: Navigator, parent: Screen, title: str, lines: list[str], then: Job
    ) -> None:
        super().__init__(flow, parent)
        self._title, self._lines, self._then = title, lines, then

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        else:
            self.say(tr("Hold TIE, or UNDO"))

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == HOLD and button == TIE:
            self.say("")
            self._then()
        else:
            super().event(kind, button, at_ms)

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, self._title)
        layout.lines(canvas, *self._lines)
        layout.keys(canvas, tr("[Hold TIE] yes [UNDO] no"))
