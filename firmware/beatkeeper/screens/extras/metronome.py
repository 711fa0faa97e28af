"""A metronome, on the same grid as the games."""

from ... import sounds
from ...buttons import PLAY, TIE, UNDO
from ...game import MINUTE_MS
from ...graphics import layout
from ...graphics.canvas import HUGE, MEDIUM, RIGHT, WIDTH, Canvas
from ...settings import SUBDIVISIONS
from ..screen import Screen
from ._rows import settings_in
from .menu import MenuScreen, SubScreen
from .tap_tempo import TapTempo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Navigator


class MetronomeScreen(SubScreen):
    def __init__(self, flow: "Navigator", parent: Screen) -> None:
        super().__init__(flow, parent)
        self._taps = TapTempo()
        self._running = False
        self._clicks = 0  # so far in this bar, subdivisions included
        self._beats = 0  # since the start
        self._practised_ms = 0

    def press(self, button: int) -> None:
        if button == PLAY:
            self._run(not self._running)
        elif button == UNDO:
            self.back()
        elif button == TIE:
            tempo = self._taps.tap(self.device.now_ms)
            if tempo:
                self.settings.change("metronome_tempo", tempo)
        else:
            self.repeat(button)

    def repeat(self, button: int) -> None:
        step = self._arrows.step(button)
        if step:
            self.settings.step("metronome_tempo", step)

    def hold(self, button: int) -> None:
        if button == PLAY:
            self._run(False)
            self.flow.show(MenuScreen(self.flow, self, "OPTIONS", settings_in("options")))

    def beats_per_minute(self) -> int:
        return self.settings.metronome_tempo * (self._parts() if self._running else 1)

    def beat(self) -> sounds.Sound | None:
        if not self._running:
            return super().beat()
        settings = self.settings
        beat, part = divmod(self._clicks, self._parts())
        if not part and self._left_ms() == 0:
            self._run(False)
            return sounds.TUNE if settings.metronome_sound else sounds.FLASH_ACCENT
        self._clicks = (self._clicks + 1) % (settings.metronome_bar * self._parts())
        if part:
            return sounds.SUBDIVISION if settings.metronome_sound else None
        self._beats += 1
        self.changed = True
        accent = beat == 0 and settings.metronome_bar > 1
        if settings.metronome_sound:
            return sounds.ACCENT if accent else sounds.CLICK
        return sounds.FLASH_ACCENT if accent else sounds.FLASH

    def tick(self, elapsed_ms: int) -> None:
        if self._running:
            self.changed |= self._practised_ms % 1000 + elapsed_ms >= 1000
            self._practised_ms += elapsed_ms

    def keeps_awake(self) -> bool:
        return self._running

    def draw(self, canvas: Canvas) -> None:
        self._draw_bar(canvas)
        seconds = layout.clock_seconds(self._practised_ms, self._left_ms())
        canvas.text(str(self.settings.metronome_tempo), 0, layout.BODY_TOP, HUGE)
        canvas.text(layout.clock_text(seconds % 6000), WIDTH, layout.BODY_TOP, MEDIUM, RIGHT)
        parts = self.settings.metronome_subdivision
        canvas.text("BPM" if parts == "none" else parts, WIDTH, 35, align=RIGHT)
        keys = (self._arrows.less, "-", self._arrows.more, "+", "TIE", "tap", "UNDO", "exit")
        layout.hints(canvas, *keys, y=layout.UPPER_FOOTER_Y)
        layout.hints(canvas, "PLAY", "stop" if self._running else "start", "", "hold: options")

    def _draw_bar(self, canvas: Canvas) -> None:
        beats = self.settings.metronome_bar
        pitch = (WIDTH - 8) // beats
        current = (self._beats - 1) % max(2, beats)  # a lone box has to blink to be seen
        for place in range(beats):
            lit = self._beats and place == current
            (canvas.box if lit else canvas.outline)(place * pitch, 0, pitch - 2, 14)

    def _run(self, running: bool) -> None:
        self._running = running
        self._clicks = self._beats = 0
        self.changed = True
        if running:
            self._practised_ms = 0
            self.device.restart_grid = True

    def _parts(self) -> int:
        return SUBDIVISIONS.index(self.settings.metronome_subdivision) + 1

    def _left_ms(self) -> int | None:
        minutes = self.settings.metronome_timer
        return (
            max(0, minutes * MINUTE_MS - self._practised_ms) if isinstance(minutes, int) else None
        )
