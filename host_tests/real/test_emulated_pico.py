"""Stock MicroPython on an emulated RP2040, installed by the real `beatkeeper flash`."""

import os
import sys
from itertools import pairwise

import pytest

from beatkeeper import __version__
from beatkeeper._modes import Modes
from beatkeeper.app import LEAD_US
from beatkeeper.game import UNDO_DEPTH
from beatkeeper.pins import PINS
from beatkeeper_dev.bench.table import PICO_W_HEAP_BYTES, largest_deck
from beatkeeper_dev.emulator import parts
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_tools.script import parse_script

pytestmark = pytest.mark.pico

# CI names the command installed from the wheel.
PROGRAM = (
    [os.environ["BEATKEEPER_COMMAND"]]
    if "BEATKEEPER_COMMAND" in os.environ
    else [sys.executable, "-m", "beatkeeper_tools"]
)
START = "press 1;press 2;press play;press play;"
ROUNDS_AND_A_WAR = (  # the screens are compared at each bar
    "wait .1s | press 1;press 2;press 3;wait .2s | press play;wait .3s | press play;wait 2.4s"
    "| wait 1.55s | wait 1.2s | press 2 | wait 6.45s;press 1 3 | press tie | wait 6.65s"
    "| press 3 | press undo | press play"
)
THEIR_FILES = {"main.py": "x = 1", "notes.txt": "mine", "beatkeeper/notes.txt": "mine too"}
OUR_STALE_FILES = {"beatkeeper/old.mpy": "", "beatkeeper/app.py": "raise SystemExit"}


def do(pico, script):
    for action in parse_script(script.replace(";", "\n")):
        pico.do(action)


def beatkeeper(pico, *arguments, **how):
    result = pico.serve(arguments, PROGRAM, **how)
    assert "Traceback" not in result.stderr
    return result


def repl(pico, line):
    pico.type("\x03", ">>> ")
    pico.run(50)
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


@pytest.fixture(scope="module")
def installed(lacking):
    """A Pico that had files of its own, and whose first install was cut off half-way."""
    try:
        pico = EmulatedPico()
    except parts.MissingImageError as error:
        pytest.skip(str(error))
    except parts.MissingPartError as error:
        lacking(str(error))
    with pico:
        do(pico, "power-cycle")
        repl(pico, "import os; os.mkdir('beatkeeper')")
        for path, text in (THEIR_FILES | OUR_STALE_FILES).items():
            repl(pico, f"f = open({path!r}, 'w'); f.write({text!r}); f.close()")
        cut = beatkeeper(pico, "flash", cut_off=lambda sent: sent > 25_000)
        assert (cut.returncode, "run this again" in cut.stderr) == (1, True)
        assert beatkeeper(pico, "flash").returncode == 0
        pico.run(1500)
        assert pico.panel.lit, "it restarts by itself"
        return pico.flash_contents()


@pytest.fixture
def pico(installed):
    with EmulatedPico(installed) as board:
        yield board


def test_flash_removes_its_own_stale_files_and_nobody_elses(pico):
    do(pico, "power-cycle")
    for path, text in THEIR_FILES.items():
        kept = "main.before-beatkeeper-1.py" if path == "main.py" else path
        assert repl(pico, f"open({kept!r}).read()") == repr(text)
    listing = repl(pico, "import os; os.listdir('beatkeeper')")
    assert not any(name in listing for name in ("old.mpy", "app.py", ".tmp"))


def test_rounds_and_a_war_match_the_simulated_board(pico, device, monkeypatch):
    def enter_as_slowly_as_the_pico(modes, name):
        """Loading the game's screens puts off its first beat."""
        if pico.bursts and not player.board.tones:
            first_beat_us = round(pico.bursts[0].start_us - ahead_us)
            player.board.spend(max(0, first_beat_us - 2 * LEAD_US - player.now_us))
        return enter(modes, name)

    player, enter = device(), Modes.enter
    monkeypatch.setattr(Modes, "enter", enter_as_slowly_as_the_pico)
    do(pico, "power-cycle")
    ahead_us = pico.now_us - player.now_us
    for script in ROUNDS_AND_A_WAR.split("|"):
        player.sim.run_until(round(pico.now_us - ahead_us))  # the wait for the last picture
        do(pico, script)
        pico.run(max(0, player.do(script).now_us + ahead_us - pico.now_us) / 1000)
        assert shows(pico, player, trim=list), script
    assert player.counts == [11, 18, 10]
    heard = [burst.start_us for burst in pico.bursts]
    assert len(heard) == len(player.sounds())
    assert all(abs(after - before - 750_000) < 100 for before, after in pairwise(heard))
    for burst, tone in zip(pico.bursts, player.sounds(), strict=True):
        if tone.hertz in (881, 1175, 2350):  # the sounds of a single note
            assert burst.hertz == pytest.approx(tone.hertz, rel=0.01)
    assert len(pico.flashes_us) == len(player.board.flashes_us)


