"""Each recipe of the architecture page is followed in a copy of the firmware, and played."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

TALLY = '''"""Counts presses."""

from ...graphics import layout
from ...graphics.canvas import Canvas
from ...hardware.buttons import TIE, UNDO
from ...state.lock import CLEAR_TALLY
from ..base import Navigator, Pager, Screen
from ..menus.gate import when_allowed
from ..menus.sub_screen import SubScreen


class TallyScreen(SubScreen):
    """The total, over two hints that take turns. A seat counts, TIE clears and UNDO leaves."""

    def __init__(self, flow: Navigator, parent: Screen) -> None:
        super().__init__(flow, parent)
        self.total, self.pager = 0, Pager(2, page_ms=3_000)

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif button == TIE:
            when_allowed(self, CLEAR_TALLY, lambda: self.flow.open("tally", self.parent))
        else:
            self.total += 1

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, "TALLY")
        layout.big(canvas, str(self.total), layout.BODY_TOP, 36)
        layout.keys(canvas, ("[SEAT] count", "[TIE] clear")[self.pager.page])


first_screen = TallyScreen
'''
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

    def play(modules, edits, steps, *others):
        for path, code in modules.items():
            (package / path).write_text(code)
        for path, old, new in edits:
            text = (package / path).read_text()
            assert text.count(old) == 1, old
            (package / path).write_text(text.replace(old, new))
        program = ["from player import Player", *(f"print({step}.screen)" for step in steps)]
        program += [f"print({expression})" for expression in others]
        output = subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", "\n".join(program)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT / "host_tests")},
            encoding="utf-8",
        )
        return output.splitlines()

    return play


def test_a_built_in_tool_with_pages_and_a_locked_action(extended):
    mode = '"tally": "tools.tally",'
    row = 'rows += menu.tool(phrase("Tally"), phrase("Counts presses"), "tally")'
    action = 'CLEAR_TALLY = Action(ANYONE, HOLDING_TIE, phrase("Clear the tally?"))'
    edits = [
        ("modes.py", "MODES = {", "MODES = {" + mode),
        (
            "screens/menus/main_menu.py",
            "    return rows + menu.tool(",
            f"    {row}\n    return rows + menu.tool(",
        ),
        ("state/lock.py", "# fmt: on", action),
    ]
    steps = (
        "(player := Player(locked=True, teacher_code='12')).menu().choose('Hardware', 'Tally')",
        "player.do('press 1;press 4;press 4;wait 3s')",
        "player.do('press tie')",
        "player.do('press 1;press 2;press play')",
        "player.do('press undo')",
    )
    opened, counted, asked, cleared, left = extended(
        {"screens/tools/tally.py": TALLY}, edits, steps
    )
    assert opened == cleared == "TALLY | 0 [SEAT] count"
    assert counted == "TALLY | 3 [TIE] clear"
    assert "Clear the tally?" in asked
    assert "[Tally]" in left


def test_a_new_phase_is_shown_and_sounds_on_its_beats(extended):
    branch = "    elif phase == BREATH:\n        course.beats, course.then = 2, _NEXT_ROUND\n"
    branch += "        course.sound = sounds.ACCENT\n"
    edits = [
        ("play/phases.py", "\nREADING_MS =", "\nBREATH = 18\nREADING_MS ="),
        ("play/phases.py", "    elif phase == WAR:\n", branch + "    elif phase == WAR:\n"),
        ("play/phases.py", "settings), _NEXT_ROUND", "settings), BREATH"),
        ("screens/play/refereed.py", "SCREENS = {", "SCREENS = {phases.BREATH: ThinkingScreen,"),
    ]
    steps = (
        "(player := Player()).start().win(1).until('2 Choose')",
        "player.until('1 Choose').until('KEEP').do('wait .1s')",
    )
    heard = "[(t.start_us - player.now_us) // 750_000 for t in player.sounds() if t.hertz > 2000]"
    breathing, chanting, beats = extended({}, edits, steps, heard)
    assert "Choose a card" in breathing
    assert "Round 2" in chanting
    assert beats.endswith("-3, -2]")


def test_a_new_kind_is_played_and_saved_and_leaves_the_others_alone(extended):
    steps = (
        "(player := Player(flip=True)).start().tie()",
        "player.do('wait 2s;power-cycle;press play').tie()",
        "Player().start().tie()",
    )
    edits = [("modes.py", "KINDS = (\n", f"KINDS = (\n{ITS_ROW}\n")]
    tied, restored, usual = extended({"play/no_wars.py": NO_WARS}, edits, steps)
    assert "Seat 1 won" in tied
    assert "1 [27]" in restored
    assert "WAR!" in usual
