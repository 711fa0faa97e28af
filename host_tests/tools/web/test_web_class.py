"""The whole-class view, and the links of the unit."""

import io
import re

import pypdf
import pytest

from beatkeeper_tools.desk.in_page import form
from teacher import InProcess
from visitor import Visitor

pytestmark = pytest.mark.web


def key(visitor, name):
    visitor.tab.keyboard.press(name)
    return visitor.do("wait .1s")


def notes_on(visitor):
    return visitor.screen.partition(" | ")[2]


def test_a_clicker_drives_flashcards_echo_and_poison_and_nothing_is_marked(visit, built):
    teacher = (
        visit(built(step=2), size=(1280, 720))
        .start()
        .ask()
        .do("press 1")
        .tap("More")
        .tap("Whole-class")
    )
    assert teacher.tab.locator("#panel").bounding_box()["height"] > 600
    card = notes_on(key(teacher, "Space").until("CLAP"))
    assert re.fullmatch("4/4 .*quarter rest.*¦", card)
    assert notes_on(key(teacher, "PageUp").until("READ")) == card
    assert notes_on(key(teacher.until("CLAP"), "PageDown").until("READ")) != card

    teacher.tab.select_option("[name=activity]", "echo")
    assert "4/4" not in key(teacher, "Space").until("LISTEN").screen
    assert "¦" in teacher.until("CLAP").until("It was").screen

    teacher.tab.select_option("[name=activity]", "poison")
    poison = notes_on(key(teacher, "Space").until("POISON"))
    while "POISON!" not in teacher.until("ECHO?").until("It was", "POISON!").screen:
        assert notes_on(teacher) != poison
        key(teacher, "PageDown")
    assert notes_on(teacher) == poison
    assert notes_on(key(teacher, "b").until("Ready")) == poison
    assert teacher.tap("Close").do("wait .3s").counts == [26, 24]
    assert not teacher.tab.evaluate("Object.keys(localStorage).some(it => /results/.test(it))")


def test_the_desk_opens_it_with_the_teachers_own_deck(visit, site):
    desk = InProcess(player=site[1] + "beatkeeper.html")
    desk.act("deck.change", cards="Metre: 6/8\ne e e q.,6")
    [link] = re.findall(r'href="([^"]*\?class[^"]*)', desk.act("hand_out.show").html["tables"])
    teacher = key(visit(link), "Space").until("CLAP")
    assert notes_on(teacher) == "6/8 eighth eighth eighth quarter dot ¦"
    assert len(teacher.sounds()) >= 4, "a key alone turns the sound on"


def test_a_link_of_the_unit_asks_which_lesson_it_is(visit, site, monkeypatch):
    desk = InProcess(player=site[1] + "beatkeeper.html")
    desk.act("lesson.change", **form.READY["step-1"])
    lessons, wait = iter(("Lesson 3", "Lesson 3", "Lesson 4")), Visitor.eventually

    def answer(visitor, condition):
        wait(visitor, "document.querySelector('#unit[open]') !== null")
        visitor.tab.keyboard.press("Escape")
        wait(visitor, "document.querySelector('#unit[open]') !== null")
        visitor.tab.get_by_text(next(lessons)).dispatch_event("click")
        wait(visitor, condition)

    monkeypatch.setattr(Visitor, "eventually", answer)
    table = visit(desk.links()[0]).do("press 2;wait 1s")
    assert table.screen.startswith("Echo step 3 | 1 [2] 3")
    assert not table.tap("More").tab.get_by_text("Whole-class view").is_visible()
    for shown in ("Echo step 3 | 1 [2] 3", "Echo step 4 | 1 2 3"):
        table.tab.reload()
        table.eventually("world.running")
        assert table.do("wait .3s").screen.startswith(shown)


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_each_plan_prints_on_one_page(desk, language):
    teacher = desk()
    button = teacher.tab.get_by_role("button", name="Print the six plans").element_handle()
    pdf = teacher.choose("language", language).print(button.inner_text(), "Letter")
    assert len(pypdf.PdfReader(io.BytesIO(pdf)).pages) == 6
