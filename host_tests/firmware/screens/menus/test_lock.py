"""A class's locked box, and the teacher's code."""

import os
import random
import re

import pytest

from beatkeeper.play.match import OVER, PLAYING
from beatkeeper.practice.record import ANSWERED
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.sim.memory import MemoryFiles
from player import REVEAL_HERTZ

CLASS = {"locked": True, "heats": 2, "teacher_code": "2112"}
CODE = "press 2;press 1;press 1;press 2;press play;"


def opened(player, row):
    return player.menu(row) if row == "New game" else player.options(row)


def test_the_code_opens_the_box_until_the_menu_is_left(device):
    player = device(**CLASS).start().ask().options("Teacher").do(CODE).choose("Slower")
    player.do("wait 3s")
    assert player.sounds()[-1].start_us - player.sounds()[-2].start_us == 1_000_000
    assert "Slower" not in player.do("press play;press tie").screen
    assert player.do("press undo").menu("Teacher").do(CODE).screen.startswith("Menu")
    assert player.do("press undo;hold play 1s").screen.startswith("Locked")


@pytest.mark.parametrize(
    "tried", ["", "press 2;press 1;press 1;", "press 1;" + CODE[:-11], "hold tie 1s;"]
)
@pytest.mark.parametrize("row", ["Teacher", "End the game", "New game"])
def test_nothing_but_the_code_will_do(device, row, tried):
    player = opened(device(**CLASS).start().win(1), row).do(tried + "press play")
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
    player.start().menu("New game").do("press play;press tie;press 1;press play")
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


def test_a_recount_needs_the_code(device):
    player = device(locked=True, teacher_code="2112").start().win(1).options("Recount")
    assert "press your code" in player.do("hold 1 6s;press play;press play;press play").screen
    assert "not the code" in player.do("press play").screen
    assert player.do(CODE).screen.startswith("2 WINS!")


def test_a_pupil_may_join_but_only_the_teacher_removes_one(device):
    player = device(locked=True, teacher_code="2112").start().win(1).options("Players")
    assert len(player.do("press 3;press play").counts) == 3
    assert "Only the teacher" in player.do("press undo").screen
    assert "press your code" in player.do("press tie;press tie;press 1;press play").screen
    assert len(player.do(CODE).counts) == 2


def test_only_the_teacher_takes_back_the_end_of_a_game(device):
    player = device(**CLASS).start().win(1).options("End the game").do(CODE)
    assert player.do("press undo").screen.startswith("1 WINS!")
    assert "Undone" in player.do("hold play 1s;press tie;" + CODE).choose("Undo").screen
    assert player.do("press undo").counts == [25, 25]  # a call is anyone's to take back


def test_a_pupils_metronome_works_and_keeps_nothing(device):
    player = (
        device(**CLASS)
        .menu("Metronome")
        .do("press 2;press play;hold play 1s")
        .choose("Clicks", "Bar")
    )
    player.do("press 1;hold play 1s;wait 7s")
    accents = [tone.start_us for tone in player.sounds() if tone.hertz == 2350]
    assert accents[-1] - accents[-2] == pytest.approx(3 * 60e6 / 81, abs=2)
    assert "| 80" in player.do("press undo;press play").screen


def test_the_self_test_changes_the_display_only_for_the_teacher(device):
    player = device(**CLASS).menu().choose("Hardware", "Self-test").do("press tie")
    settings = player.sim.supervisor.config.settings
    assert ("press your code" in player.screen, settings.display) == (True, "ssd1306")
    player.do(CODE)
    assert settings.display == "sh1106"


@pytest.mark.parametrize(
    "rows", [(), ("Speed", "Tempo"), ("Play",), ("Play", "Lesson", "New lesson")]
)
def test_the_teachers_menu_locks_itself_when_left_alone(device, rows):
    player = device(**CLASS).menu("Teacher").do(CODE).choose(*rows).do("wait 50s;press 2;wait 50s")
    assert not player.screen.startswith("TIME WAR")
    assert "Locked again" in player.do("wait 11s").screen
    assert player.do("hold play 1s").screen.startswith("Locked")
    assert "80 BPM" in player.do("press undo").screen


