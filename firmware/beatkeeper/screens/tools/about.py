"""The version, and how well this very board has kept the beat since power-on."""

from ... import __version__
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import PLAY, UNDO
from ...words import tr
from ..menus.sub_screen import SubScreen


class AboutScreen(SubScreen):
    """PLAY and UNDO both go back."""

    def press(self, button: int, at_ms: int) -> None:
        if button in (PLAY, UNDO):
            self.back()
        else:
            self.refuse()

    def draw(self, canvas: Canvas) -> None:
        beeper = self.device.beeper
        layout.title(canvas, "BEATKEEPER")
        beat = [tr("Beat: timed by hardware")]
        if beeper.plain:
            beat = [tr("Beat: plain, by PWM"), tr("Worst beat: {} us late", beeper.worst_late_us)]
        lines = [tr("Version {}", __version__)] + beat + [tr("Beats dropped: {}", beeper.dropped)]
        layout.lines(canvas, *lines)
        layout.keys(canvas, tr("[UNDO] back"))


first_screen = AboutScreen