def test_flashing_over_a_running_game_silences_it_and_keeps_it(pico, device, file):
    script = START + "wait 5s;press 1;wait 1s"
    do(pico, "power-cycle;" + script)
    while not pico.buzzer_high:
        pico.run(0.7)
    begun_us = pico.now_us
    result = beatkeeper(pico, "flash")
    assert (result.returncode, "Copied 0 files" in result.stdout) == (0, True)
    assert pico.bursts[-1].end_us < begun_us + 1_500_000
    assert not pico.buzzer_high
    assert beatkeeper(pico, "flash", "--config", file("flip = true")).returncode == 0
    pico.run(1500)
    player = device(flip=True).do(script + ";power-cycle")
    assert shows(pico, player, trim=lambda rows: rows[:48])


def test_a_power_cut_in_a_war(pico, device):
    script = START + "wait 5s;press tie;wait .8s;power-cycle"
    do(pico, "power-cycle;" + script)
    player = device().do(script)
    assert shows(pico, player)
    script = "press play;wait 9.5s;press 2"
    do(pico, script)
    assert shows(pico, player.do(script))
    assert player.counts == [20, 30]


def test_a_30_ms_press_inside_a_flash_erase(pico, device):
    do(pico, "power-cycle")
    erases = len(pico.erases_us)
    pico.press_inside_next_erase(4, 30)
    for _ in range(6):  # each change of game is saved, and some saves erase
        do(pico, "press tie;wait .5s")
    assert len(pico.erases_us) > erases
    assert shows(pico, device().do("press 4"), trim=list)


def test_a_missing_display_is_announced_and_found_later_at_0x3d(pico, device):
    pico.panel.plugged = False
    do(pico, "power-cycle;wait 2.5s")
    assert len(pico.bursts) == len(pico.flashes_us) == 3
    do(pico, START + "wait 5s;press 2")
    pico.panel.plugged, pico.panel.address = True, 0x3D
    do(pico, "wait .5s")
    assert shows(pico, device().do(START + "wait 5s;press 2;wait .5s"))


def test_the_self_test(pico, device):
    pico.stuck = [2]
    do(pico, "power-cycle")
    pico.touch(2, False, pico.now_us)
    do(pico, "wait 2s")
    player = device().menu("Self-test")
    assert shows(pico, player, trim=list)
    scale = [burst.hertz for burst in pico.bursts]
    assert (len(scale), len(pico.flashes_us), scale) == (8, 8, sorted(scale))
    script = "press play;press 1;press 6;press undo;wait .1s"
    do(pico, script)
    assert shows(pico, player.do(script), trim=list)


def test_the_menus_load_again_after_play_has_unloaded_them(pico, device):
    script = "hold play 1s;wait .4s;press undo;" + START + "wait 1s;hold play 1s;wait .4s;"
    script += "press 1;press 1;press 1;press play;press 2;press tie;wait .2s"
    do(pico, "power-cycle;" + script)
    player = device().do(script)
    assert "q. q" in player.screen
    assert shows(pico, player, trim=list)


def test_the_metronome_holds_its_grid_at_twenty_clicks_a_second_while_a_button_repeats(pico):
    do(pico, "power-cycle")
    repl(pico, "s = supervisor.config.settings; s.metronome_tempo = 20")
    repl(pico, "s.metronome_subdivision = 'sixteenths'")
    pico.type("supervisor.run()\r")
    do(pico, "hold play 1s;wait .4s;" + "press 1;" * 4 + "press play;press play;hold 2 11s;wait 1s")
    clicks, frames = len(pico.bursts), len(pico.frames)
    do(pico, "wait 4s")
    starts = [burst.start_us for burst in pico.bursts[clicks:]]
    assert len(starts) == 80
    assert all(abs(after - before - 50_000) < 100 for before, after in pairwise(starts))
    assert len(pico.frames) - frames >= 20, "each beat shows"
    repl(pico, "beeper = supervisor.app.device.beeper; 0")
    assert repl(pico, "beeper.dropped, beeper.worst_late_us < 100") == "(0, True)"


def test_other_pins_and_a_teachers_deck_dealt_by_the_device(installed, file):
    config = file("device_deals = true\n[pins]\nsda = 26\nscl = 27\nbuzzer = 15\nseat2 = 0")
    deck = file("notes,copies\nq. e,3\nh.,3", "deck.csv")
    with EmulatedPico(installed, PINS | {"buzzer": 15, "seat2": 0}) as pico:
        do(pico, "power-cycle")
        assert beatkeeper(pico, "flash", "--config", config, "--deck", deck).returncode == 0
        do(pico, "wait 1.5s;press 1;press 2;press play;wait .3s;press play;wait 5.5s")
        cards = pico.panel.rows()[16:]
        assert len(pico.bursts) >= 6
        do(pico, "power-cycle;press play;wait 5.5s")
        assert pico.panel.rows()[16:] == cards
        assert repl(pico, "supervisor.app.device.game.referee.total") == "6"


