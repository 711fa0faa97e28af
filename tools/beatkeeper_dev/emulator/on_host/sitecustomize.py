"""Python loads this into a command that talks to the emulated Pico. See clock.py."""

import mmap
import os
import time

with open(os.environ["BEATKEEPER_EMULATED_CLOCK"], "rb") as _file:
    _seconds = memoryview(mmap.mmap(_file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")

# pyserial keeps it in a class, where a plain function would be passed `self`.
time.monotonic = staticmethod(lambda: _seconds[0])
