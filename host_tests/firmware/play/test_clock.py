"""The clock, pausing, the end, and heats."""

import pytest

from player import WORD_HERTZ


def test_the_clock_counts_down_to_a_limit_and_up_without_one(device):
    assert device().start().do("wait 30.5s").clock == 15 * 60 - 30
    assert device(game="war").start().do("wait 30.5s").clock == 30


def test_one_warning_at_one_minute(device):
    player = device(time_limit=2).start()
    started_us = player.now_us
    assert "Last minute" in player.do("wait 100s").screen
    warnings = [tone for tone in player.sounds() if tone.hertz > 2 * WORD_HERTZ]
    assert [round((tone.start_us - started_us) / 2e6) for tone in warnings] == [30]


def test_at_time_up_the_round_is_finished_wars_included(device):
    player = device(time_limit=1).start().do("until Time is up!")
    assert player.tie().tie().win(2).screen.startswith("2 WINS!")
    assert player.counts == [16, 34]


def test_time_up_between_rounds_starts_no_new_one_and_equal_counts_share(device):
    player = device(time_limit=1).start().win(1).ask()
    player.do(f"wait {player.clock - 2}s;press 2;until TIED!")
    assert player.screen.startswith("TIED! Winners 1,2")


def test_pause_stops_the_clock_and_shows_the_leader_then_counts_in(device):
    player = device().start().win(2).do("press play")
    paused_us, clock = player.now_us, player.clock
    assert "Paused | [1] 24 2 [26]" in player.do("press 1;wait 60s").screen
    assert (player.clock, player.sounds(paused_us)) == (clock, [])
    player.do("press play").until("KEEP")
    assert all(player.saw(f"| {beat} Get ready", paused_us) for beat in (3, 2, 1))


def test_a_pause_with_cards_face_up_resumes_at_the_call_not_the_chant(device):
    player = device().start().ask().do("press play")
    paused_us = player.now_us
    player.do("press play").ask()
    assert not player.saw("KEEP", paused_us)


def test_a_pot_counts_for_nobody_when_the_game_is_ended(device):
    player = device().start(3).tie(1, 2).options("End the game")
    assert player.screen.startswith("3 WINS!")
    assert player.counts == [12, 12, 15]


def test_the_end_plays_a_tune_and_one_press_deals_the_rematch(device):
    player = device().start(3).win(1).options("End the game")
    heard = len(player.board.tones)
    assert len(player.do("wait 4s").board.tones[heard:]) >= 4
    assert player.do("press play").counts == [16, 17, 17]
    assert player.do("press undo").screen.startswith("1 WINS!")
    assert "[1] [2] [3] 4" in player.do("press tie").screen


def test_a_new_time_limit_holds_at_once(device):
    player = device(game="war").start().ask().menu("Time limit")
    player.do("press 2;press 2;press 2;hold play 1s")
    assert 110 < player.clock < 120


def test_heats_deal_everyone_back_in_tally_wins_and_end_on_time(device):
    player = device(heats=1, time_limit=3, deck_size=7).start(3).win(1, 1)
    assert player.screen.startswith("Seat 1 won heat 1!")
    assert player.do("press play").counts == [2, 3, 2]
    player.do("press play;until 0:00;press 2")
    assert (player.screen[:18], player.counts) == ("Seat 2 won heat 2!", [1, 1, 0])
    player.do("press play;press play").win(3, 3).do("until TIED!")
    assert (player.screen[:19], player.counts) == ("TIED! Winners 1,2,3", [1, 1, 1])


def test_a_later_heat_says_so_when_the_box_deals(device):
    player = device(heats=1, device_deals=True).start().do("until 0:00")
    while "next heat" not in player.until("Who won?", "next heat").screen:
        player.do("press 1")
    assert player.do("press play").screen.startswith("Heat 2: all play again. The box has dealt:")


def test_undo_takes_back_the_win_of_a_heat(device):
    player = device(heats=1).start().do("until 0:00;press 1;press undo;press 2")
    player.obey()
    assert (player.screen[:18], player.counts) == ("Seat 2 won heat 1!", [0, 1])


def test_undo_on_a_heats_deal_goes_back_to_the_standings(device):
    player = device(heats=1).start().do("until 0:00;press 1;press play")
    assert player.screen.startswith("Heat 2: all play again")
    assert player.do("press undo").screen.startswith("Seat 1 won heat 1!")
    assert player.do("press play;press play").win(2).counts == [24, 26]


def test_the_heats_number_shows_in_each_chant_and_in_a_pause(device):
    player = device(heats=2).start().win(1).do("until 0:59")
    assert "Heat 1" in player.screen
    assert "Heat 1" in player.do("press play").screen
    assert "Heat 1" in player.do("press play").tie().do("until NOW").screen


@pytest.mark.parametrize("kind", [{}, {"device_deals": True}, {"counting": False}], ids=str)
def test_a_last_round_that_is_counted_in_is_played(device, kind):
    player = device(time_limit=2, **kind).start().do("wait 70s;press 1;wait .5s;press play")
    player.menu("Time limit").do("press 1;hold play 1s")
    paused_us = player.now_us
    assert "0:00 Last round" in player.do("press play").screen
    assert any(tone.hertz == 2350 for tone in player.do("wait 9s").sounds(paused_us))
