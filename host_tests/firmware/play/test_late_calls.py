"""A wrong call, noticed after the real cards have moved on."""

import re

import pytest

from player import REVEAL_HERTZ


def reveals(player):
    return sum(tone.hertz == REVEAL_HERTZ for tone in player.sounds())


def test_noticed_at_once_the_cards_are_handed_over_and_the_next_round_is_chanted(device):
    player = device().start().win(1).do("press undo;press 2")
    assert "2 cards to 2" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


@pytest.mark.parametrize("pace", ["steady", "ready"])
def test_noticed_after_the_next_flip_those_cards_are_called_and_not_chanted_again(device, pace):
    player = device(pace=pace).start().win(1).do("wait .5s;press 1").ask().do("press undo;press 2")
    assert "2 cards to 2" in player.obey()
    assert "[1] 24 [2] 26 Who won?" in player.ask().screen
    assert reveals(player) == 2
    assert player.do("press 1;wait .5s;press 1").ask().counts == [25, 25]
    assert reveals(player) == 3


@pytest.mark.parametrize("script", ["press undo;press 2", "press play;press undo;press 2"])
def test_noticed_on_the_very_beat_of_the_next_flip_those_cards_are_flipped_once(device, script):
    calm = device().start().win(1).ask().sounds()
    flip_us = max(tone.start_us for tone in calm if tone.hertz == REVEAL_HERTZ)
    for early_ms in range(0, 100, 4):
        player = device().start().win(1)
        player.sim.run_until(flip_us - early_ms * 1000)
        player.do(script).obey()
        assert reveals(player.do("wait 15s")) == 2, early_ms


def test_the_same_call_again_only_says_whose_the_cards_are(device):
    player = device().start().win(1).ask().do("press undo;press 1")
    assert "2 cards to 1" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([26, 24], 2)


def test_after_several_undos_each_call_is_asked_again_and_the_cards_move_once(device):
    player = device().start(3).win(1).tie(2, 3).win(3).ask().do("press undo;" * 3 + "press 2")
    assert "Was a tie" in player.ask().screen
    assert "Was seat 3" in player.tie(2, 3).ask().screen
    assert not player.saw("CARDS TO")
    assert "| [1] 15 [2] 14 [3] 21" in player.do("press 3").obey()
    assert (player.ask().counts, reveals(player)) == ([15, 14, 21], 4)


def test_the_wrong_winner_of_a_war_hands_over_the_whole_pot(device):
    player = device().start().tie().win(1).ask().do("press undo;press 2")
    assert "10 cards to 2" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([20, 30], 3)


def test_a_tie_that_was_missed_puts_the_cards_back_and_starts_the_war(device):
    player = device().start().win(1).ask().do("press undo;press tie")
    assert "| Take back any newer cards [PLAY] next" in player.screen
    assert "| 2 cards go to the pot" in player.do("wait 1s;press play").screen
    player.do("wait 1s;press play").until("WAR! 3 down")
    assert player.until("[NOW]").win(2).counts == [20, 30]


def test_a_missed_tie_has_one_set_of_counts_and_its_order_does_not_come_back(device):
    player = device(game="war").start().win(1, 1, 1).ask().do("press undo;press tie")
    assert "in all" not in player.obey()
    since_us = player.now_us
    assert (player.ask().counts, player.sim.report()["pot"]) == ([25, 21], 6)
    assert not player.do("wait 20s").saw("Take back", since_us)


def test_a_war_that_should_not_have_been_is_taken_back(device):
    player = device().start().tie().ask().do("press undo;press 2")
    assert re.search("Take back any newer cards.* 2 cards to 2", player.obey())
    assert (player.ask().counts, reveals(player)) == ([24, 26], 3)


def test_such_a_war_is_not_asked_about_but_the_rounds_after_it_are(device):
    player = device().start().tie().win(1, 2).ask().do("press undo;" * 3 + "press 2")
    assert "Round 2 Was seat 2" in player.ask().screen
    assert "| [1] 23 [2] 27" in player.do("press 2").obey()


def test_the_wrong_seat_in_a_war_takes_its_cards_back_and_the_right_one_lays(device):
    player = device().start(3).tie(1, 2).ask().do("press undo").tie(1, 3)
    assert "Take back any newer cards" in player.obey()
    player.until("1,3: 3 down, flip one")
    assert ("Seats 1,3" in player.ask().screen, reveals(player)) == (True, 3)


