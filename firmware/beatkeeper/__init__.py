"""Beatkeeper's firmware. One source runs on MicroPython and on CPython."""

import sys

__version__ = "1.2.0"

# Where imports look. These are the only lines outside `compat` that name it.
if sys.implementation.name != "micropython":
    from .compat.finder import serve

    serve()
else:
    if __file__.endswith(".mpy"):  # source that is copied over an install goes before its archive
        from .archive import mounted
    else:
        from .compat.overlay import mounted

    __path__ = mounted(__path__)  # type: ignore  # in MicroPython, a string
