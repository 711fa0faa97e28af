"""The menus, and the editors of the settings."""

import re

import pytest

from beatkeeper.setting_table import TABLE
from player import WORD_HERTZ

UNDER_HOW_TO_PLAY = {
    "device_deals": "Cards on screen",
    "counting": "Chant only",
    "all_answer": "All answer",
}


@pytest.mark.parametrize("setting", TABLE, ids=lambda setting: setting.key)
def test_every_setting_can_be_changed_and_survives_a_power_cut(device, setting):
    player = device(table="1")
    if setting.key.startswith("metronome"):
        player.menu("Metronome")
        if setting.key != "metronome_tempo":
            below = [menu for menu in setting.menus if menu != "options"]
            player.do("hold play 1s").choose(*below, setting.label)
    elif setting.key in UNDER_HOW_TO_PLAY:
        player.menu("How to play", UNDER_HOW_TO_PLAY[setting.key])
    else:
        player.menu(*["Lesson", "Parts"] * setting.key.startswith("part"), setting.label)
    player.do("press tie" if setting.lists_beats else "press 2")
    if "cancel" in player.screen:
        player.do("press play")
    player.do("wait 1s;power-cycle")
    assert player.sim.supervisor.config.settings.get(setting.key) != setting.default


def test_holding_runs_a_value_to_its_end_and_undo_cancels(device):
    player = device().menu("Tempo")
    assert "300 BPM" in player.do("hold 2 8s").screen
    assert "| 20 BPM" in player.do("hold 1 11s").screen
    assert "[80 BPM]" in player.do("press undo").screen


def test_the_games_tempo_can_be_tapped(device):
    assert "120 BPM" in device().menu("Tempo").do("press tie;wait .3s;" * 5).screen


def test_volume_goes_down_to_silent_and_the_led_goes_on(device):
    players = [device(volume=volume).start().ask() for volume in range(6)]
    assert players[0].board.tones == []
    assert len(players[0].board.flashes_us) == 6
    duties = [player.board.tones[0].duty for player in players[1:]]
    assert duties == sorted(set(duties))


def test_six_tables_can_each_have_a_pitch(device):
    assert len({device(pitch=n).start().ask().board.tones[3].hertz for n in range(1, 7)}) == 6


def test_without_ticking_the_wait_is_silent(device):
    player = device(ticking=False).start().ask()
    waiting_us = player.now_us
    assert player.do("wait 10s").sounds(waiting_us) == []
    assert player.win(1).ask().sounds(waiting_us)[1].hertz == WORD_HERTZ


def test_flip_turns_the_picture_round(device):
    upright, flipped = (device(flip=flip).sim.panel.rows() for flip in (False, True))
    assert flipped == [row[::-1] for row in reversed(upright)] != upright


def test_rules_changed_at_the_deal_apply_to_it(device):
    player = device().do("press 1;press 2;press play").menu("Deck size")
    assert player.do("press 1;press 1;press 1;press play;hold play 1s").counts == [24, 24]


def test_the_lock_hides_every_setting_but_not_the_tools(device):
    player = device(locked=True, tempo=90).do("hold play 1s")
    assert player.screen.startswith("Locked 1/3")
    assert "Speed" not in player.screen
    assert "Slower" not in player.do("press undo").start().do("press play;press tie").screen


def test_a_config_applies_once_for_each_install(device):
    player = device(tempo=90, volume=1).menu("Tempo").do("press 2;press play;wait 1s;power-cycle")
    assert "91 BPM" in player.screen
    assert "90 BPM" in device(files=player.files, tempo=90).screen


@pytest.mark.parametrize("way_out", ["press undo", "hold play 1s", "power-cycle", "wait 4m"])
def test_an_editor_changes_nothing_until_it_is_confirmed(device, way_out):
    player = device().start().ask().menu("Time limit").do("hold 1 3s;wait 1s;" + way_out)
    player.do("wait 1s;power-cycle")
    assert player.clock > 14 * 60
    assert player.sim.supervisor.config.settings.chosen == {}


