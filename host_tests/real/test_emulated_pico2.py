"""The one file for a Pico 2 W, on an emulated RP2350."""

import subprocess
from itertools import pairwise

import pytest

from beatkeeper.hardware.buttons import PLAY
from beatkeeper_dev import budgets
from beatkeeper_dev.emulator import pico2
from emulated import ASKED, PROGRAM, START

pytestmark = pytest.mark.pico2

QUIET_US = 5_000  # longer than any period of a tone


def test_it_starts_keeps_the_beat_by_pio_and_plays_a_round(tmp_path, device):
    uf2 = tmp_path / "beatkeeper.uf2"
    subprocess.run([*PROGRAM, "uf2", "--board", "pico2-w", "--out", uf2], check=True)
    taps = {1000: 1, 1200: 2, 1400: PLAY, 2600: PLAY, 7200: 2}
    printed, panel, pulses_us = pico2.run(uf2, taps, until_ms=7500)
    assert printed.splitlines() == ["The beat is timed by hardware.", "Beatkeeper is running."]
    player = device().do(START + ASKED + "press 2")
    assert player.counts == [24, 26]
    assert panel.rows()[16:] == player.sim.panel.rows()[16:]
    beats_us = [at for before, at in pairwise([0, *pulses_us]) if at - before > QUIET_US]
    assert len(beats_us) >= 6
    for before, after in pairwise(beats_us):
        assert after - before == pytest.approx(750_000, abs=budgets.WORST_BEAT_US)
