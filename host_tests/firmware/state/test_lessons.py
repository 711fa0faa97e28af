"""A lesson: its parts, its results, and closing it for the next class."""

from pathlib import Path

import pytest

from beatkeeper_tools.sim.memory import MemoryFiles

CLASS = {"locked": True, "teacher_code": "2112", "deck": "level-2", "tempo": 240}
CODE = "press 2;press 1;press 1;press 2;press play;"
TO_THE_LESSON = "hold play 1s;press tie;" + CODE
FIXTURES = Path(__file__).parents[2] / "fixtures"


def answered(player):
    return player.until("Longest?").do("press 1").until("Right!", "Wrong:")


def drilled(player):
    return player.do("press play").until("A [").do("wait .3s;press 1").until("Right: ")


def new_lesson(player):
    return player.do(TO_THE_LESSON).choose("New lesson").do("hold tie 1s")


def listed(rows):
    return [(row["lesson"], row["game"], row["answers"]) for row in rows if row["seat"] == "1"]


def test_eight_presses_move_a_table_on_to_each_part(device, results):
    player = device(heats=2, **CLASS).start(3).win(1)
    moving_on = TO_THE_LESSON + "press play;wait .3s"
    assert moving_on.count(";") == 8
    assert player.do(moving_on).screen.startswith("Press if your card is best")
    assert player.counts == [17, 17, 16]
    answered(player.do("press play")).do("wait 1s;power-cycle;" + moving_on)
    assert player.screen.startswith("Which is longer? level 2 | [1] [2] [3] 4")
    assert "teacher set this" in player.do("press undo").screen
    assert drilled(player).do(moving_on).screen.startswith("Tap it")
    assert player.do(moving_on).screen.startswith("Keep the beat")
    assert "Next" not in player.do(TO_THE_LESSON).screen
    player.do("press undo;wait .3s")
    rows = results(player)
    assert listed(rows) == [("1", "time-war", "1"), ("1", "which-is-longer", "1")]
    assert rows[0]["finished"] == "yes"
    assert new_lesson(player).do("wait .3s").screen.startswith("TIME WAR | 1 2 3")


def test_an_open_box_asks_before_it_moves_on(device):
    player = device(table="1").start().win(1).menu("Lesson", "Next: all answer")
    assert "This ends any game" in player.screen
    assert "This ends any game" in player.do("press play;press play;press tie").screen
    assert player.do("hold tie 1s").screen.startswith("Press if your card is best")


def test_a_config_chooses_the_parts(device):
    player = device(part_1="tap-it", part_2="off", part_3="box-deals", **CLASS)
    assert player.do("press 1;press 4;power-cycle").screen.startswith(
        "Tap it level 2 | [1] 2 3 [4]"
    )
    assert player.do(TO_THE_LESSON + "press play").screen.startswith("No cards needed")
    assert new_lesson(player).screen.startswith("Tap it level 2 | 1 2 3 4")


@pytest.mark.parametrize("by_config", [False, True])
@pytest.mark.parametrize("left_in", ["a game", "a drill"])
def test_the_next_class_starts_afresh_and_cannot_reach_the_last(
    device, results, by_config, left_in
):
    player = answered(device(all_answer=True, **CLASS).start(3))
    player.menu("Teacher").do(CODE).choose("Speed", "Tempo").do("press 2;press play;press undo")
    player.choose("Settings", "Volume")
    player.do("press 1;hold play 1s")
    if left_in == "a drill":
        drilled(player.do((TO_THE_LESSON + "press play;") * 2))
    player.do("wait 1s")
    if by_config:
        player = device(files=player.files, all_answer=True, **CLASS)
    else:
        new_lesson(player).do("power-cycle")
    assert player.do("press undo;press undo").screen.startswith("TIME WAR | 1 2 3 4 5 6 240 BPM")
    assert "Nothing to undo" in player.do(TO_THE_LESSON).choose("Undo").screen
    assert player.sim.supervisor.config.settings.volume == 4
    answered(player.do("press undo").start())
    last = [("1", "time-war", "1"), ("1", "which-is-longer", "1")][: 1 + (left_in == "a drill")]
    assert listed(results(player.do("wait 1s"))) == [*last, ("2", "time-war", "1")]


def test_a_new_lesson_asks_first_and_keeps_the_boxs_own_settings(device):
    player = device(**CLASS).start().win(1).menu("Teacher").do(CODE).choose("Settings", "Hardware")
    player.choose("Loud voice").do("press 2;hold play 1s")
    player.do(TO_THE_LESSON).choose("New lesson").do("press 1;press undo;press undo")
    assert "Paused" in player.screen
    assert new_lesson(player).sim.supervisor.config.settings.loud_voice == 1


def test_a_new_config_leaves_a_familys_game_alone(device):
    files = device(tempo=100).start().win(1).do("wait 1s").files
    assert device(files=files, tempo=90).counts == [26, 24]


def test_a_lock_with_no_settings_begins_one_lesson_and_not_one_at_each_power_on(device):
    player = device(locked=True).start().win(1).do("wait 1s;power-cycle;wait 1s;power-cycle")
    assert player.counts == [26, 24]
    del player.files.contents["settings"]  # as a released box had it
    assert player.do("power-cycle").counts == [26, 24]


def test_a_cut_at_any_step_of_closing_lists_the_game_once(device, results):
    files = answered(device(all_answer=True, **CLASS).start()).do("wait 1s").files
    cuts, rename = [], files.rename
    files.rename = lambda *names: (cuts.append(dict(files.contents)), rename(*names))
    device(files=files, all_answer=True, **CLASS)
    assert len(cuts) >= 5
    for contents in cuts:
        player = answered(device(files=MemoryFiles(contents)).start()).do("wait 1s")
        assert listed(results(player)) == [("1", "time-war", "1"), ("2", "time-war", "1")]


def test_a_lesson_that_a_box_does_not_have(refusal, tmp_path):
    assert "no lesson 3" in refusal("results", "--data", tmp_path, "--lessons", 3)


def test_released_results_stay_beside_new_ones(device, results):
    files = {path.name: path.read_bytes() for path in (FIXTURES / "v4/all-answer").iterdir()}
    player = device(files=MemoryFiles(files))
    before = results(player)
    player = answered(device(files=player.files, all_answer=True, tempo=300).start())
    rows = results(player.do("wait 1s"))
    new = {"lesson": "", "device": ""}
    assert [row | new for row in rows[:-2]] == [row | new for row in before]
    assert int(rows[-1]["game_number"]) == int(before[-1]["game_number"]) + 1
    assert rows[-1]["lesson"] != rows[0]["lesson"]
    assert player.files.contents["results1"] == files["results1"]


@pytest.mark.parametrize(("first", "shows"), [("auto", "TIME WAR | [1] [2]"), ("cards", "Shuffle")])
def test_a_lesson_goes_back_a_part(device, first, shows):
    player = device(part_1=first, part_2="all-answer", part_3="off", part_4="tap-it", **CLASS)
    player.do("press 1;press 2;" + (TO_THE_LESSON + "press play;wait 1s;") * 2)
    assert player.screen.startswith("Tap it")
    assert "Press if your" in player.do(TO_THE_LESSON).choose("Back: all answer").screen
    assert shows in player.do(TO_THE_LESSON).choose(f"Back: {first}").screen
    assert not player.sim.supervisor.config.settings.all_answer
