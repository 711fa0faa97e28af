"""The files in an image of a Pico's flash, reached without running it."""

from littlefs import LittleFS

from beatkeeper_tools.install.uf2.filesystem import opened, write

_START = 0xA0000


def mounted(flash: bytes) -> LittleFS:
    """On a copy."""
    return opened(bytearray(flash[_START:]))


def with_files(flash: bytes, files: dict[str, bytes]) -> bytes:
    filesystem = mounted(flash)
    write(filesystem, files)
    return flash[:_START] + bytes(filesystem.context.buffer)
