"""Which is longer?, Tap it and Keep the beat, as a pupil meets them, and what all drills share."""

import re
from fractions import Fraction

import pytest

from beatkeeper.saves import storage
from beatkeeper.saves.layout import INLINE_BYTES
from beatkeeper_dev.pupils.minds import Pupil
from beatkeeper_dev.pupils.table import PupilsTable
from beatkeeper_tools.sim.memory import MemoryFiles

LONGER, TAP_IT, KEEP = "Which is longer?", "Tap it", "Keep the beat"
RIGHT, ABSENT = Pupil(), Pupil(absent=True)
RHYTHM = ["q e e qr q"] * 6  # tapped on beats 0, 1, 1 1/2 and 3


def opened(player, drill, seats=1):
    player.do("".join(f"press {seat + 1};" for seat in range(seats)) + "hold tie 1s")
    return player.choose(drill)


def seated(player, drill, *pupils):
    table = PupilsTable(player.sim, pupils, seed=1)
    table.open(drill)
    return table


def tapped(player, beats, late_ms=0):
    """Seat 1 taps on those beats, counted from the end of the count-in. Returns its marks."""
    player.do("press play").until("2 1/6")
    first, second = (tone.start_us for tone in player.board.tones[-2:])
    for beat in beats:
        after_ms = round((first + (4 + beat) * (second - first) - player.now_us) / 1000) + late_ms
        player.sim.touch(1, True, after_ms)
        player.sim.touch(1, False, after_ms + 60)
    return player.until("Listen", "Nobody").screen.partition(" | ")[2]


def test_holding_tie_opens_practice_and_leaves_the_game_and_the_seats_as_they_were(device):
    player = opened(device(game="war"), TAP_IT, seats=2)
    assert player.do("press undo;press undo;wait .5s;power-cycle").screen.startswith("WAR")
    assert opened(player, KEEP, 2).do("press undo;press undo").screen.startswith("WAR | [1] [2] 3")


def test_a_tie_that_is_held_too_long_for_a_new_game_opens_nothing(device):
    player = device().start().options("End the game").do("hold tie 2s")
    assert player.screen.startswith("TIME WAR")


@pytest.mark.parametrize("drill", [LONGER, TAP_IT, KEEP])
def test_one_who_never_presses_has_no_answers_and_no_score(device, results, drill):
    player = device(deck="level-2")
    table = seated(player, drill, RIGHT, ABSENT)
    scores = table.play_a_set()
    assert scores == {1: len(table.verdicts), 2: None}
    right, absent = results(player.do("wait 1s"))
    assert (right["score"], right["percent"], right["finished"]) == (str(scores[1]), "100", "yes")
    assert [absent[column] for column in ("answers", "score", "percent")] == ["0", "", ""]


@pytest.mark.parametrize("drill", [LONGER, TAP_IT, KEEP])
def test_an_empty_table_is_not_marked(device, drill):
    player = opened(device(), drill, seats=3).do("press play").until("Nobody pressed")
    assert not any(name.startswith("results") for name in player.do("wait 5s").files.names())
    assert "1/" in player.do("press play").screen


def test_an_answer_is_the_one_that_is_lit_and_cannot_be_changed(device):
    player = opened(device(cards=["q", "h"] * 3), LONGER, seats=3).do("press play")
    truth = "A" if "[A] h" in player.screen else "B"
    assert "Look first Wait" in player.do("press 1").screen
    player.until("A [").do("wait .3s;press 1").until("B [").do("press 3;wait .3s;press 2;press 1")
    assert player.saw("1 is in In: 1")  # and seat 3's press was too quick to be meant for B
    verdict = player.until("Right: ").screen
    assert verdict.startswith(f"It is {truth} Right: {'1,3' if truth == 'A' else '2'} ")


def test_play_may_come_before_the_deck_has_been_looked_through_and_costs_nobody_a_seat(device):
    player = device().do("press 1;press 2;hold tie 1s;press 1")
    board, take_edges = player.board, player.board.take_edges
    board.take_edges = lambda: board.spend(15_000) or take_edges()  # as slow as on a Pico
    assert "[Wait]" in player.do("press play;wait .2s;press play;press 2").screen
    assert "[1] [2]" in player.until("1/10").do("press play;wait .3s").screen


def test_a_latecomer_joins_by_answering(device):
    player = opened(device(), LONGER).do("press play").until("A [").do("wait .3s;press 5;press 1")
    assert "[5] " in player.until("Right: ").do("press play;press undo").screen.replace(
        "5 [", "[5] "
    )


