"""The window, the terminal, the sound card's stream, and the command line as a whole."""

import os
import re
import signal
import subprocess
import sys
from array import array

import pygame
import pytest
from blessed import Terminal
from blessed.keyboard import Keystroke

from beatkeeper import __version__
from beatkeeper.hardware.buttons import PLAY
from beatkeeper_tools.install.backup_file import write_backup
from beatkeeper_tools.sim import live, speaker, terminal, window
from player import goes_clockwise, lies_as_on_the_display

COMMANDS = ("sim", "web", "flash", "doctor", "demo", "run", "judge", "deck", "odds", "playout")


@pytest.fixture
def session(command, monkeypatch, tmp_path):
    """Runs `sim` in virtual time, a tenth of a second to each event. Returns the last screen."""
    state = {}

    def catch_up(self):
        state["simulator"], state["now"] = self.simulator, state.get("now", 0) + 100_000
        original(self)

    original = live.Live.catch_up
    monkeypatch.setattr(live.Live, "catch_up", catch_up)
    monkeypatch.setattr(live.Live, "clock_us", lambda self: state.get("now", 0))
    monkeypatch.setattr(window, "_FRAMES_PER_SECOND", 0)

    def run(events, *options):
        state.clear()
        frames = iter([[], *events, [], [pygame.Event(pygame.QUIT)]])
        monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
        assert command("sim", "--data", tmp_path, *options)[0] == 0
        state["simulator"].finish_picture()
        return state["simulator"].text()

    return run


def typed(*keys):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    return [frame for key in keys for frame in ([pygame.Event(k, key=key) for k in kinds], [])]


def clicked(button):
    where = {"button": 1, "pos": window.AREAS[button].center}
    return [[pygame.Event(kind, where)] for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]


def test_a_backup_is_played_on_a_copy(session, device, tmp_path):
    write_backup(
        backup := tmp_path / "box.zip", device().start().win(1).do("wait 1s").files.contents
    )
    before = backup.read_bytes()
    assert "[1] 25 [2] 25" in session([*[[]] * 5, *typed(pygame.K_u), *[[]] * 9], "--data", backup)
    assert "1 [26] [2] 24" in session([[]] * 5, "--data", backup)
    assert (backup.read_bytes(), list(tmp_path.iterdir())) == (before, [backup])


def test_keys_and_clicks_play_and_the_game_is_there_next_time(session):
    events = typed(pygame.K_1) + clicked(6) + clicked(PLAY) + typed(pygame.K_SPACE)
    assert "Pick up" in session([*events, *[[]] * 50, *typed(pygame.K_6)])
    assert "[1] 24 6 [26]" in session([])
    assert session([], "--fresh").startswith("TIME WAR")
    assert "Paused" in session([])


def test_the_window_scales_and_goes_full_screen_and_clicks_follow(session):
    sizes = []

    def click_seat_6_in(size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        x, y = window.AREAS[6].center
        where = {"button": 1, "pos": (x // 2 + (size[0] - window.SIZE[0] // 2) // 2, y // 2)}
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, where)
        yield pygame.Event(pygame.MOUSEBUTTONUP, where)

    def measure():
        sizes.append(pygame.display.get_surface().get_size())
        yield from ()

    wide = (900, window.SIZE[1] // 2)
    events = [click_seat_6_in(wide), *typed(pygame.K_f), measure(), *typed(pygame.K_ESCAPE)]
    assert "5 [6]" in session([*events, measure()])
    assert sizes == [pygame.display.get_desktop_sizes()[0], wide]


def test_a_second_simulator_on_the_same_data_says_so(session, refusal, tmp_path):
    answers = []

    def start_another():
        answers.append(refusal("sim", "--data", tmp_path))
        yield from typed(pygame.K_1)[0]

    assert "[1]" in session([start_another(), [], [], []])
    assert "another simulator is using" in answers[0]


def test_the_demo_plays_live_and_ignores_the_user(session):
    assert "Round 2" in session(typed(pygame.K_SPACE) * 50, "--demo", "--seed", 2)


def test_no_sound_card_is_no_error(session, monkeypatch):
    pygame.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert session([]).startswith("TIME WAR")


def test_the_stream_keeps_the_beat_however_unevenly_it_is_asked(device):
    player = device(tempo=300).start()
    stream, heard, start_us = (
        speaker.Stream(player.board),
        array("h"),
        player.do("wait .15s").now_us,
    )
    for call in range(43):
        player.sim.run_until(start_us + call * 40_000 + call * 7919 % 12_000)
        heard.frombytes(stream.chunk())
    onsets = [n for n in range(1, len(heard)) if heard[n] and not heard[n - 1]]
    assert onsets[:8] == [onsets[0] + beat * 8820 for beat in range(8)]


def test_the_terminal_takes_keys_and_shows_the_panel(device, monkeypatch, capsys):
    player = device()
    keys = iter("3 5 h q")

    def inkey(*_, **__):
        player.do("wait 1.2s")
        return Keystroke(next(keys).strip())

    monkeypatch.setattr(Terminal, "inkey", inkey)
    terminal.run(live.Live(player.sim))
    output = capsys.readouterr().out
    assert "1 2 [3] 4 [5] 6" in output
    assert "\n".join(terminal.braille(player.sim.panel.rows())) in output
    assert player.screen.startswith("Menu")


def test_the_terminals_two_ways_of_drawing():
    rows = ["#" + "." * 127, "##" + "." * 126] + ["." * 128] * 62
    assert terminal.half_blocks(rows)[0][:3] == "█▄ "
    assert terminal.braille(rows)[0][:2] == "⠓⠀"


def test_with_no_display_and_no_terminal_sim_says_so_and_plays_the_demo(command, monkeypatch, file):
    monkeypatch.setattr(window, "has_display", lambda: False)
    status, output, _ = command("sim", "--config", file("time_limit = 1"))
    assert (status, "no display and no terminal" in output, "won by" in output) == (0, True, True)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples(command, name):
    assert f"examples:\n  beatkeeper {name}" in command(name, "--help")[1]
    assert f"beatkeeper {name}" in command()[1]


def test_version(command):
    assert command("--version") == (0, f"beatkeeper {__version__}\n", "")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("end", "status"), [("interrupt", 130), ("close the pipe", 141)])
def test_a_command_ends_cleanly(file, end, status):
    script = file("press 1\npress 2\npress play\npress play\n" + "wait 9s\npress tie\n" * 2000)
    arguments = [sys.executable, "-u", "-m", "beatkeeper_tools", "run", script]
    pipe = subprocess.PIPE

    def heed_ctrl_c():  # a background job inherits it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(arguments, stdout=pipe, stderr=pipe, preexec_fn=heed_ctrl_c) as process:
        process.stdout.readline()
        if end == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == status


def seats_drawn_in(text):
    return {
        int(seat[1]): (seat.start(), row)
        for row, line in enumerate(text.splitlines())
        for seat in re.finditer(r"\((\d)\)", line)
    }


def test_the_seats_run_clockwise_in_the_window_and_the_terminal():
    in_the_window = {seat: window.AREAS[seat].center for seat in range(1, 7)}
    for places in (in_the_window, seats_drawn_in(terminal._SEATING)):
        assert goes_clockwise(places)
        assert lies_as_on_the_display(places)
