"""`beatkeeper flash`: install the firmware."""

from argparse import Namespace
from pathlib import Path

from beatkeeper import __version__

from ..box import pico_w
from ..box.connection import connect
from ..box.installing import install, prepare
from ..box.survey import Survey
from ..install.provision import files_to_install, inputs_of


def main(arguments: Namespace) -> int:
    files = files_to_install(*inputs_of(arguments))
    with connect(arguments.port) as pico:
        print(f"Found {pico.model} at {pico.port}, with MicroPython {pico.version_text}.")
        survey = Survey(pico)
        prepare(pico, survey, arguments.set_aside)
        if pico.has_the_radios_image:
            _say_what_to_drag(pico_w.write_uf2(pico, survey, files))
            return 1
        install(pico, survey, files)
    print(f"Beatkeeper {__version__} is installed and running.")
    return 0


def _say_what_to_drag(uf2: Path) -> None:
    print(f"Beatkeeper {__version__} is NOT installed yet, as this Pico W needs one more step.")
    print(pico_w.WHY)
    print("This file holds the plain Pico's MicroPython, Beatkeeper, and this box's own files:")
    print(f"  {uf2}")
    print("Now unplug this box, and hold BOOTSEL while you plug it in again. Drag that file onto")
    print("the drive that appears. If that is interrupted, drag it again.")
