"""A 128x64 SSD1306 or SH1106 on I2C, sent one changed page, or half of one, at a time.

The panel may be absent, late, or pulled out and put back; nothing here raises for that.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board

ADDRESSES = (0x3C, 0x3D)
BRIGHT, DIM, OFF = range(3)

_WIDTH, _HALF, _PAGES = 128, 64, 8
_RIGHT, _BOTH = 2, 3
_EVERYTHING = 0xFFFF
_RETRY_MS = 250
_REFRESH_MS = 400

_COMMANDS, _ONE_COMMAND, _DATA = 0x00, 0x80, 0x40  # the control byte before each part
_DISPLAY_OFF, _DISPLAY_ON, _SET_PAGE, _COLUMN_HIGH = 0xAE, 0xAF, 0xB0, 0x10
_PLACING = bytes((_ONE_COMMAND, 0, _ONE_COMMAND, 0, _ONE_COMMAND, 0, _DATA))  # page and column

# Both chips take this same set-up, so the picture is readable whichever one is chosen.
# The SH1106 has no use for the first two lines: its own converter is on from reset.
# fmt: off
_SETUP = bytes((
    0x8D, 0x14,  # charge pump on
    0x20, 0x02,  # page addressing
    0xD5, 0x80,  # clock
    0xA8, 0x3F,  # 64 rows
    0xD3, 0x00,  # no vertical offset
    0x40,        # start at row 0
    0xDA, 0x12,  # alternating row pins
    0xD9, 0xF1,  # pre-charge
    0xDB, 0x30,  # deselect level
    0xA4, 0xA6,  # show the memory, not inverted
))
# fmt: on
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"
_CONTRAST = (b"\x81\xcf", b"\x81\x01", b"\x81\x01")


class Oled:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._address: int | None = None
        self._look = ("ssd1306", False, BRIGHT)
        # Views and one reused message: on a Pico, each copy would cost a search of the heap.
        self._wanted = memoryview(bytes(_WIDTH * _PAGES))
        self._message = memoryview(bytearray(_PLACING + bytes(_WIDTH)))
        self._stale = 0  # what the panel lacks: two bits a page, one for each half
        self._page = 0
        self._needs_setup = True
        self._needs_switching = True
        self._check_ms = 0
        self._refreshed_page = 0

    @property
    def present(self) -> bool:
        return self._address is not None

    @property
    def sending(self) -> bool:
        return self._address is not None and (self._stale != 0 or self._needs_switching)

    def configure(self, chip: str, flipped: bool, brightness: int) -> None:
        if (chip, flipped, brightness) != self._look:
            self._look = (chip, flipped, brightness)
            self._resend(_EVERYTHING)

    def show(self, pixels: bytes) -> None:
        before, after = self._wanted, memoryview(pixels)
        self._wanted = after
        for half in range(2 * _PAGES):
            start = half * _HALF
            if after[start : start + _HALF] != before[start : start + _HALF]:
                self._stale |= 1 << half

    def has_work(self, now_ms: int) -> bool:
        return now_ms >= self._check_ms or self.sending

    def work(self, now_ms: int, pages: int) -> None:
        """At most so many pages' time on the bus."""
        if self._address is None:
            self._check_ms = now_ms + _RETRY_MS
            self._find()
            return
        if not self.sending:
            # A panel that lost power for a moment wakes up blank and says nothing.
            self._check_ms = now_ms + _REFRESH_MS
            self._refreshed_page = (self._refreshed_page + 1) % _PAGES
            self._resend(_BOTH << 2 * self._refreshed_page)
        try:
            while pages and self.sending:
                self._board.i2c_write(self._address, self._next_message())
                pages -= 1
        except OSError:
            self._address = None
            self._check_ms = now_ms

    def _resend(self, halves: int) -> None:
        self._stale |= halves
        self._needs_setup = self._needs_switching = True

    def _find(self) -> None:
        for address in ADDRESSES:
            try:
                self._board.i2c_write(address, bytes((_COMMANDS, _DISPLAY_OFF)))
            except OSError:
                continue
            self._address = address
            self._resend(_EVERYTHING)
            return

    def _next_message(self) -> "bytes | memoryview":
        chip, flipped, brightness = self._look
        if self._needs_setup:
            self._needs_setup = False
            turn = _FLIPPED if flipped else _UPRIGHT
            return bytes((_COMMANDS,)) + _SETUP + turn + _CONTRAST[brightness]
        if not self._stale:
            self._needs_switching = False  # last, so that power-on noise is never seen
            return bytes((_COMMANDS, _DISPLAY_OFF if brightness == OFF else _DISPLAY_ON))
        return self._next_page(2 if chip == "sh1106" else 0)  # its glass is inset in 132 columns

    def _next_page(self, inset: int) -> memoryview:
        page = self._page
        while not (halves := self._stale >> 2 * page & _BOTH):
            page = self._page = (page + 1) % _PAGES  # in turn, so that no page starves
        self._stale ^= halves << 2 * page
        column, width = _HALF if halves == _RIGHT else 0, _WIDTH if halves == _BOTH else _HALF
        message, start = self._message[: len(_PLACING) + width], page * _WIDTH + column
        message[1], message[3], message[5] = _SET_PAGE | page, inset, _COLUMN_HIGH | column >> 4
        message[len(_PLACING) :] = self._wanted[start : start + width]
        return message
