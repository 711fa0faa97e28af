"""On a small heap the interpreter restarts after a tool, and nothing is lost by it."""

import pytest

from beatkeeper.screens.menus.menu import MenuScreen
from beatkeeper.screens.play.pause import PauseScreen

TOOL = "hold play 1s;press tie;wait .3s;press undo;press undo;wait .5s"


@pytest.fixture
def pair(device):
    """A box with a small heap, and one that never restarts."""

    def switch_on(**settings):
        small, roomy = device(tempo=300, **settings), device(tempo=300, **settings)
        small.board.spare_bytes = 60_000
        return small, roomy

    return switch_on


@pytest.mark.parametrize("dealt", [False, True])
def test_a_game_keeps_its_clock_and_all_of_its_undo(pair, dealt):
    small, roomy = pair(device_deals=dealt)
    for player in (small, roomy):
        player.start(3).tie(1, 2).win(*[1, 2] * 6).do("wait 4s;" + TOOL)
    assert (small.saw("One moment"), roomy.saw("One moment")) == (True, False)
    for _ in range(14):
        assert small.screen == roomy.screen
        assert small.sim.report() == roomy.sim.report()
        small.do("press undo")
        roomy.do("press undo")
    assert small.sim.report()["rounds"] == 0


def test_the_seats_the_settings_and_the_last_game_are_kept(pair):
    small, roomy = pair()
    for player in (small, roomy):
        player.start().win(1).options("New game").do("press 5;hold play 1s;press tie;press 2")
        player.do("press undo;press undo;wait .5s")
    assert small.saw("One moment")
    assert small.screen == roomy.screen
    assert small.sim.supervisor.config.settings.metronome_tempo == 81
    assert small.do("press undo").counts == [26, 24]


def test_a_button_that_is_still_down_starts_no_self_test(pair):
    small, _ = pair()
    small.do("hold play 1s;press tie;hold play 1s;press undo;press undo;hold play 2s")
    assert small.saw("One moment")
    assert small.screen.startswith("TIME WAR")


def test_a_later_power_cut_does_not_bring_the_hand_over_back(pair):
    small, _ = pair()
    assert "[3]" in small.do("press 3;" + TOOL).screen
    assert "[3]" not in small.do("power-cycle").screen


def test_the_plain_menus_cause_no_restart(pair):
    assert not pair()[0].menu("Tempo").do("press 2;hold play 1s;wait 1s").saw("One moment")


def test_there_is_none_while_marks_or_a_correction_could_be_lost(pair):
    assert not pair(all_answer=True)[0].start().do(TOOL).saw("One moment")
    assert not pair()[0].start().win(1, 2).do("press undo;" + TOOL).saw("One moment")


def test_if_the_flash_fails_the_game_goes_on_without_it(pair):
    def fail(name, data):
        raise OSError

    small = pair()[0].start().win(1)
    small.files.write = fail
    assert small.do(TOOL).counts == [26, 24]


def run_out_of_memory(*_):
    raise MemoryError


def test_running_out_of_memory_restarts_with_the_game_paused(device, monkeypatch):
    player = device().start().win(1)
    player.board.traceback = repr
    with monkeypatch.context() as patch:
        patch.setattr(MenuScreen, "draw", run_out_of_memory)
        player.do("hold play 2s")
    assert "Memory was full" in player.screen
    assert (player.counts, player.files.contents["crash.log"][-13:]) == ([26, 24], b"MemoryError()")
    assert player.do("hold play 1s").screen.startswith("MENU")


def test_it_keeps_a_setting_that_was_not_yet_saved(device, monkeypatch):
    player = device().menu("Tempo").do("press 2")
    player.board.traceback = repr
    with monkeypatch.context() as patch:
        patch.setattr(MenuScreen, "draw", run_out_of_memory)
        player.do("press play")
    assert "81 BPM" in player.screen


def test_with_no_room_even_to_save_it_restarts_from_the_last_save(device, monkeypatch):
    player = device().start().win(1).do("hold play 1s;wait 1s")
    with monkeypatch.context() as patch:
        patch.setattr(MenuScreen, "tick", run_out_of_memory)
        patch.setattr(player.files, "write", run_out_of_memory)
        player.do("wait .5s")
    assert ("Paused" in player.screen, player.counts) == (True, [26, 24])


def test_memory_that_stays_short_causes_no_loop_of_restarts(device, monkeypatch):
    player = device().start().win(1)
    player.board.traceback = repr
    monkeypatch.setattr(PauseScreen, "draw", run_out_of_memory)
    assert "OOPS!" in player.do("press play;wait 5s").screen
