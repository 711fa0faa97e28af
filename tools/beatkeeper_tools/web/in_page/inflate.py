"""The page carries the firmware's archive deflated, which saves a sixth of its size."""

import zlib


def inflate(path: str) -> None:
    with open(path, "rb") as file:
        raw = zlib.decompress(file.read())
    with open(path, "wb") as out:
        out.write(raw)
