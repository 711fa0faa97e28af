"""The menus, worked with seats 1 and 2 alone."""

import pytest

from beatkeeper.screens.extras.labels import LABELS
from beatkeeper.settings import TABLE
from player import WORD_HERTZ

PATHS = {
    "tempo time_limit volume": (),
    "pitch chant ticking pickup_beats thinking_beats": ("Sound and chant",),
    "deck device_deals heats counting": ("Ways to play",),
    "deck_size face_down short everyone_joins equal_piles": ("Rules for next deal",),
    "display flip": ("Screen",),
}


@pytest.mark.parametrize("setting", TABLE[1:], ids=lambda setting: setting.key)
def test_every_setting_can_be_changed_and_survives_a_power_cut(device, setting):
    player = device()
    if setting.key.startswith("metronome"):
        player.menu("Metronome")
        if setting.key != "metronome_tempo":
            player.do("hold play 1s").choose(LABELS[setting.key][0])
    else:
        path = next(path for keys, path in PATHS.items() if setting.key in keys.split())
        player.menu(*path, LABELS[setting.key][0])
    player.do("press 2;wait 1s;power-cycle")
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
    player = device().do("press 1;press 2;press play").menu("Rules for next deal", "Deck size")
    assert player.do("press 1;press 1;press 1;hold play 1s").counts == [24, 24]


def test_the_lock_hides_every_setting_but_not_the_tools(device):
    player = device(locked=True, tempo=90).do("hold play 1s")
    assert player.screen.startswith("LOCKED 1/4")
    assert "Tempo" not in player.screen
    assert "Tempo" not in player.do("press undo").start().do("press play;press tie").screen


def test_a_config_applies_once_for_each_install(device):
    player = device(tempo=90, volume=1).menu("Tempo").do("press 2;wait 1s;power-cycle")
    assert "91 BPM" in player.screen
    assert "90 BPM" in device(files=player.files, tempo=90).screen
