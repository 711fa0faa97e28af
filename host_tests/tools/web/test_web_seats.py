"""What the page adds to the box: the seats' faces, and menus for fingers and keys."""

import pytest

pytestmark = pytest.mark.web

MENU = "hold play 1s;until MENU"


def tap_row(visitor, row):
    """One of the four that are showing, from 0."""
    area = visitor.tab.locator("#panel").bounding_box()
    scale = min(area["width"] / 128, area["height"] / 64)
    y = area["y"] + area["height"] / 2 + scale * (16 + 9 * row + 4 - 32)
    visitor.tab.touchscreen.tap(area["x"] + area["width"] / 2, y)
    return visitor.do("wait .6s")


def rows_of(visitor):
    return " ".join(visitor.do("press 2").screen for _ in range(14))


def test_each_seat_shows_who_is_in_and_then_its_count(visit, built):
    visitor = visit(built()).do("press 2;press 5")
    assert visitor.faces == ["", "in", "", "", "in", ""]
    assert visitor.do("press play;press play").ask().do("press 5").ask().faces[1::3] == ["24", "26"]
    assert visit(built(counting=False)).start().do("wait 5s").faces == [""] * 6


def test_each_seat_shows_its_answer_and_its_mark_as_the_screen_gives_them(visit, built):
    visitor = visit(built(["q", "h", "w", "h.", "e", "q."], all_answer=True)).start()
    for _ in range(3):
        faces = visitor.until("Longest?").do("press 1").faces
        assert ["in" in face for face in faces[:2]] == [True, False]
        mark = "✗" if "Wrong:" in visitor.until("Wrong:", "Right").screen else "✓"
        assert [face[-1] for face in visitor.faces[:2]] == [mark, mark]


def test_in_a_menu_each_seat_does_what_its_face_says(visit, built):
    visitor = visit(built()).do(MENU)
    assert visitor.faces == ["▲", "▼"] * 3
    tempo = 80
    for seat, face in enumerate(visitor.do("press play").faces, 1):
        tempo += {"\N{MINUS SIGN}": -1, "+": 1}[face]
        assert f"{tempo} BPM" in visitor.do(f"press {seat}").screen


@pytest.mark.parametrize("size", [(1024, 768), (360, 640)])
def test_a_tap_on_a_row_chooses_it_and_in_play_it_does_nothing(visit, built, size):
    visitor = visit(built(), size).do(MENU)
    assert tap_row(visitor, 2).screen.startswith("Volume")
    assert tap_row(visitor.do("press undo"), 0).screen.startswith("Time limit")
    visitor.do("hold play 1s").start().ask()
    assert "Who won?" in tap_row(visitor, 1).screen


def test_up_raises_a_value_but_goes_back_a_row(visit, built):
    visitor = visit(built()).do(MENU)
    for key, words in (
        *(("ArrowDown", "2/"), ("ArrowUp", "1/"), ("Enter", "80 BPM")),
        *(("ArrowUp", "81"), ("ArrowRight", "82"), ("ArrowDown", "81"), ("ArrowLeft", "80")),
    ):
        visitor.tab.keyboard.press(key)
        assert words in visitor.wait(200)


@pytest.mark.parametrize("closing", ["Escape", "Enter"])
def test_space_is_play_after_the_guide_was_opened_by_keyboard(visit, built, closing):
    visitor = visit(built()).do("press 1")
    visitor.tab.get_by_role("button", name="Guide").focus()
    visitor.tab.keyboard.press("Enter")
    assert "Space, Enter or P" in visitor.tab.inner_text("dialog[open]")
    visitor.tab.keyboard.press(closing)
    visitor.wait(100)
    visitor.tab.keyboard.press("Space")
    assert "One more must join" in visitor.wait(200)


def test_the_teachers_code_lights_no_button(visit, built):
    def lights():
        look = "getComputedStyle(document.getElementById('button-2')).boxShadow"
        before = visitor.tab.evaluate(look)
        visitor.tab.keyboard.down("2")
        during = visitor.tab.evaluate(look)
        visitor.tab.keyboard.up("2")
        visitor.wait(200)
        return during != before

    visitor = visit(built(locked=True, code="222", tempo=90))
    assert lights()
    assert "your code" in visitor.do("hold play 1s;press tie").screen
    assert [lights() for _ in range(3)] == [False] * 3
    assert visitor.do("press play").screen.startswith("Lesson")


def test_rows_that_are_only_for_hardware_are_left_out(visit, built):
    visitor = visit(built()).do(MENU)
    main = rows_of(visitor)
    assert ("Metronome" in main, "Self-test" in main) == (True, False)
    sound = rows_of(visitor.open().menu("Sound and chant"))
    assert ("Pitch" in sound, "Loud voice" in sound) == (True, False)
    screen = rows_of(visitor.open().menu("Screen"))
    assert ("Flip" in screen, "Display" in screen) == (True, False)
    assert "Loud" in rows_of(visit(built(loud_voice=3)).menu("Sound and chant"))
