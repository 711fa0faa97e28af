import pytest

from beatkeeper_dev.emulator import filesystem, parts
from beatkeeper_dev.emulator.pico import EmulatedPico
from emulated import OUR_STALE_FILES, THEIR_FILES, beatkeeper, do


@pytest.fixture(scope="session")
def blank(lacking):
    """The flash of a Pico that has only MicroPython."""
    try:
        parts.rp2040js()
        return parts.blank_flash()
    except parts.MissingImageError as error:
        pytest.skip(str(error))
    except parts.MissingPartError as error:
        lacking(str(error))


@pytest.fixture(scope="session")
def installed(blank):
    """That of one that had files of its own, and whose first install was cut off half-way."""
    with EmulatedPico(filesystem.with_files(blank, THEIR_FILES | OUR_STALE_FILES)) as pico:
        do(pico, "power-cycle")
        cut = beatkeeper(pico, "flash", cut_off=lambda sent: sent > 25_000)
        assert (cut.returncode, "run this again" in cut.stderr) == (1, True)
        assert beatkeeper(pico, "flash").returncode == 0
        pico.run(500)
        assert pico.panel.lit, "it restarts by itself"
        return pico.flash_contents()


@pytest.fixture
def pico(installed):
    with EmulatedPico(installed) as board:
        yield board
