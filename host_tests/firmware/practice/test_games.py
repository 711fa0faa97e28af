"""Echo, Poison and Which did you hear?, as a table hears and plays them."""

import re
from itertools import pairwise
from types import SimpleNamespace

import pytest

from beatkeeper.practice.drill import Drill
from beatkeeper.saves.layout import INLINE_BYTES
from beatkeeper.screens.practice.poison import Poisoned
from beatkeeper_dev.pupils.minds import Pupil, bars_in, onsets_of
from beatkeeper_dev.pupils.table import GAMES, PupilsTable
from player import WORD_HERTZ, furthest_off_grid

ECHO, POISON, HEARD = GAMES
RIGHT, STILL = Pupil(), Pupil(absent=True)
WRONG = Pupil(misreads_a_note=True, guesses=True)
every_game = pytest.mark.parametrize("game", GAMES)


def seated(player, game, *pupils):
    table = PupilsTable(player.sim, pupils, seed=1)
    table.open(game)
    return table


@every_game
@pytest.mark.parametrize(("step", "seed"), [(1, 0), (3, 2), (6, 1)])
def test_one_beat_runs_through_a_whole_set(device, game, step, seed):
    player = device(step=step, seed=seed)
    table = seated(player, game, RIGHT, RIGHT)
    assert set(table.play_a_set().values()) == {len(table.verdicts)}
    tones = [tone for tone in player.board.tones if tone.end_us]
    clicks = [tone for tone in tones if tone.end_us - tone.start_us in (15_000, 20_000)]
    beat_us = clicks[1].start_us - clicks[0].start_us
    assert furthest_off_grid(clicks, round(60e6 / beat_us)) <= 1_000
    silences = [b.start_us - a.end_us for a, b in pairwise(tones[:-1])]
    assert max(silences[:-1]) < 2 * beat_us


def test_echo_hides_the_notes_until_they_are_marked_and_grows_to_two_bars(device):
    table = seated(device(step=2), ECHO, RIGHT)
    table.play_a_set()
    assert not any("¦" in screen for screen in table.shown)
    assert [verdict.count("¦") for verdict in table.verdicts] == [1] * 4 + [2] * 4
    for heard, verdict in zip(table.heard, table.verdicts, strict=True):
        assert onsets_of(heard) == onsets_of(bars_in(verdict)[0])


def test_the_verdict_sounds_for_all_some_or_none(device):
    def verdict(*pupils):
        player = device()
        seated(player, ECHO, *pupils).play_a_set()
        return tuple(tone.hertz for tone in player.board.tones if tone.start_us < 14e6)[-7:]

    assert len({verdict(RIGHT, RIGHT), verdict(RIGHT, WRONG), verdict(WRONG, WRONG)}) == 3


def test_holding_still_for_the_poison_scores_only_after_echoing(device, results):
    player = device()
    table = seated(player, POISON, RIGHT, STILL, Pupil(mashes_ms=(200, 500)))
    assert table.play_a_set() == {1: 8, 2: 0, 3: 0}
    poisoned = [verdict for verdict in table.verdicts if "POISON!" in verdict]
    assert poisoned
    assert all("1 [safe] [2] echo first [3] caught" in verdict for verdict in poisoned)
    assert [row["answers"] for row in results(player.do("wait 1s"))] == ["8", "0", "8"]


def test_the_poison_is_played_first_and_again_after_a_power_cut(device):
    player = device(step=2).do("press 1;hold tie 1s;choose Poison;press play;until ECHO?")
    poison = player.screen.partition(" | ")[2]
    player.do("wait 1s;press 1;until 2/8;power-cycle;press play")
    since_us = player.now_us
    assert player.until("LISTEN").screen.endswith(poison)
    notes = [tone for tone in player.sounds(since_us) if tone.hertz == WORD_HERTZ]
    assert len(notes) == len(onsets_of(bars_in(poison)[0]))


@pytest.mark.parametrize("step", range(1, 7))
def test_no_two_choices_sound_alike(device, step):
    table = seated(device(step=step, seed=step), HEARD, RIGHT)
    assert table.play_a_set() == {1: 6}
    choices = [re.findall(r"\[[ABC]\] ([^[]+)", screen) for screen in table.shown]
    assert [len({tuple(onsets_of(bars_in(it)[0])) for it in own}) for own in choices] == [2] * 3 + [
        3
    ] * 3


