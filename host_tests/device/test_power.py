"""Power cuts, bad files, a failing flash, idleness and the battery."""

import errno
import json
from pathlib import Path

import pytest

from beatkeeper import storage
from beatkeeper_tools.sim.memory import MemoryFiles

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "v1"


def test_a_war_comes_back_paused_and_plays_on(device):
    player = device().start(3).win(2).tie(1, 3).do("wait .8s")
    before = player.sim.report()
    assert "Paused, pot 11" in player.do("power-cycle").screen
    assert (player.counts, player.sim.report()) == ([11, 18, 10], before)
    player.do("press play").until("1,3: three down").until("[NOW]")
    assert player.win(3).counts == [11, 18, 21]


def test_after_a_cut_a_new_game_is_one_step_away(device):
    player = device().start().win(1).do("wait 1s;power-cycle;press tie")
    assert "[New game]" in player.screen
    assert player.do("press play;wait 1s;power-cycle").screen.startswith("TIME WAR")


@pytest.mark.parametrize("tempo", [20, 80, 200, 300])
def test_a_press_one_second_old_is_never_lost(device, tempo):
    player = device(tempo=tempo, pickup_beats=1).start()
    for won in range(1, 13):
        player.ask().do(f"wait {won * 37}ms;press 1;wait .8s;power-cycle")
        assert player.counts == [25 + won, 25 - won]
        player.do("press play")


def test_at_most_fifteen_seconds_of_clock_are_lost(device):
    player = device(tempo=300).start()
    for seconds in (7, 9, 14, 19, 29):
        clock = player.do(f"wait {seconds}s").clock
        assert 0 <= player.do("power-cycle").clock - clock <= 15
        player.do("press play")


def test_a_finished_game_comes_back_as_its_result(device):
    player = device(deck_size=6).start().win(2, 2, 2).do("wait .8s;power-cycle")
    assert player.screen.startswith("2 WINS!")


@pytest.mark.parametrize(("settings", "most"), [({}, 200), ({"device_deals": True}, 512)])
def test_saves_are_small(device, settings, most):
    player = device(deck_size=208, time_limit=120, **settings).start(6).tie(1, 2).do("wait 1s")
    assert len(player.files.contents["game"]) <= most


@pytest.mark.parametrize("name", ["game", "settings", "config", "deck"])
@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda raw: b"", "damaged"),
        (lambda raw: raw[:-9], "damaged"),
        (lambda raw: raw[:-5] + bytes([raw[-5] ^ 1]) + raw[-4:], "damaged"),
        (lambda raw: b"\xff" * 20_000, "damaged"),
        (lambda raw: storage.encode([1, "x"]), "damaged"),
        (lambda raw: b"beatkeeper 2\nanything at all", "too new"),
    ],
)
def test_a_bad_file_gives_a_notice_and_is_kept_aside(device, name, spoil, word):
    files = device(tempo=99, cards=["q", "h"] * 9).start().win(1).do("wait 1s").files
    bad = files.contents[name] = spoil(files.contents[name])
    player = device(files=files)
    assert f"Saved {name} {word}" in player.screen
    player.do("wait 7s;press tie;press play;wait 1s;power-cycle")
    assert "Saved" not in player.screen
    assert files.contents[f"{name}.kept1"] == bad


@pytest.mark.parametrize(
    ("place", "value"), [(0, 9), (2, [-1, 51]), (2, [50]), (4, [1, 5]), (4, [])]
)
def test_a_game_that_makes_no_sense_is_treated_as_damaged(device, place, value):
    files = device().start().do("wait 1s").files
    data = storage.decode(files.contents["game"])
    data[-1][place] = value
    files.contents["game"] = storage.encode(data)
    assert "Saved game damaged" in device(files=files).screen


def test_a_second_bad_file_does_not_overwrite_the_first(device):
    files = MemoryFiles({"game": b"second", "game.kept1": b"first"})
    device(files=files)
    assert files.contents == {"game.kept1": b"first", "game.kept2": b"second"}


def test_one_bad_setting_costs_only_itself(device):
    saved = {"stamps": {}, "settings": {"tempo": 999, "time_limit": 7, "later": 1}}
    assert "80 BPM, 7 min" in device(files=MemoryFiles({"settings": storage.encode(saved)})).screen


class FailingFiles(MemoryFiles):
    def __init__(self, failing, contents=None):
        super().__init__(contents)
        setattr(self, failing, self.fail)

    def fail(self, *_):
        raise OSError(errno.ENOSPC)


@pytest.mark.parametrize("failing", ["write", "rename"])
def test_a_failing_flash_gives_one_notice_and_play_goes_on(device, failing):
    player = device(files=FailingFiles(failing)).start().do("wait 4s")
    assert player.saw("Cannot save")
    later_us = player.now_us
    assert player.win(1, 1, 1).counts == [28, 22]
    assert not player.saw("Cannot save", later_us)


def test_a_newer_file_that_cannot_be_moved_is_never_written_over(device):
    class Unmovable(MemoryFiles):
        def rename(self, old, new):
            if old == "game":
                raise OSError(errno.EIO)
            super().rename(old, new)

    files = Unmovable({"game": b"beatkeeper 2\nlater"})
    device(files=files).start().do("wait 20s")
    assert files.contents["game"] == b"beatkeeper 2\nlater"


@pytest.mark.parametrize("case", sorted(VERSION_1.iterdir()), ids=lambda path: path.name)
def test_files_saved_in_format_1_open_whole(device, case):
    files = {path.name: path.read_bytes() for path in case.iterdir()}
    expected = json.loads(files.pop("expected.json"))
    player = device(files=MemoryFiles(files))
    assert (player.screen, player.sim.report()) == (expected["screen"], expected["report"])
    config = player.sim.supervisor.config
    assert (config.settings.chosen, config.pins["led"]) == (expected["settings"], expected["led"])
    assert player.do("press play").ask().screen.endswith(expected["call"])


def test_left_alone_a_game_pauses_dims_and_sleeps_and_the_waking_press_does_nothing(device):
    player = device().start().win(1)
    bright = player.sim.panel.contrast
    assert "Paused" in player.do("wait 185s").screen
    assert player.sim.panel.contrast < bright
    assert player.do("wait 180s").screen == ""
    assert "Paused" in player.do("press play;wait 1s").screen
    assert player.sim.panel.contrast == bright
    assert player.do("wait 10m;press undo").counts == [26, 24]
    assert "Get ready" in player.do("press play").screen


def test_a_chant_only_game_is_not_idle(device):
    player = device(counting=False, tempo=20).start().do("wait 7m")
    assert player.clock == 8 * 60


def test_the_battery_mark_shows_only_for_a_low_reading(device):
    player = device()
    marks = []
    for millivolts in (None, 4500, 2900, 3100, 3300, 2900, None):
        player.board.supply = millivolts
        marks.append(player.do("wait 11s").sim.panel.rows()[8][-1] == "#")
    assert marks == [False, False, True, True, False, True, False]
