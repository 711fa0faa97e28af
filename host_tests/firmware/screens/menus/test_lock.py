"""A class's locked box, and the teacher's code."""

import pytest

CLASS = {"locked": True, "heats": 2, "teacher_code": "2112"}
CODE = "press 2;press 1;press 1;press 2;press play;"


def test_the_code_opens_the_box_until_the_menu_is_left(device):
    player = device(**CLASS).start().ask().options("Teacher").do(CODE).choose("Tempo")
    player.do("press 1;" * 20 + "press play;press undo;press play;wait 3s")
    assert player.sounds()[-1].start_us - player.sounds()[-2].start_us == 1_000_000
    assert "Tempo" not in player.do("press play;press tie").screen
    assert player.do("press undo").menu("Teacher").do(CODE).screen.startswith("MENU")
    assert player.do("press undo;hold play 1s").screen.startswith("LOCKED")


@pytest.mark.parametrize(
    "tried", ["", "press 2;press 1;press 1;", "press 1;" + CODE[:-11], "hold tie 1s;"]
)
@pytest.mark.parametrize("row", ["Teacher", "End the game", "New game"])
def test_nothing_but_the_code_will_do(device, row, tried):
    player = device(**CLASS).start().win(1).options(row).do(tried + "press play")
    assert "not the code" in player.screen
    assert player.do("press undo;press undo").counts == [26, 24]
    assert "Paused" in player.screen


def test_the_teacher_can_end_a_match_and_change_the_game(device):
    player = device(**CLASS).start().win(1).options("End the game").do(CODE)
    assert player.screen.startswith("1 WINS!")
    assert player.do("press tie;press tie;press tie").screen.startswith("TIME WAR")
    assert player.do("hold tie 1s;" + CODE + "press 1;press play").screen.startswith("WAR")


@pytest.mark.parametrize("lesson", [{"heats": 2}, {"all_answer": True}])
def test_with_no_code_it_takes_a_deliberate_hold(device, lesson):
    player = device(locked=True, **lesson)
    assert player.do("press tie;press undo;press undo;press tie").screen.startswith("TIME WAR")
    player.start().options("New game").do("press play;press tie;press 1;press play")
    assert "Ask your teacher" in player.screen
    assert player.do("hold tie 1s").screen.startswith("TIME WAR")
    assert player.do("hold tie 1s;press 1;press play").screen.startswith("WAR")


def test_a_lock_alone_only_hides_the_settings(device):
    player = device(locked=True).do("press undo").start().options("End the game")
    assert player.screen.startswith("TIED!")
    assert player.do("press tie").screen.startswith("WAR")


def test_bots_can_play_another_game_on_a_classs_box(command, file):
    config = file("lock = true\nheats = 1\ntime_limit = 1\nall_answer = true")
    status, output, _ = command("demo", "--config", config, "--game", "war", "--seed", 1)
    assert (status, "Take out the Jokers" in output) == (0, True)
