"""A metronome, on the same grid as the games."""

from ... import sounds
from ...graphics import layout
from ...graphics.canvas import HUGE, MEDIUM, RIGHT, WIDTH, Canvas
from ...hardware import ticks
from ...hardware.buttons import HOLD, PLAY, REPEAT, TIE, UNDO
from ...hardware.ticks import MINUTE_MS
from ...setting_table import MAX_TEMPO, MIN_TEMPO, SUBDIVISIONS, TABLE
from ...settings import Settings, Voice
from ...state.lock import KEEP_METRONOME
from ...words import tr
from ..base import Navigator, Screen
from ..menus.sub_screen import SubScreen
from ..menus.tap_tempo import TapTempo
from .metronome_options import options_of
from .training import Training

_SWING = "swing"  # triplets with the middle one left out
_AT_ONCE_US = 4_000
_SOONEST_MS = 20  # that a click can be made ready
_NOTICEABLE_MS = 60
_REMARK_WIDTH = 60  # beside three huge digits


class MetronomeScreen(SubScreen):
    """The bar, the tempo and the time practised. The seats step the tempo, and TIE taps it.

    PLAY starts and stops, and held it opens the options. UNDO leaves.
    """

    def __init__(self, flow: Navigator, parent: Screen) -> None:
        super().__init__(flow, parent)
        if not self.device.lock.allows(KEEP_METRONOME):  # a pupil changes only a copy
            self.settings = Settings(TABLE)
            self.settings.adopt(self.device.settings.chosen)
        self._taps = TapTempo()
        self._running = False
        self._beats = 0  # since the start
        self._in_bar = 0  # the beat that is sounding, from 1
        self._bars = 0  # that have begun since the start
        self._training = Training(self.settings)
        self._part = 0  # of the beat, that comes next
        self._subdivision = self.settings.metronome_subdivision  # changes only between beats
        self._beat_ms = self._click_ms = self._due_ms = 0  # the last of each, and the next click
        self._practised_ms = 0  # a stop keeps it
        self._timer = self.settings.metronome_timer  # to notice when it is changed
        self._voice = self.voice = Voice(self.settings, self.settings.metronome_tempo)

    def press(self, button: int, at_ms: int) -> None:
        if button == PLAY:
            self._run(not self._running)
        elif button == UNDO:
            self.back()
        elif button == TIE:
            self._tap(at_ms)
        else:
            self._step_tempo(button)

    def event(self, kind: int, button: int, at_ms: int) -> None:
        if kind == REPEAT:
            self._step_tempo(button)
        elif kind == HOLD and button == PLAY:
            self.flow.show(options_of(self))
        else:
            super().event(kind, button, at_ms)

    def coming(self, beats_ms: list[int]) -> list[sounds.Sound | None]:
        if not self._running:
            return []
        bars, in_bar = self._bars, self._in_bar
        clicks = self._between(bars)[self._part - 1 :] if self._part else []
        while len(clicks) < len(beats_ms):
            if self._time_is_up(beats_ms[len(clicks)]):
                return clicks + [self._ending()]
            bars, in_bar = self._after(bars, in_bar)
            clicks += [self._click(bars, in_bar)] + self._between(bars)
        return clicks

    def on_beat(self, sound: sounds.Sound | None) -> None:
        if not self._running:
            return
        self._click_ms = self.now_ms
        self._due_ms = self._click_ms + self._gap_ms()
        if self._part:
            self._move_to(self._part + 1)
        else:
            self._next_beat()

    def tick(self, elapsed_ms: int) -> None:
        self._training.follow_the_settings(self._bars)
        if self._timer != self.settings.metronome_timer:
            self._timer, self.changed = self.settings.metronome_timer, True
            if not self._running or self._left_ms() == 0:
                self._practised_ms = 0
        if self._running:
            self.changed |= self._practised_ms % 1000 + elapsed_ms >= 1000
            self._practised_ms += elapsed_ms

    def draw(self, canvas: Canvas) -> None:
        self._draw_bar(canvas)
        seconds = layout.clock_seconds(self._practised_ms, self._left_ms())
        canvas.text(str(self._training.tempo(self._bars)), 0, layout.BODY_TOP, HUGE)
        canvas.text(layout.clock_text(seconds % 6000), WIDTH, layout.BODY_TOP, MEDIUM, RIGHT)
        layout.put(canvas, self._remark(), WIDTH, 35, _REMARK_WIDTH, RIGHT)
        layout.keys(canvas, self._arrows.steps + tr("[TIE] tap [UNDO] exit"), layout.UPPER_FOOTER_Y)
        if self._running:
            layout.keys(canvas, tr("[PLAY] stop [] hold: options"))
        else:
            layout.keys(canvas, tr("[PLAY] start [] hold: options"))

    def _remark(self) -> str:
        goal, parts = self.settings.metronome_goal, self.settings.metronome_subdivision
        if self._training.is_silent(self._bars):
            return tr("silent")
        if goal not in ("off", self._training.tempo(self._bars)):
            return tr("to {}", goal)
        return tr("BPM") if parts == "none" else tr(parts)

    def _draw_bar(self, canvas: Canvas) -> None:
        beats = self.settings.metronome_bar
        pitch = (WIDTH - 8) // beats
        current = self._in_bar if beats > 1 else self._beats % 2  # a lone box has to blink
        for place in range(beats):
            lit = place + 1 == current and not self._training.is_silent(self._bars)
            top = 0 if _has_accent(self.settings, place + 1) else 4
            (canvas.box if lit else canvas.outline)(place * pitch, top, pitch - 2, 14 - top)

    def _run(self, running: bool) -> None:
        self._running = self.stays_awake = running
        self._beats = self._bars = self._in_bar = self._due_ms = 0
        self._training = Training(self.settings)
        self._move_to(0)
        self.changed = True
        if running:
            if self._left_ms() == 0:
                self._practised_ms = 0
            self.flow.beat.restart()

    def _next_beat(self) -> sounds.Sound | None:
        if self._time_is_up(self.now_ms):
            self._run(False)
            return self._ending()
        self._beats += 1
        self._bars, self._in_bar = self._after(self._bars, self._in_bar)
        self._beat_ms, self.changed = self._click_ms, True
        self._move_to(1)
        return self._click(self._bars, self._in_bar)

    def _after(self, bars: int, in_bar: int) -> tuple[int, int]:
        return (bars, in_bar + 1) if 0 < in_bar < self.settings.metronome_bar else (bars + 1, 1)

    def _click(self, bars: int, in_bar: int) -> sounds.Sound | None:
        if self._training.is_silent(bars):
            return None
        accent = _has_accent(self.settings, in_bar)
        if self.settings.metronome_sound:
            return sounds.ACCENT if accent else sounds.CLICK
        return sounds.FLASH_ACCENT if accent else sounds.FLASH

    def _between(self, bars: int) -> list[sounds.Sound | None]:
        """What sounds on each part of a beat but the first."""
        heard = self.settings.metronome_sound and not self._training.is_silent(bars)
        click = sounds.SUBDIVISION if heard else None
        return [None, click] if self._subdivision == _SWING else [click] * (self._parts() - 1)

    def _ending(self) -> sounds.Sound:
        return sounds.TUNE if self.settings.metronome_sound else sounds.FLASH_ACCENT

    def _time_is_up(self, at_ms: int) -> bool:
        left_ms = self._left_ms()
        return left_ms is not None and left_ms <= at_ms - self.now_ms

    def _step_tempo(self, button: int) -> None:
        step = self._arrows.step(button)
        tempo = self._training.tempo(self._bars) + step
        if not MIN_TEMPO <= tempo <= MAX_TEMPO:
            self.say(tr("It goes no further"))
            return
        self._go_on_from(tempo)
        if self._running and self._click_ms + self._gap_ms() < self._due_ms - _NOTICEABLE_MS:
            self._click_at(self._click_ms + self._gap_ms())

    def _tap(self, at_ms: int) -> None:
        """A tap on the beat is a beat. It sounds at once, unless its click came just before."""
        tempo, device = self._taps.tap(at_ms), self.device
        if not tempo:
            self.say(tr("Keep tapping"))
            return
        self._go_on_from(tempo)
        if not self._running:
            return
        self._click_ms = at_ms
        if 2 * (at_ms - self._beat_ms) > MINUTE_MS // tempo:
            sound = self._next_beat()
            device.beeper.hush()
            soon = ticks.add(device.board.ticks_us(), _AT_ONCE_US)
            if sound:
                device.beeper.cue(sound, soon, self._voice.volume, self._voice.pitch)
        else:
            self._move_to(1)
        self._click_at(at_ms + self._gap_ms())

    def _go_on_from(self, tempo: int) -> None:
        self._training.go_on_from(tempo, self._bars)
        self._set_rate()

    def _click_at(self, due_ms: int) -> None:
        self._due_ms = max(due_ms, self.now_ms + _SOONEST_MS)
        self.flow.beat.move_to(self._due_ms)

    def _move_to(self, part: int) -> None:
        self._part = part % self._parts()
        if not self._part and self._subdivision != self.settings.metronome_subdivision:
            self._subdivision, self.changed = self.settings.metronome_subdivision, True
        self._set_rate()

    def _set_rate(self) -> None:
        """The grid has a point for each part of the beat. A new rate counts from the next one."""
        bars = self._bars if self._part else self._after(self._bars, self._in_bar)[0]
        rate = self._training.tempo(bars) * (self._parts() if self._running else 1)
        self.changed |= rate != self._voice.tempo
        self._voice.tempo = rate

    def _parts(self) -> int:
        return 3 if self._subdivision == _SWING else SUBDIVISIONS.index(self._subdivision) + 1

    def _gap_ms(self) -> int:
        return MINUTE_MS // self._voice.tempo

    def _left_ms(self) -> int | None:
        minutes = self.settings.metronome_timer
        if isinstance(minutes, int):
            return max(0, minutes * MINUTE_MS - self._practised_ms)
        return None


def _has_accent(settings: Settings, beat: int) -> bool:
    return settings.metronome_bar > 1 and str(beat) in settings.metronome_accents.split(",")


first_screen = MetronomeScreen
