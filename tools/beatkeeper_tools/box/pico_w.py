"""Moves a Pico W from its own MicroPython to the plain Pico's, with all of its files.

The W's has the radio's driver, which leaves too little memory. The two keep their files in
different places, so the files can cross only inside the UF2 that brings the plain one.
"""

from itertools import count
from pathlib import Path

from ..common.textfile import write_output
from ..install import firmware
from ..install.uf2 import stock
from ..install.uf2.boards import BOARDS
from ..install.uf2.join import joined
from .box_data import contents_of
from .connection import dated_path
from .pico import Pico
from .survey import Survey, is_our_code, is_our_main

WHY = "Its MicroPython has the radio's driver, which leaves too little memory for Beatkeeper."


def write_uf2(pico: Pico, survey: Survey, installing: dict[str, bytes]) -> Path:
    """It holds `installing`, and each of the board's files that those do not replace."""
    image, present = stock.fetched(BOARDS["pico-w"]), dict(survey.root)
    for name in survey.root:
        present |= survey.tree(name)
    paths = [path for path, size in present.items() if size is not None and not is_our_code(path)]
    own = contents_of(pico, paths)
    if (main := own.pop(firmware.MAIN, None)) is not None and not is_our_main(main):
        names = (f"main.before-beatkeeper-{n}.py" for n in count(1))
        own[name := next(name for name in names if name not in present)] = main
        print(f"The {firmware.MAIN} that is on the board will be kept there as {name}.")
    path = dated_path(pico.unique_id()).with_suffix(".uf2")
    write_output(path, joined(image, own | installing)[0])
    return path
