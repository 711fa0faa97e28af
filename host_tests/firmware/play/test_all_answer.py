"""A game in which each seat answers and is marked, and its results."""

import re

import pytest

from beatkeeper.rules.values import best_of
from beatkeeper.saves.layout import INLINE_BYTES
from beatkeeper_tools.sim.folder import FolderFiles
from beatkeeper_tools.sim.live import Live
from beatkeeper_tools.sim.memory import MemoryFiles

QUIZ = {"all_answer": True, "tempo": 300}
PLAIN = ["t", "s", "e", "q", "h", "w", "b", "q.", "h.", "w.", "e.", "s."]  # so there is no war
CUT = "wait 1s;power-cycle;"


def asked(player):
    """The seats that ought to press."""
    return best_of(player.until("Longest?", "Highest?", ": no marks").cards)


def answer(player, seats):
    player.do("".join(f"press {seat};" for seat in seats))
    return player.until("Right!", "Wrong:", "Not marked").screen


def scores(player):
    cells = re.findall(r"\[(\d)\] (\d+) of (\d+)", player.until("SCORES").screen)
    return {int(seat): (int(right), int(of)) for seat, right, of in cells}


@pytest.mark.parametrize("game", ["time-war", "war"])
def test_every_seat_is_marked_whether_it_pressed_or_not(device, results, game):
    """Seat 1 understands, seat 2 always presses, seat 3 never does, and seat 4 has it backwards."""
    player = device(game=game, deck="level-2", deck_size=200, answer_beats=12, **QUIZ).start(4)
    expected, earned = ({seat: [0, 0] for seat in range(1, 5)} for _ in range(2))
    for _ in range(25):
        best, cards = asked(player), player.cards
        wants = {1: 1 in best, 2: True, 3: False, 4: 4 not in best}
        wrong = [seat for seat in sorted(cards) if wants[seat] != (seat in best)]
        pressing = [seat for seat in cards if wants[seat]]
        for seat in cards if pressing else ():
            earned[seat][0] += seat in best and seat in pressing
            earned[seat][1] += seat in best or seat in pressing
            expected[seat] = [expected[seat][0] + (seat not in wrong), expected[seat][1] + 1]
        before = player.sim.report()
        verdict = answer(player, pressing)
        marked = f"Wrong: {','.join(map(str, wrong))} " if wrong else "Right!"
        assert (marked if pressing else "Not marked") in verdict
        after = player.sim.report()
        gainers = [int(s) for s, count in after["counts"].items() if count > before["counts"][s]]
        assert gainers == (best if len(best) == 1 else [])
    assert player.sim.report()["wars"]
    player.options("End the game")
    assert scores(player) == {seat: tuple(score) for seat, score in earned.items()}
    assert (earned[1][0] == earned[1][1] > 0, earned[3][0]) == (True, 0)
    rows = results(player.do("wait 2s"))
    assert [[int(row["score"]), int(row["out_of"])] for row in rows] == list(earned.values())
    assert [[int(row["right"]), int(row["answers"])] for row in rows] == list(expected.values())
    assert (rows[1]["missed_own_best"], rows[2]["pressed_wrongly"]) == ("0", "0")
    assert rows[2]["missed_own_best"] == rows[2]["held_best"] != "0"


def test_the_end_shows_the_rhythms_most_missed_after_a_power_cut_too(device, results):
    player = device(cards=["q. e", "h", "w"] * 60, **QUIZ).start(3)
    misses = 0
    for _ in range(8):  # only the dotted rhythm is ever answered wrongly
        best, cards = asked(player), player.cards
        misses += list(cards.values()).count("q. e")
        answer(player, [seat for seat in cards if (seat in best) != (cards[seat] == "q. e")])
    player.do(CUT + "press tie").choose("End the game").until("MISSED")
    assert player.screen.endswith(f"| q. e x{misses}")
    assert results(player)[0]["table_missed_most"] == f"dotted quarter + eighth ({misses})"


def test_a_double_press_counts_once_and_a_late_one_not_at_all(device):
    player = device(cards=PLAIN, all_answer=True).start()
    (best,) = asked(player)
    assert f"{best} is in already |" in player.do(f"press {best};press {best}").screen
    assert f"In: {best} |" in player.do("wait 1.3s").screen
    assert "Too late!" in player.until("Right!").do(f"press {3 - best}").screen
    assert scores(player.options("End the game")) == {best: (1, 1), 3 - best: (0, 0)}


def test_undo_takes_back_the_presses_and_then_the_call_but_never_a_mark(device):
    player = device(cards=PLAIN, all_answer=True).start()
    (best,) = asked(player)
    assert "In:" not in player.do(f"press {best};press undo").screen
    assert "UNDO! Press again" in player.screen
    assert "Wrong: 1,2" in answer(player, [3 - best])
    assert ": no marks" in player.do("wait 1s;press undo").screen
    assert "Right!" in answer(player, [best])
    assert scores(player.options("End the game")) == {1: (0, 1), 2: (0, 1)}


