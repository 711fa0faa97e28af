import subprocess

import pytest

from beatkeeper_dev.emulator import parts
from beatkeeper_dev.emulator.boot_drive import dropped
from beatkeeper_dev.emulator.pico import EmulatedPico
from emulated import PROGRAM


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
def installed(blank, tmp_path_factory):
    """That of one with Beatkeeper on it. `uf2` makes it in a second, and `flash` takes thirty."""
    uf2 = tmp_path_factory.mktemp("installed") / "beatkeeper.uf2"
    subprocess.run([*PROGRAM, "uf2", "--micropython", parts.image(), "--out", uf2], check=True)
    return dropped(uf2.read_bytes(), blank)


@pytest.fixture(scope="session")
def installed_on(installed):
    """The same for a version of MicroPython."""

    def flash_of(version):
        try:
            return installed if version == parts.USUAL_VERSION else parts.installed_flash(version)
        except parts.MissingImageError as error:
            pytest.skip(str(error))

    return flash_of


@pytest.fixture
def pico(installed):
    with EmulatedPico(installed) as board:
        yield board
