"""What the firmware needs from a board."""

FOLDER, OWN_TOOLS = "/beatkeeper_data", "/my_tools"
STEADY_US = 4_000  # a contact that is closed for this long is pressed, and anything less is noise
STILL_US = 8_000  # longer than any gap within a bounce

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    # When it begins in ticks, how long it lasts in microseconds, its hertz, its duty out of 65536,
    # and whether the LED is lit. One that lasts no time marks a beat on which nothing sounds.
    Note = tuple[int, int, int, int, bool]

    class Bitmap(Protocol):
        """The part of MicroPython's `framebuf.FrameBuffer` that the canvas uses.

        The underscores mean positional-only: MicroPython cannot parse a `/`.
        """

        def fill_rect(self, __x: int, __y: int, __w: int, __h: int, __ink: int) -> None: ...

        def blit(self, __source: Any, __x: int, __y: int, __key: int, __palette: Any) -> None: ...

        def __bytes__(self) -> bytes: ...

    class Files(Protocol):
        """One folder. Every call may raise OSError."""

        def names(self) -> list[str]: ...

        def read(self, name: str, limit: int) -> bytes: ...

        def write(self, name: str, data: bytes) -> None: ...

        def append(self, name: str, data: bytes) -> None:
            """All of it or none, to a file that need not exist."""

        def rename(self, old: str, new: str) -> None:
            """Atomically, over any file that has the new name."""

    class Board(Protocol):
        """Button masks have bit n set for button n: seats 1 to 6, then TIE, UNDO and PLAY."""

        keeps_time: bool  # if not, it needs no `play`: the loop makes each edge with `strike`

        @property
        def files(self) -> Files: ...

        @property
        def tools(self) -> Files:
            """A maker's own, which are only read."""

        def wire(self, pins: dict[str, int]) -> None:
            """Claim the pins. Called once, before anything that uses them."""

        def ticks_us(self) -> int:
            """Wraps at 2**30."""

        def sleep_us(self, most: int) -> None:
            """Never oversleeps, and ends early once there is an edge to take."""

        def buttons_down(self) -> int: ...

        def take_edges(self) -> int:
            """The buttons that moved since the last call, however long ago that was."""

        def closed_us(self, button: int) -> int:
            """Its longest unbroken closure that has ended since the last call, or still lasts.

            A flash erase can make this wrong either way.
            """

        def first_edge(self, button: int) -> int:
            """In ticks, when it last began to close after it had lain open for `STILL_US`."""

        def i2c_write(self, address: int, data: "bytes | memoryview") -> None:
            """Raises OSError unless every byte is taken."""

        def bitmap(self, columns: bytearray, width: int, height: int) -> Bitmap: ...

        def view_of(self, bitmap: Bitmap) -> "bytes | memoryview":
            """Its pixels, without a copy if that can be done."""

        def play(self, notes: list[Note]) -> None:
            """In place of all that have not begun. It goes on whatever the processor does."""

        def set_pitch(self, hertz: int) -> None: ...

        def strike(self, duty: int, at_ticks: int) -> int:
            """Wait out the last moments and set the buzzer's duty. Returns microseconds late."""

        def silence(self) -> None:
            """Now, and whatever was to come."""

        def set_led(self, lit: bool) -> None: ...

        def collect_garbage(self) -> None: ...

        def supply_mv(self) -> int | None:
            """None on a board that cannot tell."""

        def entropy(self) -> int: ...

        def traceback(self, error: Exception) -> str: ...

else:  # so that an annotation can name them
    Note = Bitmap = Files = Board = object
