"""The metronome's options, under which it keeps running, and a note to tune to."""

from ...graphics import layout
from ...graphics.canvas import WIDTH, Canvas
from ...hardware.buttons import PLAY, TIE, UNDO
from ...hints import Value
from ...setting_table import Setting, beats_listed
from ...settings import Voice
from ...sounds import Sound
from ...state.lock import SETTINGS
from ...words import phrase, tr
from ..base import Navigator, Screen
from ..menus.menu import EditScreen, MenuScreen
from ..menus.rows import Item, Row, settings_in
from ..menus.sub_screen import SubScreen

_PITCH_OF_A, _ITS_HERTZ = 1, 880
_TUNING_MS = 20_000


def options_of(metronome: Screen) -> Screen:
    """The volume is the whole box's, so a lock hides it."""
    flow = metronome.flow

    def submenu(label: str, hint: str, name: str) -> Row:
        below = _OptionsScreen(flow, metronome, menu, label, settings_in(name))
        return Row(label, hint, lambda: flow.show(below))

    rows = settings_in("options")
    if not flow.device.lock.allows(SETTINGS):
        rows.remove("volume")
    menu = _OptionsScreen(flow, metronome, metronome, phrase("Options"), rows)
    rows.append(submenu(phrase("Clicks"), phrase("Bars, accents and more"), "clicks"))
    rows.append(submenu(phrase("Training"), phrase("A timer, steps and silences"), "training"))
    hint = phrase("A note to tune to")
    rows.append(Row(phrase("Tuning A"), hint, lambda: flow.show(TuningScreen(flow, menu))))
    return menu


class _Clicking:
    """Leaves the beat and the clock to the metronome, and returns to it when PLAY is held."""

    stays_awake = False
    flow: Navigator

    def run_under(self, metronome: Screen) -> None:
        self._metronome, self.voice, self.settings = metronome, metronome.voice, metronome.settings

    def coming(self, beats_ms: list[int]) -> list[Sound | None]:
        return self._metronome.coming(beats_ms)

    def on_beat(self, sound: Sound | None) -> None:
        self._metronome.on_beat(sound)

    def tick(self, elapsed_ms: int) -> None:
        self._metronome.tick(elapsed_ms)
        self.stays_awake = self._metronome.stays_awake

    def _leave_menus(self) -> None:
        self.flow.show(self._metronome)


class _OptionsScreen(_Clicking, MenuScreen):
    """A menu of the metronome's settings."""

    def __init__(
        self, flow: Navigator, metronome: Screen, parent: Screen, title: str, rows: list[Item]
    ) -> None:
        MenuScreen.__init__(self, flow, parent, title, rows)
        self.run_under(metronome)

    def _editor(self, setting: Setting) -> Screen:
        editor = (_AccentEditor if setting.lists_beats else _OptionEditor)(self.flow, self, setting)
        editor.run_under(self._metronome)
        return editor


class _OptionEditor(_Clicking, EditScreen):
    """The editor of one of them."""

    def run_under(self, metronome: Screen) -> None:
        _Clicking.run_under(self, metronome)
        self._value = self.settings.get(self._setting.key)

    def _set(self) -> None:
        self.settings.change(self._setting.key, self._value)

    def back(self) -> None:
        self.voice.volume = self.settings.volume  # a volume that was only tried is dropped
        EditScreen.back(self)

    def _try(self, value: Value) -> None:
        self._value = value
        if self._setting.audible:
            setattr(self.voice, self._setting.key, value)

    def _usual(self) -> int:
        """A goal starts from the tempo."""
        from_tempo = self._setting.key == "metronome_goal" and self._value == "off"
        return self.settings.metronome_tempo if from_tempo else 0


class _AccentEditor(_OptionEditor):
    """The bar's beats. The seats move along them, and TIE gives one an accent or takes it away."""

    _beat = 1

    def press(self, button: int, at_ms: int) -> None:
        if button == TIE:
            beats = set(str(self._value).split(",")) ^ {str(self._beat)}
            self._value = beats_listed(list(beats))
        elif button in (PLAY, UNDO):
            super().press(button, at_ms)
        else:
            place = self._beat - 1 + self._arrows.step(button)
            self._beat = place % self.settings.metronome_bar + 1

    def draw(self, canvas: Canvas) -> None:
        beats, accents = self.settings.metronome_bar, str(self._value).split(",")
        if str(self._beat) in accents:
            state = tr("Beat {} has an accent", self._beat)
        else:
            state = tr("Beat {} has no accent", self._beat)
        layout.heading(canvas, tr("Accents"), state)
        pitch = WIDTH // beats
        for place in range(beats):
            top = 18 if str(place + 1) in accents else 28
            draw = canvas.box if place + 1 == self._beat else canvas.outline
            draw(place * pitch, top, pitch - 2, 41 - top)
        layout.keys(canvas, self._arrows.steps + tr("[TIE] change"), layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[PLAY] ok [UNDO] cancel"))


class TuningScreen(SubScreen):
    """A steady A. PLAY sounds it again, and UNDO goes back.

    A small buzzer is weak at 440 Hz, so the seats choose between that and the octave above.
    """

    def __init__(self, flow: Navigator, parent: Screen) -> None:
        super().__init__(flow, parent)
        self.voice = Voice(self.settings, pitch=_PITCH_OF_A)
        self._hertz = _ITS_HERTZ // 2
        self._sound_anew()

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.device.beeper.hush()
            self.back()
            return
        if button not in (PLAY, TIE):
            self._hertz = _ITS_HERTZ if self._arrows.step(button) > 0 else _ITS_HERTZ // 2
        self._sound_anew()

    def leave(self) -> None:
        self.device.beeper.hush()
        self.back()

    def draw(self, canvas: Canvas) -> None:
        remark = tr("For 20 seconds") if self.settings.volume else tr("Volume is 0")
        layout.heading(canvas, tr("Tuning A"), remark)
        layout.big(canvas, f"{self._hertz} HZ", layout.BODY_TOP, 28)
        seats = tr("[{0}] low [{1}] high", self._arrows.less, self._arrows.more)
        layout.keys(canvas, seats, layout.UPPER_FOOTER_Y)
        layout.keys(canvas, tr("[PLAY] again [UNDO] back"))

    def _sound_anew(self) -> None:
        self.cue = Sound((100 * self._hertz // _ITS_HERTZ, _TUNING_MS))
        self.cue.in_tune = True
        self.device.beeper.hush()
        self.flow.beat.restart()
