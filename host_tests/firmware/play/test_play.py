"""Setup, chant, ruling and war."""

import pytest

from beatkeeper.rules import games
from player import REVEAL_HERTZ, WORD_HERTZ, furthest_off_grid
from worked_rulings import WORKED_RULINGS


def test_a_new_device_is_on_time_war_at_80_with_nobody_seated(device):
    player = device()
    assert player.screen.startswith("TIME WAR | 1 2 3 4 5 6 80 BPM, 15 min")
    assert "One more" in player.do("press 3;press play").screen


def test_seats_join_and_leave_and_the_game_changes(device):
    player = device().do("press 2;press 5;press 6;press 5")
    assert "1 [2] 3 4 5 [6]" in player.screen
    titles = [player.do(f"press {key}").screen.split(" |")[0] for key in ("tie", "tie", "undo")]
    assert titles == ["HAND OF 4", "WAR", "HAND OF 4"]


@pytest.mark.parametrize(
    ("settings", "words", "counts"),
    [
        ({}, "Take out Jokers, K♠, 9♥.", [17, 17, 16]),
        ({"game": "war"}, "Take out the Jokers.", [18, 17, 17]),
        ({"equal_piles": True}, "2 aside", [16, 16, 16]),
        ({"deck_size": 30}, "Use 30 cards.", [10, 10, 10]),
        ({"deck": "beatkeeper"}, "The Beatkeeper deck.", [17, 17, 16]),
        ({"cards": ["q", "h"] * 4}, "Your own deck.", [3, 3, 2]),
    ],
)
def test_the_deal(device, settings, words, counts):
    player = device(**settings).do("press 1;press 2;press 3;press play")
    assert words in player.screen
    assert ("Take out" in player.screen) == (not {"deck_size", "deck", "cards"} & set(settings))
    assert player.counts == counts


@pytest.mark.parametrize(
    ("game", "chant", "tie_chant"),
    [
        ("war", "ONE TWO [FLIP]", "DOWN [FLIP]"),
        ("time-war", "KEEP THE [BEAT]", "KEEP THE BEAT [NOW]"),
    ],
)
def test_each_word_has_a_beat_a_flash_and_the_reveal_its_own_tone(device, game, chant, tie_chant):
    player = device(game=game).start().tie().ask()
    words = f"{chant} {tie_chant}".split()
    tones = [tone for tone in player.sounds() if tone.hertz in (WORD_HERTZ, REVEAL_HERTZ)]
    assert [tone.hertz == REVEAL_HERTZ for tone in tones] == ["[" in word for word in words]
    for tone, word in zip(tones, words, strict=True):
        near = [text for when, text in player.shown if abs(when - tone.start_us) <= 30_000]
        assert any(text.endswith(f"| {word}") for text in near)
        assert tone.start_us in player.board.flashes_us


def test_one_grid_runs_through_wars_pauses_warning_and_tune(device):
    player = device(tempo=132, time_limit=2).start().win(1, 2).tie().win(1)
    player.do("press play;wait 3.3s;press play").win(2).do("until Time is up!;press 1;wait 4s")
    assert "WINS" in player.screen
    assert len(player.sounds()) > 250
    assert furthest_off_grid(player.sounds(), 132) <= 1


@pytest.mark.parametrize(("game", "everyone", "before", "calls", "after", "pot"), WORKED_RULINGS)
def test_worked_ruling_by_the_buttons(device, game, everyone, before, calls, after, pot):
    player = device(game=game, everyone_joins=everyone, tempo=300).start(len(before)).ask()
    player.options("Recount").recount(*before).do("press play")
    for call in calls:
        player.tie(*call) if call[1:] else player.win(*call)
    player.until("Pick up", "out!", "again")
    assert player.counts == after
    assert player.saw(f"Pick up {pot} cards") or player.saw(f"Pot {pot}")
    assert ("DRAW" in player.screen) == (len(calls) == 13)


def test_presses_in_the_chant_and_the_pick_up_do_not_score(device):
    player = device().start().until("KEEP").do("press 1;press tie").until("[BEAT]")
    player.do("press 2;press 2;wait 1s;press 1;press tie").ask()
    assert player.counts == [24, 26]


@pytest.mark.parametrize("beats", [1, 5])
def test_the_next_chant_waits_for_the_pick_up_beats(device, beats):
    player = device(pickup_beats=beats).start().ask()
    pressed_us = player.do("wait .1s").now_us
    player.do("press 1").ask()
    assert [tone.hertz for tone in player.sounds(pressed_us)].index(WORD_HERTZ) == beats


@pytest.mark.parametrize("presses", ["press 1 3", "press 3;press 1"])
def test_seats_pressed_together_ask_tie(device, presses):
    player = device().start(3).ask().do(presses)
    assert "TIE? [1] 2 [3]" in player.screen
    assert "1,3: 3 down" in player.do("press tie").screen
    assert player.win(3).counts == [12, 16, 22]


def test_after_tie_is_asked_one_seat_can_still_win(device):
    player = device().start().ask().do("press 1 2;wait 1s;press 2")
    assert player.counts == [24, 26]
    assert player.do("press undo").counts == [25, 25]


def test_the_faster_hand_cannot_even_end_the_game(device):
    player = device(deck_size=6).start().win(1, 1).ask().do("press 1;press 2;wait 3s")
    assert "TIE?" in player.screen
    assert player.sim.report()["winners"] == []


