"""How bright the screen is when nobody has pressed anything for a while."""

from ..hardware.oled import BRIGHT, DIM, OFF

DIM_AFTER_MS = 3 * 60_000
SLEEP_AFTER_MS = 6 * 60_000


def brightness_after(idle_ms: int) -> int:
    if idle_ms >= SLEEP_AFTER_MS:
        return OFF
    return DIM if idle_ms >= DIM_AFTER_MS else BRIGHT