@pytest.mark.parametrize("presses", ["press undo", "press play", "press 2;press 1;press play"])
def test_the_time_limit_takes_no_notice_of_heats_that_are_for_the_next_deal(device, presses):
    player = device(game="war", time_limit="none").start().do("wait 2m;press 1;wait 2m;press 2")
    player.menu("Short games").do("press 2;press play").choose("Time limit")
    player.do(presses + ";hold play 1s")
    assert player.clock > 4 * 60 - 1
    assert player.clock < 5 * 60


def test_a_confirmed_limit_goes_by_the_game_in_play(device):
    player = device(game="war", time_limit=5).start().ask()
    player.menu("Short games").do("press 2;press play").choose("Time limit")
    assert player.do("press tie;press play;hold play 1s").clock < 10  # auto is no limit, in War


def test_an_editor_lets_a_new_pitch_and_tempo_be_heard(device):
    player = device().menu("Pitch").do("press 2;wait 2s")
    assert player.sounds()[-1].hertz > WORD_HERTZ
    player = device().menu("Tempo").do("press 2;" * 20 + "wait 3s")
    assert player.sounds()[-1].start_us - player.sounds()[-2].start_us == 600_000


@pytest.mark.parametrize(
    ("seats", "up", "down"), [("3 5", 3, 5), ("2 4", 4, 2), ("1 6", 1, 6), ("4 5 6", 6, 5)]
)
def test_the_menus_can_be_worked_from_whichever_seats_play(device, seats, up, down):
    player = device().do(f"press {seats};press play;press play;press play;press tie")
    assert f"[{down}] ▼" in player.screen
    assert "[Players]" in player.do(f"press {down};" * 3 + f"press {up}").screen
    player.do("press undo").menu("Speed").do(f"press {down}")
    assert "| 20 BPM" in player.do(f"press play;hold {up} 5s").screen
    assert "| 22 BPM" in player.do(f"press {down};press 2").screen


@pytest.mark.parametrize(
    ("opening", "last"),
    [
        ("hold play 1s", "Settings"),
        ("hold play 1s;choose Settings", "Hardware"),
        ("hold play 1s;choose Speed", "To answer"),
        ("hold play 1s;choose Metronome;hold play 1s", "Tuning A"),
        ("press 1;press 2;press play;press play;press play;press tie", "End the game"),
    ],
)
def test_up_from_the_top_row_goes_to_the_last_and_down_from_there_to_the_top(device, opening, last):
    player = device().do(opening)
    top = player.screen
    assert re.search(rf" (\d+)/\1 .*\[{last}\]", player.do("press 1").screen)
    assert player.do("press 2").screen == top


def test_down_from_a_settings_first_word_goes_to_its_last(device):
    assert "STEP 6" in device().menu("Deck").do("press 1").screen


def test_holding_play_in_an_editor_keeps_the_value_and_says_so(device):
    player = device().menu("Tempo").do("press 2;hold play 1s")
    assert ("81 BPM, 15 min" in player.screen, "Tempo: 81 BPM" in player.screen) == (True, True)


def test_an_editor_that_is_left_alone_says_that_nothing_changed(device):
    assert "Tempo not changed" in device().menu("Tempo").do("press 2;wait 200s").screen


@pytest.mark.parametrize(
    ("path", "lowest", "highest"),
    [
        (["Time limit"], "AUTO", "120 MIN"),
        (["Deck size"], "AUTO", "208"),
        (["Face down"], "AUTO", "5"),
        (["Short games"], "OFF", "MIN"),
    ],
)
def test_a_held_button_stops_at_either_end(device, path, lowest, highest):
    player = device().menu(*path)
    assert highest in player.do("hold 2 9s").screen
    assert f"| {lowest}" in player.do("hold 1 9s").screen
