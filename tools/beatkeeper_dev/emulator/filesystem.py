"""The files in an image of a Pico's flash, reached without running it."""

from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

_START, _BLOCK_BYTES = 0xA0000, 4096


def mounted(flash: bytes) -> LittleFS:
    """On a copy, which is formatted if it has no filesystem yet."""
    blocks = bytearray(flash[_START:])
    filesystem = LittleFS(
        UserContext(buffer=blocks),
        block_size=_BLOCK_BYTES,
        block_count=len(blocks) // _BLOCK_BYTES,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        mount=False,
    )
    if set(blocks) == {0xFF}:
        filesystem.format()
    filesystem.mount()
    return filesystem


def with_files(flash: bytes, files: dict[str, bytes]) -> bytes:
    filesystem = mounted(flash)
    for path, contents in files.items():
        if folder := PurePosixPath(path.lstrip("/")).parent.parts:
            filesystem.makedirs("/".join(folder), exist_ok=True)
        with filesystem.open(path, "wb") as file:
            file.write(contents)
    return flash[:_START] + bytes(filesystem.context.buffer)