@pytest.mark.parametrize(("millivolts", "marked"), [(2800, True), (4300, False), (100, False)])
def test_the_battery_mark(pico, millivolts, marked):
    pico.supply_mv = millivolts
    do(pico, "power-cycle")
    assert (pico.panel.rows()[8][-1] == "#") == marked


def test_on_a_pico_2_w_the_fall_back_keeps_the_beat_within_a_period_of_the_tone(pico):
    pico.supply_mv = 2800
    do(pico, "power-cycle")
    repl(pico, "b = PicoBoard(); b._model = 'Raspberry Pi Pico 2 W with RP2350'")
    pico.type("Supervisor(b).run()\r")
    do(pico, "wait .5s;" + START + "wait 6s")
    errors = [abs(b.start_us - a.start_us - 750_000) for a, b in pairwise(pico.bursts)]
    assert len(errors) >= 7
    assert 20 < max(errors) < 1e6 / 881
    assert pico.panel.rows()[8][-1] == "."


def test_a_crash_shows_its_screen_and_the_doctor_reports_every_fault(pico):
    do(pico, "power-cycle")
    healthy = beatkeeper(pico, "doctor")
    assert healthy.returncode == 0
    for words in ("Raspberry Pi Pico", "1.25.0", __version__, "display at 0x3C", "No fault"):
        assert words in healthy.stdout
    do(pico, "wait 1.5s")
    setup = pico.panel.rows()
    repl(pico, "supervisor.app.device.settings.game = 'snap'")
    pico.type("supervisor.run()\r")
    do(pico, "press 1;wait 1s")
    assert pico.panel.rows() != setup
    pico.panel.plugged = False
    pico.touch(8, True, pico.now_us)
    report = beatkeeper(pico, "doctor")
    assert report.returncode == 1
    for words in ("nothing answers", "VCC and GND", "undo (GP13)", "ValueError", "variant_named"):
        assert words in report.stdout


def test_a_late_correction_and_a_latecomer_across_a_power_cut(pico, device):
    player = device()
    do(pico, "power-cycle")
    for script in (
        "press 1;press 2;press play;wait .5s;press play;wait 6s;press 1;wait 6s;press undo",
        "wait 1s;power-cycle;press play;wait 4s;press tie;wait .2s",
        "press play;wait .3s;press play;wait 12s;press 2;wait .5s;press play;wait .3s",
        "press tie;wait .8s;press 1;press 2;press 2;press play;wait .3s",
        "press 3;press play;wait .5s",
    ):
        do(pico, script)
        assert shows(pico, player.do(script)), script
    assert "[2] gives 13 cards to [3]" in player.screen


def test_the_largest_game_fits_a_pico_ws_heap_with_its_menus_and_a_rematch(pico, file):
    def free_bytes():
        free = int(repl(pico, "import gc; gc.collect(); gc.mem_free()"))
        pico.type("supervisor.run()\r")
        return free

    do(pico, "power-cycle")
    ballast = int(repl(pico, "import gc; gc.mem_alloc() + gc.mem_free()")) - PICO_W_HEAP_BYTES
    repl(pico, f"f = open('boot.py', 'w'); f.write('b = bytearray({ballast})'); f.close()")
    config, deck = file("device_deals = true\ntempo = 300"), file(largest_deck(), "deck.csv")
    assert beatkeeper(pico, "flash", "--config", config, "--deck", deck).returncode == 0
    seats = "".join(f"press {seat};" for seat in range(1, 7))
    do(pico, f"power-cycle;wait 1s;{seats}press play;wait 2s;press play;wait 2s")
    for _ in range(UNDO_DEPTH):  # without the chants, which would take minutes
        repl(pico, "supervisor.app._flow.ask(); 0")
        pico.type("supervisor.run()\r")
        do(pico, "press tie;wait .4s")
    assert free_bytes() >= 40_000
    assert repl(pico, "len(supervisor.app.device.game.history)") == str(UNDO_DEPTH)
    pico.type("supervisor.run()\r")
    do(pico, "hold play 1s;wait 1s;" + "press 1;press play;wait .3s;press undo;" * 4 + "press undo")
    do(pico, "wait .5s;press tie;wait .5s;press 1;press 1;press play;wait 1s")
    do(pico, "press play;wait 3s;press play;wait 3s")
    assert repl(pico, "d = supervisor.app.device; d.game.begun, d.previous.stage") == "(True, 3)"
    assert "crash.log" not in repl(pico, "import os; os.listdir('beatkeeper_data')")
