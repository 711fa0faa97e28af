"""The steps of docs/makers.md, with mpremote itself."""

import re
import shlex
import shutil
import sys

import pytest

from beatkeeper_dev import dist, pictures
from beatkeeper_dev.emulator.filesystem import mounted
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.install.build import board_files
from emulated import ASKED, START, beatkeeper, switched_on
from hosting import hosted

pytestmark = pytest.mark.pico

# The emulator names its port last, and mpremote wants it first.
MPREMOTE = """import sys, mpremote.main
sys.argv[1:] = ["connect", sys.argv[-1], *sys.argv[1:-2]]
sys.exit(mpremote.main.main())"""
PAGE = (pictures.ROOT / "docs/makers.md").read_text("utf-8")


def follow_the_page(pico, word, address=""):
    lines = re.findall(rf"^mpremote (.*{word}.*)", PAGE, re.MULTILINE)
    assert lines
    for line in lines:
        words = shlex.split(line.replace("URL/", address), comments=True)
        done = pico.serve(words, [sys.executable, "-c", MPREMOTE])
        assert done.returncode == 0, done


def test_mip_installs_a_release_from_a_server(blank, tmp_path):
    for name, contents in dist.mip_package(board_files()).items():
        (tmp_path / name).write_bytes(contents)
    with hosted(tmp_path) as address, EmulatedPico(blank) as pico:
        follow(pico, "power-cycle")
        follow_the_page(pico, "mip install", address)
        follow(pico, f"power-cycle;{START}{ASKED}press 1;until Seat 1 won")
        assert "Copied 0 files" in beatkeeper(pico, "flash").stdout


def test_a_tool_that_is_copied_is_in_the_menu_and_flash_leaves_it(installed, tmp_path, monkeypatch):
    shutil.copytree(pictures.ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    with switched_on(installed, {}) as pico:
        follow_the_page(pico, "my_tools")
        assert beatkeeper(pico, "flash", "--set-aside").returncode == 0
        assert mounted(pico.flash_contents()).listdir("my_tools") == ["dice.py"]
        follow(pico, "wait 1s;hold play 1s;choose Dice;until Press to throw;press 3")
        follow(pico, "until Throw again")
        assert pico.text().startswith("DICE")


def test_a_fault_in_a_tool_names_its_file_and_line_and_the_game_goes_on(installed):
    tools = {
        "my_tools/greedy.py": b"\xef\xbb\xbfkept = []\r\nwhile 1:\r\n kept.append(bytes(999))",
        "my_tools/typo.py": b"def start(box):\n    box.show('a'\n    x = 1\n",
    }
    with switched_on(installed, tools) as pico:
        follow(pico, f"{START}{ASKED}press 1;until Seat 1 won;hold play 1s")
        for name, error in (("typo", "SyntaxError"), ("greedy", "MemoryError")):
            follow(pico, f"choose {name.title()};wait 3s;until UNDO")
            assert pico.text().startswith(f"{name}.py Fault in line 3 | {error}")
            follow(pico, "press undo")
        follow(pico, "press undo;until Paused;press play;until Round")
        assert "Round 2" in pico.text()
