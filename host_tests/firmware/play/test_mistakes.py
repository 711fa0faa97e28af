"""Undo and recount."""

import pytest


def test_undo_takes_back_twenty_rulings_even_after_the_game_is_over(device):
    player = device(tempo=300).start().win(*[1] * 25)
    assert player.screen.startswith("1 WINS!")
    for taken_back in range(1, 21):
        assert player.do("press undo").counts == [50 - taken_back, taken_back]
    assert player.do("press 2").counts == [29, 21]


def test_undo_steps_back_through_a_war(device):
    player = device().start().tie().win(1).do("press undo")
    assert ("Pot 10" in player.do("press play").screen, player.counts) == (True, [20, 20])
    assert player.do("press undo").counts == [25, 25]
    assert player.sim.report()["wars"] == 0


def test_undo_with_nothing_to_take_back_does_nothing(device):
    assert device().start().ask().do("press undo;press undo;press 1").counts == [26, 24]


def test_a_recount_that_adds_up_asks_nothing_and_can_be_undone(device):
    player = device().start().options("Recount").recount(22, 28)
    assert ("Paused" in player.screen, player.counts) == (True, [22, 28])
    assert player.do("press undo").counts == [25, 25]


def test_a_recount_asks_when_the_sum_is_not_the_deck(device):
    player = device().start().options("Recount").recount(24, 25)
    assert "That makes 49, not 50." in player.screen
    assert player.do("press undo").counts == [24, 25]
    assert player.recount(24, 24).do("press play;press play").win(1).counts == [25, 23]


def test_a_recount_to_no_cards_at_all_is_refused(device):
    player = device(deck_size=6).start().options("Recount").recount(0, 0).do("press play")
    assert "cannot be played" in player.screen


def test_in_a_heat_a_seat_that_is_out_is_offered_a_recount_and_comes_back(device):
    player = device(deck_size=6, heats=5).start(3).win(1, 2).do("wait 1s;press 3")
    assert "3 is out. PLAY: recount" in player.screen
    assert player.do("press play").recount(3, 2, 1).do("press play").win(3).counts == [2, 1, 3]


def test_the_offer_does_not_hold_up_the_others(device):
    player = device(deck_size=6).start(3).win(1, 2).ask().do("press 3;press 1")
    assert player.counts == [4, 2, 0]
    assert "Paused" in player.do("press 3;wait 5s;press play").screen


def test_the_loser_of_a_miscounted_game_can_reopen_it(device):
    player = device(deck_size=6).start().win(1, 1, 1).do("wait 1s;press 2;press play")
    assert player.recount(4, 2).do("press play").win(2).counts == [3, 3]


@pytest.mark.parametrize("players", [2, 6])
def test_undo_reaches_back_after_a_power_cut_and_then_points_to_recount(device, players):
    player = device().start(players).win(*[1, 2] * 4).tie(1, 2).win(1)
    before = player.sim.report()
    player.do("wait 1s;power-cycle;" + "press undo;" * 9)
    assert "Nothing to undo. Use Recount" in player.screen
    assert player.sim.report()["rounds"] == 2
    player.win(*[1, 2] * 3).tie(1, 2).win(1)
    assert player.sim.report() == before


def test_three_calls_are_reached_across_a_change_of_players_and_a_heat(device):
    player = device(heats=1, time_limit=120, deck_size=208, face_down=5).start(6).win(1)
    player.do(
        "until 0:00;press 2;press tie;choose Players;press 6;press play;press play;press play"
    )
    player.win(3).do("wait 1s;power-cycle;" + "press undo;" * 6)
    assert (player.sim.report()["rounds"], player.counts) == (0, [35, 35, 35, 35, 34, 34])


def test_a_call_is_corrected_while_paused(device):
    player = device().start().win(1).do("press play;press undo")
    assert player.screen == "Round 1 Undone | [1] 25 [2] 25 Who won?"
    assert "2 cards to 2" in player.do("press 2;press 2;wait 9s").screen
    assert player.do("press play").win(2).counts == [23, 27]


def test_a_double_tap_while_paused_answers_only_one_call(device):
    player = device().start().win(1, 1).do("press play;press undo;press undo;press 2;press 2")
    assert (player.counts, player.ask().screen[:18]) == ([24, 26], "Round 2 Was seat 1")


@pytest.mark.parametrize("stop", ["press play", "wait 1s;power-cycle"])
def test_a_war_that_is_resumed_is_not_laid_twice(device, stop):
    player = device(game="war").start().tie()
    assert "Unless laid" not in player.screen
    player.do(f"{stop};press play").until("Unless laid | WAR! 1 down, flip one")


def test_a_break_that_hides_who_took_a_short_war_has_the_piles_counted(device):
    player = device(game="war", deck_size=9).start(3).win(1).tie(1, 2).do("press play;press play")
    assert "| [1] 8 [2] 0 [3] 1" in player.obey().partition("Make your piles")[2]


def test_a_recount_in_a_war_counts_its_cards_whether_or_not_they_are_laid(device):
    player = device().start().tie().options("Recount")
    assert ("pile + all laid since tie" in player.screen, player.counts) == (True, [24, 24])
    assert player.recount(22, 26).do("press play").win(1).counts == [28, 22]


def test_after_the_reveal_of_a_war_a_recount_is_of_the_piles(device):
    player = device().start().tie().ask().options("Recount")
    assert ("pile, not the pot" in player.screen, player.counts) == (True, [20, 20])


@pytest.mark.parametrize("leaving", ["press undo", "hold play 1s"])
def test_a_recount_that_is_left_half_way_says_so(device, leaving):
    player = device().start().options("Recount").do("press 1;" + leaving)
    assert "Recount not used" in player.screen


@pytest.mark.parametrize("pace", ["steady", "ready"])
@pytest.mark.parametrize(
    ("wrong", "right", "offer", "counts"),
    [
        ("1", "2", "UNDO if 2 won", [24, 26]),
        ("1", "tie", "UNDO if a tie", [20, 20]),
    ],
)
def test_the_right_button_just_after_a_wrong_one_offers_to_put_it_right(
    device, pace, wrong, right, offer, counts
):
    player = device(pace=pace).start().ask().do(f"press {wrong};wait .8s;press {right}")
    assert (offer in player.screen, player.counts) == (True, [26, 24])
    player.do("press undo").obey()
    assert list(player.sim.report()["counts"].values()) == counts


def test_so_does_a_seat_just_after_a_wrong_tie(device):
    player = device().start().tie().do("wait .5s;press 2")
    assert "UNDO if 2 won" in player.screen
    assert "2 cards to 2" in player.do("press undo").obey()


def test_a_seat_that_objects_changes_nothing_by_pressing_on_or_pausing(device):
    player = device().start().win(1).do("wait .5s;press 2;press 2;press play")
    assert ("Paused" in player.screen, player.counts) == (True, [26, 24])


def test_the_count_in_after_a_power_cut_takes_the_win_that_it_asks_for(device):
    player = device().start().ask().do("wait 1s;power-cycle;press play")
    assert "Win missing? Press it again" in player.screen
    assert player.do("press 2").counts == [24, 26]


def test_a_missed_war_is_called_after_an_undo_in_a_pause(device):
    player = device().start().win(1, 2).do("press play;press undo")
    assert player.screen.startswith("Round 2 Undone")
    player.do("wait 1m;press tie").obey()
    assert player.until("3 down").clock > 14 * 60 + 40