def test_each_seat_gets_stars_and_the_table_a_score_for_that_set(device):
    player = device()
    table = seated(player, ECHO, RIGHT, Pupil(slips=0.4), STILL)
    for _ in range(2):
        scores = table.play_a_set()
    assert 4 <= scores[2] <= 6
    assert (
        f"Together: {8 + scores[2]} of 24 | [1] ★★★ 8/8 [2] ★★ {scores[2]}/8 [3] ★ 0/8"
        in player.screen
    )


def test_a_child_alone_goes_up_after_two_good_sets_and_is_remembered(device):
    player = device()
    seated(player, ECHO, RIGHT).play_a_set()
    assert player.screen.startswith("Echo step 1 | ★★★ 8/8 Streak 8, best 8")
    player.do("press tie;press undo;wait 1s;power-cycle")
    table = seated(player, HEARD, RIGHT)
    table.play_a_set()
    assert "On to step 2! | ★★★ 6/6 Streak 6, best 8" in player.screen
    table.do("wait 1s;power-cycle")
    table.play_a_set()
    assert "step 2 | ★★★ 6/6 Streak 12, best 12" in player.screen
    assert all("qr" in screen for screen in table.shown[6:])


@pytest.mark.parametrize(
    ("pupils", "settings"),
    [([RIGHT, RIGHT], {}), ([Pupil(slips=0.6)], {}), ([RIGHT], {"part_1": "echo"})],
)
def test_nobody_else_goes_up(device, pupils, settings):
    player = device(**settings)
    table = PupilsTable(player.sim, pupils, seed=1)
    table.do("press 1") if settings else table.open(ECHO)
    for _ in range(2):
        table.play_a_set()
    assert "[Step] [deck]" in player.do("press tie;press tie").screen


@every_game
def test_a_game_by_ear_does_not_start_in_silence(device, game):
    player = device(volume=0).do(f"press 1;hold tie 1s;choose {game};press play")
    assert "Silent: volume is 0" in player.screen


@every_game
def test_an_empty_table_is_not_marked(device, game):
    player = device().do(f"press 1;hold tie 1s;choose {game};press play").until("Nobody pressed")
    assert not any(name.startswith("results") for name in player.do("wait 5s").files.names())


def test_a_pause_stops_the_click_and_play_counts_in_again(device):
    player = device().do("press 1;hold tie 1s;choose Echo;press play;until YOUR TURN;wait 1s")
    player.do("press 1;press play;until Paused;wait 2s")
    since_us = player.now_us
    assert player.do("wait 20s").sounds(since_us) == []
    assert len(player.do("press play;until LISTEN;wait .1s").sounds(since_us)) == 4


def test_the_tune_does_not_swallow_the_next_count_in(device):
    player = device()
    seated(player, ECHO, RIGHT).play_a_set()
    while player.board.tones[-1].end_us:  # until the tune has begun
        player.do("wait 20ms")
    since_us = player.do("press play;until LISTEN;wait .1s").now_us - 3e6
    assert (
        len(
            [
                it
                for it in player.board.tones
                if it.start_us > since_us and it.end_us - it.start_us in (15_000, 20_000)
            ]
        )
        == 4
    )


@every_game
def test_the_save_of_six_seats_stays_inline(device, game):
    player, sizes = device(step=4), []
    write = player.files.write
    player.files.write = lambda name, raw: (sizes.append((name, len(raw))), write(name, raw))
    seated(player, game, *[Pupil(early_ms=80, spread_ms=20)] * 6).play_a_set()
    assert 300 < max(size for name, size in sizes if name == "drill.tmp") <= INLINE_BYTES


@pytest.mark.parametrize("meanwhile", ["wait 0s", "wait 1s;power-cycle"])
def test_undo_brings_back_the_game_that_was_left_for_a_drill(device, meanwhile):
    player = device(device_deals=True).start().win(1, 1)
    before = player.sim.report()
    player.menu("New game").do(f"hold tie 1s;choose Echo;{meanwhile};press tie;press undo")
    assert player.do("press undo").sim.report() == before


def test_a_new_lesson_puts_that_game_out_of_reach(device):
    player = device(table="1").start().win(1).menu("New game").do("hold tie 1s;choose Echo")
    player.menu("Lesson", "New lesson").do("hold tie 1s;wait 4s")
    assert "last game" not in player.screen + player.do("power-cycle").screen


def test_a_deck_of_two_rhythms_is_never_refused_by_chance():
    deck = SimpleNamespace(rhythms=["q q q q"] * 3 + ["h q q"] * 3, metre="")
    for seed in range(300):
        questions = Poisoned(Drill("poison", []), "custom", deck, seed * 1_000_003)
        while questions.survey():
            pass
        assert questions.can_ask(), seed
