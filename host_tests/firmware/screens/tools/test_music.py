"""The judge, and play with no deck."""

import re

import pytest

from beatkeeper.rules.values import best_of
from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.decks.deck_file import numbered
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.memory import MemoryFiles

DOTTED_QUARTER_AND_EIGHTH = "press 2;press tie;press 1;press 1;press play;"
HALF, QUARTER = "press 1;press play;", "press play;"


def test_the_judge_shows_notation_totals_and_the_verdict(device):
    player = device().menu("Judge notes").do("press 2;press tie;press 1;press 1")
    assert "Card 1 = 2 beats UNDO: remove a note | q. e" in player.screen
    assert player.do("press play;" + HALF).screen.startswith("A TIE")
    assert player.do("press tie;press 1;press 2;press play").screen.startswith("3 WINS")
    assert "[1] q. e = 2 [2] h = 2 [3] h. [=] [3]" in player.screen


def test_the_judge_reaches_every_note_and_undo_corrects(device):
    player = device().menu("Judge notes")
    totals = [re.search(r"= (.*) beat", player.do("press 1").screen)[1] for _ in range(7)]
    assert totals == ["2", "1/2", "4", "1/4", "1/8", "8", "1"]
    shapes = [player.do("press 2").screen.split(" | ")[1].split()[0] for _ in range(8)]
    assert shapes == ["q.", "qr", "q3", "q.r", "q..", "qr3", "q..r", "q"]
    assert "= 12 beats" in player.do("press tie;" * 15).screen
    assert "12 notes at most" in player.screen
    assert "= 11 beats" in player.do("press undo").screen


def test_in_a_game_one_press_applies_the_verdict(device):
    player = device().start().ask().options("Judge notes").do(QUARTER + HALF)
    assert player.do("press play").counts == [24, 26]


def test_a_verdict_of_tie_starts_the_war_between_those_seats(device):
    player = device().start(4).ask().options("Judge notes").do("press 2;press 4;press play")
    player.do(DOTTED_QUARTER_AND_EIGHTH + HALF + "press play")
    assert "2,4: 3 down" in player.screen


@pytest.mark.parametrize("cut", ["", "wait 1s;power-cycle;"])
def test_the_verdict_replaces_a_call_that_was_just_made_for_those_cards(device, cut):
    player = device().start().win(1).do(f"press play;{cut}press tie").choose("Judge notes")
    assert "PLAY: replace" in player.do(QUARTER + HALF).screen
    assert "2 cards to 2" in player.do("press play").obey()
    assert (player.ask().counts, player.sim.report()["rounds"]) == ([24, 26], 1)


def test_it_can_find_for_a_seat_that_the_call_put_out(device):
    player = device(deck_size=7).start(3).win(2, 1).options("Judge notes")
    assert player.do("press 1;press 3;press play;" + QUARTER + HALF + "press play").counts[2] == 3


@pytest.mark.parametrize(("seat", "counts"), [(1, [24, 26]), (2, [25, 25])])
def test_after_the_next_flip_it_asks_which_round_is_meant(device, seat, counts):
    player = device().start().win(1).ask().options("Judge notes").do(QUARTER + HALF)
    assert "PLAY: use" in player.screen
    assert "[1] Round 1. Was seat 1 [2] Round 2. Face up" in player.do("press play").screen
    assert player.do(f"press play;press {seat}").counts == counts


def test_mending_the_first_card_keeps_the_second(device):
    player = device().menu("Judge notes").do(QUARTER + DOTTED_QUARTER_AND_EIGHTH)
    assert "Card 1" in player.do("press undo;" * 3).screen
    assert "Card 2 = 2 beats As before" in player.do(HALF).screen
    assert player.do("press play").screen.startswith("A TIE")


def test_the_presses_for_a_card_enter_it_whatever_was_kept(device):
    player = device().menu("Judge notes").do(QUARTER + "press 2;press undo;" + QUARTER + HALF)
    assert "[2] h [=] [2]" in player.screen


def test_leaving_the_judge_half_way_says_so(device):
    player = device().menu("Judge notes").do(HALF + "hold play 1s")
    assert "The cards were not judged" in player.screen


def test_a_held_button_stops_at_the_last_cards_number(device):
    player = device(deck="level-1").menu("Judge by number").do("hold 2 6s")
    assert f"No. {len(set(BUILT_IN['level-1']))} " in player.screen


