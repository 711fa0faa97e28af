"""A maker's own tool: one Python file in the board's folder for them. See docs/makers.md."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import UNDO
from ...hints import Any
from ...words import tr
from ..base import Navigator, Screen
from ..menus.sub_screen import SubScreen

MOST_BYTES = 6_000  # it is read in one piece, and then compiled
_BUTTONS = ("1", "2", "3", "4", "5", "6", "TIE", "UNDO", "PLAY")
_LINE, _MOST_LINES = 21, 3  # letters and lines, of what a fault says


class Box:
    """All that a tool is given. These names are a promise to makers."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.texts = ["", "", ""]

    def show(self, title: object, large: object = "", small: object = "") -> None:
        texts = [str(title), str(large), str(small)]
        self._screen.changed |= texts != self.texts
        self.texts = texts

    def beep(self) -> None:
        self._screen.cue = sounds.WORD
        self._screen.flow.beat.restart()


class OwnTool(SubScreen):
    """UNDO goes back, and the tool gets every other press. Its first fault stops it."""

    def __init__(self, flow: Navigator, parent: Screen | None, name: str) -> None:
        super().__init__(flow, parent)
        self._name, self._box = name, Box(self)
        self._box.show(name)
        self._names: dict[str, Any] = {"__name__": name}
        self._fault: list[str] = []
        # So that a tool which never returns costs no move of a game.
        self.device.store.save_first = True
        self.later = lambda: self._try(self._start)

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif "press" in self._names:
            self._try(self._names["press"], _BUTTONS[button - 1])
        else:
            self.refuse()

    def tick(self, elapsed_ms: int) -> None:
        if "tick" in self._names:
            self._try(self._names["tick"], elapsed_ms)
        super().tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        if self._fault:
            layout.heading(canvas, self._name, self._fault[0])
            layout.lines(canvas, *self._fault[1:])
        else:
            title, large, small = self._box.texts
            layout.title(canvas, title)
            layout.big(canvas, large, layout.BODY_TOP, layout.UPPER_FOOTER_Y - layout.BODY_TOP)
            layout.footer(canvas, small, layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[UNDO] back"))

    def _start(self, box: Box) -> None:
        raw = self.device.board.tools.read(self._name, MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise ValueError(f"over {MOST_BYTES} bytes")
        source = raw.decode().replace("\ufeff", "")  # which Notepad puts first
        exec(compile(source, self._name, "exec"), self._names)
        if "start" in self._names:
            self._names["start"](box)

    def _try(self, hook: Any, *arguments: object) -> None:
        try:
            hook(self._box, *arguments)
        except (Exception, SystemExit) as error:
            self._names.clear()
            self._fault, self.changed = self._lines_about(error), True

    def _lines_about(self, error: Any) -> list[str]:
        """Where in the file it happened, and what."""
        _, found, after = self.device.board.traceback(error).rpartition(self._name + '", line ')
        where = tr("Fault in line {}", after.split()[0].strip(",")) if found else tr("A fault")
        words = "Save it as UTF-8" if isinstance(error, UnicodeError) and not found else str(error)
        cut = [words[at : at + _LINE] for at in range(0, _MOST_LINES * _LINE, _LINE)]
        return [where, type(error).__name__] + cut


first_screen = OwnTool
