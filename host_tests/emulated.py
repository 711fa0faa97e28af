"""A person at an emulated Pico, with a computer beside it."""

import os
import sys
from contextlib import contextmanager

from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow

# CI names the command installed from the wheel.
PROGRAM = (
    [os.environ["BEATKEEPER_COMMAND"]]
    if "BEATKEEPER_COMMAND" in os.environ
    else [sys.executable, "-m", "beatkeeper_tools"]
)
START = "press 1;press 2;press play;press play;"
ASKED = "until Who won?;"
METRONOME = "hold play 1s;until TIE: metronome;press tie;until start;"


@contextmanager
def switched_on(flash, files, is_a_w=False):
    with EmulatedPico(filesystem.with_files(flash, files) if files else flash) as pico:
        pico.is_a_w = is_a_w
        follow(pico, "power-cycle")
        yield pico


def beatkeeper(pico, *arguments, **how):
    result = pico.serve(arguments, PROGRAM, **how)
    assert "Traceback" not in result.stderr
    return result


def repl(pico, line):
    pico.interrupt()
    return pico.type(line + "\r", "\n>>> ").splitlines()[-2]


def without_clock(rows):
    return [row[66:] for row in rows[:16]] + rows[16:]


def shows(pico, player, trim=without_clock):
    """Pixel for pixel, once any picture on its way has arrived."""
    assert player.screen
    for _ in range(60):
        if trim(pico.panel.rows()) == trim(player.sim.panel.rows()):
            return True
        pico.run(2)
    print("\n".join(map(" ".join, zip(pico.panel.rows(), player.sim.panel.rows(), strict=True))))
    return False
