"""The unit of six lessons: its links, its plans, and what the report says of each step."""

import re

import pytest

from beatkeeper.saves import storage
from beatkeeper_tools.common import codes
from beatkeeper_tools.desk.in_page import form

SURE, LOST = (15, 16), (3, 16)


def test_one_sheet_of_links_serves_every_lesson(teacher):
    sheets = set()
    for step in range(1, 7):
        teacher.act("lesson.change", **form.READY[f"step-{step}"])
        sheets.add(tuple(teacher.links()))
    assert len(sheets) == 1
    teacher.act("deck.change", deck="level-2")
    assert "unit" not in codes.unpacked(codes.LESSON, teacher.links()[0].partition("#")[2])[0]


def test_each_plan_has_its_aim_and_what_to_say_and_lasts_forty_minutes(teacher):
    plans = teacher.act("lesson.print_unit").html["paper"].split("<article")[1:]
    assert len({re.search("Aim:</strong>(.*)", plan)[1] for plan in plans}) == 6
    for plan in plans:
        assert sum(map(int, re.findall(r"<td>(\d+)</td>", plan))) == 40
        assert re.search("(?s)Hear it.*<q>.*See it.*<q>.*Echo.*Tap it.*Time War", plan)


def test_a_decks_metre_outlasts_the_desks_own_copy_of_it(teacher, file):
    teacher.act("deck.open_file", file("Rhythm,Copies,Beats\nq. q.,3,2\ne e e q.,3,2", "jig.csv"))
    assert "would be a war" in teacher.act("deck.show").html["rows"]
    _, deck = codes.unpacked(codes.LESSON, teacher.links()[0].partition("#")[2])
    assert storage.decode(deck)["metre"] == "6/8"


def test_a_box_from_before_the_steps_is_not_sent_a_lesson_that_it_would_ignore(teacher):
    teacher.act("lesson.change", **form.READY["step-2"])
    box = {"files": {}, "settings": [key for key in form.KEYS if key not in ("step", "syllables")]}
    reply = teacher.act("hand_out.for_a_box", table=1, box=box)
    assert ("too old to know" in reply.problems[0], reply.for_the_box) == (True, {})


@pytest.fixture
def taught(teacher, handed_in):
    """A lesson at step 2. Each of the four pupils has a tally by ear and one in reading."""

    def teach(*pupils, date="2027-01-11", deck="step-2"):
        for table in (1, 2):
            for place, game in enumerate(("echo", "tap-it")):
                seats = [pupil[place] for pupil in pupils[2 * table - 2 : 2 * table]]
                number = 10 * int(date[-2:]) + place
                columns = {"game": game, "deck": deck, "date": date, "game_number": number}
                teacher.collect(handed_in(*seats, table=f"Table {table}", **columns))
        page = teacher.act("reports.show").html["findings"]
        return " ".join(re.sub("<.*?>", "", page).split())

    return teach


def test_the_report_tells_hearing_from_reading(taught, teacher):
    report = taught((SURE, LOST), (LOST, SURE), (SURE, SURE), (LOST, LOST))
    assert (
        "not yet ready to leave step 2. Sure of step 2, both by ear and in reading: 1 of 4"
        in report
    )
    assert "Can echo it, but cannot read it: Ada." in report
    assert "Can read it, but cannot echo it: Bo." in report
    assert "Less than 70% right by ear: Di." in report
    ada = teacher.pupils()["Ada"]
    assert (ada["right"], ada["by_ear_right"]) == ("3", "15")


def test_a_step_that_is_taught_again_counts_afresh(taught):
    assert "Teach the notation" in taught(*[(SURE, LOST)] * 4)
    report = taught(*[((30, 30), (30, 30))] * 4, date="2027-01-18")
    assert "The class is ready for step 3." in report
    assert "cannot read" not in report


def test_success_at_one_step_says_nothing_of_the_next(taught):
    taught(*[(SURE, SURE)] * 4)
    report = taught(*[((8, 8), (6, 6))] * 4, date="2027-01-18", deck="step-3")
    assert "too few answers to tell whether the class is ready to leave step 3" in report
    assert "Go on" not in report
