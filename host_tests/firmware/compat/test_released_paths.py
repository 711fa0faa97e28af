"""Every released module and name still imports, and is the object that the box itself uses."""

import os
import subprocess
import sys
import sysconfig

import pytest

import released_paths
from beatkeeper_dev.released import ROOT

# Only MicroPython can import it.
NOT_HERE = ("beatkeeper.drivers.pico",)
LIBRARIES = sysconfig.get_path("purelib")  # on PYTHONPATH, it does not bring our editable install
CHECKOUT = [ROOT / "firmware", ROOT / "tools", LIBRARIES]
PYTHONS = {
    "a plain checkout": ([sys.executable, "-S"], os.pathsep.join(map(str, CHECKOUT))),
    "an editable install": ([sys.executable], ""),
}
if "BEATKEEPER_PYTHON" in os.environ:  # CI names the one that has the wheel
    PYTHONS["the wheel"] = ([os.environ["BEATKEEPER_PYTHON"]], LIBRARIES)


@pytest.mark.parametrize("way", PYTHONS)
def test_each_name_is_the_same_object(released_listing, file, tmp_path, way):
    listing, verdict = released_listing(lambda path: path not in NOT_HERE)
    python, search_path = PYTHONS[way]
    program = released_paths.__file__
    output = subprocess.check_output(
        [*python, program, file(listing)],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": search_path, "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        text=True,
    )
    assert output.strip() == verdict


def test_a_value_set_through_a_released_path_reaches_the_box(device, monkeypatch):
    monkeypatch.setattr("beatkeeper.table_setup.MATCH_MINUTES", 7)
    assert "7 min" in device(heats=1).screen
