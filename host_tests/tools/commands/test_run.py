"""`run` and `demo`."""

import json
import wave
from array import array
from pathlib import Path

import pytest
from PIL import Image

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
ROUND = EXAMPLES / "round.txt"
AFTER_ROUND = {"counts": {"1": 21, "2": 29}, "pot": 0, "rounds": 2, "wars": 1, "winners": []}


def test_json_is_all_that_is_printed(command):
    assert command("run", ROUND, "--json") == (0, json.dumps(AFTER_ROUND) + "\n", "")


def test_before_a_game_there_are_no_counts(command, file):
    assert json.loads(command("run", file(""), "--json")[1])["counts"] == {}


def test_json_after_a_power_cycle_is_the_restored_game(command, file):
    script = file(ROUND.read_text() + "power-cycle\n")
    assert json.loads(command("run", script, "--json")[1]) == AFTER_ROUND


def test_the_transcript_tells_the_story_in_order(command):
    lines = command("run", ROUND)[1].splitlines()
    story = iter(lines)
    for words in (
        "TIME WAR",
        "press play",
        "KEEP",
        "2350 Hz",
        "Seat 1 won",
        "Pot 10",
        "seat 2 has 29",
    ):
        assert any(words in line for line in story)
    assert lines == sorted(lines, key=lambda line: line[:10])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("utf-16-be"),
        lambda text: (text + "# caf\xe9").encode("cp1252"),
        lambda text: text.upper().replace(" ", " \t\xa0").replace("5S", "5 S").encode(),
    ],
)
def test_a_script_as_people_save_it(command, file, save):
    assert json.loads(command("run", file(save(ROUND.read_text())), "--json")[1]) == AFTER_ROUND


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("press 1\n\npres 2", "line 3: 'pres 2' is not a command. Did you mean 'press'?"),
        ("press 7", "'7' is not a button"),
        ("press", "is not a button"),
        ("wait 5", "not a length of time"),
        ("wait -1s", "not a length of time"),
        ("wait 1,500s", "not a length of time"),
        ("hold play", "not a length of time"),
        ("wait 999999999h", "limit of 6 hours"),
        ("press 1\n" * 20_001, "limit of 20,000 lines"),
        ("#" * 2_000_000, "limit of 1024 KB"),
        (b"\x89PNG\0\0", "not a text file"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else None,
)
def test_a_bad_script(refusal, file, script, words):
    assert words in refusal("run", file(script))


def test_bad_paths_are_refused_and_nothing_is_lost(refusal, file, tmp_path):
    script = file("wait 31m")
    assert "cannot read" in refusal("run", tmp_path / "missing")
    assert "no folder" in refusal("run", script, "--png", tmp_path / "no" / "x.png")
    assert "also an input" in refusal("run", script, "--png", script)
    assert "30 minutes" in refusal("run", script, "--wav", tmp_path / "x.wav")
    assert script.read_text() == "wait 31m"


def test_pictures_and_sound(command, tmp_path):
    png, gif, wav = (tmp_path / f"out.{kind}" for kind in ("png", "gif", "wav"))
    assert command("run", ROUND, "--png", png, "--gif", gif, "--wav", wav)[0] == 0
    with Image.open(png) as still, Image.open(gif) as film:
        assert film.n_frames > 20
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == still.convert("RGB").tobytes()
        assert len(still.getcolors()) == 3
    with wave.open(str(wav)) as reader:
        rate, samples = reader.getframerate(), array("h", reader.readframes(-1))
    onsets = [n for n in range(1, len(samples)) if samples[n] and not samples[n - 1]]
    assert len(onsets) > 20
    assert {(onset - onsets[0]) % (rate * 3 // 4) for onset in onsets} == {0}


def test_a_demo_ends_with_the_counts_equal_to_the_piles_and_repeats_by_its_seed(command, file):
    arguments = (
        "demo",
        "--game",
        "WAR",
        "--players",
        3,
        "--config",
        file("deck_size = 12"),
        "--json",
    )
    first, again, other = (json.loads(command(*arguments, "--seed", seed)[1]) for seed in (1, 1, 2))
    assert first == again != other
    assert first["piles"] == first["counts"]
    assert first["counts"][str(first["winners"][0])] == 12


def test_a_demo_of_the_classroom_with_a_teachers_deck(command, file):
    config = (EXAMPLES / "lesson.toml").read_text().replace("time_limit = 12", "time_limit = 4")
    output = command(
        "demo", "--config", file(config), "--deck", EXAMPLES / "deck.csv", "--seed", 1
    )[1]
    assert "Your own deck. Shuffle and deal 40" in output
    assert "Heat 2: all play again" in output


def test_bots_play_whatever_language_the_config_names(command, file):
    options = ("demo", "--seed", 1, "--json", "--config")
    english = command(*options, file("time_limit = 1"))
    assert command(*options, file("time_limit = 1\nlanguage = de"))[:2] == english[:2]
    assert json.loads(english[1])["winners"]


def test_bots_stop_a_game_that_does_not_end(command, monkeypatch):
    monkeypatch.setattr("beatkeeper_tools.sim.bots.PATIENCE_ROUNDS", 5)
    result = json.loads(command("demo", "--game", "war", "--seed", 1, "--json")[1])
    assert (result["rounds"], bool(result["winners"])) == (5, True)


def test_a_demo_with_slips_counts_them_and_still_ends_on_the_piles(command, file):
    arguments = ("demo", "--config", file("time_limit = 5"), "--seed", 1, "--json")
    result = json.loads(command(*arguments, "--slips", "40%")[1])
    assert (result["counts"], result["slips"] > 5) == (result["piles"], True)
    assert json.loads(command(*arguments)[1])["slips"] == 0


def test_slips_are_a_percentage_and_need_bots(refusal):
    assert "from 0 to 100" in refusal("demo", "--slips", 101)
    assert "Add --demo" in refusal("sim", "--slips", 5)
