"""The real `flash` and `doctor`, on emulated Picos that have had a life."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from littlefs import LittleFSError

from beatkeeper import __version__
from beatkeeper_dev import budgets
from beatkeeper_dev.bench.table import largest_deck
from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.install.firmware import PACKAGE, WORDS
from dragged import files_on
from emulated import ASKED, START, beatkeeper, repl, shows, switched_on

pytestmark = pytest.mark.pico

ROOT = Path(__file__).parents[2]
THEIR_MAIN = b"from beatkeeper.loop.supervisor import Supervisor  # and more of their own"
THEIR_FILES = {"main.py": THEIR_MAIN, "notes.txt": b"mine", "beatkeeper/notes.txt": b"mine too"}
OUR_STALE_FILES = {"beatkeeper/old.mpy": b"", "beatkeeper/modes.py": b"raise SystemExit"}
LOOP = b"import time\nwhile True: time.sleep(1)"


def starts(pico):
    follow(pico, "power-cycle")
    return pico.panel.lit


@pytest.mark.sweep
def test_an_install_that_was_cut_off_is_finished_and_removes_only_its_own_stale_files(blank):
    with switched_on(blank, THEIR_FILES | OUR_STALE_FILES) as pico:
        cut = beatkeeper(pico, "flash", cut_off=lambda sent: sent > 25_000)
        assert (cut.returncode, "run this again" in cut.stderr) == (1, True)
        assert beatkeeper(pico, "flash").returncode == 0
        pico.run(500)
        assert pico.panel.lit, "it restarts by itself"
        files = files_on(pico.flash_contents())
    for path, contents in THEIR_FILES.items():
        assert files["main.before-beatkeeper-1.py" if path == "main.py" else path] == contents
    assert not any(path in OUR_STALE_FILES or path.endswith(".tmp") for path in files)


def test_flashing_over_a_running_game_silences_it_and_keeps_it(pico, device, file):
    script = START + ASKED + "press 1;wait 1s"
    follow(pico, "power-cycle;" + script)
    pico.run_until(lambda: pico.buzzer_high, step_ms=0.7)
    begun_us = pico.now_us
    result = beatkeeper(pico, "flash")
    assert (result.returncode, "Copied 0 files" in result.stdout) == (0, True)
    assert pico.bursts[-1].end_us < begun_us + budgets.SILENCED_US
    assert not pico.buzzer_high
    assert beatkeeper(pico, "flash", "--config", file("flip = true")).returncode == 0
    pico.run(1500)
    player = device(flip=True).do(script + ";power-cycle")
    assert shows(pico, player, trim=lambda rows: rows[:48])


def test_the_main_py_on_the_architecture_page_starts_the_firmware(installed, device):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    [main] = re.findall(r"```python\n(from beatkeeper\..*?)```", page, re.DOTALL)
    with switched_on(installed, {"main.py": main.encode()}) as pico:
        follow(pico, START + ASKED + "press 2")
        assert shows(pico, device().do(START + ASKED + "press 2"))


@pytest.mark.sweep
def test_files_named_after_built_in_modules_do_no_harm_and_are_named(installed):
    strays = dict.fromkeys(("select.py", "time.py", "lib/json.py", "os.py"), b"x = 1")
    with switched_on(installed, strays) as pico:
        assert pico.panel.lit
        for command in ("doctor", "flash"):
            result = beatkeeper(pico, command)
            assert result.returncode == 0
            assert all(f"{path} " in result.stdout for path in strays)
        assert beatkeeper(pico, "flash", "--set-aside").returncode == 0
        assert "In the way" not in beatkeeper(pico, "doctor").stdout
        assert files_on(pico.flash_contents())["lib/json.before-beatkeeper-1.py"] == b"x = 1"


@pytest.mark.sweep
def test_a_looping_boot_py_and_a_file_named_beatkeeper_are_named_and_set_aside(blank):
    with switched_on(blank, {"beatkeeper": b"mine"}) as pico:
        repl(pico, f"f = open('boot.py', 'wb'); f.write({LOOP}); f.close()")
        refused, report = beatkeeper(pico, "flash"), beatkeeper(pico, "doctor")
        assert (refused.returncode, report.returncode) == (1, 1)
        assert "boot.py on the board does not finish" in refused.stderr
        assert "flash --set-aside" in refused.stderr
        assert "boot.py does not finish" in report.stdout
        assert "beatkeeper is a file" in report.stdout
        assert beatkeeper(pico, "flash", "--set-aside").returncode == 0
        assert starts(pico)
        files = files_on(pico.flash_contents())
        assert files["boot.before-beatkeeper-1.py"] == LOOP
        assert files["beatkeeper.before-beatkeeper-1"] == b"mine"


@pytest.mark.sweep
def test_a_boot_py_that_loops_from_power_on_keeps_usb_off_and_is_suspected(blank):
    with switched_on(blank, {"boot.py": LOOP}) as pico:
        result = beatkeeper(pico, "flash")
        assert result.returncode == 1
        assert 'boot.py that never ends hides it: see "Starting afresh"' in result.stderr


@pytest.mark.sweep
def test_an_early_fault_beeps_blinks_and_is_reported_by_both_commands(installed):
    with switched_on(installed, {"boot.py": b"hog = bytearray(190_000)"}) as pico:
        follow(pico, "wait 3s")
        assert (pico.panel.lit, len(pico.bursts)) == (False, 6)
        assert len(pico.flashes_us) > 6
        result = beatkeeper(pico, "flash")
        assert (result.returncode, "installed" in result.stdout) == (1, False)
        assert "did not start: MemoryError" in result.stderr
        report = beatkeeper(pico, "doctor")
        assert report.returncode == 1
        for words in ("Beatkeeper could not start", "failed: MemoryError", "boot.py"):
            assert words in report.stdout


def test_a_full_flash_is_refused_and_the_box_still_works(installed, file):
    flash, block = installed, bytes(4000)
    for size in (64, 8, 1):
        with suppress(LittleFSError):
            while True:
                name = f"log{len(filesystem.mounted(flash).listdir('/'))}"
                flash = filesystem.with_files(flash, {name: block * size})
    with switched_on(flash, {}) as pico:
        result = beatkeeper(pico, "flash", "--deck", file(largest_deck(), "deck.csv"))
        assert (result.returncode, "too full" in result.stderr) == (1, True)
        assert files_on(pico.flash_contents()) == files_on(flash)
        assert starts(pico)


@pytest.mark.sweep
def test_a_filesystem_error_is_not_blamed_on_the_cable(installed, file):
    with switched_on(installed, {"beatkeeper/copying.tmp/inside": b""}) as pico:
        result = beatkeeper(pico, "flash", "--config", file("tempo = 90"))
        assert result.returncode == 1
        assert "the board's filesystem reported" in result.stderr
        assert starts(pico)


@pytest.mark.sweep
def test_hundreds_of_files_make_no_command_slow(installed, file):
    photos = {f"{folder}photo{n}.txt": b"x" * 90 for n in range(150) for folder in ("", "lib/")}
    with switched_on(installed, photos) as pico:
        assert beatkeeper(pico, "flash", "--config", file("tempo = 90")).returncode == 0
        assert beatkeeper(pico, "doctor").returncode == 0
        assert pico.longest_answer_us < budgets.LONGEST_ANSWER_US, (
            "starting the firmware is the longest"
        )


def test_a_command_waits_by_the_boards_clock_however_slow_the_emulator(pico):
    follow(pico, "power-cycle")
    program = [sys.executable, "-c", "import time; print(time.monotonic())"]
    assert float(pico.serve([], program).stdout) == pico.now_us / 1e6


@pytest.mark.sweep
def test_source_copied_over_an_install_runs_in_its_place(installed, device):
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in [*PACKAGE.rglob("*.py"), WORDS]
    }
    player = device(language="de")
    config = {f"beatkeeper_data/{name}": raw for name, raw in player.files.contents.items()}
    with switched_on(installed, sources | config) as pico:
        follow(pico, "until Drück deinen Platz")  # the board compiles it
        assert shows(pico, player)
        assert repl(pico, "sys.modules['beatkeeper.loop.app'].__file__").endswith("/app.py'")


def test_a_crash_shows_its_screen_and_the_doctor_reports_every_fault(pico):
    follow(pico, "power-cycle")
    healthy = beatkeeper(pico, "doctor")
    assert healthy.returncode == 0
    for words in ("Raspberry Pi Pico", "1.25.0", __version__, "display at 0x3C", "No fault"):
        assert words in healthy.stdout
    assert "timed by hardware" in healthy.stdout
    follow(pico, "wait 1.5s")
    setup = pico.panel.rows()
    repl(pico, "supervisor.app.device.settings.game = 'snap'")
    pico.type("supervisor.run()\r")
    follow(pico, "press 1;wait 1s")
    assert pico.panel.rows() != setup
    pico.panel.plugged = False
    pico.touch(8, True, pico.now_us)
    report = beatkeeper(pico, "doctor")
    assert report.returncode == 1
    for words in ("nothing answers", "VCC and GND", "undo (GP13)", "ValueError", "games.mpy"):
        assert words in report.stdout


@pytest.mark.sweep
def test_on_a_pico_2_copying_micropython_again_erases_only_a_spare_block(pico):
    as_a_pico_2 = """
