"""The metronome."""

from itertools import pairwise

import pytest

from beatkeeper.hardware.buttons import TIE
from beatkeeper_tools.install.config_file import read_config
from player import furthest_off_grid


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
    for at_ms in (0, 570, 1200, 1840, 2400):  # a script's waits would each run on to a job's end
        player.sim.touch(TIE, True, after_ms=at_ms)
        player.sim.touch(TIE, False, after_ms=at_ms + 80)
    assert "| 100" in player.do("wait 3s").screen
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


def tapped(player, *gaps_ms):
    """Returns the time of the last tap."""
    at_ms = 0
    for gap_ms in (0, *gaps_ms):
        at_ms += gap_ms
        player.sim.touch(TIE, True, at_ms)
        player.sim.touch(TIE, False, at_ms + 40)
    last_us = player.now_us + at_ms * 1000
    player.do(f"wait {at_ms + 150}ms")
    return last_us


@pytest.mark.parametrize(
    ("gaps_ms", "tempo"),
    [
        ([3000] + [500] * 7, 120),
        ([500] * 4 + [250, 250], 120),
        ([500] * 4 + [170, 330, 500], 120),
        ([500] * 6 + [1000], 120),
        ([500] * 6 + [990] + [500] * 6, 120),
        ([500] * 6 + [750, 500], 120),
        ([1000] * 9 + [500] * 3, 120),
        ([500] * 9 + [1000] * 3, 60),
        ([500] * 9 + [462] * 3, 130),
        ([500] * 9 + [2000] * 3, 30),
    ],
)
def test_taps_that_are_stray_or_missed_are_ignored_and_four_make_a_new_tempo(
    device, gaps_ms, tempo
):
    player = device().menu("Metronome")
    tapped(player, *gaps_ms)
    assert f"| {tempo} " in player.screen


@pytest.mark.parametrize("offset_ms", range(0, 750, 150))
@pytest.mark.parametrize("subdivision", ["none", "triplets"])
def test_the_beat_falls_on_the_taps(device, offset_ms, subdivision):
    player = metronome(device, subdivision=subdivision).do(f"wait {1000 + offset_ms}ms")
    last_us = tapped(player, 500, 500, 500, 500)
    beats = [t for t in player.do("wait 1.6s").sounds(last_us - 1_100_000) if t.hertz != 1175]
    assert [t.start_us - last_us for t in beats] == pytest.approx(
        range(-1_000_000, 2_000_000, 500_000), abs=25_000
    )


def test_a_new_tempo_does_not_wait_out_the_old_beat(device):
    player = metronome(device, tempo=20).do("wait .4s")
    last_us = tapped(player, 250)
    assert player.do("wait 1s").sounds(last_us)[0].start_us - last_us < 30_000
    player = metronome(device, tempo=20).do("hold 2 2s")
    assert len(player.sounds()) > 1


def test_options_change_while_it_runs(device):
    player = metronome(device, tempo=120).do("wait 1s;hold play 1s").choose("Clicks", "Subdivide")
    player.do("press 2;press play;wait 2s").choose("Bar").do("press 1;press play;wait 4s")
    tones = player.sounds()
    beats = [tone for tone in tones if tone.hertz != 1175]
    assert {b.start_us - a.start_us for a, b in pairwise(beats)} == {500_000}
    assert tones[-1].start_us - tones[-2].start_us == 250_000
    accents = [tone.start_us for tone in tones if tone.hertz == 2350]
    assert accents[-1] - accents[-2] == 1_500_000
    assert "[PLAY] stop" in player.do("press undo;press undo").screen


def test_swing_is_long_and_short(device):
    tones = metronome(device, tempo=100, subdivision="swing").do("wait 2s").sounds()
    assert [b.start_us - a.start_us for a, b in pairwise(tones)][:4] == [400_000, 200_000] * 2


