"""The judge, play with no deck, and the metronome."""

import re
from itertools import pairwise

import pytest

from beatkeeper.rules.values import best_of
from player import furthest_off_grid

DOTTED_QUARTER_AND_EIGHTH = "press 2;press tie;press 1;press 1;press play;"
HALF, QUARTER = "press 1;press play;", "press play;"


def test_the_judge_shows_notation_totals_and_the_verdict(device):
    player = device().menu("Judge notes").do("press 2;press tie;press 1;press 1")
    assert "Card 1 = 2 beats | q. e" in player.screen
    assert player.do("press play;" + HALF).screen.startswith("A TIE")
    assert player.do("press tie;press 1;press 2;press play").screen.startswith("3 WINS")
    assert "[1] q. e = 2 [2] h = 2 [3] h. [=] [3]" in player.screen


def test_the_judge_reaches_every_note_and_undo_corrects(device):
    player = device().menu("Judge notes")
    totals = [re.search(r"= (.*) beat", player.do("press 1").screen)[1] for _ in range(7)]
    assert totals == ["2", "1/2", "4", "1/4", "1/8", "8", "1"]
    shapes = [player.do("press 2").screen.split(" | ")[1].split()[0] for _ in range(8)]
    assert shapes == ["q.", "Q", "^q", "Q.", "q..", "3Q", "Q..", "q"]
    assert "= 12 beats" in player.do("press tie;" * 15).screen
    assert "= 11 beats" in player.do("press undo").screen


def test_in_a_game_one_press_applies_the_verdict(device):
    player = device().start().ask().options("Judge notes").do(QUARTER + HALF)
    assert player.do("press play").counts == [24, 26]


def test_a_verdict_of_tie_starts_the_war_between_those_seats(device):
    player = device().start(4).ask().options("Judge notes").do("press 2;press 4;press play")
    player.do(DOTTED_QUARTER_AND_EIGHTH + HALF + "press play")
    assert "2,4: three down" in player.screen


def cards_on(player):
    """Read the notation back: a rest is its note's capital, and a triplet's 3 comes first."""
    cards = {}
    for seat, face in re.findall(r"\[(\d)\] ([^[]+)", player.ask().screen.split(" | ")[1]):
        if set(face) & set("♠♥♦♣"):
            cards[int(seat)] = face.strip()[:-1]
        else:
            notes = re.findall(r"([\^3]?) ?([a-zA-Z])(\.*)", face)
            cards[int(seat)] = " ".join(n.lower() + dots + "3" * bool(t) for t, n, dots in notes)
    return cards


def call(player, best):
    return player.do("press tie" if best[1:] else f"press {best[0]}")


@pytest.mark.parametrize(
    ("game", "players"), [("war", 2), ("war", 6), ("time-war", 2), ("time-war", 6)]
)
def test_a_player_who_reads_the_dealt_cards_is_always_right(device, game, players):
    player, calls = device(game=game, device_deals=True, tempo=300, time_limit=2).start(players), 0
    while "again" not in player.until("Who won?", "again").screen:
        assert "Right!" in call(player, best_of(cards_on(player))).screen
        calls += 1
    assert calls > 15
    assert f"{calls} right of {calls}" in player.screen
    assert sum(player.counts) == (52 if game == "war" else 50)


def test_a_wrong_call_shows_the_totals_and_the_right_seat_gets_the_pot(device):
    player = device(device_deals=True, cards=["t", "s", "e", "q", "h", "w"]).start()
    (winner,) = best_of(cards_on(player))
    assert f"No, {winner} won" in player.do(f"press {3 - winner}").screen
    assert player.screen.count("=") == 2
    assert player.until("Get ready").counts[winner - 1] == 4
    assert "0 right of 1" in player.options("End the game").screen


def test_the_dealt_cards_survive_a_power_cut_and_an_undo(device):
    player = device(device_deals=True).start(5).win(1, 1, 1)
    cards = cards_on(player)
    assert cards_on(player.do("power-cycle;press play")) == cards
    assert cards_on(player.do("press tie;press undo;wait 1s;press play;press play")) == cards


