"""One player against the box, and what a game that the box deals never says."""

import re

import pytest

from beatkeeper.rules.values import best_of

ASKED, VERDICTS = ("Who won?", "Longest?"), ("Right!", "No, ", "Wrong:")
ABOUT_REAL_CARDS = r"(?i)\blay\b|flip (one|last|now)|pick up|shuffle|hand cards|check them|deal,"


@pytest.mark.parametrize(
    ("game", "seat", "box"), [("war", 1, 2), ("time-war", 2, 1), ("war", 5, 2)]
)
def test_one_player_plays_a_whole_game_and_a_rematch_against_the_box(device, game, seat, box):
    player = device(game=game, device_deals=True, deck_size=8, tempo=300, time_limit=4)
    assert f"The box plays seat {box}" in player.do(f"press {seat};press play").screen
    player.do("press play;wait 1s;power-cycle;press play")
    while "Who won?" in player.until("Who won?", "[PLAY] again").screen:
        best = best_of(player.cards)
        assert "Right!" in player.do(f"press {best[0] if len(best) == 1 else 'tie'}").screen
    names = {(seat,): "YOU WIN", (box,): "I WIN!", tuple(sorted((seat, box))): ("TIED!", "DRAW")}
    assert player.screen.startswith(names[tuple(player.sim.report()["winners"])])
    assert f"The box plays seat {box}" in player.do("press play").screen


def test_how_to_play_offers_it_whatever_the_settings(device):
    player = device().do("press 3;press play")
    assert "One more must join" in player.screen
    assert "The box plays seat 2" in player.menu("How to play", "Play the box").screen
    assert "[3] 4" in player.do("press undo").screen
    assert player.do("press tie").screen.startswith("HAND OF 4")  # which it plays as Time War
    player.menu("How to play", "Play the box").do("press play;wait 1s;power-cycle;press play")
    assert sorted(player.ask().cards) == [2, 3]


def test_a_second_player_who_comes_before_the_start_plays_in_place_of_the_box(device):
    player = device(device_deals=True).do("press 1;press play;press 2;press play")
    assert "No cards needed" in player.screen


@pytest.mark.parametrize("kind", ["device_deals", "all_answer"])
def test_a_game_that_the_box_deals_never_asks_for_real_cards_to_move(device, kind):
    player = device(cards=["q", "q", "h"] * 60, tempo=300, **{kind: True})
    player.do("press 1;press 2;press play;press 1;press play")
    while not player.saw("WAR!") or player.sim.game.match.referee.war:
        player.until(*ASKED).do("press 1").until(*VERDICTS)
    player.options("Players").do("press 3;press 4;press 5;press 6;press play;press play")
    while "Paused" in player.until("Paused", *ASKED).screen:
        player.do("press play")
    player.do("press 1").until(*VERDICTS).until(*ASKED)
    player.do("press undo;press undo;wait 1s;power-cycle;press play").until(*ASKED)
    assert player.saw("New piles")
    assert player.saw("WAR!")
    assert [text for _, text in player.shown if re.search(ABOUT_REAL_CARDS, text)] == []
