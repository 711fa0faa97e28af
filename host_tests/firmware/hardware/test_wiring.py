"""Loose wires, bad contacts, the self-test, and faults in the firmware itself."""

import pytest

from beatkeeper.hardware.buttons import ALL, PLAY, name_of
from beatkeeper_dev.scripts import actions_in
from beatkeeper_tools.sim.panel import Panel
from player import furthest_off_grid


def unplugged():
    panel = Panel()
    panel.plugged = False
    return panel


def test_with_no_display_the_led_and_buzzer_say_so_and_the_game_goes_on(device):
    player = device(panel=unplugged(), volume=0).do("wait 3s")
    assert len(player.board.tones) == len(player.board.flashes_us) == 3
    player.start().do("wait 6s;press 2")
    player.sim.panel.plugged = True
    assert player.do("wait .5s").counts == [24, 26]


def test_a_display_that_answers_late_raises_no_alarm(device):
    player = device(panel=unplugged()).do("wait .3s")
    player.sim.panel.plugged = True
    assert player.do("wait 3s").screen.startswith("TIME WAR")
    assert player.board.tones == []


@pytest.mark.parametrize("chip", ["ssd1306", "ssd1309", "ssd1315", "sh1106"])
@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_each_chip_is_bright_at_either_address(device, chip, address):
    player = device(panel=Panel(chip, address), display=chip)
    assert player.screen.startswith("TIME WAR")
    assert player.sim.panel.contrast == 0xCF
    assert not player.do("wait 4m;press 1;press 2;power-cycle").sim.panel.misused


def test_an_ssd1315_under_another_name_is_dim_but_readable(device):
    player = device(panel=Panel("ssd1315"))
    assert player.screen.startswith("TIME WAR")
    assert player.sim.panel.contrast < 0xCF


@pytest.mark.parametrize("out_for", ["0s", "5s"])
def test_a_display_pulled_and_put_back_returns_by_itself(device, out_for):
    player = device(tempo=132).start().ask()
    panel = player.sim.panel
    panel.plugged = False
    player.do(f"wait {out_for}")
    panel.plugged = True
    panel.power_up()
    assert player.do("press 1;wait 4s").ask().counts == [26, 24]
    tones = player.sounds()
    assert furthest_off_grid(tones, 132) < 1
    assert len(tones) == round((tones[-1].start_us - tones[0].start_us) * 132 / 60e6) + 1


@pytest.mark.parametrize("spacing_us", [30, 120, 700])
def test_fifty_bounce_edges_are_one_press(device, spacing_us):
    player = device()
    for start_us, first in ((player.now_us, True), (player.now_us + 150_000, False)):
        for edge in range(51):
            player.board.move_contact(start_us + edge * spacing_us, 4, first == (edge % 2 == 0))
    player.do("wait 1s")
    assert ["[4]" in text for _, text in player.shown] == [False, True]


@pytest.mark.parametrize("spacing_us", [120, 700])
@pytest.mark.parametrize("edges_missed", [1, 2, 3, 20, 21])
def test_a_stall_that_ends_as_a_button_bounces_open_adds_no_press(device, spacing_us, edges_missed):
    player = device()
    board = player.board

    def stall_into_the_release():
        del board.collect_garbage
        for edge in range(21):
            board.move_contact(board.now_us + 40_000 + edge * spacing_us, 4, edge % 2 == 1)
        board.spend(40_000 + edges_missed * spacing_us - 50)

    player.sim.touch(4, True)
    board.collect_garbage = stall_into_the_release
    player.do("wait 8s")
    assert not board.buttons_down()
    assert ["[4]" in text for _, text in player.shown] == [False, True]


def close_for(player, button, micros, after_us=0):
    player.board.move_contact(player.now_us + after_us, button, True)
    player.board.move_contact(player.now_us + after_us + micros, button, False)


@pytest.mark.parametrize("micros", [5, 1000, 2000, 3900])
def test_noise_at_any_moment_scores_nothing(device, micros):
    player = device(tempo=300).start().ask()
    for turn in range(200):
        close_for(player, 1 + turn % 9, micros, after_us=turn * 50_370)
    assert player.do("wait 11s").ask().counts == [25, 25]
    assert not player.saw("Paused")


def test_a_30_ms_press_at_any_moment_counts_or_is_asked_for_again(device):
    player, asked = device(tempo=300).start(), 0
    for turn in range(60):
        seat, since_us = 1 + turn % 2, player.ask().now_us
        close_for(player, seat, 30_000, after_us=turn * 13_370)
        if player.do("wait .95s").saw("Press again", since_us):
            asked += 1
            player.do(f"press {seat}")
        assert player.saw(f"Seat {seat} won", since_us)
    assert asked <= 3, "only an erase can hide it"