def test_the_count_stands_still_in_a_pause_and_the_presses_are_kept(device):
    player = device(cards=PLAIN, all_answer=True).start()
    (best,) = asked(player)
    player.do(f"press {best};press play;wait 30s;press play")
    assert "Right!" in answer(player, [])


def test_an_empty_table_is_not_marked(device, results):
    player = device(deck_size=200, **QUIZ).start(3).until("Nobody pressed").do("wait 60s")
    assert not any(name.startswith("results") for name in player.files.names())
    answer(player.do("press play"), asked(player))
    player.until("Nobody pressed").do("wait 60s")
    assert [row["answers"] for row in results(player)] == ["1"] * 3


@pytest.mark.parametrize("erase_ms", [45, 400])
def test_an_answer_that_shows_as_in_outlasts_a_power_cut_at_that_moment(device, erase_ms):
    player = device(deck="level-2", all_answer=True, answer_beats=32).start(6)
    player.board.erase_us = erase_ms * 1000
    cards = player.until("Longest?").cards
    for seat in range(1, 7):
        answered = "In: " + ",".join(map(str, range(1, seat + 1)))
        player.sim.begin(("press", 500, [seat]))
        while not player.saw(answered):
            player.do("wait 1ms")
        after = device(files=MemoryFiles(player.files.contents)).do("press play").until("In: ")
        assert (answered in after.screen, after.cards) == (True, cards)
        player.do("wait .7s")


def test_a_press_shows_as_heard_before_its_save_and_as_in_after_it(device):
    player = device(deck="level-2", all_answer=True, answer_beats=32).start(3).until("Longest?")
    answers = player.do("press 3").files.contents["answers"]
    player.sim.begin(("press", 500, [1]))
    while not player.saw("In: 3..."):
        assert player.do("wait 1ms").files.contents["answers"] == answers or player.saw("In: 3...")
    assert "In: 1,3 |" in player.do("wait .6s").screen


def test_an_answer_that_is_paused_at_once_is_saved_before_it_shows_as_in(device):
    player = device(deck="level-2", all_answer=True, answer_beats=32).start(3).until("Longest?")
    player.board.erase_us = 400_000
    player.do("press 2 play;press play").until("In: 2 ")
    after = device(files=MemoryFiles(player.files.contents)).do("press play").until("Longest?")
    assert "In: 2 " in after.screen


@pytest.mark.parametrize("then", ["", "press undo;"])
def test_a_power_cut_brings_back_no_answer_that_has_been_marked(device, then):
    player = device(cards=PLAIN, all_answer=True).start()
    answer(player, asked(player))
    asked(player.do(then + CUT + "press play"))
    assert "In:" not in player.screen


def test_an_undo_in_the_pause_says_that_it_took_the_answers_too(device):
    player = device(cards=PLAIN, **QUIZ).start()
    answer(player, asked(player))
    player.until("Longest?").do("press 1;press play;press undo;press play")
    assert "In:" not in player.until("UNDO! Press again").screen


def test_answers_after_undo_and_a_join_are_all_marked(device, results):
    player = device(cards=PLAIN, deck_size=12, all_answer=True).start()
    for _ in range(3):
        answer(player, asked(player))
    player.do("wait .5s;press undo;press undo;press undo").options("Players")
    answer(player.do("press 3;press play;press play"), asked(player))
    player.until("New piles").do("press play")
    for _ in range(2):
        answer(player, asked(player))
    assert [row["answers"] for row in results(player.do("wait 1s"))] == ["5", "5", "2"]


def test_a_pupil_who_is_out_goes_on_answering(device, results):
    player = device(
        cards=PLAIN + [card + " t3" for card in PLAIN], **QUIZ | {"answer_beats": 16}
    ).start(6)
    rounds = out = 0
    while not out:
        best, counts = asked(player), player.sim.report()["counts"]
        assert sorted(player.cards) == [1, 2, 3, 4, 5, 6]
        assert "Right!" in answer(player, best)
        rounds, out = rounds + 1, out + sum(not counts[str(seat)] for seat in best)
    assert {(row["answers"], row["right"]) for row in results(player.do("wait 1s"))} == {
        (str(rounds),) * 2
    }


def test_hand_of_4_says_that_it_is_not_marked(device):
    player = device(game="time-war-hand", **QUIZ)
    assert "no marks" in player.screen
    assert "not marked" in player.do("press 1;press 2;press play").screen


