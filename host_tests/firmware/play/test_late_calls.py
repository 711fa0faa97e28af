"""A wrong call, noticed after the real cards have moved on."""

import pytest

from player import REVEAL_HERTZ


def reveals(player):
    return sum(tone.hertz == REVEAL_HERTZ for tone in player.sounds())


def test_noticed_at_once_the_cards_are_handed_over_and_the_next_round_is_chanted(device):
    player = device().start().win(1).do("press undo;press 2")
    assert "2 CARDS TO [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


@pytest.mark.parametrize("pace", ["steady", "ready"])
def test_noticed_after_the_next_flip_those_cards_are_called_and_not_chanted_again(device, pace):
    player = device(pace=pace).start().win(1).do("wait .5s;press 1").ask().do("press undo;press 2")
    assert "2 CARDS TO [2]" in player.screen
    assert "[1] 24 [2] 26 Next flip: Who won?" in player.ask().screen
    assert reveals(player) == 2
    assert player.do("press 1;wait .5s;press 1").ask().counts == [25, 25]
    assert reveals(player) == 3


@pytest.mark.parametrize(
    "script", ["press undo;press 2", "press play;press undo;press 2;press play"]
)
def test_noticed_on_the_very_beat_of_the_next_flip_those_cards_are_flipped_once(device, script):
    calm = device().start().win(1).ask().sounds()
    flip_us = max(tone.start_us for tone in calm if tone.hertz == REVEAL_HERTZ)
    for early_ms in range(0, 40, 3):
        player = device().start().win(1)
        player.sim.run_until(flip_us - early_ms * 1000)
        player.do(script).do("wait 15s")
        assert reveals(player) == 2, early_ms


def test_the_same_call_again_only_says_whose_the_cards_are(device):
    player = device().start().win(1).ask().do("press undo;press 1")
    assert "Unless 1 has them: | 2 CARDS TO [1]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([26, 24], 2)


def test_after_several_undos_each_call_is_asked_again_and_the_cards_move_once(device):
    player = device().start(3).win(1).tie(2, 3).win(3).ask().do("press undo;" * 3 + "press 2")
    assert "Was a tie" in player.ask().screen
    assert "Was seat 3" in player.tie(2, 3).ask().screen
    assert not player.saw("CARDS TO")
    assert "Piles, with your flip: | [1] 15 [2] 14 [3] 21" in player.do("press 3").screen
    assert (player.ask().counts, reveals(player)) == ([15, 14, 21], 4)


def test_the_wrong_winner_of_a_war_hands_over_the_whole_pot(device):
    player = device().start().tie().win(1).ask().do("press undo;press 2")
    assert "10 CARDS TO [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([20, 30], 3)


def test_a_tie_that_was_missed_puts_the_cards_back_and_starts_the_war(device):
    player = device().start().win(1).ask().do("press undo;press tie")
    assert player.screen.startswith("Take back any newer cards. Unless they are there: 1/2 | 2 TO")
    assert "unless it is done: 2/2 | WAR! Lay three down" in player.until("2/2").screen
    assert player.until("[NOW]").win(2).counts == [20, 30]


def test_a_war_that_should_not_have_been_is_taken_back(device):
    player = device().start().tie().ask().do("press undo;press 2")
    assert "Take back any newer cards. Unless 2 has them: | 2 CARDS TO [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 3)


def test_such_a_war_is_not_asked_about_but_the_rounds_after_it_are(device):
    player = device().start().tie().win(1, 2).ask().do("press undo;" * 3 + "press 2")
    assert "Round 2 Was seat 2" in player.ask().screen
    assert "Piles, with your flip: | [1] 23 [2] 27" in player.do("press 2").screen


def test_the_wrong_seat_in_a_war_takes_its_cards_back_and_the_right_one_lays(device):
    player = device().start(3).tie(1, 2).ask().do("press undo").tie(1, 3)
    assert "Take back any newer cards" in player.screen
    player.until("1,3: three down, flip one")
    assert ("Seats 1,3" in player.ask().screen, reveals(player)) == (True, 2)


def test_a_seat_that_was_put_out_by_mistake_joins_the_cards_that_are_face_up(device):
    player = device(deck_size=7).start(3).win(2, 1).ask().do("press undo;press 3")
    assert "Have just one card up each. Unless 3 has them: | 3 CARDS TO [3]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([1, 3, 3], 3)