@pytest.mark.parametrize("micros", [5, 2000, 30_000])
@pytest.mark.parametrize("after_us", [1000, 44_500])
def test_inside_an_erase_noise_never_scores_and_a_press_is_never_ignored(device, micros, after_us):
    player = device().start().ask()
    board, erase = player.board, player.board.erase

    def noisy_erase():
        del board.erase
        close_for(player, 2, micros, after_us)
        erase()

    board.erase = noisy_erase
    player.do("wait 50s")
    outlasts_it = after_us + micros > 50_000
    assert player.saw("Seat 2 won") == outlasts_it
    assert player.saw("Seat 2? Press again") != outlasts_it


@pytest.mark.parametrize("before_us", range(0, 7000, 250))
def test_a_press_that_is_still_bouncing_as_an_erase_ends_counts_once(device, before_us):
    player = device()
    board, erase = player.board, player.board.erase

    def erase_into_a_bounce():
        del board.erase
        for edge in range(7):
            at_us = board.now_us + board.erase_us - before_us + 1500 * edge
            board.move_contact(at_us, 4, edge % 2 == 0)
        board.move_contact(at_us + 80_000, 4, False)
        erase()

    board.erase = erase_into_a_bounce
    assert "[4]" in player.do("press tie;wait .5s;" * 5).screen


@pytest.mark.parametrize(
    "script",
    ["press tie;wait .4s", "hold play 1s;choose Play;choose Lesson;choose New lesson;hold tie 1s"],
)
def test_a_wire_that_keeps_making_noise_presses_nothing_even_in_an_erase(device, script):
    player, erases = device(table="1"), []
    board, erase = player.board, player.board.erase

    def erase_in_a_spike():
        close_for(player, 6, 200, 0)
        erases.append(erase())

    board.erase, noisy_until_us = erase_in_a_spike, 0
    while len(erases) < 4:
        for action in actions_in(script, player.sim):
            while noisy_until_us < player.now_us + 1000 * action[1] + 200_000:
                noisy_until_us = max(noisy_until_us, player.now_us) + 3_000
                close_for(player, 6, 200, noisy_until_us - player.now_us)
            player.sim.do(action)
    assert "1 2 3 4 5 6" in player.screen
    assert not player.saw("[6]")


def test_a_wire_that_moves_between_every_two_looks_presses_nothing_when_it_falls_still(device):
    player, erases = device(), []
    board, erase, take_edges = player.board, player.board.erase, player.board.take_edges
    board.erase = lambda: erases.append(erase())
    board.take_edges = lambda: take_edges() | 1 << 6
    while not erases:
        player.do("press tie;wait 1s")
    del board.take_edges
    assert "1 2 3 4 5 6" in player.do("wait 1s").screen
    assert not player.saw("[6]")


def test_a_stuck_button_is_named_and_blocks_nothing(device):
    player = device().start(3)
    player.sim.touch(3, True)
    assert player.win(1, 2, 1).counts == [20, 17, 13]
    assert player.saw("Seat 3 is stuck")
    player.sim.touch(3, False)
    assert player.win(3).counts == [19, 16, 15]


def test_a_button_stuck_at_power_on_is_named_and_the_game_comes_back(device):
    player = device().start().win(1).do("wait 1s")
    player.sim.touch(5, True)
    assert "Seat 5 is stuck" in player.do("power-cycle;wait 12s").screen
    assert player.do("press play").win(1).counts == [27, 23]


@pytest.mark.parametrize("button", [1, PLAY])
def test_holding_a_button_at_power_on_starts_the_self_test_with_a_scale(device, button):
    player = device(volume=0)
    player.sim.touch(button, True)
    player.sim.touch(button, False, after_ms=1500)
    assert "Self-test" in player.do("power-cycle;wait 3s").screen
    scale = [tone.hertz for tone in player.board.tones]
    assert (len(scale), scale[-1], scale) == (8, 2 * scale[0], sorted(set(scale)))
    assert len(player.board.flashes_us) == 8


