"""Beatkeeper's firmware. One source runs on MicroPython and on CPython."""

__version__ = "2.0.0"

if __file__.endswith(".mpy"):  # source that is copied over an install goes before its archive
    from .archive import mounted

    __path__ = mounted(__path__)  # type: ignore  # in MicroPython, a string
