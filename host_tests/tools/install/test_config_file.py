import pytest

from beatkeeper_tools.install.config_file import DeviceConfig, read_config
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

CLEAN = 'game = "time-war-hand"\ntime_limit = 10\nflip = true\nlock = true\n[pins]\nseat1 = 2\n'
MEANING = DeviceConfig(
    {"game": "time-war-hand", "time_limit": 10, "flip": True}, {"seat1": 2}, True
)


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.upper().replace(" = ", "\t=  "),
        CLEAN.replace('"t', "\u201ct").replace('d"', "d\u201d"),
        " Game=Time War Hand\nTime Limit = 010 # ten\nFlip = On\nlock=yes\n[ Pins ]\nSeat 1 = GP2",
        'lock = true\n[settings]\ngame = "time_war_hand"\ntime-limit = "10"\n'
        "flip = True\n[pins]\nseat_1 = 2",
    ],
)
def test_a_config_as_people_type_and_save_it(file, contents):
    assert read_config(file(contents)) == MEANING


@pytest.mark.parametrize(
    "lines",
    [
        'table = "Mrs Ö\'s table #3"\nteacher_code = 2112',
        "Table Name = Mrs Ö's table #3  # by the window\nCode = 2 1 1 2",
        "table = \u201cMrs Ö's table #3\u201d\nteacher code = [2, 1, 1, 2]",
    ],
)
def test_a_tables_name_keeps_its_case(file, lines):
    assert read_config(file(lines)) == DeviceConfig(table="Mrs Ö's table #3", teacher_code="2112")


@pytest.mark.parametrize("none", ["0", "none", '"off"', "false"])
def test_ways_to_say_no_limit(file, none):
    assert read_config(file(f"time_limit = {none}")).settings == {"time_limit": "none"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("temop = 80", "'temop' is not a setting. Did you mean 'tempo'?"),
        ("tempo = 301", "tempo cannot be '301'. Use 20 to 300."),
        ("tempo = 80.5", "20 to 300"),
        ("tempo = true", "20 to 300"),
        ("tempo = nan", "20 to 300"),
        ("tempo = [80]", "20 to 300"),
        ("volume = false", "0 to 5"),
        ("time_limit = 121", '"auto", "none" or 1 to 120'),
        ("flip = 2", "true or false"),
        ("game = snap", '"war", "time-war" or "time-war-hand"'),
        ("tempo 80", "line 1"),
        ("teacher_code = 1278", "3 to 8 seats, each 1 to 6"),
        ("table = " + "x" * 61, "limit of 60 bytes"),
        ("table = a\ntable_name = b", "set twice"),
        ("tempo = 80\nTempo = 90", "line 2"),
        ("tempo = 80\n[settings]\ntempo = 90", "set twice"),
        ("buzzer = 3", "[pins]"),
        ("pins = 3", "[pins]"),
        ("[pins]\ntempo = 80", "Move it above"),
        ("[pins]\nbuzer = 3", "Did you mean 'buzzer'?"),
        ("[pins]\nled = 6", "GP6 is used by both seat1 and led"),
        ("[pins]\nled = 24", "25 for the Pico's own LED, or none"),
        ("[pins]\nbuzzer = 25", "pin buzzer cannot be '25'"),
        ("[pins]\ntie = none", "pin tie cannot be 'none'"),
        ("[pins]\nsda = 3", "GP3 cannot be sda"),
        ("[pins]\nscl = 3", "GP3 cannot be scl with sda on GP4. Use GP1, GP5"),
        ("x = " + "[\n" * 5000, "line"),
        ("#" * 501, "limit of 500 characters"),
        ("\n" * 40_000, "limit of 32 KB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_config_is_refused_before_any_board_is_sought(refusal, file, text, words):
    assert words in refusal("flash", "--config", file(text))


@pytest.mark.parametrize(
    ("typed", "gpio"),
    [("25", 25), ("GP25", 25), ("onboard", 25), ("none", -1), ('"None"', -1), ("false", -1)],
)
def test_the_led_may_be_the_picos_own_or_left_out(file, typed, gpio):
    files = MemoryFiles(data_files(read_config(file(f"[pins]\nled = {typed}")), None))
    assert Simulator(files).supervisor.config.pins["led"] == gpio
