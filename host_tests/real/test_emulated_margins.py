"""Heap and stack to spare, on the smallest heap and on both MicroPythons."""

import pytest

from beatkeeper_dev import budgets
from beatkeeper_dev.bench import tour
from beatkeeper_dev.bench.margins import at_power_on, margins
from beatkeeper_dev.bench.table import Load, configured
from beatkeeper_dev.emulator.parts import IMAGES
from beatkeeper_dev.scripts import follow
from emulated import shows

pytestmark = pytest.mark.pico

# For each change, the heaviest visit alone stands for a tour, with the names of all the rest.
TOURS = [pytest.param("1.27", ["all answer"], id="1.27-brief")] + [
    pytest.param(version, order, marks=pytest.mark.sweep, id=f"{version}-{number}")
    for version in IMAGES
    for number, order in enumerate(tour.ORDERS)
]


@pytest.mark.parametrize(("version", "visits"), TOURS)
def test_every_mode_and_tool_leaves_room_to_spare(installed_on, version, visits):
    figures = margins(installed_on(version), visits, meet_every_name=len(visits) == 1)
    assert figures["faults"] == 0
    assert figures["free"] >= budgets.LEAST_FREE_BYTES
    assert figures["gap"] >= budgets.LEAST_GAP_BYTES
    assert figures["stack"] >= budgets.LEAST_STACK_BYTES
    assert figures["names"] <= budgets.MOST_NAMES


@pytest.mark.sampled(2)
@pytest.mark.parametrize("version", IMAGES)
def test_so_does_restoring_the_largest_game(installed_on, version):
    figures = at_power_on(installed_on(version))
    assert figures["faults"] == 0
    assert figures["free"] >= budgets.LEAST_FREE_BYTES
    assert figures["gap"] >= budgets.LEAST_GAP_BYTES


@pytest.mark.sweep
@pytest.mark.parametrize("version", IMAGES)
def test_a_bad_contact_does_nothing_while_a_drill_loads(installed_on, device, version):
    presses = [
        "press 1",
        "press 2",
        "hold tie 1s",
        "press 1",
        *["press play"] * 3,
        "press tie",
        "press undo",
    ]
    script = ";wait 1s;".join(presses) + ";wait 1s"
    with configured(installed_on(version), Load(80, dealt=True, language="de")) as pico:
        pico.printed.clear()
        pico.noisy = 6
        follow(pico, script)
        pico.noisy = None
        follow(pico, "wait .1s;press 6;wait .2s")
        assert pico.printed == b""
        player = device(device_deals=True, language="de", time_limit="none")
        assert shows(pico, player.do(script + ";press 6"), trim=list)
