"""A Pico in virtual time. Blocking calls cost what they cost on the emulated one."""

from errno import EIO

from beatkeeper import ticks

from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beatkeeper.board import Bitmap, Files

    MakeBitmap = Callable[[bytearray, int, int], Bitmap]

_FIRST_TICKS = ticks.MASK - 3_000_000  # so that even a short run meets a wrap
_NS_PER_I2C_BYTE = 22_500
_COLLECTION_US = 15_000
_SAVE_US = (5_000, 6_000, 7_000, 8_000, 100_000)  # every fifth save erases
_LEAST_SLEEP_US = 100  # stands in for the cost of a step


class Tone:
    """A stretch of buzzer. `end_us` is None while it lasts."""

    def __init__(self, start_us: int, hertz: int, duty: int) -> None:
        self.start_us = start_us
        self.end_us: int | None = None
        self.hertz = hertz
        self.duty = duty


class _TimedFiles:
    def __init__(self, files: "Files", spend: "Callable[[int], None]") -> None:
        self.names, self.read, self.rename = files.names, files.read, files.rename
        self._write = files.write
        self._spend = spend
        self._saves = 0

    def write(self, name: str, data: bytes) -> None:
        self._spend(_SAVE_US[self._saves % len(_SAVE_US)])
        self._saves += 1
        self._write(name, data)


class SimBoard:
    """See `beatkeeper.board.Board`. The rest is the world's side: fingers, eyes and ears."""

    def __init__(self, files: "Files", panel: Panel, make_bitmap: "MakeBitmap", seed: int) -> None:
        self.files = _TimedFiles(files, self.spend)
        self.panel = panel
        self.bitmap = make_bitmap
        self.now_us = 0
        self.horizon_us = 0  # no sleep goes past this, so the world can act on time
        self.supply: int | None = None
        self.tones: list[Tone] = []
        self.led = False
        self.flashes_us: list[int] = []
        self.on_i2c: Callable[[], None] | None = None
        self._seed = seed
        self._coming: list[tuple[int, int, bool]] = []  # (when, button, closed), latest first
        self._closed = 0
        self._edges = 0
        self._hertz = 0

    def move_contact(self, at_us: int, button: int, closed: bool) -> None:
        self._coming.append((at_us, button, closed))
        self._coming.sort(reverse=True)
        self.spend(0)

    def spend(self, micros: int) -> None:
        self.now_us += micros
        while self._coming and self._coming[-1][0] <= self.now_us:
            _, button, closed = self._coming.pop()
            if closed != bool(self._closed >> button & 1):
                self._closed ^= 1 << button
                self._edges |= 1 << button

    def wire(self, pins: dict[str, int]) -> None:
        self.silence()
        self.set_led(False)

    def ticks_us(self) -> int:
        return (_FIRST_TICKS + self.now_us) & ticks.MASK

    def sleep_us(self, most: int) -> None:
        until = min(self.now_us + most, self.horizon_us)
        if self._coming:
            until = min(until, self._coming[-1][0] + _LEAST_SLEEP_US)
        self.spend(_LEAST_SLEEP_US if self._edges else max(_LEAST_SLEEP_US, until - self.now_us))

    def buttons_down(self) -> int:
        return self._closed

    def take_edges(self) -> int:
        edges, self._edges = self._edges, 0
        return edges

    def i2c_write(self, address: int, data: "bytes | memoryview") -> None:
        answers = self.panel.plugged and address == self.panel.address
        self.spend((1 + len(data) * answers) * _NS_PER_I2C_BYTE // 1000)
        if not answers:
            raise OSError(EIO)
        self.panel.receive(bytes(data))
        if self.on_i2c:
            self.on_i2c()

    def set_pitch(self, hertz: int) -> None:
        if hertz <= 0:
            raise ValueError("freq too small")
        self._hertz = hertz

    def strike(self, duty: int, at_ticks: int) -> int:
        early_us = ticks.diff(at_ticks, self.ticks_us())
        self.spend(max(0, early_us))
        self.silence()
        if duty:
            self.tones.append(Tone(self.now_us, self._hertz, duty))
        return max(0, -early_us)

    def silence(self) -> None:
        if self.tones and self.tones[-1].end_us is None:
            self.tones[-1].end_us = self.now_us

    def set_led(self, lit: bool) -> None:
        if lit and not self.led:
            self.flashes_us.append(self.now_us)
        self.led = lit

    def collect_garbage(self) -> None:
        self.spend(_COLLECTION_US)

    def unload(self, package: str) -> None:
        """A desktop has memory to spare."""

    def supply_mv(self) -> int | None:
        return self.supply

    def entropy(self) -> int:
        self._seed = (self._seed * 25214903917 + 11) % (1 << 48)
        return self._seed

    def traceback(self, error: Exception) -> str:
        return repr(error)
