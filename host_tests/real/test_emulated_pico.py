"""Play on stock MicroPython on an emulated RP2040, seen from the pins."""

import csv
from itertools import pairwise

import pytest

from beatkeeper.hardware.board import FOLDER
from beatkeeper.hardware.buttons import TIE
from beatkeeper.hardware.pins import PINS
from beatkeeper.loader import Loader
from beatkeeper_dev import budgets
from beatkeeper_dev.bench.measures import game
from beatkeeper_dev.bench.table import SIXTEENTHS, Load, Table, configured, tap
from beatkeeper_dev.bench.tapping import tapping
from beatkeeper_dev.emulator import filesystem
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from emulated import ASKED, METRONOME, START, beatkeeper, repl, shows

pytestmark = pytest.mark.pico

ROUNDS_AND_A_WAR = (  # the screens are compared at each bar, clear of the clock's ticks
    "wait .1s | press 1;press 2;press 3;wait .2s | press play;wait .6s | press play;wait 2.4s"
    "| wait 1.55s | wait 1.2s | press 2 | wait 6.4s;press 1 3 | press tie | wait 6.85s"
    "| press 3 | press undo | press play"
)


def test_rounds_and_a_war_match_the_simulated_board(pico, device, monkeypatch):
    def enter_as_slowly_as_the_pico(loader, names):
        """Loading the game's screens puts off its first beat."""
        enter(loader, names)
        if pico.bursts and not player.board.tones:
            first_beat_us = round(pico.bursts[0].start_us - ahead_us)
            player.board.spend(max(0, first_beat_us - 45_000 - player.now_us))

    player, enter = device(), Loader.switch_to
    monkeypatch.setattr(Loader, "switch_to", enter_as_slowly_as_the_pico)
    follow(pico, "power-cycle")
    ahead_us = pico.now_us - player.now_us
    for script in ROUNDS_AND_A_WAR.split("|"):
        player.sim.run_until(round(pico.now_us - ahead_us))  # the wait for the last picture
        follow(pico, script)
        pico.run(max(0, player.do(script).now_us + ahead_us - pico.now_us) / 1000)
        assert shows(pico, player, trim=list), script
    assert player.counts == [11, 18, 10]
    heard = [burst.start_us for burst in pico.bursts]
    assert len(heard) == len(player.sounds())
    assert all(
        abs(after - before - 750_000) <= budgets.WORST_BEAT_US for before, after in pairwise(heard)
    )
    for burst, tone in zip(pico.bursts, player.sounds(), strict=True):
        if tone.hertz in (881, 1175, 2350):  # the sounds of a single note
            assert burst.hertz == pytest.approx(tone.hertz, rel=0.01)
    assert len(pico.flashes_us) == len(player.board.flashes_us)


def test_each_word_of_the_chant_is_whole_on_the_panel_as_it_sounds(installed):
    assert game(installed, Load(300), rounds=3)["word_ms"] <= budgets.WORD_FROM_BEAT_MS


def test_a_power_cut_in_a_war(pico, device):
    script = START + ASKED + "press tie;wait .8s;power-cycle"
    follow(pico, "power-cycle;" + script)
    player = device().do(script)
    assert shows(pico, player)
    script = "press play;" + ASKED + "press 2"
    follow(pico, script)
    assert shows(pico, player.do(script))
    assert player.counts == [20, 30]


def test_french_is_chosen_in_the_menu_and_war_has_its_pictures(pico, device):
    player = device()
    follow(pico, "power-cycle")
    for script in (
        "press undo;hold play 1s;choose Settings;choose Language;press 2;press 2",
        "press play;wait .3s",
        "hold play 1s;wait .5s;" + START + "until Qui gagne",
        "press 1;wait .2s",
    ):
        follow(pico, script)
        assert shows(pico, player.do(script)), script
    assert "Prends les 2" in player.screen


def test_the_self_test(pico, device):
    pico.stuck = [2]
    follow(pico, "power-cycle")
    pico.touch(2, False, pico.now_us)
    follow(pico, "wait 2s")
    player = device().menu("Self-test")
    assert shows(pico, player, trim=list)
    scale = [burst.hertz for burst in pico.bursts]
    assert (len(scale), len(pico.flashes_us), scale) == (8, 8, sorted(scale))
    script = "press play;press 1;press 6;press undo;wait .1s"
    follow(pico, script)
    assert shows(pico, player.do(script), trim=list)