import sys
from beatkeeper_tools import cli
from beatkeeper_tools.install import connection
real = connection.Pico
connection.Pico = lambda port, transport, _, *rest: real(port, transport, "RP2350", *rest)
sys.exit(cli.main())
"""
    program = [sys.executable, "-c", as_a_pico_2]
    follow(pico, "power-cycle")
    report = pico.serve(["doctor"], program).stdout
    assert "at risk" in report
    assert "Use 1.26.0 or later" in report
    assert "erases the last block" in pico.serve(["flash"], program).stdout
    assert "kept free" in pico.serve(["doctor"], program).stdout
    follow(pico, "wait .5s;" + START + "wait 1s")
    flash = pico.flash_contents()
    before, after = files_on(flash), files_on(flash[:-4096] + b"\xef" * 4096)
    assert [name for name in before if before[name] != after[name]] == ["beatkeeper.spare"]


@pytest.mark.sweep
def test_code_that_has_lost_a_block_is_mended_by_flash_and_the_game_is_kept(pico, device):
    script = START + ASKED + "press 1;wait 1s"
    follow(pico, "power-cycle;" + script)
    flash = pico.flash_contents()
    code = files_on(flash)["beatkeeper/modules.bin"]
    block = flash.index(code[60_000:60_032]) // 4096 * 4096
    with switched_on(flash[:block] + b"\xff" * 4096 + flash[block + 4096 :], {}) as damaged:
        assert beatkeeper(damaged, "flash").returncode == 0
        damaged.run(500)
        assert shows(damaged, device().do(script + ";power-cycle"))
