"""A Pico in virtual time. The bus, the flash and a collection take time, and Python none."""

from errno import EIO

from beatkeeper.hardware import ticks
from beatkeeper.hardware.board import STILL_US
from beatkeeper.hardware.plain_player import PlainPlayer

from .memory import MemoryFiles
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from beatkeeper.hardware.board import Bitmap, Files, Note

    MakeBitmap = Callable[[bytearray, int, int], Bitmap]

_FIRST_TICKS = ticks.MASK - 3_000_000  # so that even a short run meets a wrap
_FILE_CALLS_PER_ERASE = 7
_LEAST_SLEEP_US = 100  # stands in for the cost of a step


class Tone:
    """A stretch of buzzer. `end_us` is None while it lasts."""

    def __init__(self, start_us: int, hertz: int, duty: int) -> None:
        self.start_us = start_us
        self.end_us: int | None = None
        self.hertz = hertz
        self.duty = duty


class _TimedFiles:
    def __init__(self, files: "Files", board: "SimBoard") -> None:
        self.names, self.read = files.names, files.read
        self._files = files
        self._board = board
        self._calls = 0

    def write(self, name: str, data: bytes) -> None:
        self._charge()
        self._files.write(name, data)

    def append(self, name: str, data: bytes) -> None:
        self._charge()
        self._files.append(name, data)

    def rename(self, old: str, new: str) -> None:
        self._charge()
        self._files.rename(old, new)

    def _charge(self) -> None:
        self._calls += 1
        self._board.spend(self._board.file_us // 2)
        if self._calls % _FILE_CALLS_PER_ERASE == 0:
            self._board.erase()
        self._board.spend(self._board.file_us // 2)


class SimBoard:
    """See the firmware's `Board`. The rest is the world's side: fingers, eyes and ears."""

    keeps_time = True
    erase_us, file_us, collection_us, i2c_byte_us = 45_000, 9_000, 19_000, 24

    def __init__(self, files: "Files", panel: Panel, make_bitmap: "MakeBitmap", seed: int) -> None:
        self.files = _TimedFiles(files, self)
        self.tools = MemoryFiles()
        self.panel = panel
        self.now_us = 0
        self.horizon_us = 0  # no sleep goes past this, so the world can act on time
        self.supply: int | None = None
        self.tones: list[Tone] = []
        self.led = False
        self.flashes_us: list[int] = []
        self.on_i2c: Callable[[], None] | None = None
        self.bitmap = make_bitmap
        self._player = PlainPlayer(self)  # nothing makes it late here, as time waits for it
        self._edge_us: int | None = None  # its next
        self._seed = seed
        self._coming: list[tuple[int, int, bool]] = []  # (when, button, closed), latest first
        self._closed = 0
        self._edges = 0
        self._closed_since: dict[int, int] = {}  # as the interrupts saw it
        self._longest_us: dict[int, int] = {}
        self._moved_us: dict[int, int] = {}
        self._first_edges_us: dict[int, int] = {}
        self._hertz = 0

    def move_contact(self, at_us: int, button: int, closed: bool) -> None:
        self._coming.append((at_us, button, closed))
        self._coming.sort(reverse=True)
        self.spend(0)

    def spend(self, micros: int) -> None:
        self._play_for(micros)
        while self._coming and self._coming[-1][0] <= self.now_us:
            at_us, button, closed = self._coming.pop()
            if self._move(button, closed):
                self._interrupt(button, at_us)

    def erase(self) -> None:
        """Interrupts wait until it is over."""
        self._play_for(self.erase_us)
        moved = set()
        while self._coming and self._coming[-1][0] <= self.now_us:
            _, button, closed = self._coming.pop()
            if self._move(button, closed):
                moved.add(button)
        for button in moved:
            self._interrupt(button, self.now_us)

    def _play_for(self, micros: int) -> None:
        end_us = self.now_us + micros
        while self._edge_us is not None and self._edge_us <= end_us:
            self.now_us, self._edge_us = max(self.now_us, self._edge_us), None
            self._player.make_edge()
            self._await_edge()
        self.now_us = end_us

    def _await_edge(self) -> None:
        edge = self._player.next_edge()
        self._edge_us = None if edge is None else self.now_us + ticks.diff(edge, self.ticks_us())

    def _move(self, button: int, closed: bool) -> bool:
        moves = closed != bool(self._closed >> button & 1)
        self._closed ^= moves << button
        return moves

    def _interrupt(self, button: int, at_us: int) -> None:
        still = at_us - self._moved_us.get(button, -STILL_US - 1) > STILL_US
        if still and button not in self._closed_since:
            self._first_edges_us[button] = at_us
        self._moved_us[button] = at_us
        lasted_us = at_us - self._closed_since.pop(button, at_us)
        self._longest_us[button] = max(self._longest_us.get(button, 0), lasted_us)
        if self._closed >> button & 1:
            self._closed_since[button] = at_us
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

    def closed_us(self, button: int) -> int:
        lasting_us = self.now_us - self._closed_since.get(button, self.now_us)
        return max(self._longest_us.pop(button, 0), lasting_us)

    def first_edge(self, button: int) -> int:
        return (_FIRST_TICKS + self._first_edges_us.get(button, 0)) & ticks.MASK

    def i2c_write(self, address: int, data: "bytes | memoryview") -> None:
        answers = self.panel.plugged and address == self.panel.address
        self.spend((1 + len(data) * answers) * self.i2c_byte_us)
        if not answers:
            raise OSError(EIO)
        self.panel.receive(bytes(data))
        if self.on_i2c:
            self.on_i2c()

    def view_of(self, bitmap: "Bitmap") -> bytes:
        return bytes(bitmap)

    def play(self, notes: "list[Note]") -> None:
        self._player.play(notes)
        self._await_edge()

    def set_pitch(self, hertz: int) -> None:
        if hertz <= 0:
            raise ValueError("freq too small")
        self._hertz = hertz

    def strike(self, duty: int, at_ticks: int) -> int:
        early_us = ticks.diff(at_ticks, self.ticks_us())
        if early_us > 0:
            self.spend(early_us)
        self._sound(duty)
        return max(0, -early_us)

    def silence(self) -> None:
        self._player.forget()
        self._edge_us = None
        self._sound(0)

    def _sound(self, duty: int) -> None:
        if self.tones and self.tones[-1].end_us is None:
            self.tones[-1].end_us = self.now_us
        if duty:
            self.tones.append(Tone(self.now_us, self._hertz, duty))

    def set_led(self, lit: bool) -> None:
        if lit and not self.led:
            self.flashes_us.append(self.now_us)
        self.led = lit

    def collect_garbage(self) -> None:
        self.spend(self.collection_us)

    def supply_mv(self) -> int | None:
        return self.supply

    def entropy(self) -> int:
        self._seed = (self._seed * 25214903917 + 11) % (1 << 48)
        return self._seed

    def traceback(self, error: Exception) -> str:
        return repr(error)