def test_the_menus_load_again_after_play_has_unloaded_them(pico, device):
    script = (
        "hold play 1s;until Speed;press undo;"
        + START
        + "until Round 1;press play;until Paused;press tie;"
    )
    script += "choose Judge notes;until Seat 1's card;press 2;press tie;wait .2s"
    follow(pico, "power-cycle;" + script)
    player = device().do(script)
    assert "q. q" in player.screen
    assert shows(pico, player, trim=list)


@pytest.mark.sweep
def test_the_metronome_holds_its_grid_at_twenty_clicks_a_second_while_a_button_repeats(pico):
    follow(pico, "power-cycle")
    repl(pico, "s = supervisor.config.settings; s.metronome_tempo = 20")
    repl(pico, "s.metronome_subdivision = 'sixteenths'")
    pico.type("supervisor.run()\r")
    follow(pico, METRONOME + "press play;hold 2 11s;wait 1s")
    clicks, frames = len(pico.bursts), len(pico.frames)
    follow(pico, "wait 4s")
    starts = [burst.start_us for burst in pico.bursts[clicks:]]
    assert len(starts) == 80
    assert all(
        abs(after - before - 50_000) <= budgets.WORST_BEAT_US for before, after in pairwise(starts)
    )
    assert len(pico.frames) - frames >= 20, "each beat shows"
    assert repl(pico, "supervisor.app.device.beeper.dropped") == "0"


@pytest.mark.sweep
def test_other_pins_and_a_teachers_deck_dealt_by_the_device(installed, file):
    config = file("device_deals = true\n[pins]\nsda = 26\nscl = 27\nbuzzer = 15\nseat2 = 0")
    deck = file("notes,copies\nq. e,3\nh.,3", "deck.csv")
    with EmulatedPico(installed, PINS | {"buzzer": 15, "seat2": 0}) as pico:
        follow(pico, "power-cycle")
        assert beatkeeper(pico, "flash", "--config", config, "--deck", deck).returncode == 0
        follow(pico, "until Press your seat;" + START + ASKED)
        cards = pico.panel.rows()[16:]
        assert len(pico.bursts) >= 6
        follow(pico, "power-cycle;press play;" + ASKED)
        assert pico.panel.rows()[16:] == cards
        assert repl(pico, "supervisor.app.device.table.game.match.referee.total") == "6"


@pytest.mark.sampled(3)
@pytest.mark.parametrize("is_a_w", [True, False])
@pytest.mark.parametrize(("millivolts", "marked"), [(2800, True), (3600, False), (100, False)])
def test_the_battery_mark(pico, is_a_w, millivolts, marked):
    pico.supply_mv, pico.is_a_w = millivolts, is_a_w
    follow(pico, "power-cycle")
    assert (pico.panel.rows()[8][-1] == "#") == marked
    assert not pico.radio_was_powered


@pytest.mark.sweep
def test_after_running_out_of_memory_the_game_comes_back(pico, device):
    script = START + ASKED + "press 1;wait 1s"
    follow(pico, "power-cycle;" + script)
    repl(pico, "supervisor.app.flow.handle = lambda *_: [bytes(999) for _ in range(999)]")
    pico.type("supervisor.run()\r")
    follow(pico, "press 1;until Something went wrong;press play;until Paused")
    assert shows(pico, device().do(script + ";power-cycle"))
    assert "MemoryError" in repl(pico, "repr(open('beatkeeper_data/crash.log').read())")


@pytest.mark.sweep
def test_a_late_correction_and_a_latecomer_across_a_power_cut(pico, device):
    player = device()
    follow(pico, "power-cycle")
    for script in (
        f"{START}{ASKED}press 1;{ASKED}press undo",
        f"wait 1s;power-cycle;press play;wait 1s;{ASKED}press tie;wait .2s",
        "wait 1.3s;press play;until Unless there",
        f"wait 1.3s;press play;{ASKED}press 2;press play;until Paused",
        "press tie;choose Players;until Press a seat",
        "press 3;press play;until Make your piles",
    ):
        follow(pico, script)
        assert shows(pico, player.do(script)), script
    assert ("Make your piles:" in player.screen, player.counts) == (True, [17, 17, 16])


