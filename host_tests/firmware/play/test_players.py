"""Joining and leaving."""

import pytest


def change(player, *seats):
    return player.options("Players").do("".join(f"press {s};" for s in seats) + "press play")


def test_a_latecomer_is_given_cards_by_whoever_has_most(device):
    player = change(device().start().win(1, 1, 1), 4)
    assert "[1] gives 11 cards to [4] [2] gives 5 cards to [4] [PLAY] done" in player.screen
    assert player.do("press play").win(4).counts == [16, 16, 18]


def test_a_leavers_cards_go_to_whoever_has_fewest(device):
    player = change(device().start(3).win(1, 1), 2)
    assert "[2] gives 4 cards to [1] [2] gives 11 cards to [3]" in player.screen
    assert "[1] 25 [3] 25 Who won?" in player.do("press play").ask().screen
    assert "Seat 2 is not playing" in player.do("press 2").screen


def test_long_orders_take_a_press_for_each_page(device):
    player = change(device().start(6).win(1), 1)
    assert "[PLAY] next" in player.screen
    assert "to [6] [PLAY] done" in player.do("press play").screen
    assert player.do("press play").ask().counts == [10] * 5


def test_with_cards_on_the_table_the_round_is_finished_first(device):
    player = change(device().start().tie(), 3)
    assert "After this round" in player.screen
    player.do("wait 1s;power-cycle;press play").win(1).until("Move cards")
    assert "[1] gives 13 cards to [3] [2] gives 3 cards to [3]" in player.do("wait 60s").screen
    assert player.do("press play").ask().counts == [17, 17, 16]


@pytest.mark.parametrize("seat", [3, 4])
def test_the_box_moves_its_own_cards(device, seat):
    player = device(device_deals=True, cards=["t", "s", "e", "q", "h", "w", "b", "q.", "h."] * 1)
    change(player.start(3).win(1), seat).do("wait 1s;power-cycle;press play")
    if "Get ready" not in player.screen:
        player.do("press play")
    shown = player.ask().screen
    assert ("[3]" in shown, "[4]" in shown) == (seat == 4, seat == 4)
    player.win(1).do("wait 1s;power-cycle")
    assert sum(player.counts) == 9


def test_a_change_can_be_undone_before_or_after_the_cards_have_moved(device):
    player = change(device().start().win(1), 3).do("press undo")
    assert ("go on" in player.screen, player.counts) == (True, [26, 24])
    change(player.do("press play"), 3).do("press play;press undo")
    assert "[3] gives 9 cards to [1] [3] gives 7 cards to [2]" in player.screen


def test_nothing_changes_until_it_is_confirmed_and_two_must_play(device):
    player = change(device().start().win(1), 2)
    assert "Two must play" in player.screen
    assert "One of you must stay" in player.do("press 1;press 3;press 4;press play").screen
    assert player.do("press undo;press undo").counts == [26, 24]


def test_a_rematch_is_dealt_to_those_who_were_playing_at_the_end(device):
    player = change(device().start().win(1), 5).do("press play").options("End the game")
    assert "[1] 16 [2] 17 [5] 17" in player.do("press play").screen


def test_in_a_match_a_latecomer_waits_for_the_next_heat_and_a_leaver_goes_now(device):
    player = change(device(heats=1).start(3).win(1), 2, 4)
    assert "[2] gives 6 cards to [1] [2] gives 10 cards to [3]" in player.screen
    assert "Seat 4 joins next heat" in player.do("press play").ask().do("press 4").screen
    assert "[1] 16 [3] 17 [4] 17" in player.do("wait 60s;press 1;press play").screen


@pytest.mark.parametrize("script", ["press 6;press play", "press play;press 6"])
def test_between_heats_a_latecomer_has_only_to_press_their_seat(device, script):
    player = device(heats=1, locked=True).start(5).do("wait 61s;press 2;wait 1s;press 3;" + script)
    assert (player.screen[:6], player.counts) == ("Heat 2", [8, 9, 9, 8, 8, 8])
    assert player.do("press play;wait 61s;press 6").counts == [0, 1, 0, 0, 0, 1]


def test_between_heats_a_player_leaves_by_the_menu(device):
    player = device(heats=1).start(3).do("wait 61s;press 2;press tie").choose("Players")
    assert "[2] 25 [3] 25" in player.do("press 1;press play;press play").screen
