"""What the page adds to the box: the seats' faces, and menus for fingers and keys."""

import re

import pytest

from beatkeeper_dev.web.axe import axe_faults

pytestmark = pytest.mark.web

MENU = "hold play 1s;until MENU"


ROWS = """[...menu.querySelectorAll("button:not([hidden])")].map((row) => {
  const { top, bottom, height } = row.getBoundingClientRect();
  const around = glass.getBoundingClientRect();
  const spills = row.scrollHeight > row.clientHeight || row.scrollWidth > row.clientWidth;
  return [row.firstChild.textContent, height, spills || top < around.top || bottom > around.bottom];
})"""
CLIPPED = """[...document.querySelectorAll(".face strong, #controls small")].filter((words) => {
  const range = new Range();
  range.selectNodeContents(words);
  const own = range.getBoundingClientRect(), room = words.closest("button").getBoundingClientRect();
  const across = own.left < room.left || own.right > room.right;
  return own.width && (across || own.top < room.top || own.bottom > room.bottom);
}).map((words) => words.textContent)"""


def tap_row(visitor, name):
    return visitor.tap(name).do("wait .7s")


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
    for seat, face in enumerate(visitor.choose("Speed", "Tempo").faces, 1):
        tempo += {"\N{MINUS SIGN}": -1, "+": 1}[face]
        assert f"{tempo} BPM" in visitor.do(f"press {seat}").screen


@pytest.mark.parametrize("size", [(1024, 768), (360, 640)])
def test_a_tap_on_a_row_chooses_it_and_play_has_no_rows(visit, built, size):
    visitor = visit(built(), size).do(MENU)
    assert tap_row(tap_row(visitor, "Settings"), "Volume").screen.startswith("Volume")
    assert tap_row(visitor.do("press undo"), "Language").screen.startswith("Language")
    assert not visitor.do("hold play 1s").start().ask().tab.is_visible("#menu")


@pytest.mark.parametrize(
    ("size", "language", "speed"),
    [
        ((320, 568), "de", "Spieltempo"),
        ((568, 320), "fr", "Vitesse"),
        ((1024, 768), "es", "Velocidad"),
    ],
)
def test_all_six_rows_show_whole_and_each_is_high_enough_for_a_finger(
    visit, built, size, language, speed
):
    visitor = visit(built(language=language), size).do("hold play 1s")
    assert axe_faults(visitor.tab) == []
    for rows in (visitor.tab.evaluate(ROWS), tap_row(visitor, speed).tab.evaluate(ROWS)):
        assert [(height >= 44, spills) for _, height, spills in rows] == [(True, False)] * 6, rows


def test_the_seats_show_a_join_and_a_leave(visit, built):
    visitor = visit(built()).start(3).options("Players")
    assert visitor.faces == ["✓", "✓", "✓", "", "", ""]
    assert visitor.do("press 2;press 5").faces == ["✓", "", "✓", "", "✓", ""]


@pytest.mark.parametrize("size", [(1024, 768), (320, 568)])
def test_the_judges_buttons_and_a_full_score_are_whole(visit, built, size):
    visitor = visit(built(), size).menu("Judge notes")
    assert visitor.faces == ["note", "dot, rest, 3"] * 3
    assert visitor.tab.evaluate(CLIPPED) == []
    visitor.do("hold play 1s;press 1 2 3 4 5 6").tab.evaluate(
        "for (const face of document.querySelectorAll('.face strong'))"
        "{ face.textContent = '10/10'; face.style = '--letters: 5' }"
    )
    assert visitor.tab.evaluate(CLIPPED) == []


def test_the_three_controls_say_what_they_do_in_the_pages_language(visit, built):
    words = visit(built(language="de")).tab.locator("#controls small").all_inner_texts()
    assert words == ["Gleichstand", "zurück", "los oder Pause"]


def test_a_screen_reader_gets_the_answers_in_their_order(visit, built):
    visitor = visit(built()).do("press 1;hold tie 1s;choose Which is longer?;press play")
    assert re.search(r"\[A\] .* \[B\] .* \[=\] the same$", visitor.until("Look first").screen)


def test_up_raises_a_value_but_goes_back_a_row(visit, built):
    visitor = visit(built()).menu("Speed").do("press 2")
    for key, words in (
        *(("ArrowDown", "3/"), ("ArrowUp", "2/"), ("Enter", "| 80 BPM")),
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
    rows = visit(built()).menu("Hardware").tab.evaluate(ROWS)
    assert [name for name, _, _ in rows] == ["Flip", "About"]
    assert "Loud" in visit(built(loud_voice=3)).menu("Hardware").screen
