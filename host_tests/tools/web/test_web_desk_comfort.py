"""What makes the desk pleasant: one class, nothing dropped, few notices and a quick start."""

import pytest

from beatkeeper_tools.record.stored import exported
from beatkeeper_tools.report import made_up
from teacher import text_on_pages

pytestmark = pytest.mark.web

NO_PYTHON = "WebAssembly.instantiateStreaming = () => new Promise(() => {})"
LINES_IN_CELLS = """cells => new Set(cells.map(cell => {
    const range = new Range(); range.selectNodeContents(cell.querySelector('bdi, span') ?? cell);
    if (cell.querySelector('small')) range.setEndBefore(cell.querySelector('small'));
    return range.getClientRects().length })).has(2)"""


@pytest.fixture
def term(tmp_path):
    def write(**how):
        (tmp_path / "term.json").write_bytes(exported(made_up.made_up_term(**how), {}))
        return tmp_path / "term.json"

    return write


def test_one_class_serves_every_step_and_no_edit_is_dropped(desk):
    teacher = desk().add_class("5A", ["Ada", "Bo"], 1).add_class("5B", ["Cy", "Di"], 1)
    assert teacher.tab.locator("select[name=class]:visible").count() == 1
    teacher.type("Table 1, seat 3", "Eve").choose("class", "5A")
    assert teacher.field("Table 1, seat 3").input_value() == ""
    assert "Ada" in teacher.go("Hand out").tab.inner_text("#tables")
    assert "Report for 5A" in teacher.go("Report").tab.inner_text("#findings")
    assert teacher.tab.locator("nav .unsaved").all_inner_texts() == ["3 Classes"]

    asked = []
    teacher.tab.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    teacher.tab.evaluate("location.reload()")
    teacher.choose("class", "5B").go("Classes").press("Mark absent")
    assert (asked, teacher.field("Table 1, seat 3").input_value()) == (["beforeunload"], "Eve")
    teacher.type("Table 1, seat 4", "Cy").type("Table 1, seat 5", "Cy").press("Save the seating")
    assert "two new seats" in teacher.said
    assert teacher.go("Lesson").go("Classes").field("Table 1, seat 5").input_value() == "Cy"
    teacher.type("Table 1, seat 4", "").type("Table 1, seat 5", "").press("Save the seating")
    assert teacher.tab.locator("#drafts").is_hidden()

    teacher.go("Collect").tab.get_by_text("any other lesson").click()
    teacher.press("Open the register").field("Di was absent").check()
    teacher.go("Deck").go("Collect").tab.get_by_text("any other lesson").click()
    assert teacher.press("Open the register").field("Di was absent").is_checked()
    assert not teacher.press("Discard").field("Di was absent").is_checked()
    assert "Eve" in teacher.open().go("Hand out").tab.inner_text("#tables")


def test_the_last_report_shows_before_python_and_never_an_erased_pupil(desk, term):
    teacher = desk().take_in(term(pupils=6, lessons=2, tables=1, classes=2))
    rows = teacher.go("Report").choose("class", "6B").rows("#findings")

    def at_a_glance():
        tab = teacher.tab.context.new_page()
        tab.add_init_script(NO_PYTHON)
        tab.goto(teacher.tab.url)
        tab.wait_for_selector("#chosen")
        return type(teacher)(tab)

    early = at_a_glance()
    early.tab.get_by_text("as you last saw it").wait_for()
    assert early.rows("#findings") == rows
    assert early.field("Class").locator("option").all_inner_texts() == ["5B", "6B"]
    assert teacher.open().tab.locator("#last-report").is_hidden()
    assert teacher.tab.locator("#findings").is_visible()

    teacher.go("Classes").tab.get_by_text("or erase a pupil").click()
    teacher.tab.once("dialog", lambda dialog: dialog.accept())
    teacher.press("Erase")
    assert at_a_glance().tab.inner_html("#findings") == ""


@pytest.mark.sampled(2)
@pytest.mark.parametrize(("pupils", "language"), [(35, "de"), (72, "fr")])
def test_the_report_opens_with_a_heat_map_that_prints_on_one_page(
    desk, term, monkeypatch, pupils, language
):
    """At its widest, with long names and a column for every kind of note and every skill."""
    monkeypatch.setattr(made_up, "tr", lambda _, number: f"Pupil {number} Müller-Wohlfahrt")
    for game in ("echo", "which-did-you-hear"):
        monkeypatch.setitem(made_up._QUESTIONS, game, 12)
    teacher = desk().take_in(term(pupils=pupils, lessons=2, tables=12)).go("Report")
    tab = teacher.choose("language", language).tab
    assert tab.locator(".report h3 + *").first.locator("thead th").count() == 14
    shades = "cells => new Set(cells.map(it => getComputedStyle(it).backgroundColor)).size"
    assert tab.eval_on_selector_all(".heat .weak, .heat .sound", shades) == 4
    for paper in ("A4", "Letter"):
        first = text_on_pages(tab.pdf(format=paper))[0]
        assert all(f"Pupil {number + 1}" in first for number in range(pupils))
    tab.emulate_media(media="print")
    tab.set_viewport_size({"width": 698, "height": 900})  # A4, less its margins
    assert tab.locator(".heat table").bounding_box()["width"] <= 698
    assert not tab.eval_on_selector_all(".heat :is(th, td)", LINES_IN_CELLS)


def test_a_newcomer_sees_a_made_up_class_and_notices_keep_to_their_strip(desk, tmp_path, file):
    teacher = desk(size=(800, 600)).go("Report").press("made-up class")
    assert len(teacher.rows("#findings")) == 19
    assert "This class is made up" in text_on_pages(teacher.tab.pdf())[0]
    assert "Pupil" not in teacher.save("Export everything", tmp_path).read_text()
    assert teacher.tab.locator("#chosen").is_hidden()

    teacher.go("Collect").give("Open or drop files", *(file("x", f"{n}.csv") for n in range(12)))
    assert all(f"{n}.csv" in teacher.said for n in range(12))
    assert teacher.tab.locator("#messages").bounding_box()["height"] < 110
    assert teacher.press("Close").said == ""


def test_on_a_plain_http_host_it_says_why_there_is_no_camera_and_no_box(browser, site):
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.fulfill(path=site[0] / "desk.html"))
        tab = context.new_page()
        tab.add_init_script(NO_PYTHON)
        tab.goto("http://school.example/desk.html")  # which the route answers
        tab.click("[data-tab=collect]")
        tab.click("#scan")
        assert "no camera to a plain http address" in tab.inner_text("#said")
        tab.click("[data-tab=hand_out]")
        assert "from a file or an https address" in tab.inner_text("#hand_out")