def test_a_seat_that_was_put_out_by_mistake_joins_the_cards_that_are_face_up(device):
    player = device(deck_size=7).start(3).win(2, 1).ask().do("press undo;press 3")
    assert re.search("Have just one card up each.* 3 cards to 3", player.obey())
    assert (player.ask().counts, reveals(player)) == ([1, 3, 3], 3)


def test_a_second_wrong_call_before_any_card_has_moved_starts_from_the_first(device):
    player = device().start(3).win(1).ask().do("press undo;press 2;wait 1s;press undo;press 3")
    assert "3 cards to 3" in player.obey()


def test_rivals_who_claim_the_corrected_call_together_lose_nothing(device):
    player = device().start(3).win(1).ask().do("press undo;press 2 3;wait 1s;press 3")
    assert "3 cards to 3" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([16, 16, 18], 2)


def test_cards_flipped_before_time_ran_out_are_still_called_as_the_last_round(device):
    player = device(time_limit=1).start().win(1).do("until Time is up!;press undo;press 2")
    assert player.obey().startswith("2 cards to 2")
    assert player.ask().screen.startswith("0:00 Time is up! |")
    assert player.win(2).screen.startswith("2 WINS! Rounds 2")


def test_a_correction_that_ends_the_game_first_says_which_cards_move(device):
    player = device(time_limit=1).start().do("until Time is up!;press 1;press undo;press 2")
    assert "2 cards to 2" in player.obey()
    assert player.screen.startswith("2 WINS!")


@pytest.mark.parametrize("settings", [{}, {"pace": "ready"}, {"chant": False}], ids=str)
@pytest.mark.parametrize(
    "meanwhile",
    [
        "press 2;press 2;wait .4s;press 1",
        "press play",  # a double tap, or a hand that was already on its way
        "press tie;press undo",
        "hold play 1s;hold play 1s",
        "wait 5m;press 1",
    ],
)
def test_an_order_waits_for_play_with_the_clock_stopped(device, settings, meanwhile):
    player = device(**settings).start().win(1).do("press undo;press 2")
    order, heard = player.screen, len(player.do(meanwhile).do("wait 1s").sounds())
    assert order.startswith("2 cards to 2")
    assert (player.do("wait 40s").screen, len(player.sounds())) == (order, heard)
    assert player.do("press play").clock > 14 * 60 + 50
    assert player.ask().counts == [24, 26]
    assert "cards to" not in player.do("press play").screen


def test_an_order_outlasts_a_power_cut(device):
    player = device().start().win(1).ask().do("press undo;press 2;wait 1s;power-cycle;wait 30s")
    assert "2 cards to 2" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


def test_a_double_tap_does_not_skip_a_page(device):
    player = device().start().tie().do("press undo;press 2;wait 1s;press play;press play")
    assert "2 cards to 2" in player.screen
    assert "Do this first" in player.screen


@pytest.mark.parametrize(
    "script",
    ["wait 1s;power-cycle;press undo", "press undo;wait 1s;power-cycle;press play"],
)
def test_a_power_cut_before_or_after_the_undo_changes_nothing(device, script):
    player = device().start().win(1).ask().do(script).win(2)
    assert "2 cards to 2" in player.obey()
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


def test_when_later_rounds_are_void_it_says_so_and_has_the_piles_counted(device):
    player = device().start(6).win(*[6] * 5).ask().do("press undo;" * 5).tie(1, 2)
    player.do("wait 1s;press play")
    assert re.match("Pot 6, piles: .* Later calls void", player.screen)
    assert player.counts == [8, 8, 7, 7, 7, 7]
    assert player.do("wait 1s;press play").until("KEEP").saw("1,2: 3 down")


@pytest.mark.parametrize(
    "move", [("Recount", "press play;press play"), ("Players", "press 3;press play")]
)
def test_undoing_a_move_made_before_the_flip_does_not_chant_again(device, move):
    player = device(heats=5).start().win(1).options(move[0]).do(move[1] + ";press play").ask()
    assert (player.do("press undo").ask().counts, reveals(player)) == ([26, 24], 2)


def test_an_order_names_no_giver_and_shows_what_each_pile_should_be(device):
    player = device(game="war").start().win(2).ask().do("press undo;press 1")
    assert player.screen == "2 cards to 1 | 1 [27] [2] 25 If 1 lacks them [PLAY] done"


def test_two_changed_calls_have_the_piles_counted(device):
    player = device().start().win(1, 2).do("press undo;press undo;press 2").win(1)
    assert "| [1] 25 [2] 25" in player.obey()