@pytest.mark.parametrize(("fitted", "chosen"), [("sh1106", "ssd1306"), ("ssd1306", "sh1106")])
def test_the_test_pattern_tells_the_chips_apart(device, fitted, chosen):
    def framed():
        return all(row[0] == row[-1] == "#" for row in player.sim.panel.rows())

    player = device(panel=Panel(fitted), display=chosen)
    player.sim.touch(1, True)
    player.sim.touch(1, False, after_ms=100)
    player.do("power-cycle")
    assert player.sim.panel.lit
    assert not framed()
    assert fitted.upper() in player.do("press tie").screen
    assert framed()
    assert player.do("wait 3s;power-cycle").screen.startswith("TIME WAR")


def test_the_self_test_relights_an_sh1106_that_was_set_up_as_an_ssd1315(device):
    player = device(panel=Panel("sh1106"), display="ssd1315")
    assert player.screen == ""
    player.sim.touch(1, True)
    player.sim.touch(1, False, after_ms=100)
    assert "SH1106" in player.do("power-cycle;press tie").screen


def test_the_loud_voice_is_chosen_by_ear_and_keeps_every_sound_near_it(device):
    player = device().menu("Self-test").do("wait 2s;press 2")
    trials = [player.do("press 2;wait 1s").sounds()[-1].hertz for _ in range(7)]
    assert (trials, trials[-1]) == (sorted(set(trials)), 3800)
    since_us = player.do("press play;wait 1s;power-cycle").now_us
    pitches = [tone.hertz for tone in player.start().win(1).tie().ask().sounds(since_us)]
    assert all(0.9 * 3800 < hertz < 1.15 * 3800 for hertz in pitches)
    assert pitches[5] > 1.1 * pitches[4], "the reveal still stands out"


def test_the_loud_voice_leaves_the_tuning_a_alone(device):
    player = device(loud_voice=7).menu("Metronome").do("hold play 1s").choose("Tuning A")
    assert player.do("wait 1s").sounds()[-1].hertz == 440


def test_each_button_lights_up_as_it_is_pressed(device):
    player = device().menu("Self-test").do("press play")
    for button in ALL:
        label = f"[{name_of(button).removeprefix('Seat ')}]"
        player.sim.touch(button, True)
        assert label in player.do("wait .2s").screen
        player.sim.touch(button, False)
        assert "[" not in player.do("wait .2s").screen
    assert player.do("hold 2 1s").screen.startswith("Hardware")


def make_it_fail(player, when):
    """Has the LED's call raise whenever `when()` says so."""
    set_led = player.board.set_led

    def faulty(lit):
        if lit and when():
            raise ZeroDivisionError("x" * 5000)
        set_led(lit)

    player.board.set_led, player.board.traceback = faulty, repr


def test_a_fault_silences_the_buzzer_keeps_the_game_and_leaves_a_short_log(device):
    player, faults = device().start().ask(), [True]
    make_it_fail(player, lambda: faults and faults.pop())
    assert player.do("press 1").until("OOPS!").board.tones[-1].end_us is not None
    assert len(player.files.contents["crash.log"]) <= 512
    assert player.do("press play").counts == [26, 24]
    assert player.do("press play").win(1).counts == [27, 23]


def test_a_lasting_fault_causes_no_loop_and_there_is_a_way_out(device):
    player, faults = device().start().ask(), []
    make_it_fail(player, lambda: faults.append(1) or True)
    assert "OOPS!" in player.do("press 1;wait 60s").screen
    assert len(faults) == 1
    assert player.do("press tie").screen.startswith("TIME WAR")
    assert "game.kept1" in player.files.contents


def test_ctrl_c_gets_through_and_leaves_the_buzzer_silent(device):
    player = device().start()

    def interrupt(most):
        if player.board.led:
            raise KeyboardInterrupt
        player.board.spend(max(most, 100))

    player.board.sleep_us = interrupt
    with pytest.raises(KeyboardInterrupt):
        player.sim.supervisor.run()
    assert (player.board.tones[-1].end_us, player.board.led) == (player.now_us, False)


def test_a_new_game_from_the_error_screen_can_be_taken_back(device):
    player, faults = device().start().ask(), [True]
    make_it_fail(player, lambda: faults and faults.pop())
    assert player.do("press 1").until("OOPS!").do("press tie;press undo").counts == [26, 24]


def test_the_error_screen_dims_and_sleeps_and_the_waking_press_does_nothing(device):
    player = device().start().ask()
    make_it_fail(player, lambda: True)
    bright = player.do("press 1").until("OOPS!").sim.panel.contrast
    assert player.do("wait 175s").sim.panel.contrast == bright
    assert player.do("wait 10s").sim.panel.contrast < bright
    assert player.do("wait 3m").screen == ""
    assert "OOPS!" in player.do("press tie;wait 1s").screen
    assert player.sim.panel.contrast == bright
