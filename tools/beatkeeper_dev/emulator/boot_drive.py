"""A file dragged onto a Pico in BOOTSEL mode, taken by the boot ROM's rules.

It shares no code with what writes such files, so that it can catch that code out.
"""

import struct

_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FLASH, _HAS_FAMILY = 0x1, 0x2000
_FLASH_START, _PAGE, _SECTOR = 0x10000000, 256, 4096

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


class NeverRestartedError(Exception):
    """The drive is still waiting for blocks. `flash` is what a power cut would leave."""

    def __init__(self, problem: str, flash: bytes) -> None:
        super().__init__(problem)
        self.flash = flash


def dropped(uf2: bytes, flash: bytes, family: int = RP2040) -> bytes:
    """The flash as it is when the chip restarts, which may be before the file's end."""
    memory, expected = bytearray(flash), 0
    written: set[int] = set()
    erased: set[int] = set()
    for block in struct.iter_unpack("<8I256s220xI", uf2):
        first, second, flags, address, size, number, total, its_family, page, last = block
        is_page = (first, second, last) == _MAGIC and size == _PAGE and address % _PAGE == 0
        for_this_chip = flags & _HAS_FAMILY and its_family == family
        if flags & _NOT_FLASH or not (is_page and for_this_chip):
            continue
        if total != expected:  # taken for another file
            expected, written, erased = total, set(), set()
        if number in written or number >= total:
            continue
        at = address - _FLASH_START
        # An RP2040 goes by a block's number, not its address, to know if its sector is erased.
        if (sector := number * _PAGE // _SECTOR) not in erased:
            erased.add(sector)
            memory[at - at % _SECTOR : at - at % _SECTOR + _SECTOR] = b"\xff" * _SECTOR
        bits = int.from_bytes(memory[at : at + _PAGE]) & int.from_bytes(page)  # it only clears them
        memory[at : at + _PAGE] = bits.to_bytes(_PAGE)
        written.add(number)
        if len(written) == total:
            return bytes(memory)
    raise NeverRestartedError(f"it has {len(written)} of {expected} blocks", bytes(memory))
