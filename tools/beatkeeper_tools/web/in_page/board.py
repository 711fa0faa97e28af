"""The simulated board without a Pico's slowness, which notes each change of its sound and LED."""

from beatkeeper.hardware import ticks
from beatkeeper.loader import Loader

from ...sim.board import SimBoard
from ...sim.panel import Panel
from ...sim.rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from beatkeeper.hardware.board import Files

    from ...sim.board import MakeBitmap

_QUICKEST_MOVE_US = 45_000  # a tap can go down and up between two runs of the board


class PageBoard(SimBoard):
    erase_us, file_us, collection_us, i2c_byte_us = 0, 0, 0, 1

    def __init__(self, files: "Files", panel: Panel, make_bitmap: "MakeBitmap", seed: int) -> None:
        super().__init__(files, panel, make_bitmap, seed)
        self.sounds: list[tuple[int, int, int]] = []  # (when, hertz, duty); duty 0 is silence
        self.lights: list[tuple[int, bool]] = []
        self.moved_us = 0  # the last contact
        self._sounding = False
        self._next_move_us: dict[int, int] = {}
        self._lead_us: dict[int, int] = {}

    def touch(self, button: int, closed: bool, heard_us: int) -> None:
        """`heard_us` is the moment of the board's that the player was hearing."""
        self.moved_us = max(self.now_us, self._next_move_us.get(button, 0))
        self._next_move_us[button] = self.moved_us + _QUICKEST_MOVE_US
        if closed:
            self._lead_us[button] = max(0, self.moved_us - heard_us)
        self.move_contact(self.moved_us, button, closed)

    def tap_in_turn(self, buttons: list[int]) -> None:
        self.moved_us = max([self.now_us] + list(self._next_move_us.values()))
        for button in buttons:
            for closed in (True, False):
                self._next_move_us[button] = self.moved_us
                self.touch(button, closed, self.moved_us)
                self.moved_us += _QUICKEST_MOVE_US

    def first_edge(self, button: int) -> int:
        """A press dates from the moment that was being heard, so tapped tempo lands on the taps."""
        return (super().first_edge(button) - self._lead_us.get(button, 0)) & ticks.MASK

    def _sound(self, duty: int) -> None:
        if duty or self._sounding:
            self._sounding = duty > 0
            self.sounds.append((self.now_us, self._hertz, duty))

    def set_led(self, lit: bool) -> None:
        if lit != self.led:
            self.led = lit
            self.lights.append((self.now_us, lit))


class _KeepingLoader(Loader):
    def _unload(self, name: str) -> None:
        """A page has memory to spare, and its own code imports the firmware's too."""


class PageRig(Rig):
    _board_type, _loader_type = PageBoard, _KeepingLoader
    board: PageBoard