@pytest.mark.parametrize("paused", [False, True])
def test_a_game_is_listed_although_its_deck_is_gone(device, results, paused):
    player = device(cards=PLAIN, **QUIZ).start()
    answer(player, [3 - asked(player)[0]])
    player.do("press play;wait 2s" if paused else "wait 1s")
    rows = results(player, without=["deck"])
    assert [(row["deck"], row["answers"], row["finished"]) for row in rows] == [
        ("custom", "1", "no")
    ] * 2
    assert bool(rows[0]["table_missed_most"]) == paused
    assert results(device(files=player.files, cards=PLAIN[1:]).do("wait 9s")) == rows


def test_a_notice_does_not_follow_into_the_menu_and_hide_its_hints(device):
    player = device(deck_size=200, **QUIZ).start().until("Nobody pressed")
    assert "[PLAY] ok" in player.do("hold play 1s").screen
    assert "[TIE] more" in player.do("hold play 1s").screen


def test_the_games_outlast_power_cuts_and_a_new_config(device, results):
    player = device(table="Red", **QUIZ).start()
    for _ in range(26):
        answer(player, asked(player))
        player.options("End the game").do(CUT + "press play;press play")
    player = device(files=player.files, table="Blue", **QUIZ).start()
    answer(player, asked(player))
    rows = results(player.menu("New game").do("wait 2s"))[::2]
    assert [row["game_number"] for row in rows] == [str(number) for number in range(1, 28)]
    assert [(row["table"], row["finished"]) for row in rows[-2:]] == [
        ("Red", "yes"),
        ("Blue", "no"),
    ]


@pytest.mark.parametrize("wait_ms", range(0, 1000, 100))
def test_a_game_is_listed_once_whenever_the_power_goes(device, results, wait_ms):
    player = device(**QUIZ).start()
    answer(player, asked(player))
    player.do(f"wait 1s;press play;wait {wait_ms}ms;power-cycle;press play")
    answer(player, asked(player))
    player.options("End the game").do("wait 2s;press undo;press tie").choose("End the game")
    assert [row["answers"] for row in results(player.do("wait 2s"))] == ["2", "2"]


def test_a_game_that_was_unplugged_in_play_is_listed(device, results):
    player = device(deck="level-3", **QUIZ).start()
    answer(player, asked(player))
    row = results(player.do("wait 1s"))[0]
    assert (row["deck"], row["percent"], row["finished"]) == ("level-3", "100", "no")


def test_closing_the_simulator_lists_its_game_under_its_table(device, command, tmp_path):
    installed = device(table="Sofa", cards=PLAIN, **QUIZ).files.contents
    player = device(
        files=FolderFiles(tmp_path, {n: installed[n] for n in ("config", "deck")})
    ).start()
    answer(player, asked(player))
    Live(player.sim).switch_off()
    assert command("results", "--data", tmp_path)[1].startswith("Sofa, game 1, custom")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[(name, "'" + name) for name in ("=1+1", "@x", "-2", "+3", "3/4", "007", "5-1")],
        *[(name, "'" + name) for name in ("May 5", "3 PM", "$5", "(5)", ".5", "5 déc", "true")],
        *[(name, name) for name in ("3", "5B", "5A", "Table 5", "May", 'Ö, "red" 🎵')],
    ],
)
def test_a_tables_name_stays_text_in_a_spreadsheet(device, results, name, cell):
    player = device(table=name, **QUIZ).start()
    answer(player, asked(player))
    assert results(player.do("wait 1s"))[0]["table"] == cell


def test_results_that_cannot_be_had(device, refusal, tmp_path):
    assert "no results yet" in refusal("results", "--data", tmp_path)
    assert "no folder" in refusal("results", "--data", tmp_path / "missing")
    assert "only one" in refusal("results", "--data", tmp_path, "--port", "COM3")
    (tmp_path / "results1").write_bytes(b"beatkeeper 2 00000000\n{}")
    assert "damaged" in refusal("results", "--data", tmp_path)
    (tmp_path / "results1").write_bytes(b"beatkeeper 4 00000000\n{}")
    assert "too new" in refusal("results", "--data", tmp_path)


def test_damaged_results_are_kept_aside_and_a_new_list_begins(device, results):
    player = device(**QUIZ).start()
    player.files.write("results1", b"rubbish")
    answer(player, asked(player))
    player.options("End the game").until("Saved results1 damaged").do("wait 2s")
    assert player.files.contents.pop("results1.kept1") == b"rubbish"
    assert len(results(player)) == 2


def test_the_save_of_a_class_match_stays_inline(device):
    player = device(deck="level-4", deck_size=208, heats=2, time_limit=30, equal_piles=True, **QUIZ)
    player.start(6)
    while player.sim.game.match.heat == 1 or not player.sim.game.match.referee.war:
        player.until("Longest?", "next heat")
        player.do("press play;press play" if "next heat" in player.screen else "press 1;wait 2s")
    assert len(player.do("wait 1s").files.contents["game"]) <= INLINE_BYTES
