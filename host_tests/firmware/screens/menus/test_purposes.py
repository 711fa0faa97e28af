"""The menus are short and plain, and what a table often wants takes few presses."""

import re

import pytest

from player import REVEAL_HERTZ

MOST_ROWS = 6
FOR_THE_BUILDER = "Hardware"
CHOICES = ("How to play", "Overall")  # each is one setting's values, as a list


def rows_of(player):
    """Each row's name, its hint, and whether it has an arrow or a value."""
    found = []
    for _ in range(int(re.search(r"\d+/(\d+)", player.screen)[1])):
        header, body = player.screen.split(" | ")
        hint = re.sub(r".* \d/\d | TIE: .*", "", header)
        found.append((re.search(r"\[(.*?)\]", body)[1], hint))
        player.do("press 2")
    return found


def menus_below(reach, path=()):
    """Each menu, by the rows that lead to it."""
    rows = rows_of(reach().choose(*path))
    yield path, rows
    for name, _ in rows:
        screen = reach().choose(*path, name).screen
        if re.search(r" 1/\d ", screen) and name.startswith(screen.partition(" 1/")[0]):
            yield from menus_below(reach, (*path, name))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "script"),
    [
        ({"deck": "level-1"}, "hold play 1s"),
        ({"locked": True, "teacher_code": "2112"}, "hold play 1s"),
        ({}, "hold play 1s;press tie;hold play 1s"),
        *[
            (settings, "press 1;press 2;press play;press play;press play;press tie")
            for settings in (
                {"deck": "level-1"},
                {"all_answer": True},
                {"counting": False},
                {"locked": True, "teacher_code": "2112"},
            )
        ],
    ],
    ids=str,
)
def test_no_menu_has_more_than_six_rows_or_lies_below_the_second_level(device, settings, script):
    menus = dict(menus_below(lambda: device(**settings).do(script)))
    for path, rows in menus.items():
        assert len(rows) <= MOST_ROWS, path
        assert len(path) < 2 or path[-1] in (FOR_THE_BUILDER, *CHOICES)
        assert all(len(hint.split()) > 2 for _, hint in rows), rows
    assert len(menus) > 1 or "Paused" in device(**settings).do(script).screen


def war(device, **settings):
    return device(game="war", **settings).start(3).win(1).do("wait .5s")


def seconds_a_round(player):
    since_us = player.ask().now_us
    player.win(1, 2).ask()
    first, second = [t.start_us for t in player.sounds(since_us) if t.hertz == REVEAL_HERTZ]
    return (second - first) / 1e6


def test_three_presses_slow_a_game_down(device):
    slowed = war(device).do("press play;press tie;press play")
    assert seconds_a_round(slowed) > 1.4 * seconds_a_round(war(device))


def test_slower_again_waits_for_the_winner_and_then_offers_the_usual_speed(device):
    player = war(device).options("Slower").options("Slower").win(1)
    assert "Ready? Press 1" in player.do("wait 30s").screen
    assert seconds_a_round(player.options("Faster")) == seconds_a_round(war(device))


@pytest.mark.parametrize("row", ["Slower", "Quieter"])
def test_undo_takes_a_slip_on_those_back_and_leaves_the_counts(device, row):
    player = war(device).options(row).do("press undo")
    assert player.ask().counts == [20, 16, 16]
    assert (seconds_a_round(player), player.sounds()[-1].duty) == (
        seconds_a_round(usual := war(device)),
        usual.sounds()[-1].duty,
    )


def test_five_presses_make_a_game_quieter(device):
    player = war(device).do("press play;press tie;press 1;press 1;press play").ask()
    assert player.sounds()[-1].duty < war(device).ask().sounds()[-1].duty


def test_five_presses_make_the_metronome_quieter_and_it_never_stops(device):
    player = device().menu("Metronome").do("press play;wait 2s")
    loud = player.sounds()[-1].duty
    player.do("hold play 1s;press play;press 1;press play;press undo;wait 2s")
    assert "[PLAY] stop" in player.screen
    assert player.sounds()[-1].duty < loud
    assert len(player.sounds()) == 8


def test_a_volume_that_is_only_tried_in_the_metronome_is_dropped(device):
    player = device().menu("Metronome").do("press play;wait 2s")
    loud = player.sounds()[-1].duty
    assert player.do("hold play 1s;press play;press 1;wait 2s").sounds()[-1].duty < loud
    assert player.do("press undo;wait 2s").sounds()[-1].duty == loud


@pytest.mark.parametrize("moment", ["is out!", "TWO", "Who won?"])
def test_three_presses_deal_a_child_back_in(device, moment):
    player = device(game="war", deck_size=6).start(3).win(1, 2)
    assert "Back in? Press" in player.screen
    player.until(moment).do("wait .3s;press 3;press play")
    assert "| [1] 2 [2] 2 [3] 2" in player.do("wait 1s").screen
    assert ("One card up each" in player.screen) == (moment == "Who won?")
    assert player.do("press play").ask().counts == [2, 2, 2]


def test_nobody_is_dealt_in_during_a_war_or_on_a_box_with_a_code(device):
    player = device(game="war", deck_size=9).start(3).win(1, 2, 1).tie(1, 2)
    assert "Finish this round first" in player.do("press 3").screen
    locked = device(locked=True, teacher_code="2112", deck_size=6).start(3).win(1, 2)
    assert "Back in?" not in locked.screen
    assert "deals" not in locked.do("press 3").screen


def test_four_presses_stop_a_game_and_name_the_winner(device):
    assert war(device).do("press play;press tie;press 1;press play").screen.startswith("1 WINS!")


def test_new_game_is_in_another_menu_than_end_the_game(device):
    assert "New game" not in dict(rows_of(war(device).options()))
    assert "End the game" not in dict(rows_of(war(device).menu()))


@pytest.mark.parametrize("before", [{}, {"all_answer": True}, {"counting": False}], ids=str)
@pytest.mark.parametrize(
    ("way", "shows"),
    [
        ("Real cards", "[1] 25 [2] 25 Who won?"),
        ("Chant only", "PICK UP"),
        ("Cards on screen", "Who won? 14:5"),
        ("All answer", "Longest?"),
    ],
)
def test_one_choice_sets_how_to_play_whatever_was_set(device, before, way, shows):
    player = device(**before).menu("How to play", way)
    assert f"[How to play] [{way}]" in player.screen
    player.do("hold play 1s").start().until(shows, most_s=10)


def test_one_choice_sets_the_speed_and_a_detail_makes_it_your_own(device):
    player = device().menu("Overall", "Wait for us")
    assert "[Wait for us] Tempo 60 BPM Pick-up 4 beats Wait for winner on" in player.screen
    player.choose("Tempo").do("press 2;press play")
    assert "Overall your own [Tempo] [61 BPM]" in player.screen


@pytest.mark.parametrize("settings", [{}, {"tempo": 90}, {"part_2": "tap-it"}, {"table": "Red"}])
def test_lesson_shows_only_on_a_box_that_has_one(device, settings):
    has_one = bool(settings) and "tempo" not in settings
    assert ("Lesson" in dict(rows_of(device(**settings).menu("Play")))) == has_one


def test_holding_tie_for_practice_shows_no_other_game_first(device):
    player = device().do("press 1;hold tie 1s")
    assert player.screen.startswith("Practice")
    assert not player.saw("HAND OF 4")
