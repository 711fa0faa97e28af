"""MicroPython runs this file at power-on."""

import gc

gc.threshold(48_000)  # packs the code at one end of the heap, which leaves the rest in one piece

from beatkeeper.drivers.pico import PicoBoard  # noqa: E402
from beatkeeper.supervisor import Supervisor  # noqa: E402

gc.threshold(-1)  # from here on, the loop collects between the beats
supervisor = Supervisor(PicoBoard())  # global, so that the REPL can inspect it after Ctrl-C
supervisor.run()
