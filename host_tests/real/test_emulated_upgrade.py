"""Upgrades, backups and restores on the emulated Pico, with the power cut at each step."""

import io
import pickle
import re
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.emulator.boot_drive import NeverRestartedError, dropped
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.install.backup_file import read_backup, write_backup
from beatkeeper_tools.install.config_file import config_in
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.install.uf2.filesystem import opened, start_of_disk, write
from dragged import LAYOUTS, files_on
from emulated import ASKED, START, beatkeeper, repl, shows, switched_on

pytestmark = pytest.mark.pico

ROOT = Path(__file__).parents[2]
RELEASES = ("47309c5", "eaa0b6c", "8f34620")  # the newest first
# Run by a release's own code: the files that its `flash` would install, with a deck.
RELEASED_FILES = """
import pickle, sys
sys.path[:0] = ["firmware", "tools"]
from pathlib import Path
from beatkeeper_tools import build, provision
names = ("board_files", "_board_files", "compile_package")  # as each release has it
name = next(name for name in names if hasattr(build, name))
files = getattr(build, name)() | {"main.py": build.main_source()}
data = provision.data_files(*provision.read_inputs(None, Path(sys.argv[1])))
files |= {f"beatkeeper_data/{name}": raw for name, raw in data.items()}
sys.stdout.buffer.write(pickle.dumps(files))
"""
WAR = ASKED + "press tie;wait 1.5s"
TO_A_WAR = "wait 1s;press 1;press 2;press play;wait .5s;press play;" + WAR
ITS_OWN_NAME, A_WS_NAME = b"Raspberry Pi Pico with RP2040", b"A stand-in Pico W with RP2040"


@pytest.fixture
def released(file, tmp_path):
    def files_of(release):
        command = ["git", "archive", release, "firmware", "tools"]
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=ROOT))) as tar:
            tar.extractall(tmp_path, filter="data")
        deck = file("notes,copies\nq. e,20\nh.,20", "deck.csv")
        command = [sys.executable, "-c", RELEASED_FILES, deck]
        return pickle.loads(subprocess.check_output(command, cwd=tmp_path))

    return files_of


@pytest.fixture
def plays_the_war_out(device):
    def check(pico):
        player = device(cards=["q. e", "h."] * 20).do(START + WAR + ";power-cycle")
        script = "until Paused;press play;" + ASKED + "press 2;wait .3s"
        follow(pico, script)
        assert shows(pico, player.do(script))
        assert player.counts == [15, 25]
        assert not any("kept" in path for path in files_on(pico.flash_contents()))

    return check


def saved(flash, board="pico"):
    paths = files_on(flash, board).items()
    return {path.partition("/")[2]: raw for path, raw in paths if "beatkeeper_data/" in path}


def cut_off_at(pico, most_bytes, *arguments):
    """Both the cable and the power."""
    result = beatkeeper(pico, *arguments, cut_off=lambda sent: sent > most_bytes)
    assert (result.returncode, "run this again" in result.stderr) == (1, True)
    follow(pico, "power-cycle")


@pytest.mark.sampled(len(RELEASES))
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_board_in_a_war_is_backed_up_and_flashed_and_plays_on(
    blank, installed, released, plays_the_war_out, backups, release
):
    with switched_on(blank, released(release)) as pico:
        follow(pico, TO_A_WAR)
        before = saved(pico.flash_contents())
        assert "is installed and running" in beatkeeper(pico, "flash").stdout
        assert [read_backup(path) for path in backups()] == [before]
        plays_the_war_out(pico)
        code = {path for path in files_on(pico.flash_contents()) if "_data/" not in path}
        assert code == files_on(installed).keys()


@pytest.mark.sweep
def test_an_upgrade_whose_power_is_cut_again_and_again_loses_nothing(
    blank, released, plays_the_war_out, backups
):
    with switched_on(blank, released(RELEASES[0])) as pico:
        follow(pico, TO_A_WAR + ";power-cycle")
        cut_off_at(pico, 1_000, "flash")
        assert (pico.panel.lit, backups()) == (True, []), "it was still making the backup"
        cut_off_at(pico, 100_000, "flash")
        assert (pico.panel.lit, len(backups())) == (False, 1), "half of the code never runs"
        assert beatkeeper(pico, "flash").returncode == 0
        plays_the_war_out(pico)


def as_a_pico_w(blank, files):
    """The W's own image cannot be emulated. So the plain one takes its name, and has a boot.py
    that mounts the place where the W's keeps its files."""
    plain, own = LAYOUTS["pico"], LAYOUTS["pico-w"]
    place = f"rp2.Flash(start={own.files_at - plain.files_at}, len={own.files_bytes})"
    boot = f"import rp2, vfs\nvfs.umount('/')\nvfs.mount(vfs.VfsLfs2({place}, progsize=256), '/')"
    start = start_of_disk({"boot.py": boot.encode()}, plain.files_bytes)
    disk = opened(bytearray(b"\xff" * own.files_bytes))
    write(disk, files)
    program = blank[: plain.files_at].replace(ITS_OWN_NAME, A_WS_NAME) + start
    return program.ljust(own.files_at, b"\xff") + bytes(disk.context.buffer)


