"""A parent who wants only War meets nothing that has been added for anyone else."""

import re

CLASSROOM_WORDS = re.compile("answer|teacher|heat|lock|hear|judge|score|beats", re.IGNORECASE)


def test_a_whole_evening_takes_one_press_a_round_and_shows_nothing_of_the_classroom(device):
    player = device().do("press tie;press tie").start().win(1).tie().win(2)
    assert player.counts == [24, 28]
    assert "2 WINS!" in player.do("wait 1s").options("End the game").screen
    assert player.do("wait 2s;press play;press play").win(1).counts == [27, 25]
    assert not [text for _, text in player.shown if CLASSROOM_WORDS.search(text)]


def test_the_next_evening_begins_on_war(device):
    assert device().do("press tie;press tie;wait 2s;power-cycle").screen.startswith("WAR |")