@pytest.mark.sweep
def test_a_box_with_full_results_marks_a_game_and_a_new_install_keeps_them(
    installed, device, tmp_path
):
    earlier = device(all_answer=True, tempo=300, table="Class 5, table 3", deck="level-4")
    for _ in range(20):
        earlier.start(6).until("Longest?").do("press 1 2;wait 3s").options("End the game")
        earlier.do("wait 1s;press tie;press 1 2 3 4 5 6")
    kept = {
        f"{FOLDER}/{name}": raw
        for name, raw in earlier.files.contents.items()
        if name.startswith("results")
    }
    load = Load(300, dealt=True, own_deck=True, all_answer=True, language="de")
    with configured(filesystem.with_files(installed, kept), load) as pico:
        follow(pico, "power-cycle")  # its first start, straight after the install, closed a lesson
        table = Table(pico, load)
        table.start()
        table.play_round()
        follow(pico, "wait 5s;press 1;hold 1 .7s;wait 2s")
        assert table.ask("type(supervisor.app.flow.screen).__name__") == "'HearScreen'"
        follow(pico, "press 1;wait .5s;press play;wait 2s")
        assert table.ask("supervisor.app.device.notices.news") == "''"
        follow(pico, "press tie;wait 3s")  # for the results, whose erases could hide a press
        follow(pico, "choose Spiel beenden;wait 4s")
        assert beatkeeper(pico, "flash").returncode == 0
        assert beatkeeper(pico, "results", "--csv", tmp_path / "all.csv").returncode == 0
        assert "crash.log" not in table.ask("import os; os.listdir('beatkeeper_data')")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["game_number"] for row in rows[::6]] == [str(n) for n in range(1, 22)]
    assert (rows[0]["table"], rows[-1]["finished"]) == ("Class 5, table 3", "yes")
    assert sum(int(row["pressed_wrongly"]) for row in rows[-6:]) == 5


@pytest.mark.sweep
def test_the_metronome_falls_in_with_taps_and_sounds_an_a(pico):
    follow(pico, "power-cycle;" + METRONOME + "press play;wait 1.1s")
    taps_us = [pico.now_us + 1000 + 500_000 * tap for tap in range(6)]
    for at_us in taps_us:
        tap(pico, TIE, at_us)
    follow(pico, "wait 5s")
    clicks_us = [burst.start_us for burst in pico.bursts if burst.start_us > taps_us[-1] + 100_000]
    assert clicks_us[:4] == pytest.approx(
        [taps_us[-1] + 500_000 * n for n in (1, 2, 3, 4)], abs=budgets.TAP_TO_CLICK_US
    )
    follow(pico, "hold play 1s;choose Tuning A;wait 1s;press undo")
    assert max(pico.bursts, key=lambda burst: burst.end_us - burst.start_us).hertz == pytest.approx(
        440, abs=0.1
    )


@pytest.mark.sweep
def test_six_seats_that_tap_sixteenths_are_all_marked_right_with_their_offsets(installed):
    figures = tapping(installed, Load(80, tapping=SIXTEENTHS), rounds=1)
    assert (figures["misjudged"], figures["dropped"]) == (0, 0)
    assert figures["offset_ms"] <= budgets.TAP_OFFSET_MS
    assert figures["worst_us"] <= budgets.WORST_BEAT_US


@pytest.mark.sweep
def test_a_box_goes_through_a_lessons_parts_and_on_to_the_next_class(installed, tmp_path):
    load = Load(300, dealt=True, own_deck=True, all_answer=True)
    with configured(installed, load) as pico:
        table = Table(pico, load)

        def choose(row):
            follow(pico, f"hold play 1s;choose Play;choose Lesson;choose {row}")
            follow(pico, "until ends;hold tie 1s;wait 5s")
            return table.ask("type(supervisor.app.flow.screen).__name__")

        def answer():
            table.play_round()
            follow(pico, "wait 7s")  # crowded cards take several pages

        table.start()
        answer()
        assert choose("Next: all answer") == "'DealScreen'"
        follow(pico, "press play;wait 1s")
        answer()
        assert choose("Next: which is longer") == "'RestScreen'"
        assert choose("New lesson") == "'SetupScreen'"
        table.start()
        answer()
        assert beatkeeper(pico, "results", "--csv", tmp_path / "all.csv").returncode == 0
        assert "crash.log" not in table.ask("import os; os.listdir('beatkeeper_data')")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        assert [row["lesson"] for row in csv.DictReader(file)][::6] == ["1", "1", "2"]
