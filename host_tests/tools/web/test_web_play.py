"""Games on the built page, by touch and by key."""

import csv
import re

import pygame
import pytest

from beatkeeper.hardware.buttons import PLAY
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper_dev import scenes
from beatkeeper_tools.sim import picture, window
from beatkeeper_tools.web.page import KEYS
from visitor import IN_PIXELS

pytestmark = pytest.mark.web


def desktop_pixels(simulator):
    image = picture.picture(picture.look_of(simulator.panel), 1)
    edge = picture.MARGIN
    return image.crop((edge, edge, 128 + edge, 64 + edge)).convert("RGBA").tobytes()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_game_with_a_war(visit, built, game):
    visitor = visit(built(game=game, deck_size=16, face_down=1, tempo=300)).start()
    assert visitor.ask().counts == [8, 8]
    visitor.do("press tie").ask().do("press 2")
    assert visitor.ask().counts == [5, 11]
    for _ in range(5):
        visitor.ask().do("press 2")
    assert visitor.until("WINS").screen.startswith("2 WINS!")


def test_a_whole_game_that_the_box_deals_reads_its_notes_aloud(visit, built):
    cards = ["q. e"] * 3 + ["hr q3 q3 q3"] * 2 + ["w~ e"]
    visitor = visit(built(cards, device_deals=True, time_limit=1, tempo=300)).start()
    faces = set()
    while "Who won?" in visitor.until("Who won?", "WIN").screen:
        faces |= {face.strip() for face in visitor.screen.split("[2]")[1:]}
        visitor.do("press 1;wait .5s")
    triplet = "half rest triplet quarter triplet quarter triplet quarter"
    assert faces
    assert faces <= {"quarter dot eighth", triplet, "whole tied to eighth"}


def test_a_whole_game_with_no_counting(visit, built):
    visitor = visit(built(counting=False, time_limit=1, tempo=100)).start().do("wait 30s")
    assert "Count the cards" in visitor.until("THE END").screen
    assert sum("KEEP" in text for _, text, _ in visitor.tab.evaluate("world.shown")) > 10


@pytest.mark.parametrize(
    "name", ["setup-new", "call-six", "war", "order", "dealt-six", "metronome", "judge-notes"]
)
def test_a_script_gives_the_desktops_pixels(visit, built, name):
    scene = next(scene for scene in scenes.SCENES if scene.name == name)
    visitor, desktop = (
        visit(built(scene.deck, **scene.settings or {}), before=IN_PIXELS),
        scenes.stage(scene),
    )
    for action in scenes.rehearse(scene, desktop):
        visitor.act(*action)
    wanted = desktop_pixels(desktop)
    for _ in range(7):  # the beat follows a touch by the page's lead, of 120 ms
        if visitor.pixels != wanted:
            visitor.wait(16)
    assert visitor.pixels == wanted


def test_a_turned_picture_on_another_chip_and_its_dimming_are_the_desktops(visit, built, device):
    settings = {"flip": True, "display": "sh1106"}
    visitor, player = visit(built(**settings), before=IN_PIXELS), device(**settings)
    for script in ("press 4", "wait 181s"):
        assert visitor.do(script).pixels == desktop_pixels(player.do(script).sim)


def test_a_fault_in_the_firmware_shows_its_error_screen_and_play_goes_on(visit, built):
    visitor = visit(built()).start().ask()
    fault = "from beatkeeper.play.game import Game; del Game.claim"
    visitor.tab.evaluate(
        "code => Module.ccall('mp_js_do_exec', 'number', ['string', 'number', 'number'], "
        "[code, code.length, Module._malloc(12)])",
        fault,
    )
    assert visitor.do("press 1").until("OOPS").do("press play").until("Paused").counts == [25, 25]


def test_two_fingers_are_two_presses_and_one_that_stays_is_a_hold(visit, built):
    visitor = visit(built()).do("press 1 3 6")
    assert "[1] 2 [3] 4 5 [6]" in visitor.screen
    assert "Tie?" in visitor.do("press play;press play").ask().do("press 3 6").screen.title()
    assert visitor.do("hold play 1s").screen.startswith("Menu")


def test_taps_quicker_than_a_frame_all_count(visit, built):
    visitor = visit(built())
    for seat in (2, 5, 5, 4, 4, 4):
        visitor.fingers.down(seat)
        visitor.fingers.up()
    assert "1 [2] 3 [4] 5 6" in visitor.do("wait .5s").screen