def test_a_second_wrong_call_before_any_card_has_moved_starts_from_the_first(device):
    player = device().start(3).win(1).ask().do("press undo;press 2;wait 1s;press undo;press 3")
    assert "3 CARDS TO [3]" in player.screen


def test_rivals_who_claim_the_corrected_call_together_lose_nothing(device):
    player = device().start(3).win(1).ask().do("press undo;press 2 3;wait 1s;press 3")
    assert "3 CARDS TO [3]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([16, 16, 18], 2)


def test_cards_flipped_before_time_ran_out_are_still_called(device):
    player = device(time_limit=1).start().win(1).do("until Time is up!;press undo;press 2")
    assert player.win(2).screen.startswith("2 WINS! Rounds 2")


def test_a_correction_that_ends_the_game_still_says_what_to_hand_over(device):
    player = device(time_limit=1).start().do("until Time is up!;press 1;press undo;press 2")
    assert player.screen.startswith("2 WINS!")
    player.until("2 CARDS TO [2]", most_s=5).until("2 WINS!", most_s=5)


@pytest.mark.parametrize("stop", ["press play", "wait 1s;power-cycle"])
def test_the_orders_wait_on_the_pause_screen(device, stop):
    player = device().start().win(1).ask().do(f"press undo;press 2;{stop};wait 30s")
    assert ("2 CARDS TO [2]" in player.screen, "[PLAY] done" in player.screen) == (True, True)
    assert (player.do("press play").ask().counts, reveals(player)) == ([24, 26], 2)


@pytest.mark.parametrize(
    "script",
    ["wait 1s;power-cycle;press undo;press play", "press undo;wait 1s;power-cycle;press play"],
)
def test_a_power_cut_before_or_after_the_undo_changes_nothing(device, script):
    player = device().start().win(1).ask().do(script).win(2)
    assert "2 CARDS TO [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


def test_when_later_rounds_are_void_it_says_so_and_has_the_piles_counted(device):
    player = device().start(6).win(*[6] * 5).ask().do("press undo;" * 5).tie(1, 2)
    assert ("Pot 6, and piles:" in player.screen, player.counts) == (True, [8, 8, 7, 7, 7, 7])
    assert "Later calls do not count" in player.screen
    assert player.until("KEEP").saw("1,2: three down")


@pytest.mark.parametrize(
    "move", [("Recount", "press play;press play"), ("Players", "press 3;press play")]
)
def test_undoing_a_move_made_before_the_flip_does_not_chant_again(device, move):
    player = device(heats=5).start().win(1).options(move[0]).do(move[1] + ";press play").ask()
    assert (player.do("press undo").ask().counts, reveals(player)) == ([26, 24], 2)


def test_an_order_names_no_giver_and_shows_what_each_pile_should_be(device):
    player = device(game="war").start().win(2).ask().do("press undo;press 1")
    assert player.screen.startswith(
        "Seat 1 won those cards. Unless 1 has them: | 2 CARDS TO [1] "
        "Then you have, in all: [1] 27 [2] 25"
    )


@pytest.mark.parametrize("settings", [{}, {"pace": "ready"}, {"game": "time-war-hand"}], ids=str)
@pytest.mark.parametrize("taps", ["press 2", "press 2;press 2", "press 2;wait .4s;press 2"])
def test_an_order_stays_in_view_until_the_next_call(device, settings, taps):
    player = device(**settings).start().win(1).do("press undo")
    since_us = player.now_us + 100_000
    player.do(taps + ";wait 2s;press play;press play;wait 1s;power-cycle;press play;wait 40s")
    assert all("2 CARDS TO [2]" in text for when, text in player.shown if when > since_us)
    assert "CARDS TO" not in player.win(1).screen
    assert player.counts == [25, 25]


def test_with_no_chant_a_slow_double_tap_does_not_score_a_round(device):
    player = device(chant=False).start().win(1).do("press undo;press 2;wait .4s;press 2")
    assert ("2 CARDS TO [2]" in player.screen, player.counts) == (True, [24, 26])


def test_two_changed_calls_have_the_piles_counted(device):
    player = device().start().win(1, 2).do("press undo;press undo;press 2").win(1)
    assert "Make your piles: | [1] 25 [2] 25" in player.screen


def test_the_pages_of_a_war_order_turn_when_the_clock_has_run_out(device):
    player = device(time_limit=1).start().do("until Time is up!;press 1;press undo;press tie").ask()
    player.until("1/2", most_s=4).until("2/2", most_s=4)
