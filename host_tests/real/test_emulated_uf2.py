"""The one file, made from MicroPython's real images and dragged onto an emulated Pico."""

import hashlib
import subprocess
import sys

import pytest

from beatkeeper_dev import dist
from beatkeeper_dev.emulator import filesystem, parts
from beatkeeper_dev.emulator.boot_drive import dropped
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.common.cache import cache
from beatkeeper_tools.install.uf2 import stock
from beatkeeper_tools.install.uf2.boards import BOARDS
from dragged import check_joined, files_on
from emulated import ASKED, PROGRAM, START, beatkeeper, shows

pytestmark = pytest.mark.pico


@pytest.fixture
def uf2(tmp_path):
    def make(*options):
        subprocess.run([*PROGRAM, "uf2", "--out", tmp_path / "out.uf2", *options], check=True)
        return (tmp_path / "out.uf2").read_bytes()

    return make


@pytest.fixture
def before(installed):
    """An old filesystem. Nearly every other test boots the file on a flash that had none."""
    with EmulatedPico(installed) as pico:
        follow(pico, "power-cycle;" + START + ASKED + "press 2;wait 1s")
        flash = pico.flash_contents()
    assert any("game" in path for path in files_on(flash))
    # Folders all over the disk, written so often that their blocks look newer than any of ours.
    clutter = {f"folder{n}/file{m}": b"old" for n in range(120) for m in range(30)}
    return filesystem.with_files(flash, clutter | {"boot.py": b"while True: pass"})


@pytest.mark.sweep
def test_it_boots_plays_saves_and_takes_a_later_flash(uf2, before, device, file):
    lesson = (
        "--config",
        file("tempo = 120"),
        "--deck",
        file("notes,copies\nq. e,20\nh.,20", "d.csv"),
    )
    joined = uf2("--micropython", parts.image(), *lesson)
    flash = dropped(joined, before)
    assert files_on(flash) == files_on(dropped(joined, parts.ERASED_FLASH))
    player = device(tempo=120, cards=["q. e", "h."] * 20)
    with EmulatedPico(flash) as pico:
        script = START + ASKED + "press 1;press play;wait 1s"
        follow(pico, "power-cycle;" + script)
        assert shows(pico, player.do(script))
        assert player.counts == [21, 19]
        follow(pico, "power-cycle")
        assert shows(pico, player.do("power-cycle"))
        assert "Copied 0 files" in beatkeeper(pico, "flash").stdout
        assert beatkeeper(pico, "flash", "--config", file("volume = 2")).returncode == 0
        pico.run(1500)
        assert shows(pico, player)
        assert beatkeeper(pico, "doctor").returncode == 0


@pytest.mark.parametrize("board", BOARDS)
def test_each_pinned_image_gives_a_well_made_file(uf2, blank, board):
    image = cache() / BOARDS[board].image
    if not image.exists():
        pytest.skip(f"{image.name} is not in the cache. `make dist` fetches it")
    check_joined(uf2("--board", board), image.read_bytes(), board.replace("pico-w", "pico"))


def test_a_release_has_it_all_with_checksums_and_names_what_it_lacks(blank, tmp_path, monkeypatch):
    image = parts.image()
    monkeypatch.setattr(
        stock, "fetched", lambda board: image if board == BOARDS["pico"] else tmp_path / "no"
    )
    monkeypatch.setattr(sys, "argv", ["dist", "--out", str(tmp_path), "--board", "pico", "pico2"])
    with pytest.raises(SystemExit, match="No file for pico2"):
        dist.main()
    listed = dict(
        line.split("  ")[::-1] for line in (tmp_path / "SHA256SUMS").read_text().splitlines()
    )
    assert listed == {
        path.relative_to(tmp_path).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in tmp_path.rglob("*.*")
    }
    assert {"beatkeeper.html", "decks/level-4-a4.pdf", "lid/lid-letter.pdf"} < set(listed)
    assert {"mip/package.json", "wokwi/beatkeeper.uf2", "wokwi/diagram.json"} < set(listed)
    check_joined(
        (tmp_path / "beatkeeper-for-a-new-pico.uf2").read_bytes(), image.read_bytes(), "pico"
    )
