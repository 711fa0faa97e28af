"""A maker's own tool: one file, which gets a row in the main menu."""

from types import SimpleNamespace

import pytest

from beatkeeper_dev.bench.tour import OWN_TOOL

ECHO = b"""
def start(box):
    box.show("ECHO", "go")

def press(box, button):
    box.show("ECHO", button, "was pressed")
    box.beep()
"""


@pytest.fixture
def with_tools(device):
    def switch_on(files, **options):
        player = device(**options)
        del player.board.traceback  # a tool's fault is not the firmware's
        player.board.tools.contents = files
        return player

    return switch_on


def test_the_example_throws_a_die_and_beeps(with_tools):
    player = with_tools({"dice.py": OWN_TOOL.read_bytes()}).menu("Dice").until("Press to throw")
    since_us, throws = player.now_us, set()
    for _ in range(12):
        throws.add(player.do("press play").until("Throw again").screen.split()[2])
    assert len(throws) > 1
    assert throws <= set("123456")
    assert len(player.do("wait .2s").sounds(since_us)) == 12


@pytest.mark.parametrize("source", [ECHO, b"\xef\xbb\xbf" + ECHO.replace(b"\n", b"\r\n")])
def test_it_gets_every_button_but_undo_and_shows_what_it_likes(with_tools, source):
    player = with_tools({"my_echo.py": source}).menu("My echo")
    assert player.screen == "ECHO | go [UNDO] back"
    for button in ("6", "TIE", "PLAY"):
        assert f"| {button} was pressed" in player.do(f"press {button}").screen
    assert "[My echo]" in player.do("press undo").screen


def test_only_python_files_get_a_row_and_a_locked_box_has_none(with_tools):
    files = {"two.py": b"", "one.py": b"", "._one.py": b"", "notes.txt": b""}
    assert with_tools(files).menu().screen.startswith("Menu 1/8")
    assert with_tools(files, locked=True).menu().screen.startswith("Locked 1/3")
    assert "Not that button" in with_tools(files).menu("Two").do("press 1").screen


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"x = 1\ny = = 2\n", "Fault in line 2 | SyntaxError"),
        (b"\n\nimport nothing\n", "Fault in line 3 | ModuleNotFoundError"),
        (b"def press(box, button):\n    1 // 0\n", "Fault in line 2 | ZeroDivisionError"),
        (b"def tick(box, ms):\n    raise SystemExit\n", "Fault in line 2 | SystemExit"),
        (b"def tick(box):\n    pass\n", "A fault | TypeError"),
        (b"start = 3\n", "A fault | TypeError"),
        (ECHO.decode().encode("utf-16"), "Save it as UTF-8"),
        (b"#" * 6001, "over 6000 bytes"),
    ],
)
def test_a_fault_names_the_file_and_harms_no_game(with_tools, source, words):
    player = with_tools({"bad.py": source}).start().win(1, 2, 1).ask()
    before = player.sim.report()
    player.menu("Bad").do("press 1;wait .3s")
    assert player.screen.startswith("bad.py ")
    assert words in player.screen
    assert player.do("press undo;press undo").sim.report() == before
    assert player.do("power-cycle").sim.report() == before
    assert "crash" not in " ".join(player.files.names())


def test_the_game_is_saved_before_a_tool_runs(with_tools):
    player = with_tools({"stop.py": b"raise KeyboardInterrupt"}).start().win(1, 1)
    with pytest.raises(KeyboardInterrupt):
        player.menu("Stop")
    assert player.do("power-cycle").sim.report()["counts"] == {"1": 27, "2": 23}


def test_the_commands_run_it_too(command, refusal, file, monkeypatch):
    script = file("hold play 1s\nchoose Dice\npress 1\nuntil Throw again")
    assert "Throw again" in command("run", script, "--tool", OWN_TOOL)[1]
    for name in ("run", "sim"):
        given = [name, script] if name == "run" else [name]
        assert "not a tool" in refusal(*given, "--tool", script)
        assert "limit of 6000" in refusal(*given, "--tool", file("#" * 9000, "long.py"))
        assert "two tools" in refusal(*given, "--tool", OWN_TOOL, "--tool", OWN_TOOL)
    shown = []
    monkeypatch.setattr("beatkeeper_tools.sim.window.has_display", lambda: True)
    monkeypatch.setattr(
        "beatkeeper_tools.sim.window.Window",
        lambda live: SimpleNamespace(run=lambda: shown.append(live.simulator.board.tools.names())),
    )
    assert command("sim", "--fresh", "--tool", OWN_TOOL)[0] == 0
    assert shown == [["dice.py"]]
