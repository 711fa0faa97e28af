"""A tool, or a kind of play, is one new module and one row. Each is added to a copy, and played."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

NO_WARS = """
from .refereed import Refereed

class NoWars(Refereed):
    name = "no-wars"

    def best(self, match, called):
        return called[:1]

KIND = NoWars
"""
ITS_ROW = """KindOfPlay(
    "no-wars", "play.no_wars", "screens.play.refereed", "saves.refereed_reader",
    True, lambda settings: settings.flip,
),"""


@pytest.fixture
def extended(tmp_path):
    """Returns the screen after each step, which is an expression that gives a `Player`."""
    package = shutil.copytree(ROOT / "firmware/beatkeeper", tmp_path / "beatkeeper")

    def play(path, code, row, beside, steps):
        (package / path).write_text(code)
        registry = (package / "modes.py").read_text()
        (package / "modes.py").write_text(re.sub(beside, rf"\g<0>{row}\n", registry))
        program = ["from player import Player", *(f"print({step}.screen)" for step in steps)]
        output = subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", "\n".join(program)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT / "host_tests")},
            encoding="utf-8",
        )
        return output.splitlines()

    return play


def test_the_tool_on_the_architecture_page(extended):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    [code] = re.findall(r'```python\n(""".*?)```', page, re.DOTALL)
    [row] = re.findall(r"^Mode\(.*", page, re.MULTILINE)
    steps = (
        "(player := Player()).menu('Tally')",
        "player.do('press 1;press 4;press 4')",
        "player.do('press undo')",
    )
    opened, counted, left = extended("screens/tools/tally.py", code, row, '"Lesson"\\),\n', steps)
    assert opened.startswith("TALLY | 0 ")
    assert counted.startswith("TALLY | 3 ")
    assert left.startswith("MENU")
    assert "[Tally]" in left


def test_a_new_kind_is_played_and_saved_and_leaves_the_others_alone(extended):
    steps = (
        "(player := Player(flip=True)).start().tie()",
        "player.do('wait 2s;power-cycle;press play').tie()",
        "Player().start().tie()",
    )
    tied, restored, usual = extended("play/no_wars.py", NO_WARS, ITS_ROW, "KINDS = \\(\n", steps)
    assert "Seat 1 won" in tied
    assert "1 [27]" in restored
    assert "WAR!" in usual