def test_a_tool_that_outlasts_the_code_does_not_lead_back_to_the_open_menu(device):
    player = device(**CLASS).menu("Teacher").do(CODE + "press tie;press play;wait 5m;press undo")
    assert player.screen.startswith("TIME WAR")


def mash(player, seed, presses):
    """Yields after each. It wanders down the menus, and happens never to type the code."""
    chance, typed = random.Random(seed), ""
    for _ in range(presses):
        button = chance.choice(["play"] * 5 + ["undo", "tie"] * 2 + [*"1122223456"])
        if not (button == "play" and typed.endswith("2112")):
            player.do(f"hold {button} {chance.choice([60] * 12 + [900, 900, 4000])}ms")
            typed += button
        if chance.random() < 0.01:
            player.do(chance.choice(["wait 1s;power-cycle", "wait 6s", "wait 6s"]))
        yield


MASHED = {"locked": True, "teacher_code": "2112", "tempo": 300, "deck_size": 208, "game": "war"}
PRESSES = int(os.environ.get("BEATKEEPER_SOAK_EVENTS", 0)) // 50 or 500


@pytest.mark.slow
@pytest.mark.parametrize(
    "lesson",
    [{}, {"game": "time-war", "deck": "level-2", "time_limit": "none"}, {"all_answer": True}],
)
def test_a_masher_cannot_end_a_match_remove_a_pupil_or_change_a_setting(device, lesson):
    player = device(**MASHED | lesson).start(4).do("wait 2s;press 1;wait 1s")
    player.board.on_i2c, seated = None, {1, 2, 3, 4}
    settings = dict(player.sim.supervisor.config.settings.chosen)
    for _ in mash(player, len(lesson), PRESSES):
        game = player.sim.game
        if game.match.referee.over:  # a long soak can win fairly
            break
        assert (game.match.stage, game.match.referee.total) == (PLAYING, 208)
        assert set(game.match.roster) >= seated
        assert player.sim.supervisor.config.settings.chosen == settings
        seated = set(game.match.roster)
    assert sum(tone.hertz == REVEAL_HERTZ for tone in player.board.tones) > 1


