"""An OLED module, known only by the bytes that reach it over I2C."""

WIDTH, HEIGHT, PAGES = 128, 64, 8
_DARK = bytes(WIDTH * PAGES)

# Commands that take one argument. To the other chip, that argument is a command of its own.
_SHARED = (0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_WITH_ARGUMENT = {
    "ssd1306": _SHARED + (0x20, 0x8D),
    "ssd1315": _SHARED + (0x20, 0x8D, 0xAD),
    "ssd1309": _SHARED + (0x20,),
    "sh1106": _SHARED + (0xAD,),
}
_PAGE_ADDRESSING = 2
_DIM_CONTRAST = 0x20


class Panel:
    def __init__(self, chip: str = "ssd1306", address: int = 0x3C) -> None:
        self.chip = chip
        self.address = address
        self.plugged = True
        self.misused = False  # an SH1106's converter was switched while the panel was on
        self.power_up()

    def power_up(self) -> None:
        self._memory = [bytearray(b"\x5a\xc3\x96" * 44) for _ in range(PAGES)]  # noise
        self._registers = {0x81: 0x7F, 0x20: _PAGE_ADDRESSING, 0x8D: 0x10, 0xAD: 0x8B}
        self._awaiting: int | None = None
        self._on = False
        self._page = self._column = 0
        self._mirrored = self.upside_down = True  # as these modules are mounted

    @property
    def lit(self) -> bool:
        if self.chip == "sh1106":
            pumped = self._registers[0xAD] == 0x8B
        else:
            pumped = self.chip == "ssd1309" or self._registers[0x8D] == 0x14
        return self.plugged and self._on and pumped

    @property
    def contrast(self) -> int:
        starved = self.chip == "ssd1315" and self._registers[0xAD] != 0x30
        return self._registers[0x81] // (8 if starved else 1)

    @property
    def dozing(self) -> bool:
        return not self.lit or self.contrast < _DIM_CONTRAST

    def receive(self, message: bytes) -> None:
        place = 0
        while place + 1 < len(message):
            control = message[place]
            end = place + 2 if control & 0x80 else len(message)
            if control & 0x40:
                self._store(message[place + 1 : end])
            else:
                for byte in message[place + 1 : end]:
                    self._command(byte)
            place = end

    def frame(self) -> bytes:
        """The memory behind the glass, page after page, whichever way up it is shown."""
        if not self.lit:
            return _DARK
        first = 2 if self.chip == "sh1106" else 0
        return b"".join([page[first : first + WIDTH] for page in self._memory])

    def rows(self) -> list[str]:
        """What the eye sees, as text art."""
        frame = self.frame()
        xs = range(WIDTH - 1, -1, -1) if self._mirrored else range(WIDTH)
        ys = range(HEIGHT - 1, -1, -1) if self.upside_down else range(HEIGHT)
        return ["".join([".#"[frame[y // 8 * WIDTH + x] >> y % 8 & 1] for x in xs]) for y in ys]

    def _store(self, data: bytes) -> None:
        if self._registers[0x20] != _PAGE_ADDRESSING:
            raise NotImplementedError("only page addressing is modelled")
        data = data[: max(0, (132 if self.chip == "sh1106" else WIDTH) - self._column)]
        self._memory[self._page][self._column : self._column + len(data)] = data
        self._column += len(data)

    def _command(self, byte: int) -> None:
        if self._awaiting is not None:
            self._registers[self._awaiting] = byte
            self._awaiting = None
        elif byte < 0x10:
            self._column = self._column & 0xF0 | byte
        elif byte < 0x20:
            self._column = self._column & 0x0F | (byte & 0x0F) << 4
        elif 0xB0 <= byte <= 0xB7:
            self._page = byte & 7
        elif byte in _WITH_ARGUMENT[self.chip]:
            self._awaiting = byte
            self.misused |= byte == 0xAD and self.chip == "sh1106" and self._on
        elif byte in (0xAE, 0xAF):
            self._on = byte == 0xAF
        elif byte in (0xA0, 0xA1):
            self._mirrored = byte == 0xA0
        elif byte in (0xC0, 0xC8):
            self.upside_down = byte == 0xC0