@pytest.mark.parametrize(("volume", "words"), [(0, "Silent: volume is 0"), (1, "Listen to card")])
def test_hearing_a_rhythm_says_when_it_is_silent(device, volume, words):
    assert words in device(volume=volume).menu("Judge notes").do(HALF * 2 + "press 1").screen


def call(player, best):
    return player.do("press tie" if best[1:] else f"press {best[0]}")


@pytest.mark.parametrize(
    ("game", "players"), [("war", 2), ("war", 6), ("time-war", 2), ("time-war", 6)]
)
def test_a_player_who_reads_the_dealt_cards_is_always_right(device, game, players):
    player, calls = device(game=game, device_deals=True, tempo=300, time_limit=2).start(players), 0
    while "again" not in player.until("Who won?", "again").screen:
        assert "Right!" in call(player, best_of(player.ask().cards)).screen
        calls += 1
    assert calls > 15
    assert f"{calls} right of {calls}" in player.screen
    assert sum(player.counts) == (52 if game == "war" else 50)


def test_a_wrong_call_shows_the_totals_and_the_right_seat_gets_the_pot(device):
    player = device(device_deals=True, cards=["t", "s", "e", "q", "h", "w"]).start()
    (winner,) = best_of(player.ask().cards)
    assert f"No, {winner} won" in player.do(f"press {3 - winner}").screen
    assert player.screen.count("=") == 2
    assert player.until("Get ready").counts[winner - 1] == 4
    assert "0 right of 1" in player.options("End the game").screen


def test_the_dealt_cards_survive_a_power_cut_and_an_undo(device):
    player = device(device_deals=True).start(5).win(1, 1, 1)
    cards = player.ask().cards
    assert player.do("power-cycle;press play").ask().cards == cards
    assert player.do("press tie;press undo;wait 1s;press play;press play").ask().cards == cards


def test_the_shuffle_differs_at_every_power_on(device):
    player, deals = device(device_deals=True), set()
    for _ in range(4):
        deals.add(str(player.do("power-cycle").start(6).ask().cards))
        player.menu("New game").do("wait 1s")
    assert len(deals) == 4


def test_the_device_does_not_deal_a_hand_of_four(device):
    player = device(device_deals=True, game="time-war-hand").do("press 1;press 2;press play")
    assert "Shuffle and deal" in player.screen


@pytest.mark.parametrize("between", ["", "wait 1s;power-cycle;press play;"])
def test_undo_does_not_turn_a_wrong_call_into_a_right_one(device, between):
    player = device(device_deals=True, cards=["t", "s", "e", "q", "h", "w"]).start()
    (winner,) = best_of(player.ask().cards)
    player.do(f"press {3 - winner};wait 1s;press undo;{between}").until("Undone", "Who won?")
    assert "Right!" in player.do(f"press {winner}").screen
    call(player, best_of(player.ask().cards))
    assert "1 right of 2" in player.options("End the game").screen


def test_a_claim_that_is_contested_is_not_scored(device):
    player = device(device_deals=True, cards=["q"] * 20).start().ask()
    assert "Right!" in player.do("press 1 2;wait 1s;press tie").screen
    assert "1 right of 1" in player.options("End the game").screen


@pytest.mark.parametrize("level", [f"level-{n}" for n in range(1, 5)])
def test_a_level_is_dealt_on_one_page_and_outlasts_a_power_cut_and_another_choice(device, level):
    player = device(device_deals=True, deck=level, tempo=300, deck_size=208).start(6)
    seen = set()
    for _ in range(25):
        cards = player.ask().cards
        assert len(cards) == len(player.sim.game.match.referee.contenders)
        seen |= set(cards.values())
        assert "Right!" in call(player, best_of(cards)).screen
    assert seen <= set(BUILT_IN[level])
    cards = player.ask().cards
    player.menu("Deck").do("press tie;press play;wait 1s;power-cycle;press play")
    assert player.ask().cards == cards


def test_a_level_is_chosen_in_the_menu_or_by_its_name(device, command, file):
    player = device().menu("Deck").do("press 2;" * 4 + "press play;hold play 1s")
    assert "The level 2 deck" in player.do("press 1;press 2;press play").screen
    script = file("press 1\npress 2\npress play")
    assert "The level 3 deck" in command("run", script, "--deck", "level-3")[1]


