"""The beat by PIO and DMA, and plainly by PWM, seen from the pins of an emulated Pico."""

from itertools import pairwise

import pytest

from beatkeeper.hardware.board import FOLDER
from beatkeeper.hardware.buttons import ALL
from beatkeeper.hardware.pins import OWN_LED, PINS
from beatkeeper_dev import budgets
from beatkeeper_dev.bench.measures import worst_overrun_ms
from beatkeeper_dev.bench.table import Load, Table, configured, spread, tap
from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.emulator.parts import IMAGES
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.install.config_file import config_in
from beatkeeper_tools.install.data_files import data_files
from emulated import ASKED, METRONOME, START, beatkeeper, repl, shows

pytestmark = pytest.mark.pico

TUNING_A = METRONOME + "hold play 1s;choose Tuning A"


def errors_us(bursts, beat_us):
    return [abs(after.start_us - before.start_us - beat_us) for before, after in pairwise(bursts)]


@pytest.mark.sampled(len(IMAGES))
@pytest.mark.parametrize("version", IMAGES)
def test_the_slowest_erases_drop_no_beat_and_stretch_no_tone(installed_on, version):
    with configured(installed_on(version), Load(300, erase_ms=400)) as pico:
        follow(pico, "wait 1s;" + START + "wait 1s")
        pico.erases_us.clear()
        while len(pico.erases_us) < 3:
            assert pico.now_us < 120e6, "the saves erase nothing"
            follow(pico, f"wait 1.9s;press {1 + len(pico.bursts) % 2}")
        follow(pico, "wait 1s")
        assert max(errors_us(pico.bursts, 200_000)) <= budgets.WORST_BEAT_US
        assert worst_overrun_ms(pico.bursts) <= budgets.TONE_OVERRUN_MS
        assert max(burst.end_us - burst.start_us for burst in pico.bursts) <= 180_000  # a tune
        for lit_us in pico.flashes_us:
            assert min(abs(lit_us - burst.start_us) for burst in pico.bursts) < 100


def test_a_crash_that_cleans_nothing_up_falls_silent_in_time_with_the_pins_low(pico):
    follow(pico, f"power-cycle;{TUNING_A};wait 1s")
    repl(pico, "supervisor.app.flow.screen.press(9, 0); supervisor.app.flow.screen.changed = True")
    pico.type("t = __import__('time'); [supervisor.step() for _ in range(40)]; 0\r", "\n0")
    crashed_us = pico.now_us
    follow(pico, "wait 3s")
    assert 1e6 < pico.bursts[-1].end_us - crashed_us < budgets.CRASH_SILENCED_US
    assert (pico.buzzer_high, pico.led_lit) == (False, False)


def test_ctrl_c_and_a_soft_reset_in_a_tone_leave_the_pins_low(pico):
    follow(pico, f"power-cycle;{TUNING_A}")
    for turn in range(4):
        follow(pico, "press play;wait .3s")
        pico.run(2.3 * spread(turn))
        assert pico.led_lit
        pico.type("\x03\x03", ">>> ")
        assert (pico.buzzer_high, pico.led_lit) == (False, False)
        pico.type("supervisor.run()\r")
    follow(pico, "press play;wait .3s")
    pico.type("\x03\x03\x01\x04", "soft reboot")
    heard_us = pico.bursts[-1].end_us
    follow(pico, "wait .5s")
    assert (pico.buzzer_high, pico.led_lit, pico.bursts[-1].end_us) == (False, False, heard_us)
    pico.type("\x02\x04", "timed by hardware")


@pytest.mark.sweep
def test_ctrl_c_while_a_menu_is_loading_gives_the_prompt(pico):
    follow(pico, "power-cycle")
    for turn in range(12):
        repl(pico, "f = supervisor.app.flow; supervisor._loader.switch_to([])")
        pico.type("f.open('menus'); supervisor.run()\r", "run()\r\n")
        pico.run(40 + 150 * spread(turn))
        assert "KeyboardInterrupt" in pico.type("\x03", ">>> ").splitlines()[-2]


