"""The board is told what is coming, so no stall changes what is heard."""

from itertools import pairwise

import pytest

from beatkeeper.loop.supervisor import Supervisor
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper_tools.sim import rig
from beatkeeper_tools.sim.bots import Bots
from player import REVEAL_HERTZ, WORD_HERTZ

LONGEST_STALL_US = 1_200_000  # three of the slowest erases

WAYS = {
    "refereed": ({}, "press 1"),
    "a war": ({"face_down": 1}, "press tie"),
    "a hand": ({"game": "time-war-hand", "thinking_beats": 1}, "press 1"),
    "ready pace": ({"pace": "ready"}, "press 1;wait .6s;press 1"),
    "chant only": ({"counting": False}, "press tie"),
    "no ticking": ({"ticking": False}, "press 2"),
    "dealt": ({"device_deals": True}, "press 1"),
    "dealt to the last card": ({"device_deals": True, "deck_size": 6}, "press tie"),
    "all answer": ({"all_answer": True, "answer_beats": 4}, "press 1"),
    "a pause": ({}, "press 1;press play;press play"),
    "a correction": ({}, "press 1;press undo;press 2;wait .5s;press play"),
}


def heard(player):
    return [(tone.start_us, tone.hertz) for tone in player.board.tones]


def stall(player, micros):
    """As a save does, once there is nothing else to do."""
    board = player.board

    def once(most):
        del board.sleep_us
        board.spend(micros)

    board.sleep_us = once


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_a_stall_at_any_moment_after_a_press_changes_no_sound(device, way):
    settings, script = WAYS[way]

    def played(after_ms):
        player = device(tempo=300, pickup_beats=1, **settings).start().do("wait 1.5s")
        player.board.on_i2c = None
        end_us = player.do(script).now_us + 6_000_000
        if after_ms is not None:
            stall(player.do(f"wait {after_ms}ms"), LONGEST_STALL_US)
        player.sim.run_until(end_us)
        return [start for start, _ in heard(player) if start < end_us], [
            tone for tone in heard(player) if tone[1] in (WORD_HERTZ, REVEAL_HERTZ)
        ]

    calm = played(None)
    assert len(calm[0]) > 6
    for after_ms in range(0, 4000, 370):
        assert played(after_ms) == calm, after_ms


@pytest.mark.parametrize("late_ms", range(0, 1400, 100))
def test_no_word_is_heard_of_a_chant_that_the_clock_forbids(device, late_ms):
    player = device(tempo=300, pickup_beats=2, time_limit=1).start().ask()
    player.do(f"wait {player.clock - 2}s").until("0:01").do(f"wait {late_ms}ms")
    since_us = player.now_us
    words = [tone.hertz for tone in player.do("press 1;wait 1.3s").sounds(since_us)]
    assert (REVEAL_HERTZ in words) == ("WINS!" not in player.screen)
    assert words.count(WORD_HERTZ) in ((2,) if REVEAL_HERTZ in words else (0, 1))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_chant_is_heard_whole_in_a_game_by_bots(device, game):
    player = device(tempo=300, pickup_beats=1, time_limit=2)
    for action in Bots(player.sim, game, 3, seed=1).play():
        player.sim.do(action)
    words = {WORD_HERTZ: "w", REVEAL_HERTZ: "R"}
    chants = "".join(words.get(tone.hertz, " ") for tone in player.sounds()[:-1]).split()
    variant = player.sim.game.rules.variant
    whole = {"w" * (len(chant) - 1) + "R" for chant in (variant.chant, variant.tie_chant)}
    assert len(chants) > 20
    assert set(chants) <= whole


@pytest.mark.parametrize("tempo", [20, 80, 300])
def test_a_crash_falls_silent_within_two_seconds(device, tempo):
    for wait_ms in range(0, 3000, 310):
        player = device(tempo=tempo).menu("Metronome").do("hold play 1s").choose("Tuning A")
        crashed_us = player.do(f"wait {wait_ms + 100}ms").now_us
        player.board.spend(30_000_000)
        assert 0 < player.board.tones[-1].end_us - crashed_us < 2_000_000
        assert not player.board.led


def test_a_stall_that_outlasts_the_timeline_drops_beats_and_about_says_how_many(device):
    player = device(tempo=300).start().ask().do("wait 1.05s")
    player.board.spend(3_000_000)
    gaps = [b.start_us - a.start_us for a, b in pairwise(player.do("wait 2s").sounds())]
    assert sorted(gaps)[:-1] == [200_000] * (len(gaps) - 1)
    assert 1_200_000 <= max(gaps) <= 1_800_000
    about = player.menu("About").screen
    assert f"dropped: {max(gaps) // 200_000 - 1}" in about
    assert "timed by hardware" in about


class PlainBoard:
    """It cannot play a timeline."""

    keeps_time, play = False, None

    def __init__(self, board):
        self.board = board

    def __getattr__(self, name):
        return getattr(self.board, name)


def on_a_plain_board(board, loader):
    return Supervisor(PlainBoard(board), loader)


def test_a_plain_board_plays_the_same_notes_and_about_says_how_late(device, monkeypatch):
    def game():
        return device().start().win(1).tie().win(2).ask().do("wait 1s")

    exact = game().board.tones
    monkeypatch.setattr(rig, "Supervisor", on_a_plain_board)
    player = game()
    assert [tone.hertz for tone in player.board.tones] == [tone.hertz for tone in exact]
    assert all(
        abs(plain.start_us - tone.start_us) < 70_000
        for plain, tone in zip(player.board.tones, exact, strict=True)
    )
    assert "plain, by PWM" in player.menu("About").screen


def test_a_plain_board_reports_its_worst_beat(device, monkeypatch):
    monkeypatch.setattr(rig, "Supervisor", on_a_plain_board)
    player = device().start().ask().do("wait 1s")
    first_us = player.sounds()[0].start_us
    beat_us = first_us + ((player.now_us - first_us) // 750_000 + 2) * 750_000
    player.sim.run_until(beat_us - 5000)
    player.board.spend(beat_us - player.now_us + 9640)
    assert "Worst beat: 9640 us late" in player.do("wait 1s").menu("About").screen


@pytest.mark.parametrize("start_ms", range(0, 200, 23))
def test_presses_that_are_seen_together_come_in_order_and_with_their_own_times(device, start_ms):
    player, seats, seen = device().start(6).do(f"wait {start_ms}ms"), [4, 1, 6, 2, 5, 3], []
    flow = player.sim.supervisor.app.flow
    flow.screen.press = lambda seat, at_ms: seen.append((seat, at_ms))
    for place, seat in enumerate(seats):
        player.sim.touch(seat, True, after_ms=10 * place)
        player.sim.touch(seat, False, after_ms=10 * place + 80)
    player.board.spend(start_ms // 4 * 1000)
    player.do("wait .2s")
    assert [(seat, at_ms - seen[0][1]) for seat, at_ms in seen] == [
        (seat, 10 * place) for place, seat in enumerate(seats)
    ]
