"""Checks the wiring: first the display, buzzer and LED, then every button."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import CENTRE, HEIGHT, MEDIUM, WIDTH, Canvas
from ...hardware import buttons
from ...hardware.buttons import HOLD, MORE, PLAY, STUCK, TIE, UNDO
from ...setting_table import BY_KEY
from ...settings import Voice
from ...state.lock import CHANGE_DISPLAY, CHANGE_VOICE, NOBODY
from ...words import tr
from ..base import Navigator, Screen
from ..menus.gate import when_allowed
from ..menus.menu import EditScreen
from ..menus.sub_screen import SubScreen


class DisplayTestScreen(SubScreen):
    """A frame, which loses a side if the wrong chip is chosen. TIE then tries the other chip.

    Seat 1 plays a scale, seat 2 chooses the loud voice, PLAY goes on and UNDO leaves.
    """

    cue: sounds.Sound | None = sounds.SCALE

    def press(self, button: int, at_ms: int) -> None:
        if button == TIE:
            when_allowed(self, CHANGE_DISPLAY, self._change_display)
        elif button == PLAY:
            self.flow.show(ButtonTestScreen(self.flow, self.parent))
        elif button == UNDO:
            self.back()
        elif button == MORE and self._offers_loud_voice():
            self.device.beeper.hush()
            editor = EditScreen(self.flow, self, BY_KEY["loud_voice"])
            when_allowed(self, CHANGE_VOICE, lambda: self.flow.show(editor))
        else:
            self.device.beeper.hush()
            self.flow.beat.restart()
            self.cue = sounds.SCALE

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == STUCK and not self.parent:
            self.back()  # nobody asked for the test: the button was stuck at power-on
        else:
            super().event(kind, button, at_ms)

    def draw(self, canvas: Canvas) -> None:
        canvas.outline(0, 0, WIDTH, layout.BODY_TOP)
        canvas.outline(0, layout.BODY_TOP, WIDTH, HEIGHT - layout.BODY_TOP)
        layout.put(canvas, tr("Self-test. See all 4 sides?"), layout.MIDDLE, 4, WIDTH - 4, CENTRE)
        canvas.text(self.settings.display.upper(), layout.MIDDLE, 20, MEDIUM, CENTRE)
        layout.keys(canvas, tr("[PLAY] yes [TIE] no"), 39)
        if self._offers_loud_voice():
            layout.keys(canvas, tr("[1] scale, light [2] louder"), 51)
        else:
            layout.keys(canvas, tr("[1] scale, light"), 51)

    def _offers_loud_voice(self) -> bool:
        return self.device.lock.needed_for(CHANGE_VOICE) != NOBODY

    def _change_display(self) -> None:
        was_sh1106 = self.settings.display == "sh1106"  # an SSD1315 has the SSD1306's frame
        self.settings.change("display", "ssd1306" if was_sh1106 else "sh1106")
        self.flow.show(self)


class ButtonTestScreen(SubScreen):
    """A button is filled while it is down, and keeps a frame once it has worked. A hold leaves."""

    def __init__(self, flow: Navigator, parent: Screen | None) -> None:
        super().__init__(flow, parent)
        self.voice = Voice(self.settings, tempo=300)  # so that the beep follows the press closely
        self._down = 0
        self._seen = 0

    def tick(self, elapsed_ms: int) -> None:
        down = self.device.buttons.down
        if down != self._down:
            if down & ~self._down:
                self.flow.beat.announce(sounds.TAKEN)
            self._down = down
            self._seen |= down
            self.changed = True

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == HOLD:
            self.back()
        else:
            super().event(kind, button, at_ms)

    def draw(self, canvas: Canvas) -> None:
        layout.heading(canvas, tr("Press every button."), tr("Hold one to finish."))
        for button in buttons.ALL:
            if button < TIE:
                name, x, y, width = str(button), 2 + 21 * (button - 1), 19, 19
            else:
                name, x, y, width = buttons.name_of(button), 2 + 42 * (button - TIE), 42, 40
            down = self._down >> button & 1
            if self._seen >> button & 1:
                draw = canvas.box if down else canvas.outline
                draw(x, y, width, 19)
            canvas.text(name, x + width // 2, y + 6, align=CENTRE, ink=1 - down)


first_screen = DisplayTestScreen
