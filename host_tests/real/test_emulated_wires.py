"""Noisy buttons and a faulty display, on the emulated Pico."""

from itertools import pairwise

import pytest

from beatkeeper_dev import budgets
from beatkeeper_dev.bench.table import Load, configured, spread
from beatkeeper_dev.scripts import follow
from emulated import ASKED, START, repl, shows

pytestmark = pytest.mark.pico

COUNTS = "[supervisor.app.device.table.game.match.referee.counts[seat] for seat in (1, 2)]"


def save_until_an_erase(pico):
    """Without a press, so that the game still awaits its call."""
    erases = len(pico.erases_us)
    for _ in range(8):
        repl(pico, "supervisor.app.device.table.game.edits += 1; 0")
        pico.type("supervisor.run()\r")
        follow(pico, "wait 1s")
        if len(pico.erases_us) > erases:
            return
    pytest.fail("no save erased")


def test_noise_scores_nothing_and_a_30_ms_press_does(pico):
    follow(pico, "power-cycle;" + START + ASKED)
    for turn, micros in enumerate((5, 200, 1000, 1500, 2000) * 8):
        pico.pulse(2, pico.now_us + 1000, micros)
        pico.run(40 + 30 * spread(turn))
    pico.pulse(1, pico.now_us + 1000, 30_000)
    follow(pico, "wait .5s")
    assert repl(pico, COUNTS) == "[26, 24]"


@pytest.mark.parametrize("press", ["press 2", "wait .2s;hold 2 30ms", "wait .25s;hold 2 30ms"])
def test_buttons_whose_interrupts_are_switched_off_still_work(pico, press):
    """The short presses follow the clock's next second, as drawing that would hide them.

    There are two, as one alone could meet the loop's own waking by chance.
    """
    follow(pico, "power-cycle")
    for script in ("press 1;press 2;press play;wait 1s", "press play;" + ASKED):
        repl(pico, "from machine import Pin; [Pin(gpio).irq(None) for gpio in range(6, 15)]")
        pico.type("supervisor.run()\r")
        follow(pico, "wait .3s;" + script)
    asked = pico.text()
    pico.run_until(lambda: pico.text() not in (asked, None), step_ms=10)
    follow(pico, press + ";wait 1s")
    assert repl(pico, COUNTS) == "[24, 26]"


@pytest.mark.sweep
def test_a_release_whose_edge_is_lost_leaves_no_button_down(pico):
    follow(pico, "power-cycle")
    pico.touch(9, True, pico.now_us)
    follow(pico, "wait .1s")
    repl(pico, "from machine import Pin; Pin(14).irq(None)")
    pico.touch(9, False, pico.now_us)
    pico.type("supervisor.run()\r")
    follow(pico, "wait 1s")
    assert "Press your seat first" in pico.text(), "a PLAY that stayed down would open the menu"


@pytest.mark.sampled(3)
@pytest.mark.parametrize("millis", [0.005, 2, 30])
def test_what_an_erase_hides_is_asked_again_and_not_scored(pico, millis):
    follow(pico, "power-cycle;" + START + ASKED + "wait 1s")
    pico.press_inside_next_erase(2, millis)
    save_until_an_erase(pico)
    assert repl(pico, "supervisor.app.device.notices.answer, " + COUNTS) == (
        "('Seat 2? Press again', [25, 25])"
    )


def test_outside_a_game_a_30_ms_press_inside_an_erase_counts(pico, device):
    follow(pico, "power-cycle")
    erases = len(pico.erases_us)
    pico.press_inside_next_erase(4, 30)
    for _ in range(6):  # each change of game is saved, and some saves erase
        follow(pico, "press tie;wait .5s")
    assert len(pico.erases_us) > erases
    assert shows(pico, device().do("press 4"), trim=list)


@pytest.mark.sampled(3)
@pytest.mark.parametrize("held_pulses", [0, 1, 9], ids=["short write", "jam", "longest jam"])
def test_a_glitch_on_the_bus_is_mended_and_drops_no_beat(installed, held_pulses):
    with configured(installed, Load(300)) as pico:
        follow(pico, START + "wait 2s")
        for turn in range(8):
            pico.glitch(round(5 + 300 * spread(turn)), held_pulses)
            follow(pico, f"press {1 + turn % 2};wait 1.5s")
        starts = [burst.start_us for burst in pico.bursts]
        assert all(
            abs(after - before - 200_000) <= budgets.WORST_BEAT_US
            for before, after in pairwise(starts)
        )
        follow(pico, "press play;wait .5s")
        paused = pico.panel.frame()
        pico.glitch(60, held_pulses)
        follow(pico, "press tie;until Recount;wait .5s")
        mended = pico.panel.frame()
        assert mended != paused
        assert mended.hex() in repl(pico, "bytes(supervisor.app.display.oled.wanted).hex()")


def test_a_missing_display_is_announced_and_found_later_at_0x3d(pico, device):
    pico.panel.plugged = False
    follow(pico, "power-cycle;wait 2.5s")
    assert len(pico.bursts) == len(pico.flashes_us) == 3
    follow(pico, START + "wait 5s;press 2")
    pico.panel.plugged, pico.panel.address = True, 0x3D
    follow(pico, "wait .5s")
    assert shows(pico, device().do(START + "wait 5s;press 2;wait .5s"))
