"""A wrong call, noticed after the real cards have moved on."""

import pytest

from player import REVEAL_HERTZ


def reveals(player):
    return sum(tone.hertz == REVEAL_HERTZ for tone in player.sounds())


def test_noticed_at_once_the_cards_are_handed_over_and_the_next_round_is_chanted(device):
    player = device().start().win(1).do("press undo;press 2")
    assert "[1] gives last 2 cards to [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


@pytest.mark.parametrize("pace", ["steady", "ready"])
def test_noticed_after_the_next_flip_those_cards_are_called_and_not_chanted_again(device, pace):
    player = device(pace=pace).start().win(1).do("wait .5s;press 1").ask().do("press undo;press 2")
    assert "[1] gives last 2 cards to [2]" in player.screen
    assert "Round 2 | [1] 24 [2] 26 Who won?" in player.do("wait 6s").screen
    assert reveals(player) == 2
    assert player.do("press 1;wait .5s;press 1").ask().counts == [25, 25]
    assert reveals(player) == 3


def test_the_same_call_again_moves_nothing(device):
    player = device().start().win(1).ask().do("press undo;press 1")
    assert "No cards move" in player.screen
    assert (player.ask().counts, reveals(player)) == ([26, 24], 2)


def test_after_several_undos_each_call_is_asked_again_and_the_cards_move_once(device):
    player = device().start(3).win(1).tie(2, 3).win(3).ask().do("press undo;" * 3 + "press 2")
    assert "Was a tie" in player.ask().screen
    assert "Was seat 3" in player.tie(2, 3).ask().screen
    assert not player.saw("gives")
    assert "[1] gives last 3 cards to [2]" in player.do("press 3").screen
    assert (player.ask().counts, reveals(player)) == ([15, 14, 21], 4)


def test_the_wrong_winner_of_a_war_hands_over_the_whole_pot(device):
    player = device().start().tie().win(1).ask().do("press undo;press 2")
    assert "[1] gives last 10 cards to [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([20, 30], 3)


def test_a_tie_that_was_missed_puts_the_cards_back_and_starts_the_war(device):
    player = device().start().win(1).ask().do("press undo;press tie")
    orders = "Take your flipped card back [1] puts 2 cards in the pot Lay three down, flip one"
    assert orders in player.screen
    assert player.until("[NOW]").win(2).counts == [20, 30]


def test_a_war_that_should_not_have_been_is_taken_back(device):
    player = device().start().tie().ask().do("press undo;press 2")
    assert "Take the war cards back [2] takes 2 from the pot" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 3)


def test_such_a_war_is_not_asked_about_but_the_rounds_after_it_are(device):
    player = device().start().tie().win(1, 2).ask().do("press undo;" * 3 + "press 2")
    assert "Round 2 Was seat 2" in player.ask().screen
    assert "[1] gives last 6 cards to [2]" in player.do("press 2").screen


def test_the_wrong_seat_in_a_war_takes_its_cards_back_and_the_right_one_lays(device):
    player = device().start(3).tie(1, 2).ask().do("press undo").tie(1, 3)
    assert "Seat 2: take cards back 3: three down, flip one" in player.screen
    assert ("Seats 1,3" in player.ask().screen, reveals(player)) == (True, 2)


def test_a_seat_that_was_put_out_by_mistake_joins_the_cards_that_are_face_up(device):
    player = device(deck_size=7).start(3).win(2, 1).ask().do("press undo;press 3")
    assert "[1] gives last 3 cards to [3] Seat 3: flip a card now" in player.screen
    assert (player.ask().counts, reveals(player)) == ([1, 3, 3], 3)


def test_a_second_wrong_call_before_any_card_has_moved_starts_from_the_first(device):
    player = device().start(3).win(1).ask().do("press undo;press 2;wait 1s;press undo;press 3")
    assert "[1] gives last 3 cards to [3]" in player.screen


def test_rivals_who_claim_the_corrected_call_together_lose_nothing(device):
    player = device().start(3).win(1).ask().do("press undo;press 2 3;wait 1s;press 3")
    assert "[1] gives last 3 cards to [3]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([16, 16, 18], 2)


def test_cards_flipped_before_time_ran_out_are_still_called(device):
    player = device(time_limit=1).start().win(1).do("wait 60s;press undo;press 2")
    assert player.win(2).screen.startswith("2 WINS! Rounds 2")


def test_a_correction_that_ends_the_game_still_says_what_to_hand_over(device):
    player = device(time_limit=1).start().do("wait 60s;press 1;press undo;press 2")
    assert player.screen.startswith("2 WINS!")
    assert "[1] gives last 2 cards to [2]" in player.screen
    assert "[PLAY] again" in player.do("wait 4s").screen


@pytest.mark.parametrize("stop", ["press play", "wait 1s;power-cycle"])
def test_the_orders_wait_on_the_pause_screen(device, stop):
    player = device().start().win(1).ask().do(f"press undo;press 2;{stop};wait 30s")
    assert "[1] gives 2 cards to [2] [PLAY] done" in player.screen
    assert (player.do("press play").ask().counts, reveals(player)) == ([24, 26], 2)


@pytest.mark.parametrize(
    "script",
    ["wait 1s;power-cycle;press undo;press play", "press undo;wait 1s;power-cycle;press play"],
)
def test_a_power_cut_before_or_after_the_undo_changes_nothing(device, script):
    player = device().start().win(1).ask().do(script).win(2)
    assert "[1] gives last 2 cards to [2]" in player.screen
    assert (player.ask().counts, reveals(player)) == ([24, 26], 2)


def test_orders_that_fill_more_than_a_page_are_all_shown(device):
    player = device().start(6).win(*[6] * 5).ask().do("press undo;" * 5).tie(1, 2).until("KEEP")
    assert all(player.saw(f"[6] gives last 4 cards to [{seat}]") for seat in range(1, 6))
    assert player.saw("1,2: three down")


@pytest.mark.parametrize(
    "move", [("Recount", "press play;press play"), ("Players", "press 3;press play")]
)
def test_undoing_a_move_made_before_the_flip_does_not_chant_again(device, move):
    player = device(heats=5).start().win(1).options(move[0]).do(move[1] + ";press play").ask()
    assert (player.do("press undo").ask().counts, reveals(player)) == ([26, 24], 2)
