"""MicroPython runs this file at power-on."""

from beatkeeper.drivers.pico import PicoBoard
from beatkeeper.supervisor import Supervisor

supervisor = Supervisor(PicoBoard())  # global, so that the REPL can inspect it after Ctrl-C
supervisor.run()