@pytest.mark.sweep
def test_a_pico_w_moves_to_the_plain_image_with_all_of_its_files(
    blank, installed, released, plays_the_war_out, backups
):
    its_own = {"notes.txt": b"mine", "lib/more/song.py": b"la = 1" * 999}
    with switched_on(as_a_pico_w(blank, released(RELEASES[0]) | its_own), {}) as pico:
        follow(pico, TO_A_WAR + ";power-cycle")
        report = beatkeeper(pico, "doctor")
        assert (report.returncode, "Run: beatkeeper flash. That saves" in report.stdout) == (
            1,
            True,
        )
        before = files_on(pico.flash_contents(), "pico-w")
        cut_off_at(pico, 2_500, "flash")
        result = beatkeeper(pico, "flash")
        flash = pico.flash_contents()
    assert (result.returncode, "NOT installed yet" in result.stdout) == (1, True)
    assert files_on(flash, "pico-w") == before
    assert read_backup(backups()[-1]) == saved(flash, "pico-w")
    uf2 = Path(re.search(r"^  (.*\.uf2)$", result.stdout, re.MULTILINE)[1]).read_bytes()
    for blocks in (600, len(uf2) // 512 - 300):  # within MicroPython, and within the files
        with pytest.raises(NeverRestartedError) as cut:
            dropped(uf2[: 512 * blocks], flash)
        flash = cut.value.flash
    flash = dropped(uf2, flash)
    data = {path: raw for path, raw in before.items() if path.startswith("beatkeeper_data/")}
    assert files_on(flash) == files_on(installed) | its_own | data
    with switched_on(flash, {}, is_a_w=True) as pico:
        plays_the_war_out(pico)
        report = beatkeeper(pico, "doctor")
        assert (report.returncode, "really a Pico W" in report.stdout) == (0, True)
        assert not pico.radio_was_powered


@pytest.fixture
def two_boxes(device):
    """The saved files of one that is in a game, and of one that has results."""
    playing = device(tempo=120, cards=["q", "h"] * 20).start().win(1).do("wait 1s")
    marked = device(all_answer=True, table="5B").start().until("Longest?").do("press 1;wait 9s")
    return playing, marked.options("End the game").do("wait 2s")


def on_board(player):
    return {f"beatkeeper_data/{name}": raw for name, raw in player.files.contents.items()}


def test_a_backup_goes_onto_another_box_which_first_keeps_its_own(
    installed, two_boxes, backups, tmp_path
):
    playing, marked = two_boxes
    with switched_on(installed, on_board(playing)) as pico:
        assert beatkeeper(pico, "backup", tmp_path / "box.zip").returncode == 0
    assert read_backup(tmp_path / "box.zip") == playing.files.contents
    with switched_on(installed, on_board(marked) | {"beatkeeper_data/crash.log": b"x"}) as pico:
        assert beatkeeper(pico, "restore", tmp_path / "box.zip").returncode == 0
        follow(pico, "until Paused")
        assert saved(pico.flash_contents()) == playing.files.contents | {"crash.log": b"x"}
        assert shows(pico, playing.do("power-cycle"))
    assert [read_backup(path) for path in backups()] == [marked.files.contents]


@pytest.mark.sweep
def test_a_restore_that_is_cut_off_leaves_one_box_or_the_other(installed, two_boxes, tmp_path):
    playing, marked = two_boxes
    write_backup(backup := tmp_path / "box.zip", playing.files.contents)
    outcomes = []
    with switched_on(installed, on_board(marked)) as pico:
        for most_bytes in range(2_000, 20_000, 500):
            result = beatkeeper(pico, "restore", backup, cut_off=lambda n, m=most_bytes: n > m)
            outcomes.append(saved(pico.flash_contents()))
            follow(pico, "power-cycle")
            if result.returncode == 0:
                break
        left = filesystem.mounted(pico.flash_contents()).listdir("/")
    assert sorted(left) == ["beatkeeper", "beatkeeper_data", "main.py"]
    assert len(outcomes) > 3
    assert (outcomes[0], outcomes[-1]) == (marked.files.contents, playing.files.contents)
    assert all(files in (outcomes[0], outcomes[-1]) for files in outcomes)


@pytest.mark.sweep
def test_restore_changes_nothing_on_a_box_with_other_firmware(blank, released, two_boxes, tmp_path):
    write_backup(tmp_path / "box.zip", two_boxes[0].files.contents)
    for files, words in ((released(RELEASES[0]), "has Beatkeeper 1.2.0"), ({}, "has no working")):
        with switched_on(blank, files) as pico:
            before = files_on(pico.flash_contents())
            result = beatkeeper(pico, "restore", tmp_path / "box.zip")
            assert (result.returncode, words in result.stderr) == (1, True)
            assert files_on(pico.flash_contents()) == before


@pytest.mark.sweep
@pytest.mark.parametrize(("in_use", "buzzer"), [(True, 16), (False, 15)])
def test_a_box_in_use_keeps_its_wiring_and_a_new_pico_takes_the_backups(
    installed, device, tmp_path, in_use, buzzer
):
    write_backup(tmp_path / "box.zip", data_files(config_in("tempo = 99\npins.buzzer = 15"), None))
    own = on_board(device().start().do("wait 1s")) if in_use else {}
    with switched_on(installed, own) as pico:
        assert "pins" in beatkeeper(pico, "restore", tmp_path / "box.zip").stdout
        follow(pico, "until 99 BPM")
        assert repl(pico, "supervisor.config.pins['buzzer']") == str(buzzer)
