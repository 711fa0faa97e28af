"""A 128x64 SSD1306, SSD1309, SSD1315 or SH1106 on I2C, sent only the columns that changed.

The panel may be absent, late, or pulled out and put back; nothing here raises for that.
"""

from .board import Board

ADDRESSES = (0x3C, 0x3D)
BRIGHT, DIM, OFF = range(3)

_WIDTH, _PAGES = 128, 8
_STRIP = 16  # columns that are compared at once: that takes as long as sending two
_EVERYTHING = 0xFF
_RETRY_MS = 250
_REFRESH_MS = 400

_COMMANDS, _ONE_COMMAND, _DATA = 0x00, 0x80, 0x40  # the control byte before each part
_DISPLAY_OFF, _DISPLAY_ON, _SET_PAGE, _COLUMN_HIGH = 0xAE, 0xAF, 0xB0, 0x10
_NO_OPERATION = 0xE3
_PLACING = bytes((_ONE_COMMAND, 0, _ONE_COMMAND, 0, _ONE_COMMAND, 0, _DATA))  # page and column

# Displays are often sold under the wrong name, so the first two setups suit every chip.
# The SSD1315's setup would switch an SH1106's converter off, so it is never the default.
# fmt: off
_CHIP_SETUP = {
    "ssd1306": b"\x8d\x14\x20\x02",          # charge pump on, and page addressing
    "sh1106":  b"\x8d\x14",                  # which it ignores
    "ssd1315": b"\x8d\x14\x20\x02\xad\x30",  # its own current reference too, or it is dim
    "ssd1309": b"\x20\x02",                  # it has no charge pump
}
_SETUP = bytes((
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
_SH1106_START = b"\xae\xad\x8b"  # its converter may be switched on only while the panel is off
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"
_CONTRAST = (b"\x81\xcf", b"\x81\x01", b"\x81\x01")


class Oled:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._address: int | None = None
        self._look = ("ssd1306", False, BRIGHT)
        # Views and one reused message: on a Pico, each copy would cost a search of the heap.
        self.wanted = memoryview(bytearray(_WIDTH * _PAGES))
        self._message = memoryview(bytearray(_PLACING + bytes(_WIDTH)))
        self._stale = 0  # the pages that the panel lacks, as a mask
        self._lefts, self._rights = bytearray(_PAGES), bytearray(_PAGES)  # and their columns
        self._page = 0
        self._needs_start = self._needs_setup = True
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
            self._needs_start |= chip != self._look[0]
            self._look = (chip, flipped, brightness)
            self._resend(_EVERYTHING)

    def show(self, pixels: "bytes | memoryview", first_row: int = 0) -> None:
        """The page of `first_row` is sent first."""
        before, after = self.wanted, memoryview(pixels)
        if first_row or not self._stale:
            self._page = first_row // 8
        for page in range(_PAGES):
            start = left = page * _WIDTH
            right = left + _WIDTH
            if after[left:right] != before[left:right]:
                while after[left : left + _STRIP] == before[left : left + _STRIP]:
                    left += _STRIP
                while after[right - _STRIP : right] == before[right - _STRIP : right]:
                    right -= _STRIP
                before[left:right] = after[left:right]
                self._mark(page, left - start, right - start)

    def has_work(self, now_ms: int) -> bool:
        return now_ms >= self._check_ms or self.sending

    def work(self, now_ms: int, pages: int) -> None:
        """At most so many messages."""
        if self._address is None:
            self._check_ms = now_ms + _RETRY_MS
            self._find()
            return
        if not self.sending:
            # A panel that lost power for a moment wakes up blank and says nothing.
            self._check_ms = now_ms + _REFRESH_MS
            self._refreshed_page = (self._refreshed_page + 1) % _PAGES
            self._resend(1 << self._refreshed_page)
        try:
            while pages and self.sending:
                self._board.i2c_write(self._address, self._next_message())
                pages -= 1
        except OSError:
            self._address = None
            self._check_ms = now_ms

    def _mark(self, page: int, left: int, right: int) -> None:
        if self._stale >> page & 1:
            left, right = min(left, self._lefts[page]), max(right, self._rights[page])
        self._lefts[page], self._rights[page] = left, right
        self._stale |= 1 << page

    def _resend(self, pages: int) -> None:
        for page in range(_PAGES):
            if pages >> page & 1:
                self._mark(page, 0, _WIDTH)
        self._needs_setup = self._needs_switching = True

    def _find(self) -> None:
        for address in ADDRESSES:
            try:
                self._board.i2c_write(address, bytes((_COMMANDS, _NO_OPERATION)))
            except OSError:
                continue
            self._address, self._needs_start = address, True
            self._resend(_EVERYTHING)
            return

    def _next_message(self) -> "bytes | memoryview":
        chip, flipped, brightness = self._look
        if self._needs_setup:
            start = _SH1106_START if self._needs_start and chip == "sh1106" else b""
            self._needs_start = self._needs_setup = False
            look = (_FLIPPED if flipped else _UPRIGHT) + _CONTRAST[brightness]
            return bytes((_COMMANDS,)) + start + _CHIP_SETUP[chip] + _SETUP + look
        if not self._stale:
            self._needs_switching = False  # last, so that power-on noise is never seen
            return bytes((_COMMANDS, _DISPLAY_OFF if brightness == OFF else _DISPLAY_ON))
        inset = 2 if chip == "sh1106" else 0  # its glass lies within 132 columns
        return self._next_page(inset)

    def _next_page(self, inset: int) -> memoryview:
        page = self._page
        while not self._stale >> page & 1:
            page = self._page = (page + 1) % _PAGES  # in turn, so that no page starves
        left, right, start = self._lefts[page], self._rights[page], page * _WIDTH
        self._stale ^= 1 << page
        message = self._message[: len(_PLACING) + right - left]
        message[1], message[3], message[5] = _SET_PAGE | page, inset, _COLUMN_HIGH | left >> 4
        message[len(_PLACING) :] = self.wanted[start + left : start + right]
        return message
