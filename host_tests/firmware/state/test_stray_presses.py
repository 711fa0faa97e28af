"""No game is lost to a few presses."""

import pytest

CUT = "wait 1s;power-cycle;"


@pytest.fixture(params=[{}, {"device_deals": True}, {"heats": 2, "locked": True}], ids=str)
def in_play(device, request):
    player = device(**request.param).start(3).win(2).ask().do("press play")
    return player, player.screen


@pytest.mark.parametrize("cut", ["", CUT])
@pytest.mark.parametrize(
    ("row", "presses", "undos"),
    [
        ("New game", "", 1),
        ("New game", "press tie;press 1;press 5;", 1),
        ("New game", "press play;", 2),
        ("New game", "press play;press play;until Who won?;", 2),
        ("End the game", "", 1),
        ("End the game", "press tie;", 2),
        ("End the game", "press play;", 2),
        ("End the game", "press play;press play;until Who won?;", 3),
    ],
)
def test_leaving_a_game_can_be_taken_back(in_play, row, presses, undos, cut):
    player, paused = in_play
    player.do("hold play 1s" if row == "New game" else "press tie").choose(row)
    if "Ask your teacher" in player.screen:
        player.do("hold tie 1s")
    player.do(presses + cut + "press undo;" * undos)
    if "[PLAY] go on" not in player.screen:
        player.do("press play")
    assert player.screen[5:].replace("Undone", "Paused") == paused[5:]
    assert player.do(CUT).screen[5:] == paused[5:]


def test_a_game_that_is_brought_back_is_still_the_one_chosen_with_its_seats(device):
    player = device(game="war").start(3).win(1).menu("New game")
    player.do("press tie;press 3;press undo;press tie").choose("End the game").do("press play")
    assert ("Take out the Jokers" in player.screen, player.counts) == (True, [17, 18, 17])


def test_one_stray_undo_in_the_first_round_of_a_rematch_only_asks(device):
    player = device().start().win(1).options("End the game").do("press play;press play").ask()
    assert "UNDO again" in player.do("press undo").screen
    assert player.do("wait 5s;press undo;press 2").counts == [24, 26]


def test_the_last_game_is_let_go_once_the_next_is_under_way(device):
    player = device().start().win(1).options("End the game").do("press play;press play").win(2)
    player.do("press undo;press undo;press undo;" + CUT + "press undo;press undo")
    assert ("Nothing to undo" in player.screen, player.counts) == (True, [25, 25])


@pytest.mark.parametrize("wait_ms", range(0, 800, 100))
def test_a_cut_as_the_game_is_left_or_brought_back_never_loses_it(device, wait_ms):
    player = device().start().win(1).do("wait 1s").menu("New game")
    for _ in range(2):
        player.do(f"wait {wait_ms}ms;power-cycle")
        if "last game" in player.screen:
            player.do("press undo")
    assert player.counts == [26, 24]


def test_a_game_is_kept_until_one_of_another_kind_starts(device):
    player = device().start().win(1).menu("How to play", "All answer").do("hold play 1s")
    player.menu("New game").do("press play;press undo;press undo")
    assert player.counts == [26, 24]
    assert (
        "Nothing to undo" in player.menu("New game").do("press play;press play;press undo").screen
    )
