"""Lessons that come in the page's address."""

import csv

import pytest

from beatkeeper.saves import storage
from beatkeeper_tools.common import codes
from teacher import InProcess

pytestmark = pytest.mark.web

ITEMS = "JSON.stringify(Object.entries(localStorage).sort())"


@pytest.fixture
def links(site):
    desk = InProcess(player=site[1] + "beatkeeper.html")
    desk.add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2)
    desk.act("lesson.change", tempo="120", heats="off", part_1="all-answer", answer_beats="2")
    return desk.links()


def downloaded(visitor, button="Download"):
    with visitor.tap("More").tab.expect_download() as download:
        visitor.tap(button)
    visitor.tap("Close")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    return download.value.suggested_filename, [(r["date"], r["class"], r["table"]) for r in rows]


def answer_once(visitor):
    return visitor.start().until("Longest?").do("press 1").until("Wrong", "Right")


def test_each_link_has_its_own_game_which_the_plain_page_cannot_open(visit, links, site):
    first = answer_once(visit(links[0]))
    assert first.tab.inner_text("#title") == "5B, Table 1"
    first.hide()
    for url in (links[1], site[1] + "beatkeeper.html"):
        other = visit(url, beside=first).do("press 3;wait 1s")
        assert other.faces == ["", "", "in", "", "", ""]
        assert first.tab.inner_text("#problem") == ""
    assert other.do("hold play 1s;wait .1s").screen.startswith("Menu")
    first.tab.reload()
    first.eventually("world.running")
    assert "Paused" in first.do("wait .3s").screen
    assert downloaded(other, "every lesson") == (
        "beatkeeper-2027-01-11-every-lesson.csv",
        [("2027-01-11", "5B", "Table 1")] * 2,
    )


def test_nor_can_it_open_the_game_of_a_page_that_was_built_locked(visit, built):
    locked = visit(built(locked=True, tempo=90)).start().ask().hide()
    assert "Press your seat" in visit(built(), beside=locked).screen
    assert "Paused" in locked.open().screen


def test_a_tab_that_is_left_open_overnight_begins_the_next_days_lesson(visit, links):
    visitor = answer_once(visit(links[1])).hide()
    visitor.tab.evaluate("day = '2027-01-18'")
    assert "Press your seat" in visitor.hide(False).do("wait 1s").screen
    assert downloaded(answer_once(visitor)) == (
        "beatkeeper-2027-01-18-5B-Table-2.csv",
        [("2027-01-11", "5B", "Table 2")] * 2 + [("2027-01-18", "5B", "Table 2")] * 2,
    )


@pytest.mark.sampled(2)
@pytest.mark.parametrize("is_locked", [False, True])
def test_on_any_page_a_new_day_and_a_hand_in_each_begin_a_new_result(visit, built, is_locked):
    def answer(visitor):
        return visitor.do("press play;until Look first;until A [;wait .4s;press 1;until Right:")

    visitor = visit(built(locked=is_locked, part_1="which-is-longer")).do("press 1")
    answer(visitor).hide().tab.evaluate("day = '2027-01-12'")
    answer(visitor.hide(False).do("wait 1s")).tap("More")
    assert "under way" in visitor.tab.inner_text("dialog[open]")
    answer(visitor.tap("Close")).tap("More").tap("Show the code").tap("Close")
    with answer(visitor).tap("More").tab.expect_download() as download:
        visitor.tap("Download")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["date"][-2:], row["answers"]) for row in rows] == [
        ("11", "1"),
        ("12", "2"),
        ("12", "1"),
    ]


def test_a_link_that_is_damaged_or_too_new_says_so_and_changes_nothing(visit, links):
    def with_config(change):
        return codes.packed(codes.LESSON, fields | {"config": change(fields["config"])})

    def with_a_later_setting(text):
        return storage.encode(storage.decode(text.encode()) | {"settings": {"fog": 1}}).decode()

    address, _, code = links[0].partition("#")
    fields, _ = codes.unpacked(codes.LESSON, code)
    visitor = answer_once(visit(links[0])).hide()
    before = visitor.tab.evaluate(ITEMS)
    for faulty, words in (
        *((cut, "damaged") for cut in (code[:3], code[:7], code[:200], code[:-1], code + "%20")),
        (code[:99] + ("B" if code[99] == "A" else "A") + code[100:], "damaged"),
        (with_config(lambda text: text.replace("120", "121")), "damaged"),
        (code.replace("=1.", "=2."), "newer"),
        (with_config(lambda text: text.replace("beatkeeper 3", "beatkeeper 9")), "newer"),
        (with_config(with_a_later_setting), "newer"),
    ):
        visitor.tab.goto("about:blank")
        visitor.tab.goto(f"{address}#{faulty}")
        visitor.eventually("document.body.matches('.refused')")
        assert words in visitor.tab.inner_text("#problem")
        assert visitor.tab.evaluate(ITEMS) == before