def test_an_answer_that_shows_as_in_outlasts_a_power_cut_and_any_undo(device, results):
    player = opened(device(), LONGER, seats=2).do("press play").until("Look first")
    cards = player.screen.partition(" | ")[2]
    player.until("A [").do("wait .3s").sim.begin(("press", 80, [1]))
    while not player.saw("In: 1"):
        player.do("wait 1ms")
    after = device(files=MemoryFiles(player.files.contents)).do("press play;press undo")
    assert "In: 1" in after.screen
    assert after.do("wait 1.5s").screen.endswith(cards)
    after.until("Right: ").do("power-cycle")
    assert "Paused after 1 of 10" in after.screen
    assert [(row["answers"], row["finished"]) for row in results(after)] == [
        ("1", "no"),
        ("0", "no"),
    ]


@pytest.mark.parametrize(
    ("beats", "marks"),
    [
        ((0, 1, 1.5, 3), "✓ ✓ ✓ ✓ good"),
        ((-4, -2, -1, 0, 1, 1.5, 3)[2:], "✓ ✓ ✓ ✓ good"),
        ((0, 1, 1.5, 2.65), "✓ ✓ ✓ < early"),
        ((0, 1, 1.5, 3.35), "✓ ✓ ✓ > late"),
        ((0, 1, 3), "✓ ✓ x ✓ missed"),
        ((0, 1, 1.5, 2, 3), "✓ ✓ + ✓ extra"),
        ((0, 1, 1.5, 3, 4), "✓ ✓ ✓ + extra"),
    ],
)
@pytest.mark.parametrize("late_ms", [-80, 0, 200])
def test_each_note_is_marked_apart_from_a_steady_offset(device, beats, marks, late_ms):
    player = opened(device(cards=RHYTHM), TAP_IT)
    assert tapped(player, beats, late_ms) == "1 " + marks


@pytest.mark.parametrize("shift", [-0.5, 0.5, 1])
def test_the_right_rhythm_in_the_wrong_place_is_no_offset(device, shift):
    player = opened(device(cards=RHYTHM), TAP_IT)
    assert "good" not in tapped(player, [beat + shift for beat in (0, 1, 1.5, 3)])


def test_the_box_then_plays_the_rhythm_and_the_results_hold_the_offset(device, results):
    player = opened(device(cards=RHYTHM), TAP_IT)
    tapped(player, (0, 1, 1.5, 3), late_ms=-60)
    since_us = player.now_us
    tones = [tone for tone in player.until("2/6").board.tones if tone.start_us > since_us]
    notes = [tone.start_us for tone in tones if tone.hertz == 1175]
    assert [round((at - notes[0]) / 375_000) for at in notes] == [0, 2, 3, 6]
    [row] = results(player)
    assert (int(row["offset_ms"]), int(row["spread_ms"])) == pytest.approx((-60, 0), abs=2)
    assert [row[f"{kind}_right"] for kind in ("eighth", "rest", "dot")] == ["1", "1", "0"]


@pytest.mark.parametrize(("card", "tempo"), [("h q", 80), ("e3 e3 e3", 62), ("s s s s", 46)])
def test_short_notes_slow_the_tempo(device, card, tempo):
    player = opened(device(cards=[card] * 6, tempo=200), TAP_IT).do("press play").until("2 1/6")
    first, second = player.board.tones[-2:]
    assert round(60e6 / (second.start_us - first.start_us)) == tempo


def test_keep_the_beat_shows_who_was_closest_and_who_rushed_or_dragged(device, results):
    player = device()
    pupils = (Pupil(spread_ms=30), Pupil(early_ms=70), Pupil(pace=1.08), Pupil(pace=0.94))
    table = seated(player, KEEP, *pupils, Pupil(mashes_ms=(120, 300)))
    assert table.play_a_set() == {1: 4, 2: 4, 3: 0, 4: 0, 5: 0}
    for verdict in table.verdicts:
        assert verdict.startswith("Closest: 2 ")
        assert all(word in verdict for word in ("1 steady", "3 rushed", "4 dragged", "5 lost it"))
    rushing = [row["rush_percent"] for row in results(player.do("wait 1s"))]
    assert rushing == ["0", "0", "7", "-6", ""]


