"""A parent who wants only War meets nothing that has been added for anyone else."""

import re

FIRST_RELEASE = {
    (): "Tempo,Time limit,Volume,Sound and chant,Ways to play,Rules for next deal,Screen,"
    "Metronome,Judge notes,Self-test,About",
    ("Sound and chant",): "Pitch,Chant,Ticking,Pick-up,Thinking",
    ("Ways to play",): "Deck,Box deals,Heats,Counting",
    ("Rules for next deal",): "Deck size,Face down,Short pile,All at war,Even piles",
    ("Screen",): "Display,Flip",
}
CLASSROOM_WORDS = re.compile("answer|teacher|heat|lock|hear|judge|score|beats", re.IGNORECASE)


def rows(player, count):
    found = []
    for _ in range(count):
        found.append(re.search(r"\| .*?\[(.*?)\]", player.screen)[1])
        player.do("press 2")
    return found


def test_a_whole_evening_takes_one_press_a_round_and_shows_nothing_of_the_classroom(device):
    player = device().do("press tie;press tie").start().win(1).tie().win(2)
    assert player.counts == [24, 28]
    assert "2 WINS!" in player.do("wait 1s").options("End the game").screen
    assert player.do("wait 2s;press play;press play").win(1).counts == [27, 25]
    assert not [text for _, text in player.shown if CLASSROOM_WORDS.search(text)]


def test_the_next_evening_begins_on_war(device):
    assert device().do("press tie;press tie;wait 2s;power-cycle").screen.startswith("WAR |")


def test_every_row_of_the_menus_is_where_it_was(device):
    for path, labels in FIRST_RELEASE.items():
        player = device(game="war").menu(*path)
        assert rows(player, len(labels.split(","))) == labels.split(",")
    player = device(game="war").start().options()
    assert rows(player, 4) == ["Recount", "Tempo", "End the game", "New game"]