def test_the_keys_are_the_windows(visit, built):
    pygame.display.init()
    names = {pygame.key.name(key).strip("[]"): button for key, button in window.KEYS.items()}
    in_a_browser = {"space": " ", "return": "enter"}
    in_a_browser |= {way: f"arrow{way}" for way in ("up", "down", "left", "right")}
    assert {in_a_browser.get(name, name): button for name, button in names.items()} == KEYS

    visitor = visit(built())
    for key in ("1", "Shift+Digit3", "Control+4", "Space", "Enter"):
        visitor.tab.keyboard.press(key)
        visitor.wait(200)
    visitor.ask().tab.keyboard.press("T")
    assert "WAR" in visitor.wait(200)
    visitor.tab.keyboard.press("Backspace")
    assert "[1] 25 [3] 25" in visitor.wait(200)
    for _ in range(10):
        visitor.tab.keyboard.down("p")  # it repeats
        visitor.wait(120)
    assert visitor.screen.startswith("Menu")


def test_a_button_can_be_reached_with_tab_or_pressed_by_a_screen_reader(visit, built):
    visitor = visit(built())
    visitor.tab.get_by_role("button", name="Seat 2").focus()
    visitor.tab.keyboard.press("Space")
    visitor.tab.get_by_role("button", name="Seat 5").evaluate("button => button.click()")
    assert "1 [2] 3 4 [5] 6" in visitor.wait(300)
    for name in ("TIE", "UNDO", "PLAY"):
        assert visitor.tab.get_by_role("button", name=re.compile(f"^{name} ")).is_visible()


def test_the_clock_alone_is_not_announced(visit, built):
    visitor = visit(built()).start().ask()
    said, pixels = visitor.screen, visitor.pixels
    assert visitor.wait(3000) == said
    assert visitor.pixels != pixels


@pytest.mark.parametrize("leave", ["hide", "sleep", "guide", "hide with PLAY down"])
def test_leaving_pauses_the_game_and_nothing_is_heard_until_it_goes_on(visit, built, leave):
    visitor = visit(built(tempo=200)).start().ask().do("press 1").until("KEEP")
    left_ms = visitor.now_ms
    if leave == "sleep":
        visitor.tab.evaluate("world.stall(20000)")
    elif leave == "guide":
        assert "Each round" in visitor.tap("Guide").tab.inner_text("dialog[open]")
        visitor.do("wait 20s").tap("Close")
    else:
        if "PLAY" in leave:
            visitor.do("press play").fingers.down(PLAY)
            left_ms = visitor.now_ms
        visitor.hide().do("wait 20s").hide(False)
        if "PLAY" in leave:
            visitor.fingers.up()
    assert visitor.do("wait 2s").screen.startswith("14:5")
    assert ("Paused" in visitor.screen, visitor.counts) == (True, [26, 24])
    back_ms = visitor.now_ms
    visitor.do("press play").ask()
    times = [sound["ms"] for sound in visitor.sounds()]
    assert [ms for ms in times if left_ms + 130 < ms < back_ms] == []
    assert len([ms for ms in times if ms > back_ms]) >= 3


def test_a_drill_is_tapped_on_the_page_outlasts_a_reload_and_downloads(visit, built):
    visitor = visit(built(["h q q"] * 6, tempo=60, part_1="tap-it"))
    visitor.do("press 1;press 2;press play").until("TAP")
    visitor.do("press 1 2;wait 1.8s;press 1;wait .8s;press 1 2")
    assert "1 ✓ ✓ ✓ good 2 ✓ x ✓ missed" in visitor.until("Listen").screen
    assert "Paused after 1 of 6" in visitor.open().screen
    with visitor.tap("More").tab.expect_download() as download:
        visitor.tap("Download")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["game"], row["score"]) for row in rows] == [("tap-it", "1"), ("tap-it", "0")]
    assert abs(int(rows[0]["offset_ms"])) < 40


def test_an_answer_that_shows_as_in_outlasts_a_reload(visit, built):
    visitor = visit(built(all_answer=True)).start().until("Longest?").do("press 2").open()
    assert "In: 2" in visitor.do("press play").until("Longest?").screen
