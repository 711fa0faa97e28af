"""A list to choose from, and the editor of one setting."""

from ... import sounds, table_setup
from ...buttons import PLAY, TIE, UNDO, step_of
from ...graphics import layout
from ...graphics.canvas import DOWN, RIGHT, UP, WIDTH, Canvas
from ...rules.games import variant_named
from ...settings import AUTO, BY_KEY, Setting
from ..screen import Screen
from .labels import LABELS, value_text
from .tap_tempo import TapTempo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..flow import Flow

    Item = str | tuple[str, Callable[[], None]]  # a setting's key, or a label and its action

_ROWS, _ROW_HEIGHT = 4, 9


class SubScreen(Screen):
    """Lies over `parent`, and returns to it; with None, to wherever the game stands."""

    def __init__(self, flow: "Flow", parent: Screen | None) -> None:
        super().__init__(flow)
        self.parent = parent

    def back(self) -> None:
        if self.parent:
            self.flow.show(self.parent)
        else:
            self.flow.home()

    def hold(self, button: int) -> None:
        if button == PLAY:
            self.flow.home()


class MenuScreen(SubScreen):
    def __init__(
        self, flow: "Flow", parent: Screen | None, title: str, items: "list[Item]"
    ) -> None:
        super().__init__(flow, parent)
        self._title = title
        self._items = items
        self._cursor = 0

    def press(self, button: int) -> None:
        item = self._items[self._cursor]
        if button == UNDO:
            self.back()
        elif button != PLAY:
            self._cursor = (self._cursor + step_of(button)) % len(self._items)
        elif not isinstance(item, str):
            item[1]()
        elif isinstance(self.settings.get(item), bool):
            self.settings.step(item, 1)
        else:
            self.flow.show(EditScreen(self.flow, self, BY_KEY[item]))

    def draw(self, canvas: Canvas) -> None:
        count = len(self._items)
        layout.title(canvas, self._title, f"{self._cursor + 1}/{count}")
        first = max(0, min(self._cursor - 1, count - _ROWS))
        for row, item in enumerate(self._items[first : first + _ROWS]):
            y, ink = layout.BODY_TOP + row * _ROW_HEIGHT + 1, int(first + row != self._cursor)
            if not ink:
                canvas.box(0, y - 1, WIDTH, _ROW_HEIGHT)
            if isinstance(item, str):
                label, value = LABELS[item][0], value_text(item, self.settings.get(item))
            else:
                label, value = item[0], ">"
            canvas.text(label, 2, y, ink=ink)
            canvas.text(value, WIDTH - 2, y, align=RIGHT, ink=ink)
        layout.hints(canvas, "1", UP, "2", DOWN, "PLAY", "ok", "UNDO", "back")


class EditScreen(SubScreen):
    """A change holds at once; UNDO takes it back."""

    def __init__(self, flow: "Flow", parent: Screen | None, setting: Setting) -> None:
        super().__init__(flow, parent)
        self._setting = setting
        self._before = self.settings.get(setting.key)
        self._taps = TapTempo() if setting.key == "tempo" else None

    def press(self, button: int) -> None:
        if button == TIE:
            tapped = self._taps.tap(self.device.now_ms) if self._taps else self._setting.default
            if tapped is not None:
                self._set(tapped)
        elif button in (PLAY, UNDO):
            if button == UNDO:
                self._set(self._before)
            self.back()
        elif step_of(button):
            value = self.settings.get(self._setting.key)
            usual = self._usual() if value == AUTO else None
            self._set(usual or self._setting.stepped(value, step_of(button)))

    def repeat(self, button: int) -> None:
        if self._setting.span:
            self.press(button)

    def beat(self) -> sounds.Sound | None:
        audible = self._setting.key in ("tempo", "volume", "pitch")
        return super().beat() or (sounds.WORD if audible else None)

    def left_alone(self) -> None:
        self.back()  # or it would beep all night

    def draw(self, canvas: Canvas) -> None:
        key = self._setting.key
        label, _, hint = LABELS[key]
        layout.heading(canvas, label, hint)
        layout.big(canvas, value_text(key, self.settings.get(key)).upper(), layout.BODY_TOP, 28)
        extra = "tap" if self._taps else "reset"
        layout.hints(canvas, "1", "-", "2", "+", "TIE", extra, y=layout.UPPER_FOOTER_Y)
        layout.hints(canvas, "PLAY", "ok", "UNDO", "cancel")

    def _usual(self) -> int | None:
        """What "auto" stands for, as the place to start stepping from."""
        variant = variant_named(self.settings.game)
        numbers = {
            "time_limit": variant.minutes,
            "deck_size": variant.deck_size,
            "face_down": variant.face_down,
        }
        return numbers.get(self._setting.key)

    def _set(self, value: int | str | bool) -> None:
        game = self.device.game
        self.settings.change(self._setting.key, value)
        if game and self._setting.key == "time_limit":
            game.set_limit(table_setup.limit_minutes(self.settings))
