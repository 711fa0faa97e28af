"""A 128x64 SSD1306 or SH1106 on I2C, sent one changed page at a time.

The panel may be absent, late, or pulled out and put back; nothing here raises for that.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board

ADDRESSES = (0x3C, 0x3D)
BRIGHT, DIM, OFF = range(3)

_WIDTH, _PAGES = 128, 8
_RETRY_MS = 250
_REFRESH_MS = 400

_COMMANDS, _ONE_COMMAND, _DATA = 0x00, 0x80, 0x40  # the control byte before each part
_DISPLAY_OFF, _DISPLAY_ON, _SET_PAGE, _COLUMN_HIGH = 0xAE, 0xAF, 0xB0, 0x10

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
        self._wanted = [b""] * _PAGES
        self._stale = 0  # a mask of the pages that the panel lacks
        self._page = 0
        self._needs_setup = True
        self._needs_switching = True
        self._check_ms = 0
        self._refreshed_page = 0

    @property
    def present(self) -> bool:
        return self._address is not None

    def configure(self, chip: str, flipped: bool, brightness: int) -> None:
        if (chip, flipped, brightness) != self._look:
            self._look = (chip, flipped, brightness)
            self._resend((1 << _PAGES) - 1)

    def show(self, pixels: bytes) -> None:
        for page in range(_PAGES):
            row = pixels[page * _WIDTH : (page + 1) * _WIDTH]
            if row != self._wanted[page]:
                self._wanted[page] = row
                self._stale |= 1 << page

    def has_work(self, now_ms: int) -> bool:
        return now_ms >= self._check_ms or (self.present and self._unsent())

    def work(self, now_ms: int, pages: int) -> None:
        """At most so many pages' time on the bus."""
        if self._address is None:
            self._check_ms = now_ms + _RETRY_MS
            self._find()
            return
        if not self._unsent():
            # A panel that lost power for a moment wakes up blank and says nothing.
            self._check_ms = now_ms + _REFRESH_MS
            self._refreshed_page = (self._refreshed_page + 1) % _PAGES
            self._resend(1 << self._refreshed_page)
        try:
            while pages and self._unsent():
                self._board.i2c_write(self._address, self._next_message())
                pages -= 1
        except OSError:
            self._address = None
            self._check_ms = now_ms

    def _unsent(self) -> bool:
        return bool(self._stale) or self._needs_switching

    def _resend(self, pages: int) -> None:
        self._stale |= pages
        self._needs_setup = self._needs_switching = True

    def _find(self) -> None:
        for address in ADDRESSES:
            try:
                self._board.i2c_write(address, bytes((_COMMANDS, _DISPLAY_OFF)))
            except OSError:
                continue
            self._address = address
            self._resend((1 << _PAGES) - 1)
            return

    def _next_message(self) -> bytes:
        chip, flipped, brightness = self._look
        if self._needs_setup:
            self._needs_setup = False
            turn = _FLIPPED if flipped else _UPRIGHT
            return bytes((_COMMANDS,)) + _SETUP + turn + _CONTRAST[brightness]
        if not self._stale:
            self._needs_switching = False  # last, so that power-on noise is never seen
            return bytes((_COMMANDS, _DISPLAY_OFF if brightness == OFF else _DISPLAY_ON))
        while not self._stale >> self._page & 1:
            self._page = (self._page + 1) % _PAGES  # in turn, so that no page starves
        self._stale &= ~(1 << self._page)
        column = 2 if chip == "sh1106" else 0  # its glass sits in the middle of 132 columns
        place = (_ONE_COMMAND, _SET_PAGE | self._page, _ONE_COMMAND, column, _ONE_COMMAND)
        return bytes(place + (_COLUMN_HIGH, _DATA)) + self._wanted[self._page]