def test_the_tuning_note_is_an_a_at_any_pitch_and_stops_on_leaving(device):
    player = device(pitch=5).menu("Metronome").do("hold play 1s").choose("Tuning A")
    player.do("wait 3s;press 2;wait 1s;press undo;wait 1s")
    assert [(t.hertz, (t.end_us - t.start_us) // 10**6) for t in player.board.tones] == [
        (440, 3),
        (880, 1),
    ]


def test_tie_in_the_menu_goes_straight_to_it(device):
    assert "[PLAY] start" in device().do("hold play 1s;press tie").screen


def test_the_timer_goes_on_after_a_stop_and_starts_afresh_when_it_has_run_out(device):
    player = metronome(device, timer=1).do("wait 20s;press play;wait 9s;press play;wait 10s")
    assert " 0:30 " in player.screen
    assert " 0:55 " in player.do("wait 35s;press play;wait 5s").screen


@pytest.mark.parametrize("inside", ["", "choose Clicks;choose Bar;press 2;"])
def test_holding_play_in_the_options_returns_to_the_metronome(device, inside):
    player = metronome(device).do(f"hold play 1s;{inside}hold play 1s;wait 3s")
    assert "[PLAY] stop" in player.screen
    assert player.sim.supervisor.config.settings.metronome_bar == (5 if inside else 4)


def gaps_ms(tones):
    return [round((b.start_us - a.start_us) / 1000) for a, b in pairwise(tones)]


@pytest.mark.parametrize(("subdivision", "parts"), [("none", 1), ("triplets", 3)])
@pytest.mark.parametrize("tempos", [(100, 110, 120, 125, 125), (120, 110, 100, 100, 100)])
def test_the_tempo_moves_to_its_goal_every_few_bars(device, subdivision, parts, tempos):
    plan = {"tempo": tempos[0], "goal": tempos[-1], "rise": 10, "every": 2, "bar": 3}
    player = metronome(device, subdivision=subdivision, **plan)
    assert f"to {tempos[-1]}" in player.screen
    expected = [round(60_000 / tempo / parts) for tempo in tempos for _ in range(6 * parts)]
    assert gaps_ms(player.do("wait 19s").sounds())[: len(expected)] == expected
    assert f"| {tempos[-1]} " in player.screen
    assert f"| {tempos[0]} " in player.do("press play").screen


def test_a_press_on_the_way_to_the_goal_goes_on_from_the_tempo_that_is_heard(device):
    player = metronome(device, tempo=120, goal=200, rise=20, every=2).until("| 140")
    assert "| 139" in player.do("press 1").screen
    player.until("| 159", most_s=4)


def test_silent_bars_give_no_sign_of_the_beat_and_it_comes_back_in_time(device):
    player = metronome(device, tempo=120, heard=1, silent=2, subdivision="eighths").until("silent")
    headers = {player.do("wait .3s").sim.panel.rows()[8] for _ in range(12)}
    assert len(headers) == 1
    assert gaps_ms(player.do("wait 7s").sounds())[:16] == ([250] * 7 + [4250]) * 2
    assert len(player.board.flashes_us) < 12


def test_a_long_bar_takes_an_accent_on_any_beats(device):
    player = metronome(device, tempo=300, bar=16).do("hold play 1s").choose("Clicks", "Accents")
    player.do("press tie;press 2;press tie;press 1;press 1;press tie")
    assert "[2,16]" in player.do("press play").screen
    player.do("hold play 1s;press play;wait 1s;power-cycle").menu("Metronome")
    since_us = player.now_us
    tones = player.do("press play;wait 7s").sounds(since_us)
    assert [n + 1 for n, tone in enumerate(tones[:32]) if tone.hertz == 2350] == [2, 16, 18, 32]


@pytest.mark.parametrize("typed", ['"1,4"', "1 4", "4, 1", "[1, 4]", '"1 4"'])
def test_accents_in_a_config(file, typed):
    config = read_config(file(f"metronome_accents = {typed}"))
    assert config.settings == {"metronome_accents": "1,4"}


@pytest.mark.parametrize("typed", ["17", "1, 17", "1.4", "all", '"1-4"'])
def test_accents_that_no_bar_has_are_refused(file, refusal, typed):
    config = file(f"metronome_accents = {typed}")
    assert "beats from 1 to 16" in refusal("demo", "--config", config)


@pytest.mark.parametrize(
    ("before", "change", "tempos"),
    [
        ({}, "choose Goal;hold 2 3s", (100, 104)),
        ({"goal": 200, "rise": 1}, "choose Training;choose Rise by;hold 2 3s", (105, 125)),
        (
            {"goal": 200, "every": 16},
            "choose Training;choose Rise every;" + "press 1;" * 12,
            (104, 108),
        ),
    ],
)
def test_a_rise_that_is_changed_while_it_runs_counts_from_now(device, before, change, tempos):
    player = metronome(device, tempo=100, **before).do(f"wait 49s;hold play 1s;{change};press play")
    changed_us = player.now_us
    heard = [round(60_000 / gap) for gap in gaps_ms(player.do("wait 16s").sounds(changed_us))]
    assert set(heard[:16]) == {tempos[0]}
    assert heard[20] == tempos[1]


def test_a_nudge_during_a_rise_keeps_the_first_tempo(device):
    player = metronome(device, tempo=100, goal=120).do("wait 25s;press 2")
    assert "| 109 " in player.screen
    assert "| 100 " in player.do("press play").screen


@pytest.mark.parametrize("row", ["Silent", "Timer"])
def test_a_silence_or_a_timer_that_is_set_while_it_runs_counts_from_now(device, row):
    player = metronome(device, tempo=120).do("wait 61s;hold play 1s").choose("Training", row)
    changed_us = player.do("press 2;press play").now_us
    assert len(player.do("wait 4s").sounds(changed_us)) >= 7
