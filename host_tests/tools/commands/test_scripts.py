"""Scripts that name a row or wait for words, start from saved files, and write rhythms down."""

import json
import re
import shutil
from pathlib import Path

import pytest

from beatkeeper.graphics.canvas import Canvas
from beatkeeper.hardware.buttons import PLAY
from beatkeeper.screens.menus.menu import MenuScreen
from beatkeeper.setting_table import TABLE
from beatkeeper.words import LANGUAGES, tr
from beatkeeper_dev import scenes
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.sim.cues import Cue, actions_for

FIXTURES = Path(__file__).parents[2] / "fixtures"
START = "press 1;press 2;press play;press play;"
MENU = "hold play 1s;"


@pytest.fixture
def script(file):
    return lambda text: file(text.replace(";", "\n"), "script.txt")


@pytest.fixture
def run(command, script):
    """Returns the transcript's lines, less their times and the sounds."""

    def transcript(text, *options):
        status, output, errors = command("run", script(text), *options)
        assert (status, errors) == (0, "")
        return [" ".join(line.split()[1:]) for line in output.splitlines() if " Hz" not in line]

    return transcript


def test_choose_walks_to_the_row_by_real_presses(run):
    lines = run(START + "until Who won?;press 1;press play;press tie;choose End the game")
    presses = [line for line in lines if line.startswith(">")]
    assert presses[-7:] == ["> choose End the game", *["> press 2"] * 5, "> press play"]
    assert lines[-1].endswith("won by seat 1")


def test_choose_goes_round_to_a_row_above_and_turns_a_switch(device):
    player = device().do(MENU + "choose Settings;choose Ticking;choose Chant")
    assert "[Chant] [off] Ticking off" in player.screen


@pytest.mark.parametrize("typed", ["judge NOTES", '"Judge notes"', "“Judge  notes”"])
def test_a_row_as_people_type_it(run, typed):
    assert "Card 1" in run(f"{MENU}choose Practice;press tie;CHOOSE {typed}  # the judge")[-2]


def test_a_row_in_the_language_of_the_screen(run, file):
    lines = run(
        MENU + "choose einstellungen;choose lautstärke;until TIE", "--config", file("language = de")
    )
    assert lines[-3].startswith("screen Lautstärke")


@pytest.mark.parametrize("idle", ["4m", "7m"])
@pytest.mark.parametrize("row", ["Play", "Speed"])
def test_choose_first_wakes_a_box_that_has_dozed_off(device, idle, row):
    assert device().do(f"{MENU}wait {idle};choose {row}").screen.startswith(row)


def test_choose_is_not_put_off_by_a_notice_over_the_hints(device):
    player = device().do(
        f"press 1;press 2;{MENU}choose Play;choose How to play;choose Play the box"
    )
    assert "one seat only" in player.screen
    assert "[How to play] [Chant only]" in player.do("choose Chant only").screen


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_settings_row_is_known_whatever_its_value(device, language):
    player = device(language=language)
    app, canvas = player.sim.supervisor.app, Canvas(player.board)
    player.sim.text = lambda: player.sim.scribe.read(canvas.pixels())
    for setting in TABLE:
        for value in (*setting.words, *(setting.span or ()), setting.default):
            setattr(app.device.settings, setting.key, value)
            canvas.clear()
            MenuScreen(app.flow, None, "", [setting.key]).draw(canvas)
            actions = actions_for(Cue("choose", tr(setting.label), ""), player.sim)
            assert next(actions)[2] == [PLAY]


@pytest.mark.slow
def test_only_a_menu_is_taken_for_one():
    for scene in scenes.SCENES:
        simulator, _ = scenes.rehearsed(scene.name)
        first = next(actions_for(Cue("choose", "no such row", ""), simulator))
        assert (first[0] == "press") == ("▼" in simulator.text()), scene.name


@pytest.mark.parametrize(
    ("words", "shows"),
    [
        ("who WON?", "Who won?"),
        ("2 25 Who won?", "Who won?"),
        ("[BEAT]", "[BEAT]"),
        ("Round 1 THE", "THE"),
        ("14:50", "14:50"),
        ("Paused", "Paused"),  # which it is when it dozes off
    ],
)
def test_until_ends_as_soon_as_the_words_show(device, words, shows):
    player = device().do(f"{START}until {words}")
    first_us = next(when for when, text in player.shown if shows in text)
    assert 0 <= player.now_us - first_us < 100_000


