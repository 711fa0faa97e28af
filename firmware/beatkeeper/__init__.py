"""Beatkeeper's firmware. One source runs on MicroPython and on CPython."""

__version__ = "1.1.0"

# Source that is copied over an install goes before its archive.
if __file__.endswith(".mpy"):
    from ._archive import mounted as _mounted

    __path__ = _mounted(__path__)  # type: ignore  # in MicroPython, a string
