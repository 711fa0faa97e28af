"""The drills' rhythms: their steps, their bars and their syllables, as seen and as heard."""

import re
import wave
from array import array
from binascii import crc32

import pytest

from beatkeeper_dev.pupils.minds import Pupil, bars_in, onsets_of
from beatkeeper_dev.pupils.table import PupilsTable
from beatkeeper_tools.decks.built_in import BUILT_IN

BEATS = {"2/4": 2, "3/4": 3, "4/4": 4, "6/8": 2}
ADDS = (
    "q|e e",
    "qr",
    r"h\.|hr|wr|h|w",
    "s s s s|e s s|s s e",
    r"e q e|q\. e|e\. s",
    r"e3 e3 e3|q~ e e|e e~ e e|q\.r|q\.|e e e|q e|e q",
)
OPENED = "press 1;hold tie 1s;choose Tap it;press play;"


def sampled(player, sets=3):
    table = PupilsTable(player.sim, [Pupil()], seed=1)
    table.open("Tap it")
    for _ in range(sets):
        assert table.play_a_set()[1] == len(table.shown)
    return [screen.partition(" | ")[2] for screen in table.shown]


def assert_whole(rhythm):
    metre, *bars, after = re.split(r" ?¦ ?|(?<=\d/\d) ", rhythm)
    assert (len(bars) in (1, 2), after) == (True, "")
    for bar in bars:
        assert sum(note.beats for note in bars_in(f"{metre} {bar} ")[0]) == BEATS[metre], rhythm
    return metre, bars


@pytest.mark.parametrize("step", range(1, 7))
def test_each_rhythm_is_whole_bars_of_its_steps_cells_and_has_a_new_one(device, step):
    metres, known = set(), "|".join(ADDS[:step])
    for rhythm in sampled(device(step=step)):
        metre, bars = assert_whole(rhythm)
        metres.add(metre)
        assert all(re.fullmatch(f"(({known}) )+", bar + " ") for bar in bars), rhythm
        assert re.search(f" ({ADDS[step - 1]}) ", rhythm), rhythm
    assert metres == ({"6/8", "4/4"} if step == 6 else {"2/4", "4/4", *["3/4"][: step > 2]})


@pytest.mark.parametrize(
    "deck", ["first", "level-1", "level-2", "level-3", "level-4", "beatkeeper"]
)
def test_a_released_deck_gives_whole_bars_too(device, deck):
    for rhythm in sampled(device(deck=deck), sets=1):
        assert_whole(rhythm)


def test_nothing_is_added_to_a_flashcard(device):
    bar = "q q q q ¦"
    assert set(sampled(device(cards=["q q q q"] * 6), 1)) == {f"4/4 {bar}", f"4/4 {bar} {bar}"}


def test_the_steps_decks_never_change():
    """Saved games name their cards by place."""
    decks = repr([BUILT_IN[f"step-{step}"] for step in range(1, 7)])
    assert crc32(decks.encode()) == 0x5BAB750B


@pytest.mark.parametrize(
    ("metre", "card", "accents"),
    [
        ("2/4", "q e e", "AcAc"),
        ("3/4", "h q", "Acc"),
        ("4/4", "h h", "Accc"),
        ("6/8", "e e e q.", "AcAc"),
    ],
)
def test_a_deck_is_counted_in_by_the_metre_that_it_states(device, metre, card, accents):
    player = device(cards=[card] * 6, metre=metre).do(OPENED + "until TAP")
    tones = player.board.tones[:-1]
    assert "".join("A" if tone.hertz == tones[0].hertz else "c" for tone in tones) == accents
    assert f"| {metre} {card} ¦" in player.screen


def test_eighths_are_beamed_in_threes_in_six_eight_and_in_twos_in_three_four(device):
    def beams(metre):
        player = device(cards=["e e e e e e"] * 6, metre=metre).do(OPENED)
        top = next(row for row in player.sim.panel.rows()[16:] if row.count("#") > 30)
        return len(re.findall("#{10,}", top))

    assert (beams("6/8"), beams("3/4")) == (2, 3)


@pytest.mark.parametrize(
    ("metre", "card", "kodaly", "takadimi", "counts"),
    [
        ("4/4", "q e e qr q", "ta ti ti sh ta", "ta ta di ta", "1 2 & (3) 4"),
        ("4/4", "h e s s q", "ta-a ti ti ka ta", "ta-a ta di mi ta", "1 3 & a 4"),
        ("3/4", "s s s s e. s q", "ti ka ti ka tim ka ta", "ta ka di mi ta mi ta", "1 e & a 2 a 3"),
        ("6/8", "e e e q.", "ti ti ti tam", "ta ki da ta", "1 la li 2"),
    ],
)
def test_syllables_lie_under_the_notes(device, metre, card, kodaly, takadimi, counts):
    for system, words in (("kodaly", kodaly), ("takadimi", takadimi), ("counts", counts)):
        player = device(cards=[card] * 6, metre=metre, syllables=system).do(OPENED)
        assert player.screen.partition("¦")[2].replace(" ", "") == words.replace(" ", "")


def notes_in_the_file(path):
    """When each tone starts, in seconds, and how long it lasts."""
    with wave.open(str(path)) as file:
        rate, samples = file.getframerate(), array("h", file.readframes(file.getnframes()))
    runs = [run.span() for run in re.finditer(b"\1+", bytes(map(bool, samples)))]
    return [(start / rate, (end - start) / rate) for start, end in runs]


@pytest.mark.parametrize("step", [1, 2, 3, 4, 5, 6])
def test_in_the_sound_file_each_note_starts_where_its_notation_says(command, file, tmp_path, step):
    script = (
        "press 1;hold tie 1s;choose Echo;press play;until YOUR TURN;wait 2s;press 1;until missed"
    )
    options = ("--config", file(f"step = {step}", "config.toml"), "--seed", step)
    output = command(
        "run", file(script.replace(";", "\n")), *options, "--wav", tmp_path / "echo.wav"
    )[1]
    written, count_in = bars_in(next(line for line in output.splitlines() if "¦" in line))
    tones = notes_in_the_file(tmp_path / "echo.wav")
    beat = (tones[count_in - 1][0] - tones[0][0]) / (count_in - 1)
    heard = [start - tones[0][0] - count_in * beat for start, length in tones if length > 0.15]
    due = [float(onset) * beat for onset in onsets_of(written)]
    assert heard == pytest.approx(due, abs=0.001)
