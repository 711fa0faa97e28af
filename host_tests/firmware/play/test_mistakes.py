"""Undo and recount."""


def test_undo_takes_back_twenty_rulings_even_after_the_game_is_over(device):
    player = device(tempo=300).start().win(*[1] * 25)
    assert player.screen.startswith("1 WINS!")
    for taken_back in range(1, 21):
        assert player.do("press undo").counts == [50 - taken_back, taken_back]
    assert player.do("press 2").counts == [29, 21]


def test_undo_steps_back_through_a_war(device):
    player = device().start().tie().win(1).do("press undo")
    assert ("pot 10" in player.do("press play").screen, player.counts) == (True, [20, 20])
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


def test_a_seat_that_is_out_is_offered_a_recount_and_comes_back(device):
    player = device(deck_size=6).start(3).win(1, 2).do("wait 1s;press 3")
    assert "3 is out. PLAY: recount" in player.screen
    assert player.do("press play").recount(3, 2, 1).do("press play").win(3).counts == [2, 1, 3]


def test_the_offer_does_not_hold_up_the_others(device):
    player = device(deck_size=6).start(3).win(1, 2).ask().do("press 3;press 1")
    assert player.counts == [4, 2, 0]
    assert "Paused" in player.do("press 3;wait 5s;press play").screen


def test_the_loser_of_a_miscounted_game_can_reopen_it(device):
    player = device(deck_size=6).start().win(1, 1, 1).do("wait 1s;press 2;press play")
    assert player.recount(4, 2).do("press play").win(2).counts == [3, 3]