def test_until_takes_no_time_if_they_show_already(device):
    player = device()
    assert player.now_us == player.do("until Time War").now_us


def test_until_wants_whole_words(device):
    with pytest.raises(UserError, match="did not show"):
        device().do("until 8")  # of 80 BPM


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            START + ";# Next;until Who lost?",
            r"line 7: 'Who lost\?' did not show within 20 minutes. "
            r"The screen showed: \d+:\d\d SEAT or TIE \| \[1\] 25 \[2\] 25 Who won\?",
        ),
        (
            START + "press play;press tie;choose Recuont",
            r"line 7: this menu has no row 'Recuont'. Did you mean 'Recount'\? "
            "Its rows are: Slower, Judge notes, .*, End the game. The screen showed: Paused 1/6",
        ),
        ("press 1;choose Recount", r"line 2: there is no menu .* showed: TIME WAR \| \[1\] 2"),
        ("wait 7m;until Time War", r"line 2: .* showed: \(dark\)"),
        ("press 1;choose", "line 2: choose needs words"),
        ('until ""', "line 1: until needs words"),
        ("untill Who won?", "Did you mean 'until'"),
    ],
)
def test_a_line_that_fails_is_named_with_what_the_screen_showed(refusal, script, text, message):
    assert re.search(message, refusal("run", script(text), "--json"))


def test_waiting_for_words_counts_towards_the_limits(refusal, script, monkeypatch, tmp_path):
    monkeypatch.setattr("beatkeeper_tools.commands.run.MOST_HOURS", 0.01)
    monkeypatch.setattr("beatkeeper_tools.commands.run.MOST_RECORDED_MINUTES", 0.5)
    slow = script(START + "until 14:00")
    assert "line 5: it has run over the limit" in refusal("run", slow)
    assert "record at most" in refusal("run", slow, "--wav", tmp_path / "out.wav")


@pytest.fixture
def saved(tmp_path):
    return shutil.copytree(FIXTURES / "v1/dealt-own-deck", tmp_path / "saved")


def files_in(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_data_starts_from_a_copy_and_changes_nothing_there(command, script, saved):
    before = files_in(saved)
    steps = script("press play;until [1] h [2] e3 e3 e3;press 1;wait 5s;power-cycle")
    first, again = (command("run", steps, "--data", saved, "--json") for _ in range(2))
    assert json.loads(first[1])["counts"] == {"1": 6, "2": 6}
    assert (again, files_in(saved)) == (first, before)


def test_a_config_goes_on_top_of_the_saved_files(run, saved, file):
    lines = run("", "--data", saved, "--config", file("language = de"))
    assert "[TIE] mehr" in lines[-2]


def test_an_empty_folder_is_a_new_box(run, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new/.lock").touch()
    assert "Press your seat" in run("", "--data", tmp_path / "new")[0]


def test_data_that_will_not_do(refusal, script, saved, tmp_path):
    steps = script("press 1")
    assert "there is no folder" in refusal("run", steps, "--data", tmp_path / "missing")
    assert "is not a backup" in refusal("run", steps, "--data", saved / "game")
    assert "holds no saved files" in refusal("run", steps, "--data", tmp_path)
    assert "also an input" in refusal("run", steps, "--data", saved, "--png", saved / "game")
    assert not (tmp_path / "missing").exists()


@pytest.mark.parametrize(
    "card",
    [
        "e. s q s s s s q",
        "qr h.r e..r",
        "q3 qr3 q3 e3 e3 e3",
        "h~ q.~ e3 e3 e3~ e",
        "w3 h3 b t3 t3 t3",
        "w.. w..r3 w..r3 w..r3 w.. w..r3 w..r3 w..r3 w..",  # a line ends inside a triplet
    ],
)
def test_a_transcript_writes_a_rhythm_as_it_is_typed(run, file, card):
    options = ("--deck", file(f"notes,copies\n{card},207\nq,1", "deck.csv"))
    options += ("--config", file("device_deals = true", "config.toml"))
    asked = run(START + "until Who won?", *options)[-2]
    assert " ".join(re.findall(r"\[1\] ([^[]*[^[ ])", asked)) == card
