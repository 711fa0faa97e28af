"""Power cuts, idleness and the battery."""

import pytest


def test_a_war_comes_back_paused_and_plays_on(device):
    player = device().start(3).win(2).tie(1, 3).do("wait .8s")
    before = player.sim.report()
    assert "Pot 11 [PLAY] go on" in player.do("power-cycle").screen
    assert (player.counts, player.sim.report()) == ([11, 18, 10], before)
    player.do("press play").until("1,3: 3 down").until("[NOW]")
    assert player.win(3).counts == [11, 18, 21]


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


def test_the_pause_screen_and_its_menu_are_the_same_after_a_cut(device):
    def walk(player):
        screens = [player.screen, player.do("press tie").screen]
        screens += [player.do("press 2").screen for _ in range(9)]
        return [*screens, player.do("press play").screen, player.do("press undo;press undo").screen]

    plain, cut = (device().start(3).win(2).ask().do("press play;wait 1s") for _ in range(2))
    assert walk(cut.do("power-cycle")) == walk(plain)
    assert cut.counts == [17, 17, 16]


def test_cards_that_were_face_up_are_called_after_a_cut_and_not_chanted_again(device):
    player = device().start().win(1).ask().do("power-cycle")
    cut_us = player.now_us
    assert player.do("press play").win(1).counts == [27, 23]
    assert not player.saw("KEEP", cut_us)


def test_left_alone_a_game_pauses_dims_and_sleeps_and_the_waking_press_does_nothing(device):
    player = device().start().win(1)
    bright = player.sim.panel.contrast
    assert "Paused" in player.do("wait 185s").screen
    assert player.sim.panel.contrast < bright
    assert player.do("wait 180s").screen == ""
    assert "Paused" in player.do("press play;wait 1s").screen
    assert player.sim.panel.contrast == bright
    assert player.do("wait 10m;press undo").counts == [26, 24]
    assert "Flip now" in player.do("press play").screen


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
