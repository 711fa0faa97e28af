"""A list to choose from, and the editor of one setting."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import DOWN, LEFT, RIGHT, SMALL, UP, WIDTH, Canvas, codes_of
from ...hardware.buttons import PLAY, REPEAT, TIE, UNDO
from ...hints import Job, Value
from ...rules.games import variant_named
from ...setting_table import AUTO, BY_KEY, Setting, limit_minutes
from ...settings import Voice
from ...state.notices import UNTIL_SEEN_MS
from ...words import tr
from ..base import LEFT_ALONE, Navigator, Screen
from .rows import Item, value_text
from .sub_screen import SubScreen
from .tap_tempo import TapTempo

_ROWS, _ROW_HEIGHT, _VALUE_WIDTH = 4, 9, 84


class MenuScreen(SubScreen):
    """A list of rows. The seats go up and down, PLAY chooses and UNDO goes back.

    The header says what the lit row does. Texts are translated as they are drawn, as one of the
    rows may change the language.
    """

    def __init__(
        self, flow: Navigator, parent: Screen | None, title: str, items: list[Item]
    ) -> None:
        super().__init__(flow, parent)
        self.title, self.items, self.cursor = title, items, 0
        self.shortcut: tuple[str, Job] | None = None  # what TIE does

    @property
    def row(self) -> str:
        """The name of the one that is lit."""
        return _name_of(self.items[self.cursor])

    def move_to(self, row: str) -> None:
        names = [_name_of(item) for item in self.items]
        self.cursor = names.index(row) if row in names else 0

    def texts(self, item: Item) -> tuple[str, str, str]:
        """Its label, its value and its hint."""
        if isinstance(item, str):
            setting = BY_KEY[item]
            return tr(setting.label), value_text(item, self.settings.get(item)), tr(setting.hint)
        return tr(item.label), item.value and tr(item.value), tr(item.hint)

    def press(self, button: int, at_ms: int) -> None:
        item = self.items[self.cursor]
        if button == UNDO:
            self.back()
        elif button == TIE and self.shortcut:
            self.shortcut[1]()
        elif button == TIE or (button != PLAY and len(self.items) == 1):
            self.refuse()
        elif button != PLAY:
            self.cursor = (self.cursor + self._arrows.step(button)) % len(self.items)
        elif not isinstance(item, str):
            item.act()
        elif BY_KEY[item].is_a_switch:
            self.settings.turn(BY_KEY[item], 1)
        else:
            self.flow.show(self._editor(BY_KEY[item]))

    def _editor(self, setting: Setting) -> Screen:
        return EditScreen(self.flow, self, setting)

    def draw(self, canvas: Canvas) -> None:
        count, cursor = len(self.items), self.cursor
        title, hint = f"{tr(self.title)} {cursor + 1}/{count}", self.texts(self.items[cursor])[2]
        layout.heading(canvas, title, hint, tr(self.shortcut[0]) if self.shortcut else "")
        first = max(0, min(cursor - 1, count - _ROWS))
        for row, item in enumerate(self.items[first : first + _ROWS]):
            y, ink = layout.BODY_TOP + row * _ROW_HEIGHT + 2, int(first + row != cursor)
            if not ink:
                canvas.box(0, y - 1, WIDTH, _ROW_HEIGHT)
            label, value, _ = self.texts(item)
            room = WIDTH - 6 - min(SMALL.width(value), _VALUE_WIDTH)
            layout.put(canvas, label, 2, y, room, LEFT, ink)
            layout.put(canvas, value, WIDTH - 2, y, _VALUE_WIDTH, RIGHT, ink)
        less, more = self._arrows.less, self._arrows.more
        layout.keys(canvas, f"[{less}] {UP} [{more}] {DOWN} " + tr("[PLAY] ok [UNDO] back"))


class EditScreen(SubScreen):
    """One setting. The seats step it, TIE resets it or taps a tempo, PLAY sets it, UNDO cancels.

    A tempo, volume or pitch is heard before it is set.
    """

    def __init__(self, flow: Navigator, parent: Screen | None, setting: Setting) -> None:
        super().__init__(flow, parent)
        self._setting = setting
        self._value = self.settings.get(setting.key)
        self._taps = TapTempo() if setting.key == "tempo" else None
        self._trial = self.voice = Voice(self.settings)

    def press(self, button: int, at_ms: int) -> None:
        setting = self._setting
        if button == TIE:
            tapped = self._taps.tap(at_ms) if self._taps else setting.default
            if tapped is None:
                self.say(tr("Keep tapping"))
            elif tapped == self._value and not self._taps:
                self.say(tr("That is the usual"))
            else:
                self._try(tapped)
        elif button in (PLAY, UNDO):
            if button == PLAY:
                self._set()
            self.back()
        else:
            value = self._usual() or setting.stepped(self._value, self._arrows.step(button))
            if value == self._value:
                self.say(tr("It goes no further"))
            self._try(value)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == REPEAT and self._setting.span:
            self._try(self._setting.stepped(self._value, self._arrows.step(button)))
        elif kind == LEFT_ALONE:
            if self._value != self.settings.get(self._setting.key):
                self.say(tr("{} not changed", tr(self._setting.label)), UNTIL_SEEN_MS)
            self.back()  # or it would beep all night
        else:
            super().event(kind, button, at_ms)

    def leave(self) -> None:
        self._keep()
        super().leave()

    def coming(self, beats_ms: list[int]) -> list[sounds.Sound | None]:
        return [sounds.WORD if self._setting.audible else None] * len(beats_ms)

    def draw(self, canvas: Canvas) -> None:
        setting, arrows = self._setting, self._arrows
        layout.heading(canvas, tr(setting.label), tr(setting.hint))
        layout.big(canvas, _capitals(value_text(setting.key, self._value)), layout.BODY_TOP, 28)
        tie = tr("[TIE] tap") if self._taps else tr("[TIE] reset")
        layout.keys(canvas, arrows.steps + tie, layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[PLAY] ok [UNDO] cancel"))

    def _try(self, value: Value) -> None:
        self._value = value
        if self._setting.audible:
            setattr(self._trial, self._setting.key, value)

    def _set(self) -> None:
        key, game = self._setting.key, self.device.table.game
        is_new = self._value != self.settings.get(key)
        self.settings.change_if_new(key, self._value)
        if key == "time_limit" and is_new and game:
            in_heats = bool(game.match.clock.heat_minutes)
            game.set_limit(limit_minutes(self.settings, game.rules.variant, in_heats))

    def _keep(self) -> None:
        key, value = self._setting.key, self._value
        if value != self.settings.get(key):
            self._set()
            self.say(f"{tr(self._setting.label)}: {value_text(key, value)}", 2_000)

    def _usual(self) -> int:
        """What "auto" stands for, as the place to start stepping from; otherwise 0."""
        if self._value != AUTO or not self._setting.usual:
            return 0
        return int(getattr(variant_named(self.settings.game), self._setting.usual))


def _name_of(item: Item) -> str:
    return item if isinstance(item, str) else item.label


def _capitals(text: str) -> bytes:
    """MicroPython's `upper` knows only ASCII."""
    return bytes([code - 32 if code >= 0xE0 else code for code in codes_of(text).upper()])