def test_the_shuffle_differs_at_every_power_on(device):
    player, deals = device(device_deals=True), set()
    for _ in range(4):
        deals.add(str(cards_on(player.do("power-cycle").start(6))))
        player.options("New game").do("wait 1s")
    assert len(deals) == 4


def test_the_device_does_not_deal_a_hand_of_four(device):
    player = device(device_deals=True, game="time-war-hand").do("press 1;press 2;press play")
    assert "Shuffle and deal" in player.screen


def metronome(device, **settings):
    settings = {f"metronome_{key}": value for key, value in settings.items()}
    return device(**settings).menu("Metronome").do("press play")


@pytest.mark.parametrize(
    ("parts", "name"), list(enumerate(["none", "eighths", "triplets", "sixteenths"], 1))
)
@pytest.mark.parametrize(("tempo", "bar"), [(97, 3), (300, 9)])
def test_the_metronome_accents_the_bar_and_subdivides_on_the_grid(device, parts, name, tempo, bar):
    tones = metronome(device, tempo=tempo, bar=bar, subdivision=name).do("wait 7s").sounds()
    assert all(abs(b.start_us - a.start_us - 60e6 / tempo / parts) < 1 for a, b in pairwise(tones))
    assert furthest_off_grid(tones, tempo * parts) < 1
    kinds = [2350 if n % (bar * parts) == 0 else 1175 if n % parts else 1562 for n in range(999)]
    assert [tone.hertz for tone in tones] == kinds[: len(tones)]


def test_the_metronome_steps_by_one_and_repeats_without_missing_a_click(device):
    player = metronome(device, tempo=200, subdivision="sixteenths")
    assert "| 201" in player.do("press 2").screen
    assert "| 300" in player.do("hold 2 5s").screen
    assert max(b.start_us - a.start_us for a, b in pairwise(player.sounds())) <= 75_000


def test_tap_tempo_averages_and_starts_afresh_after_a_gap(device):
    player = device().menu("Metronome")
    player.do("".join(f"press tie;wait {ms}ms;" for ms in (370, 430, 440, 360, 400)))
    assert "| 100" in player.screen
    assert "| 60" in player.do("wait 2s;press tie;wait .8s;press tie").screen


@pytest.mark.parametrize("bar", [1, 4])
def test_the_silent_metronome_shows_the_beat(device, bar):
    player, headers = metronome(device, tempo=60, sound=False, bar=bar), []
    for _ in range(5):
        headers.append(player.sim.panel.rows()[8])
        player.do("wait 1s")
    assert all(before != after for before, after in pairwise(headers))
    assert (player.board.tones, len(player.board.flashes_us)) == ([], 6)


def test_the_practice_timer_stops_the_metronome_and_it_never_dozes_off(device):
    player = metronome(device, tempo=20, timer=4).do("wait 239s")
    assert "0:01" in player.screen
    assert "[PLAY] start" in player.do("wait 6s").screen
    assert len(player.sounds()) == 81  # the last is the tune


@pytest.mark.parametrize("between", ["", "wait 1s;power-cycle;press play;"])
def test_undo_does_not_turn_a_wrong_call_into_a_right_one(device, between):
    player = device(device_deals=True, cards=["t", "s", "e", "q", "h", "w"]).start()
    (winner,) = best_of(cards_on(player))
    player.do(f"press {3 - winner};wait 1s;press undo;{between}wait 4s")
    assert "Right!" in player.do(f"press {winner}").screen
    call(player, best_of(cards_on(player)))
    assert "1 right of 2" in player.options("End the game").screen


def test_a_claim_that_is_contested_is_not_scored(device):
    player = device(device_deals=True, cards=["q"] * 20).start().ask()
    assert "Right!" in player.do("press 1 2;wait 1s;press tie").screen
    assert "1 right of 1" in player.options("End the game").screen
