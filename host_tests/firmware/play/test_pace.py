"""The ready pace."""

import pytest

from player import WORD_HERTZ, furthest_off_grid


def chants(player, since_us):
    return any(tone.hertz == WORD_HERTZ for tone in player.sounds(since_us))


@pytest.mark.parametrize("game", ["war", "time-war", "time-war-hand"])
def test_the_next_chant_waits_for_the_winner(device, game):
    player = device(pace="ready", game=game).start().win(2)
    won_us = player.now_us
    assert player.do("press 2;wait 60s").screen.endswith("Ready? Press 2")
    assert "UNDO if 1 won" in player.do("press 1").screen
    assert not chants(player.do("wait 9s"), won_us)
    assert "Round 2" in player.do("press 2").ask().screen
    assert furthest_off_grid(player.sounds(), 80) < 1


def test_a_war_waits_for_a_fighter(device):
    player = device(pace="ready").start(3).tie(1, 3)
    tied_us = player.now_us
    assert "1,3: 3 down" in player.do("wait 9s;press 2;wait 30s;until Ready? Press;wait 2s").screen
    assert not chants(player, tied_us)
    assert player.do("press 3").win(1).counts == [23, 16, 11]


def test_it_is_in_the_pause_menu_and_holds_at_once(device):
    player = device().start().ask().options("Slower").options("Slower")
    assert "Ready? Press 1" in player.win(1).do("wait 20s").screen


def test_a_pause_gets_past_a_winner_who_has_wandered_off(device):
    player = device(pace="ready").start().win(1).do("wait 9s;press play;press play")
    assert player.win(2).counts == [25, 25]


def test_nobody_has_to_press_for_the_end_when_time_is_up(device):
    player = device(pace="ready", time_limit=1).start().win(1).do("until WINS!")
    assert player.screen.startswith("1 WINS!")


def test_with_counting_off_any_seat_goes_on_and_an_empty_table_dozes(device):
    player = device(pace="ready", counting=False).start().until("PICK UP")
    waiting_us = player.now_us
    assert not chants(player.do("wait 30s"), waiting_us)
    assert "PAUSED" in player.do("press 2").until("[BEAT]").do("wait 190s").screen