def test_a_war_of_three_needs_two_tied_seats_and_only_they_can_win(device):
    player = device().start(3).ask().do("press tie;press 1;press tie")
    assert "WHO TIED? [1] 2 3" in player.screen
    player.do("press 2;press 2;press 3;press tie")
    assert "Pot 11" in player.screen
    assert player.win(2).counts == [12, 16, 11]
    assert "Seats 1,3" in player.screen


@pytest.mark.parametrize(
    ("game", "counts", "ruling"),
    [
        ("time-war", [24, 23, 3], "3: 1 down, flip one"),
        ("time-war", [24, 24, 2], "3: Flip one more"),
        ("time-war", [25, 24, 1], "3: Same card again"),
        ("war", [25, 25, 2], "3: too few"),
    ],
)
def test_a_short_pile_gets_its_ruling_before_the_chant(device, game, counts, ruling):
    player = device(game=game).start(3).ask().options("Recount").recount(*counts).do("press play")
    tied_us = player.tie(1, 3).now_us
    player.until("KEEP", "Pick up")
    assert player.saw(ruling, tied_us - 200_000)
    assert player.saw("1 takes the pot" if game == "war" else "1: 3 down, flip one")


def test_being_out_is_shown_and_sounded(device):
    player = device(deck_size=6).start(3).win(1).ask()
    pressed_us = player.now_us
    assert "3 is out!" in player.do("press 2").screen
    assert player.do("wait 1s").sounds(pressed_us)[0].hertz < WORD_HERTZ
    assert player.counts == [3, 3, 0]


def test_hand_of_four_adds_thinking_beats_and_a_refill(device):
    player = device(game="time-war-hand", thinking_beats=3).start().win(1)
    assert [player.saw(f"{beat} Choose a card") for beat in (4, 3, 2, 1)] == [
        False,
        True,
        True,
        True,
    ]
    assert "Refill hands to 4" in player.screen


def test_with_the_chant_off_the_players_set_the_pace(device):
    player = device(chant=False).start()
    player.do("wait .5s;press 1;wait .4s;press 1;wait .4s;press tie;wait .4s;press 2")
    assert player.counts == [22, 28]
    assert not player.saw("KEEP")


def test_with_counting_off_chants_follow_each_other_until_time_is_up(device):
    player = device(counting=False, time_limit=5).start().do("wait 20s").until("PICK UP")
    assert "3 down" in player.do("press 1;press tie").screen
    player.until("[NOW]").until("[BEAT]").until("Count the cards", most_s=300)
    assert sum(tone.hertz == REVEAL_HERTZ for tone in player.sounds()) > 55
    assert not player.saw("Who won?")


@pytest.mark.parametrize("tempo", [80, 300])
def test_with_the_chant_off_rivals_within_a_second_ask_tie(device, tempo):
    player = device(chant=False, tempo=tempo, pickup_beats=1).start().ask()
    assert "TIE? [1] [2]" in player.do("press 1;wait .7s;press 2").screen
    assert player.do("wait 1s;press 1;wait .9s;press 2").sim.report()["rounds"] == 2


@pytest.mark.parametrize(
    ("settings", "moment", "presses", "answer"),
    [
        ({}, "Get ready", "press 1", "Too early"),
        ({}, "KEEP", "press 2", "Too early"),
        ({}, "KEEP", "press tie", "Too early"),
        ({}, "Who won?", "press 5", "Seat 5 is not playing"),
        ({}, "Who won?", "press undo", "Nothing to undo"),
        ({}, "Who won?", "press 1;press 1", "Once is enough"),
        ({}, "Who won?", "press 1;wait .5s;press 1", "Too early"),
        ({}, "Who won?", "press tie;press 1;press tie", "A tie needs two seats"),
        ({}, "Who won?", "press 1 2;press tie;until Who won?;press 3", "Seats 1,2 are at war"),
        ({}, "Who won?", "press play;press 1", "PLAY goes on"),
        ({}, "Who won?", "press play;press 6", "To join"),
        ({"counting": False}, "PICK UP", "press 1", "No need to press"),
    ],
)
def test_a_press_that_does_not_count_gets_a_brief_answer(device, settings, moment, presses, answer):
    player = device(**settings).start(3).until(moment).do(presses)
    before = player.sim.report()
    assert answer in player.screen
    assert answer not in player.do("wait 1.3s").screen
    assert player.sim.report() == before


def test_a_new_row_in_the_table_of_games_needs_nothing_else(device, monkeypatch):
    row = games.Variant(
        "trio", "TRIO", musical=True, hand=3, deck_size=36, face_down=2,
        short=games.LOSE, minutes=5, chant="ONE TWO THREE", tie_chant="AND NOW",
    )  # fmt: skip
    monkeypatch.setattr(games, "VARIANTS", (*games.VARIANTS, row))
    monkeypatch.setattr(games, "GAME_NAMES", (*games.GAME_NAMES, "trio"))
    player = device().do("press tie;press tie;press 1;press 2;press play")
    assert "Use 36 cards." in player.screen
    assert "Hold 3 each" in player.screen
    assert "Refill hands to 3" in player.do("press play").win(1).screen
    assert player.do("wait 1s;power-cycle").counts == [19, 17]