@pytest.mark.parametrize(
    ("card", "beams"), [("e e e e e e", 3), ("[e e e] [e e e]", 2), ("[e e e e e e]", 1)]
)
def test_the_screen_beams_as_the_card_says(device, card, beams):
    rows = device(device_deals=True, cards=[card] * 24).start(6).ask().sim.panel.rows()
    assert len(re.findall("#{5,}", rows[18][9:63])) == beams


def test_a_triplet_has_one_bracket_of_two_arms(device):
    player = device(device_deals=True, cards=["q3 q3 q3 q"] * 24).start(6).ask()
    assert len(re.findall("#+", player.sim.panel.rows()[16][9:63])) == 2


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("longest", ["w q", " ".join(["w..r3"] * 12)])
def test_a_wrong_call_shows_every_card_and_its_total(device, players, longest):
    player = device(device_deals=True, cards=[longest] * 60).start(players).ask()
    since_us = player.now_us
    player.do("press 1").until("WAR!")
    bodies = {
        text.split(" | ")[1] for when, text in player.shown if when > since_us and "No," in text
    }
    shown = " ".join(bodies)
    assert shown.count("=") == players
    assert shown.lower().count("w") == players * longest.count("w")


def test_cards_too_long_to_lie_side_by_side_take_turns_and_keep_their_totals_secret(device):
    player = device(device_deals=True, cards=[" ".join("s" * 12)] * 24).start(6).ask()
    pages = [player.do("wait 2s").cards for _ in range(2)]
    assert pages[0] | pages[1] == dict.fromkeys(range(1, 7), " ".join("s" * 12))


def rhythm_heard(player, since_us):
    """In twelfths of a beat at 80 BPM, from the first click: the clicks, and each note's start."""
    tones = [tone for tone in player.board.tones if tone.start_us > since_us]
    clicks, notes, sounding_until_us = [], [], 0
    for tone in tones:
        at = round((tone.start_us - tones[0].start_us) / 62_500)
        if tone.hertz == 2350:
            clicks.append(at)
        else:
            notes += [at] if tone.start_us - sounding_until_us > 30_000 else []
            sounding_until_us = tone.end_us
    return clicks, notes


@pytest.mark.parametrize(
    ("card", "beats", "starts"),
    [("q. e", 2, [24, 42]), ("qr e3 e3 e3", 2, [36, 40, 44]), ("h~ e e", 3, [24, 54])],
)
def test_a_wrong_call_can_be_heard_against_the_beat(device, card, beats, starts):
    player = device(device_deals=True, cards=[card] * 20).start().ask().do("press 1;wait 1s")
    since_us = player.now_us + 450_000
    player.do("hold 2 .5s").until("Listen to card 2")
    clicks, notes = rhythm_heard(player, since_us)
    assert clicks[: 2 + beats] == list(range(0, 12 * (2 + beats), 12))
    assert notes == starts
    assert player.until("No, a tie").until("WAR!").sim.report()["wars"] == 1


def test_the_judges_verdict_can_be_heard_and_any_press_ends_that(device):
    player = device().menu("Judge notes").do(QUARTER + HALF + "press 1;until 1 Listen to card 1")
    assert player.do("press play").screen.startswith("2 WINS")
    assert player.do("wait 5s").board.tones[-1].end_us < player.now_us - 5e6


NAMED = [Card("h", "minim"), Card("q. e"), Card("h", "half"), Card("q"), Card("w"), Card("e")]


@pytest.mark.parametrize(
    "deck", [NAMED, *([Card(c) for c in cards] for cards in BUILT_IN.values())]
)
def test_the_judge_knows_each_card_by_its_printed_number(device, deck):
    player = device(files=MemoryFiles(data_files(None, deck))).menu("Judge by number")
    for number, card in enumerate(numbered(deck), 1):
        assert f"No. {number} " in player.screen
        assert player.screen.split(" | ")[1].partition(" [")[0] == card.notes
        player.do("press 2")


def test_a_verdict_by_numbers_is_applied_to_the_game(device):
    player = device(deck="level-1").start(3).ask().options("Judge notes", "Judge by number")
    player.do("press 1;press 3;press play;press play;press 1;press play")
    assert "[1] h = 2" in player.screen
    assert player.do("press play").counts == [16, 16, 18]
