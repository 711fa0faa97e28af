"""The grid, in virtual time. The benchmark measures the same on an emulated Pico."""

from itertools import pairwise

import pytest

from beatkeeper.hardware import ticks
from beatkeeper.hardware.buttons import PLAY
from beatkeeper.hardware.ticks import Grid
from player import REVEAL_HERTZ, furthest_off_grid


def gaps(tones):
    return [after.start_us - before.start_us for before, after in pairwise(tones)]


def test_no_tempo_drifts_over_three_minutes():
    for tempo in range(20, 301):
        grid = Grid(ticks.MASK - 5, tempo)
        for beat in range(3 * tempo + 1):
            assert ticks.diff(grid.next_ticks, ticks.MASK - 5) == beat * 60_000_000 // tempo
            grid.advance()


@pytest.mark.sampled(4)
@pytest.mark.parametrize("first", range(20, 24))
def test_every_tempo_sounds_on_its_grid(device, first):
    for tempo in range(first, 301, 4):
        player = device(tempo=tempo).start()
        player.board.on_i2c = None
        tones = player.do(f"wait {9 * 60 / tempo:.2f}s").sounds()
        assert len(tones) >= 9
        assert all(abs(gap - 60e6 / tempo) < 1 for gap in gaps(tones))
        assert furthest_off_grid(tones, tempo) < 1


@pytest.mark.sweep
def test_two_hours_across_six_wraps_miss_no_beat_and_end_on_time(device):
    player = device(tempo=47, time_limit=120).start()
    player.board.on_i2c = None
    for _ in range(36):
        player.do("wait 99.7s;press 1;wait 99.7s;press 2")
    assert player.clock == 7200 - 36 * 199.8 // 1
    tones = player.sounds()
    assert len(tones) == (tones[-1].start_us - tones[0].start_us + 1) * 47 // 60e6 + 1 > 5600
    assert furthest_off_grid(tones, 47) < 1


def test_a_pause_longer_than_a_wrap_keeps_the_clock_and_the_grid(device):
    player = device(tempo=131).start().ask().do("press play")
    clock = player.clock
    assert player.do("wait 40m;press play").clock == clock
    assert player.do("press play").win(1).counts == [26, 24]
    assert furthest_off_grid(player.sounds(), 131) < 1


def test_a_tempo_change_in_mid_chant(device):
    player = (
        device()
        .start()
        .until("THE")
        .do("press play")
        .menu("Tempo")
        .do("press 2;" * 20 + "press play")
    )
    changed_us = player.do("hold play 1s").now_us
    tones = player.do("press play").ask().sounds(changed_us)
    assert set(gaps(tones)) == {600_000}
    assert [tone.hertz == REVEAL_HERTZ for tone in tones[3:6]] == [False, False, True]


@pytest.mark.parametrize(("button", "result"), [(2, "Seat 2 won"), (PLAY, "Paused")])
def test_a_30_ms_press_inside_a_stall_is_not_lost(device, button, result):
    player = device().start().ask()

    def stall_once():
        del player.board.collect_garbage
        player.sim.touch(button, True, after_ms=100)
        player.sim.touch(button, False, after_ms=130)
        player.board.spend(400_000)

    player.board.collect_garbage = stall_once
    assert player.do("wait 7s").saw(result)


def at_the_next_picture(board, happening):
    def once():
        board.on_i2c = None
        happening()

    board.on_i2c = once


@pytest.mark.parametrize("again_ms", [None, 250])
def test_a_stall_from_one_press_to_the_next_neither_joins_them_nor_doubles_one(device, again_ms):
    player = device().menu("Tempo").do("wait 1s")
    at_the_next_picture(player.board, lambda: player.board.spend(300_000))
    for at_ms, closed in [(0, True), (100, False), (again_ms, True)] if again_ms else [(0, True)]:
        player.sim.touch(2, closed, after_ms=at_ms)
    player.sim.touch(2, False, after_ms=400)
    assert ("82 BPM" if again_ms else "81 BPM") in player.do("wait 1s").screen


@pytest.mark.parametrize(
    ("stall_ms", "lasts_ms", "saving", "tempo"),
    [(104, 80, False, 81), (104, 80, True, 81), (104, 1, False, 80), (60, 80, False, 81)],
    ids=["after the release", "in a save", "a spike", "before the release"],
)
def test_a_second_press_wholly_in_a_stall_counts(device, stall_ms, lasts_ms, tempo, saving):
    player = device().menu("Tempo").do("wait 1s")

    def stall_once():
        if player.board.buttons_down() & 1 << 1:  # seat 1's picture brings the stall
            player.board.on_i2c = None
            player.board.spend(300_000)
            player.sim.supervisor.app.device.store.may_have_erased = saving

    player.board.on_i2c = stall_once
    for button, at_ms, millis in [(2, 0, 100), (1, stall_ms, 80), (2, 200, lasts_ms)]:
        player.sim.touch(button, True, after_ms=at_ms)
        player.sim.touch(button, False, after_ms=at_ms + millis)
    assert f"{tempo} BPM" in player.do("wait 1s").screen