@pytest.mark.slow
@pytest.mark.parametrize("row", ["End the game", "New game"])
def test_a_masher_cannot_reopen_what_the_teacher_ended(device, row):
    player = device(**MASHED).start(3).win(1).do("wait 30s")
    opened(player, row).do(CODE + "wait 1s")
    player.board.on_i2c = None
    for seed in range(PRESSES // 25):
        box = device(files=MemoryFiles(player.files.contents), seed=seed)
        for _ in mash(box, seed, 12):
            game = box.sim.game
            assert not game or game.match.stage == OVER or game.match.clock.elapsed_ms < 30_000


@pytest.mark.slow
def test_a_masher_cannot_leave_a_drill_that_the_teacher_set(device):
    player = device(locked=True, teacher_code="2112", part_1="which-is-longer")
    for _ in mash(player, 0, PRESSES):
        assert player.sim.supervisor.app.device.table.drill.name == "which-is-longer"
    assert player.saw("In: ")


def finished(device, **lesson):
    player = device(**MASHED | {"deck_size": 6, "answer_beats": 4} | lesson).start()
    while "again" not in player.until("Who won?", "est?", "again").screen:
        player.do("press 2")
    return player.do("wait 2s")


@pytest.mark.parametrize("lesson", [{}, {"part_1": "all-answer"}, {"part_1": "box-deals"}], ids=str)
def test_only_the_teacher_reopens_a_game_that_was_played_out(device, lesson):
    player = finished(device, **lesson)
    result = player.sim.report()
    assert "Only the teacher" in player.do("press undo;press undo;press undo").screen
    assert player.sim.report() == result
    assert "Undone" in player.do("hold play 1s;press tie;" + CODE).choose("Undo").screen


def test_only_the_teacher_reopens_a_heat(device):
    player = device(**CLASS | {"heats": 1}).start().do("until 0:00;press 1;wait 1s;press undo")
    assert re.match(r"Seat 1 won heat 1!.*Only the teacher", player.screen)


@pytest.mark.parametrize("lock", [{"teacher_code": "2112"}, {}], ids=str)
@pytest.mark.parametrize("script", ["press undo", "press play;press undo;press play"])
def test_a_pupils_undo_clears_nobodys_answer(device, lock, script):
    player = device(locked=True, all_answer=True, **lock).start(3).until("Longest?").do("press 1")
    player.until("Not marked", "Wrong:", "Right!").until("Longest?").do("press 1;press 3;" + script)
    assert "In: 1,3" in player.until("Longest?").screen


@pytest.mark.parametrize("already_on", [False, True])
def test_pupils_cannot_leave_a_drill_that_the_teacher_chose(device, already_on):
    player = device(locked=True, teacher_code="2112")
    if already_on:
        player.menu("Practice", "Tap it")
    player.menu("Teacher").do(CODE).choose("Practice", "Tap it").do("wait 1s;power-cycle")
    assert "Your teacher set this" in player.do("press tie").screen
    with pytest.raises(UserError, match="no row 'Practice'"):
        player.menu("Practice")


def test_a_drill_that_pupils_chose_is_theirs_to_leave_once_no_answer_is_waiting(device):
    player = device(locked=True, teacher_code="2112").menu("Practice", "Which is longer?")
    player.do("press 1;press 2;press play;until Press when lit;wait .5s;press 1;press play")
    assert "Finish this round first" in player.do("press tie").screen
    player.do("press play;until Press when lit;wait .5s;press 2;until Right:;press play")
    player.do("press undo")
    assert player.do("press tie").screen.startswith("Practice")


@pytest.mark.slow
@pytest.mark.parametrize("lesson", [{}, {"part_1": "all-answer"}, {"part_1": "box-deals"}], ids=str)
def test_a_masher_cannot_change_a_finished_result(device, lesson):
    player = finished(device, **lesson)
    for seed in range(PRESSES // 25):
        box = device(files=MemoryFiles(player.files.contents), seed=seed)
        game, result = box.sim.game, box.sim.game.snapshot()
        for _ in mash(box, seed, 12):
            table = box.sim.supervisor.app.device.table
            if game in (table.game, table.previous):  # once it is let go, so is its code
                assert game.snapshot() == result


@pytest.mark.slow
@pytest.mark.parametrize("part", ["all-answer", "tap-it", "keep-the-beat", "which-is-longer"])
def test_whatever_a_pupil_presses_another_seats_answer_is_marked(device, part):
    """Seat 1 answers once. The others mash, and then somebody goes on from any pause."""
    asked = {"all-answer": "est?", "which-is-longer": "Press when lit"}
    asked |= {"tap-it": "TAP 1/", "keep-the-beat": "GO ON"}
    for seed in range(PRESSES // 50):
        player = device(locked=True, teacher_code="2112", part_1=part)
        player.do("press 1;press 2;press 3;press play" + ";press play" * (part == "all-answer"))
        player.until(asked[part]).do("wait .3s;press 1")
        chance = random.Random(seed)
        for _ in range(6):
            button = chance.choice(["play", "undo", "tie"] * 2 + ["2", "3"])
            player.do(f"hold {button} {chance.choice([60, 60, 900])}ms")
        for _ in range(40):
            if answers_marked(player):
                break
            if re.search(r"\[PLAY\] go", player.screen):
                player.do("press play")
            if "Hold one to finish" in player.screen:  # the self-test
                player.do("hold 2 2s")
            player.do("press undo" if re.search(r"UNDO(:|\])", player.screen) else "wait 2s")
        assert answers_marked(player) == 1, (seed, player.screen)


def answers_marked(player):
    """Of seat 1."""
    table = player.sim.supervisor.app.device.table
    if table.drill:
        return table.drill.record.of(1)[ANSWERED]
    asked, right, best, found = table.game.kind.marks.of(1)
    return found + (asked - best) - (right - found)  # its right presses, and its wrong ones
