"""Joining and leaving."""

import re

import pytest


def change(player, *seats):
    presses = "".join(f"press {seat};" for seat in seats)
    return player.options("Players").do(presses + "press play;wait .5s")


def order(player):
    """As the screen shows it, without the clock."""
    return re.sub(r" \d+:\d\d", "", player.screen)


def test_a_latecomer_is_given_cards_by_whoever_has_most(device):
    player = change(device().start().win(1, 1, 1), 4)
    assert "Make your piles: | [1] 17 [2] 17 [4] 16 [PLAY] done" in order(player)
    assert player.do("press play").win(4).counts == [16, 16, 18]


def test_a_leavers_cards_go_to_whoever_has_fewest(device):
    player = change(device().start(3).win(1, 1), 2)
    assert "Make your piles: | [1] 25 [3] 25" in order(player)
    assert "[1] 25 [3] 25 Who won?" in player.do("press play").ask().screen
    assert "Seat 2 is not playing" in player.do("press 2").screen


def test_one_press_ends_the_pause_however_long_the_order(device):
    player = change(device().start(6).win(1), 1)
    assert "[PLAY] done" in player.screen
    assert "Get ready" in player.do("press play").screen
    assert player.ask().counts == [10] * 5


def test_with_cards_on_the_table_the_round_is_finished_first(device):
    player = change(device().start().tie(), 3)
    assert "After this round" in player.screen
    player.do("wait 1s;power-cycle;press play").win(1).until("Make your piles")
    assert "[1] 17 [2] 17 [3] 16 [PLAY] done" in player.do("wait 60s").screen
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
    player = change(device().start().win(1), 3).do("press undo;wait .5s")
    assert order(player).startswith("Make your piles: | [1] 26 [2] 24 Seats undone")
    change(player.do("press play"), 3).do("press play;press undo")
    assert "Make your piles: | [1] 26 [2] 24" in order(player)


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
    assert "Make your piles: | [1] 25 [2] 0 [3] 25" in order(player)
    assert "Seat 4 joins next heat" in player.do("press play").ask().do("press 4").screen
    assert "[1] 16 [3] 17 [4] 17" in player.do("wait 60s;press 1;press play").screen


@pytest.mark.parametrize("script", ["press 6;press play", "press play;press 6"])
def test_between_heats_a_latecomer_has_only_to_press_their_seat(device, script):
    player = (
        device(heats=1, locked=True).start(5).do("until 0:00;press 2;wait 1s;press 3;" + script)
    )
    assert (player.screen[:6], player.counts) == ("Heat 2", [8, 9, 9, 8, 8, 8])
    assert player.do("press play;until 0:00;press 6").counts == [0, 1, 0, 0, 0, 1]


def test_between_heats_a_player_leaves_by_the_menu(device):
    player = device(heats=1).start(3).do("until 0:00;press 2;press tie").choose("Players")
    assert "[2] 25 [3] 25" in player.do("press 1;press play;press play").screen


def test_tie_twice_opens_players_which_says_first_what_a_change_will_do(device):
    player = device().start().win(1).do("press play;press 4")
    assert "To join: press TIE twice" in player.screen
    assert "evens out" not in player.do("press tie;press tie").screen
    assert "This evens out the piles" in player.do("press 4").screen
    assert "Players not changed" in player.do("hold play 1s").screen
    assert player.counts == [26, 24]


def test_a_double_tap_does_not_lose_the_new_piles(device):
    player = device().start().win(1).options("Players").do("press 3;press play;press play;wait 30s")
    assert "Make your piles: | [1] 17 [2] 17 [3] 16 [PLAY] done" in order(player)


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("ending", ["time", "menu"])
def test_someone_who_leaves_in_the_last_round_ends_with_no_cards(device, dealt, ending):
    player = change(device(time_limit=1, device_deals=dealt).start(3).win(3).ask(), 3)
    if ending == "time":
        player.do("press play;until 0:00")
        while "Who won?" in player.until("Who won?", "again", "[PLAY] done").screen:
            player.do("press 1")
    else:
        player.do("press tie").choose("End the game")
    for report in (player.sim.report(), player.do("wait 1s;power-cycle").sim.report()):
        assert (report["counts"]["1"] + report["counts"]["2"], 3 in report["winners"]) == (
            50,
            False,
        )


def test_if_a_leaver_takes_every_card_the_others_share_them_and_play_on(device):
    player = change(device(deck_size=6).start(3).win(3).ask(), 3).do("press play").win(3)
    assert "Make your piles: | [1] 3 [2] 3" in order(player)
    assert player.do("wait 1s;press play").win(1).counts == [4, 2]


@pytest.mark.parametrize("kind", ["device_deals", "all_answer"])
def test_the_same_when_the_box_deals(device, kind):
    player = device(seed=6, deck_size=6, **{kind: True}).start(3)  # seat 1 has the best cards
    asked = ("Who won?", "Longest?")
    player.until(*asked).do("press 1").until("Right!").until(*asked)
    change(player, 1).do("press play").until(*asked).do("press 1")
    assert player.until("New piles").counts == [3, 3]
    assert player.do("press play").until(*asked).sim.report()["counts"] == {"2": 3, "3": 3}


def test_a_leaver_does_not_win_the_match_on_earlier_heats(device):
    player = device(heats=1, time_limit=2).start(3).do("until 0:00;press 3;press tie")
    player.choose("Players").do("press 3;press play;until TIED!")
    assert player.sim.report()["winners"] == [1, 2]


@pytest.mark.parametrize("cut", ["", "wait 1s;power-cycle;"])
@pytest.mark.parametrize(
    ("seat", "piles"), [(3, {"1": 24, "2": 26}), (4, {"1": 11, "2": 16, "3": 12, "4": 11})]
)
def test_a_correction_keeps_a_later_change_of_players_and_the_round_after(device, cut, seat, piles):
    player = change(device().start(3).win(1), seat).do("press play").win(2)
    player.do(f"press undo;press undo;{cut}press undo;press 2;wait 1s").win(2)
    assert player.sim.report()["counts"] == piles
    assert player.sim.report()["rounds"] == 2


def test_a_leaver_is_not_brought_back_by_a_correction_from_before_a_recount(device):
    player = device().start(3).win(1).options("Recount").recount(20, 15, 15)
    player.do("press tie;press tie;press 3;press play;" + "press undo;" * 3 + "press 2")
    assert "Make your piles: | [1] 25 [2] 25" in order(player)


def test_the_ready_pace_does_not_wait_for_a_true_winner_who_has_left(device):
    player = change(device(pace="ready").start(3).win(2), 1).do("press undo;press undo")
    assert player.win(1).until("Make your piles", most_s=10).counts == [25, 25]


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("cut", ["", "wait 1s;power-cycle;"])
def test_a_newcomer_takes_the_seat_of_a_player_who_is_out(device, flipped, cut):
    player = device(deck_size=6).start(3).win(1, 2)
    (player.ask() if flipped else player).options("Players")
    assert "3 is out: twice to deal in" in player.screen
    assert "| [1] 2 [2] 2 [3] 2" in player.do(f"press 3;press 3;press play;{cut}").obey()
    assert player.win(3).counts == [1, 1, 4]


def test_a_newcomer_is_told_to_wait_for_a_war_to_end(device):
    player = change(device(deck_size=30).start(3).win(*[1, 2] * 5).tie(), 3, 3)
    assert "Finish this round first" in player.screen