def after_two_presses(player, again_ms, end_ms):
    for at_ms, closed in [(0, True), (100, False), (again_ms, True), (end_ms, False)]:
        player.sim.touch(2, closed, after_ms=at_ms)
    return player.do("wait 1s").screen


@pytest.mark.parametrize("early_us", range(0, 2000, 200))
def test_a_second_press_that_bounces_as_a_stall_ends_counts_once(device, early_us):
    player = device().menu("Tempo").do("wait 1s")
    again_us = player.board.now_us + 300_000

    def stall_in_a_collection():
        del player.board.collect_garbage
        player.board.spend(again_us + early_us - player.board.now_us)

    def make_one_due():
        player.board.collect_garbage = stall_in_a_collection
        player.board.spend(150_000)

    at_the_next_picture(player.board, make_one_due)
    assert "82 BPM" in after_two_presses(player, 300, 400)


def test_a_second_press_that_is_seen_only_between_a_stall_and_a_save_counts(device):
    player = device().menu("Tempo").do("wait 1s")
    board, app = player.board, player.sim.supervisor.app

    def save():
        board.spend(200_000)
        app.device.store.may_have_erased = True

    def stall():
        board.spend(200_000)
        app.flow.screen.later = save

    at_the_next_picture(board, stall)
    assert "82 BPM" in after_two_presses(player, 190, 340)


@pytest.mark.parametrize("again_ms", range(240, 280, 5))
def test_a_second_press_just_after_a_stall_that_hid_the_release_counts(device, again_ms):
    player = device().menu("Tempo").do("wait 1s")
    board, end_us = player.board, player.board.now_us + 240_000
    at_the_next_picture(board, lambda: board.spend(end_us - board.now_us))
    assert "82 BPM" in after_two_presses(player, again_ms, 400)


@pytest.mark.parametrize("into_us", range(100, 1700, 200))
def test_an_erase_that_begins_as_a_release_bounces_makes_no_press(device, into_us):
    player = device().menu("Tempo").do("wait 1s")
    board, release_us = player.board, player.board.now_us + 100_000

    def erase_at_the_release():
        board.spend(release_us + into_us - board.now_us)
        board.erase()
        player.sim.supervisor.app.device.store.may_have_erased = True

    at_the_next_picture(board, erase_at_the_release)
    player.sim.touch(2, True)
    player.sim.touch(2, False, after_ms=100)
    assert "81 BPM" in player.do("wait 1s").screen


def test_presses_that_outrun_the_pictures_do_not_put_off_collecting(device):
    player = device()
    player.board.i2c_byte_us = 400  # so a picture is still on its way at the next press
    times_us = [player.now_us]
    player.board.collect_garbage = lambda: times_us.append(player.board.now_us)
    for number in range(42):
        player.sim.touch(1 + number % 6, True, after_ms=60 * number)
        player.sim.touch(1 + number % 6, False, after_ms=60 * number + 50)
    times_us.append(player.do("wait 2.5s").now_us)
    assert max(after - before for before, after in pairwise(times_us)) < 400_000


def test_quick_presses_of_one_button_all_count_across_the_saves_they_cause(device):
    player = device().menu("Tempo")
    for gap_ms in range(100):
        player.do(f"press 2;wait {gap_ms % 7}ms")
    assert "180 BPM" in player.screen


@pytest.mark.parametrize("erase_ms", [45, 400])
def test_saves_neither_move_a_beat_nor_stretch_a_tone(device, erase_ms):
    player = device(tempo=300, pickup_beats=1).start()
    player.board.erase_us = erase_ms * 1000
    for wait_ms in range(0, 200, 5):
        player.ask().do(f"wait {wait_ms}ms;press {1 + wait_ms // 5 % 2}")
    assert set(gaps(player.sounds())) == {200_000}
    lengths = {round((tone.end_us - tone.start_us) / 1000) for tone in player.board.tones[:-1]}
    assert lengths == {20, 40, 50, 90, 120}


def messages_after(player, script):
    """The page and the number of columns of each that reaches the panel."""
    panel, seen = player.sim.panel, []

    def receive(message):
        if message[0] == 0x80:
            seen.append((message[1] & 7, len(message) - 7))
        type(panel).receive(panel, message)

    panel.receive = receive
    player.do(script)
    return seen


def test_a_tick_of_the_clock_sends_only_its_own_columns(device):
    player = device(tempo=20).start().ask()
    partial = [message for message in messages_after(player, "wait 3s") if message[1] < 128]
    assert len(partial) >= 3
    assert all(page < 2 and columns <= 48 for page, columns in partial)


@pytest.mark.parametrize(("seat", "page"), [(1, 2), (5, 4)])
def test_the_winners_count_is_sent_first(device, seat, page):
    player = device().start(6).ask().do("wait .2s")
    assert messages_after(player, f"press {seat}")[0][0] == page
