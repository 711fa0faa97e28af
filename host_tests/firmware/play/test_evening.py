"""A game that fits the evening: its length, the wins so far, the tunes and the time to pick up."""

import json
import re
import statistics
from itertools import pairwise

import pytest

from beatkeeper.play.length_figures import FLIPS
from beatkeeper_dev import lengths
from beatkeeper_tools.sim.memory import MemoryFiles


def at_the_deal(device, players=3, **settings):
    seats = "".join(f"press {seat + 1};" for seat in range(players))
    return device(**settings).do(seats + "press play")


def minutes_said(player):
    return int(re.search(r"[Aa]bout (\d+) min", player.screen)[1])


@pytest.mark.parametrize(
    ("game", "players", "settings"),
    [
        ("war", 3, {}),
        ("war", 2, {"deck_size": 104, "face_down": 3, "tempo": 300}),
        ("time-war", 6, {"tempo": 50}),
        ("time-war-hand", 4, {}),
    ],
)
def test_the_deal_says_about_how_long_odds_makes_it(device, command, game, players, settings):
    said = minutes_said(at_the_deal(device, players, game=game, time_limit="none", **settings))
    options = [part for key, it in settings.items() for part in (f"--{key}".replace("_", "-"), it)]
    arguments = ("odds", "--game", game, "--players", players, "--games", 200, "--seed", 5)
    odds = json.loads(command(*arguments, *options, "--time-limit", said, "--json")[1])
    assert 0.35 < odds["within_limit"] < 0.65


@pytest.mark.sweep
def test_bots_that_play_it_out_take_about_that_long(device, command):
    said = minutes_said(at_the_deal(device, game="war"))
    arguments = ("demo", "--game", "war", "--players", 3)
    runs = [command(*arguments, "--seed", seed)[1] for seed in range(60)]
    taken = statistics.median(int(re.search(r"(\d+):\S+ +end", run)[1]) + 0.5 for run in runs)
    print(f"It said {said} minutes, and they took {taken}.")
    assert said == pytest.approx(taken, rel=0.3)


def test_the_figures_are_those_that_todays_rules_give():
    assert FLIPS["time-war"][5][3 * 5 + 1] == lengths.figure("time-war", 5, 3, 3)


@pytest.mark.parametrize(
    ("settings", "limits"),
    [
        ({"game": "war"}, [15, 10, 5, 0]),
        ({}, [10, 5, 0, 15]),
        ({"heats": 2}, [10, 5, 15]),
        ({"time_limit": 12}, [10]),
    ],
)
def test_each_press_of_tie_at_the_deal_chooses_the_next_time(device, settings, limits):
    for presses, minutes in enumerate(limits, 1):
        player = at_the_deal(device, **settings).do("press tie;" * presses)
        assert re.search(rf"(after|limit) {minutes}\b" if minutes else "To the end", player.screen)
        player.do("wait 1s;power-cycle;press play")
        assert player.sim.game.match.clock.minutes == minutes


def test_a_rematch_keeps_the_time_and_playing_war_to_the_end_leaves_time_war_its_limit(device):
    player = at_the_deal(device, game="war").do("press tie;press play").options("End the game")
    assert "Ends after 15 min" in player.do("press play").screen
    assert "15 min" in player.do("press tie;" * 3 + "press undo;press tie;press tie").screen


def test_a_locked_box_says_how_long_and_offers_no_change(device):
    player = at_the_deal(device, locked=True, game="war").do("press tie;wait 2s")
    assert "[TIE]" not in player.screen
    assert "To the end: about" in player.screen


def games_won(player):
    return player.until("Games won", most_s=9).counts


def test_rematches_keep_a_tally_through_a_power_cut_a_menu_and_undo(device):
    player = device().start(3).win(1).options("End the game")
    assert not player.do("wait 20s").saw("Games won")
    player.do("press play;hold play 1s;press undo;press play").win(2).options("End the game")
    assert games_won(player) == [1, 1, 0]
    player.do("press play;press play").win(2).do("wait 1s;power-cycle;press tie")
    assert games_won(player.choose("End the game")) == [1, 2, 0]
    player.do("press undo;press play").win(3, 3).options("End the game")
    assert games_won(device(files=MemoryFiles(player.do("wait 1s").files.contents))) == [1, 1, 1]


def test_a_new_game_begins_a_new_tally(device):
    player = device().start().win(1).options("End the game").do("press tie;press play;press play")
    assert not player.win(2).options("End the game").do("wait 20s").saw("Games won")


def notes_after(player, script):
    heard = len(player.board.tones)
    return [tone.hertz for tone in player.do(script).board.tones[heard:] if tone.duty > 4000]


def test_each_seat_has_its_own_tune_for_a_round_and_the_same_one_for_the_game(device):
    tunes = []
    for seat in range(1, 7):
        player = device().start(6).ask().do("wait .2s")
        tunes.append(notes_after(player, f"press {seat};wait 1s"))
        ending = notes_after(player.options(), "press 1;press play;wait 4s")
        assert ending[:-1] == tunes[-1] * 2
    shapes = {tuple(b > a for a, b in pairwise(tune)) for tune in tunes}
    assert len(shapes) == 6


def test_when_the_box_deals_the_tune_is_the_true_winners(device):
    player = device(device_deals=True, cards=["q", "h", "w", "e", "s", "b"]).start().ask()
    winner = player.do("press 1").until("Get ready").counts.index(4) + 1
    heard = notes_after(device().start().ask().do("wait .2s"), f"press {winner};wait 1s")
    assert [tone.hertz for tone in player.do("wait .4s").board.tones[-2:]] == heard


@pytest.mark.parametrize(("wars", "cards", "seconds"), [(0, 2, 2.25), (1, 10, 3.75), (2, 18, 6)])
def test_the_time_to_pick_up_grows_with_the_pot(device, wars, cards, seconds):
    player = device().start()
    for _ in range(wars):
        player.tie()
    won_us = player.win(1).now_us
    assert f"Pick up {cards} cards" in player.screen
    assert 0 <= (player.until("KEEP").now_us - won_us) / 1e6 - seconds < 0.75
