"""The metronome's options, under which it keeps running, and a note to tune to."""

from ...buttons import PLAY, TIE, UNDO
from ...graphics import layout
from ...graphics.canvas import Canvas
from ...settings import Setting
from ...sounds import Sound
from ..screen import Screen
from ._rows import settings_in
from .menu import EditScreen, MenuScreen, SubScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Navigator

_PITCH_OF_A, _ITS_HERTZ = 1, 880
_TUNING_MS = 20_000


class _Clicking:
    """Leaves the beat and the clock to the metronome."""

    metronome: Screen

    def beats_per_minute(self) -> int:
        return self.metronome.beats_per_minute()

    def beat(self) -> Sound | None:
        return self.metronome.beat()

    def tick(self, elapsed_ms: int) -> None:
        self.metronome.tick(elapsed_ms)

    def keeps_awake(self) -> bool:
        return self.metronome.keeps_awake()


class OptionsScreen(_Clicking, MenuScreen):
    def __init__(self, flow: "Navigator", metronome: Screen) -> None:
        rows = settings_in("options")
        rows.append(("Tuning A", lambda: flow.show(TuningScreen(flow, self))))
        MenuScreen.__init__(self, flow, metronome, "OPTIONS", rows, added=1)
        self.metronome = metronome

    def _editor(self, setting: Setting) -> Screen:
        editor = _OptionEditor(self.flow, self, setting)
        editor.metronome = self.metronome
        return editor


class _OptionEditor(_Clicking, EditScreen):
    pass


class TuningScreen(SubScreen):
    """A steady A. A small buzzer is weak at 440 Hz, so the octave above is there too."""

    def __init__(self, flow: "Navigator", parent: Screen) -> None:
        super().__init__(flow, parent)
        self._hertz = _ITS_HERTZ // 2
        self._sound: Sound | None = None
        self._sound_anew()

    def press(self, button: int) -> None:
        if button == UNDO:
            self.device.beeper.hush()
            self.back()
            return
        if button not in (PLAY, TIE):
            self._hertz = _ITS_HERTZ if self._arrows.step(button) > 0 else _ITS_HERTZ // 2
        self._sound_anew()

    def beat(self) -> Sound | None:
        sound, self._sound = self._sound, None
        return sound

    def voice(self) -> tuple[int, int]:
        return self.settings.volume, _PITCH_OF_A

    def draw(self, canvas: Canvas) -> None:
        layout.heading(
            canvas, "Tuning A", "For 20 seconds" if self.settings.volume else "Volume is 0"
        )
        layout.big(canvas, f"{self._hertz} HZ", layout.BODY_TOP, 28)
        layout.hints(
            canvas, self._arrows.less, "low", self._arrows.more, "high", y=layout.UPPER_FOOTER_Y
        )
        layout.hints(canvas, "PLAY", "again", "UNDO", "back")

    def _sound_anew(self) -> None:
        self._sound = Sound((100 * self._hertz // _ITS_HERTZ, _TUNING_MS))
        self.device.beeper.hush()
        self.device.restart_grid = True