@pytest.mark.parametrize("late_ms", [-130, 190, 225, 255])
def test_a_steady_pupil_who_is_early_or_late_is_steady_at_120(device, late_ms):
    table = seated(device(tempo=120), KEEP, Pupil(early_ms=-late_ms, spread_ms=25))
    assert table.play_a_set() == {1: 4}


def test_the_screen_and_the_file_agree_for_a_latecomer_and_after_two_sets(device, results):
    player = opened(device(), LONGER).do("press play")
    for question in range(20):
        seats = "1 2" if question >= 6 else "1"
        player.until("Look first").until("A [").do(f"wait .3s;press {seats}").until("Right: ")
        if question % 10 == 9:
            screen = player.until("Scores").do("wait 1s").screen
            rows = [(row["score"], row["out_of"]) for row in results(player)]
            assert re.findall(r"(\d+) of (\d+)", screen) == rows
            assert [int(asked) for _, asked in rows] == [question + 1, question - 5]
            player.do("press play")


def test_nothing_keeps_time_in_the_silence(device):
    player = opened(device(), KEEP).do("press play").until("GO ON")
    heard = len(player.board.tones), len(player.board.flashes_us), len(player.shown)
    player.do("wait 5s")
    assert (len(player.board.tones), len(player.board.flashes_us), len(player.shown)) == heard


def test_questions_lean_towards_what_the_table_gets_wrong(device):
    def share_with_rests(pupil):
        deck = ["q", "h", "w", "q q", "h q", "h h", "q q q", "h q q", "w q", "qr q"]
        table = seated(device(cards=deck), LONGER, pupil)
        for _ in range(4):
            table.play_a_set()
        return Fraction(sum("qr" in screen for screen in table.shown), len(table.shown))

    assert share_with_rests(Pupil("gives rests no value")) > 1.5 * share_with_rests(RIGHT)


@pytest.mark.parametrize(("drill", "card"), [(LONGER, "q"), (TAP_IT, "b b b"), (TAP_IT, "t t")])
def test_a_deck_that_will_not_do_says_so(device, drill, card):
    assert "will not do" in opened(device(cards=[card] * 6), drill).do("press play").screen


@pytest.mark.parametrize("drill", [LONGER, TAP_IT, KEEP])
def test_the_save_of_six_seats_stays_inline(device, drill):
    player, sizes = device(deck="level-4"), []
    write = player.files.write
    player.files.write = lambda name, raw: (sizes.append((name, len(raw))), write(name, raw))
    seated(player, drill, *[Pupil(early_ms=80, spread_ms=20)] * 6).play_a_set()
    assert 300 < max(size for name, size in sizes if name == "drill.tmp") <= INLINE_BYTES


@pytest.mark.parametrize(
    "changes",
    [{"name": "x"}, {"seats": [7]}, {"done": 11}, {"question": ["q", "z"]}, {"cards": b"\0"}],
)
def test_an_impossible_drill_is_kept_aside(device, changes):
    files = opened(device(), LONGER).files
    files.write("drill", storage.encode(storage.decode(files.contents["drill"]) | changes))
    assert "Saved drill damaged" in device(files=files).screen
    assert "drill.kept1" in files.names()


@pytest.mark.parametrize("pause", ["press play", "hold play 1s"])
def test_a_pause_after_the_taps_waits_for_their_marks(device, pause):
    player = device().do("press 1;press 2").menu("Practice", "Tap it").do("press play")
    assert "It pauses after this one" in player.until("TAP 1/").do(f"press 1;{pause}").screen
    player.until("Paused PLAY").do("press undo").until("Paused after 1 of 6")
    assert "[1] 0 of 1 [2] no answer" in player.screen


def test_a_stray_seat_leaves_a_drill_that_the_teacher_set(device):
    player = device(locked=True, teacher_code="2112", part_1="which-is-longer")
    assert "[1] 2 3 4 5 6" in player.do("press 1;press 5;press 5").screen
    player.do("press play;until Press when lit;wait .3s;press 1;press 4;until Right:")
    assert "Hold it to leave" in player.do("press play;press undo;press 4").screen
    player.do("hold 4 1s;press play;until Press when lit;wait .3s;press 1")
    player.until("Right: ", most_s=3)


def test_marks_stay_for_as_long_as_play_has_paused_them(device):
    player = opened(device(), "Tap it").do("press play;until TAP;press 1;until Listen;press play")
    marks = player.screen
    assert ("Paused" in marks, "missed" in marks) == (True, True)
    assert player.do("wait 1m").screen == marks
    assert player.do("press play").screen.startswith("READ 2/6")
