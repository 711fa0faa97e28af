"""The picture as a whole: a screen, any notice and battery mark on top, dimming and sleep."""

from .. import sounds
from ..graphics import layout
from ..graphics.canvas import WIDTH, Canvas
from ..hardware.oled import BRIGHT, DIM, OFF, Oled
from ..hints import Callable
from ..screens.base import Screen
from ..state.device import Device

_GRACE_MS = 1_000  # for a display to answer
_DIM_AFTER_MS, _SLEEP_AFTER_MS = 3 * 60_000, 6 * 60_000
_BATTERY_CHECK_MS = 10_000
_LOW_MV, _RECOVERED_MV = 3_000, 3_200  # three cells at 1.1 V, less the diode's drop


class _OvertakenError(Exception):
    """A button went down while a picture was being drawn, so that picture is out of date."""


class Display:
    def __init__(self, device: Device, announce: "Callable[[sounds.Sound], None]") -> None:
        self._device, self._board, self._announce = device, device.board, announce
        self._uptime, self._notices = device.uptime, device.notices
        self._canvas = Canvas(device.board)
        self._canvas.make_room = self._make_room
        self.oled = Oled(device.board)
        self._drawn: Screen | None = None
        self._brightness = BRIGHT
        self._used_ms = self._battery_check_ms = 0
        self._was_sought = self._battery_low = self._gives_way = self._gave_way = False

    @property
    def awake(self) -> bool:
        return self._brightness == BRIGHT

    def wake(self) -> None:
        self._used_ms = self._uptime.ms

    def age(self, screen: Screen) -> bool:
        """Let time pass. True at the moment when the device counts as left alone."""
        now_ms = self._uptime.ms
        if screen.stays_awake:
            self._used_ms = now_ms
        if self._notices.age():
            screen.changed = True
        if now_ms >= self._battery_check_ms:
            self._battery_check_ms = now_ms + _BATTERY_CHECK_MS
            self._check_battery(screen)

        brightness = brightness_after(now_ms - self._used_ms)
        if brightness == self._brightness:
            return False
        self._brightness = brightness
        screen.changed = True
        return brightness == DIM

    def draw(self, screen: Screen) -> None:
        """The picture then waits to be sent."""
        canvas, settings = self._canvas, self._device.settings
        canvas.header_only = screen.header_changed and not screen.changed
        screen.changed = screen.header_changed = False
        self._drawn = screen
        if canvas.header_only:
            canvas.box(0, 0, WIDTH, layout.BODY_TOP, 0)
            screen.draw(canvas)
        else:
            canvas.clear()
            screen.draw(canvas)
            notice = self._notices.answer or self._notices.news
            if notice:
                layout.notice(canvas, notice)
        if self._battery_low:
            layout.low_battery(canvas)
        self.oled.configure(settings.display, settings.flip, self._brightness)
        self.oled.show(canvas.pixels(), canvas.first_row)

    def finish(self) -> None:
        """Sends all of the picture, whatever is pressed meanwhile."""
        while self.oled.sending:
            self.oled.work(self._uptime.ms, 2)

    def refresh(self, screen: Screen) -> bool:
        """Until the picture is whole, or another button goes down. Says if there was any need."""
        oled, now_ms, keys = self.oled, self._uptime.ms, self._device.buttons
        pages = 1 if self._device.beeper.plain else 2  # a beep by PWM waits while they go
        # Only a new screen may overtake the picture that is on its way to the panel.
        if (screen.changed or screen.header_changed) and not (
            screen is self._drawn and oled.sending
        ):
            # Never twice running, or a noisy wire could keep every picture back.
            self._gives_way = screen.awaits_a_press and screen.changed and not self._gave_way
            try:
                self.draw(screen)
                self._gave_way = False
            except _OvertakenError:
                screen.changed = self._gave_way = True
            self._gives_way = False
        elif oled.has_work(now_ms):  # even if a button is going down, or the loop could spin
            oled.work(now_ms, pages)
            self._make_room()
        else:
            return False
        while oled.has_work(now_ms) and not self._board.buttons_down() & ~keys.down:
            oled.work(now_ms, pages)
            self._make_room()
        if not self._was_sought and (oled.present or now_ms >= _GRACE_MS):
            self._was_sought = True
            if not oled.present:
                self._announce(sounds.NO_DISPLAY)
        return True

    def _make_room(self) -> None:
        """Between two pieces of drawing."""
        if self._device.beeper.plain:
            self._device.beeper.sleep_us(0)
        if self._gives_way and self._board.buttons_down() & ~self._device.buttons.down:
            raise _OvertakenError

    def _check_battery(self, screen: Screen) -> None:
        supply = self._board.supply_mv()
        low = supply is not None and supply < (_RECOVERED_MV if self._battery_low else _LOW_MV)
        if low != self._battery_low:
            self._battery_low = low
            screen.changed = True


def brightness_after(idle_ms: int) -> int:
    """When nobody has pressed anything for that long."""
    if idle_ms >= _SLEEP_AFTER_MS:
        return OFF
    return DIM if idle_ms >= _DIM_AFTER_MS else BRIGHT