@pytest.mark.sampled(2)
@pytest.mark.parametrize("fault", ["slow PIO", "no PIO"])
def test_a_chip_whose_pio_fails_plays_plainly_and_says_so(installed, device, fault):
    boot = b"import rp2\ntaken = [rp2.DMA() for _ in range(12)]" if fault == "no PIO" else b""
    with EmulatedPico(filesystem.with_files(installed, {"boot.py": boot})) as pico:
        pico.pio_slowness = 1.25 if fault == "slow PIO" else 1
        follow(pico, "power-cycle")
        assert pico.bursts == pico.flashes_us == [], "the check is silent"
        script = START + ASKED + "wait 1.5s;press 2;wait .3s"
        follow(pico, script)
        assert shows(pico, device().do(script))
        assert len(pico.bursts) >= 8
        assert max(errors_us(pico.bursts, 750_000)) < budgets.PLAIN_BEAT_US
        assert "plain, by PWM" in beatkeeper(pico, "doctor").stdout


@pytest.mark.sampled(2)
@pytest.mark.parametrize(("led", "lit"), [("25", True), ("none", False)])
def test_the_led_may_be_the_picos_own_or_left_out(installed, led, lit):
    config = data_files(config_in(f"[pins]\nled = {led}"), None)["config"]
    flash = filesystem.with_files(installed, {f"{FOLDER}/config": config})
    with EmulatedPico(flash, PINS | {"led": OWN_LED if lit else PINS["led"]}) as pico:
        follow(pico, "power-cycle;" + START + "wait 2s")
        assert len(pico.bursts) >= 2
        assert len(pico.flashes_us) == len(pico.bursts) * lit


@pytest.mark.sweep
def test_on_a_pico_w_the_led_leaves_the_batterys_gate_alone(installed):
    config = data_files(config_in("[pins]\nled = 25"), None)["config"]
    flash = filesystem.with_files(installed, {f"{FOLDER}/config": config})
    with EmulatedPico(flash, PINS | {"led": OWN_LED}) as pico:
        pico.is_a_w, pico.supply_mv = True, 2800
        follow(pico, "power-cycle")
        readings = len(pico.flashes_us)
        follow(pico, START + "wait 2s")
        assert (len(pico.bursts) >= 2, len(pico.flashes_us)) == (True, readings)
        assert pico.panel.rows()[8][-1] == "#"
        assert "own LED is not on GP25" in beatkeeper(pico, "doctor").stdout


def test_six_presses_10_ms_apart_are_each_timed_to_1_ms(pico):
    follow(pico, "power-cycle;press 1;press 2;press play;wait .5s")
    spy = "lambda kind, seat, ms: seen.append((seat, ms)) or handle(kind, seat, ms)"
    repl(pico, f"f = supervisor.app.flow; seen, handle = [], f.handle; f.handle = {spy}")
    pico.type("supervisor.run()\r")
    seats, taps_us = [4, 1, 6, 2, 5, 3], []
    for turn in range(4):
        follow(pico, "wait .4s")
        for place, seat in enumerate(seats):
            taps_us.append(pico.now_us + 1000 * (1 + spread(turn)) + 10_000 * place)
            tap(pico, seat, taps_us[-1])
    follow(pico, "wait .4s")
    seen = eval(repl(pico, "seen"))
    assert [seat for seat, _ in seen] == seats * 4
    offsets = [1000 * at_ms - tap_us for (_, at_ms), tap_us in zip(seen, taps_us, strict=True)]
    middle = (max(offsets) + min(offsets)) / 2
    assert max(abs(offset - middle) for offset in offsets) < budgets.PRESS_TIMED_US


def test_a_storm_of_bounces_does_not_pass_for_a_lost_display(pico):
    follow(pico, "power-cycle")
    spy = "lambda: lost.append(1) or find()"
    repl(pico, f"o = supervisor.app.display.oled; lost, find = [], o._find; o._find = {spy}")
    pico.type("supervisor.run()\r")
    for _ in range(4):
        follow(pico, "press tie")
        pico.touch(7, True, pico.now_us)
        pico.touch(7, False, pico.now_us + 80_000)
        for edge in range(50):
            for button in ALL[:3]:
                pico.pulse(button, pico.now_us + 10_000 + 1100 * edge + 350 * button, 180)
        follow(pico, "wait .3s")
    assert repl(pico, "lost") == "[]"


@pytest.mark.sweep
def test_a_note_that_outlasts_the_timeline_sounds_unbroken(installed):
    """In Echo, a break would be heard as another note."""
    with configured(installed, Load(50, tapping="h. q")) as pico:
        Table(pico, Load(50)).start_drill()
        follow(pico, "wait 11s")
    dotted_half, quarter = pico.bursts[4:6]
    assert dotted_half.end_us - dotted_half.start_us == pytest.approx(3_560_000, abs=2_000)
    assert quarter.start_us - dotted_half.start_us == pytest.approx(3_600_000, abs=1_000)
