"""What looks wrong is asked about, and each lesson's register can be mended."""

import pytest

DAY = "2027-01-11"


@pytest.mark.parametrize("other", [{"device": "d9"}, {"lesson": 2, "game_number": 200}], ids=str)
@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        (lambda desk: desk.press("Save", place=1, table=2), {"Ada": (3, 4), "Cy": (5, 6)}),
        (lambda desk: desk.press("Leave out", place=0), {"Ada": (5, 6)}),
        (lambda desk: desk.press("All of them are this table's"), {"Ada": (8, 10)}),
    ],
)
def test_two_devices_or_lessons_at_one_table(teacher, handed_in, other, answer, scores):
    reply = teacher.collect(handed_in((3, 4)), handed_in((5, 6), **other))
    assert "has a question" in reply.problems[0]
    assert teacher.scores() == {}
    assert "left out until you answer" in teacher.act("reports.show").text
    assert "more than one device or lesson" in teacher.questions()[0]
    answer(teacher)
    assert (teacher.scores(), teacher.questions()) == (scores, [])


def test_a_third_device_is_asked_about_and_the_first_two_stand(teacher, handed_in):
    teacher.collect(handed_in((3, 4)), handed_in((5, 6), device="d8"))
    teacher.press("All of them are this table's")
    teacher.collect(handed_in((1, 1), game_number=200), handed_in((9, 9), device="d9"))
    assert (teacher.scores(), len(teacher.questions())) == ({"Ada": (9, 11)}, 1)


@pytest.mark.parametrize(
    ("date", "words"), [("2001-01-01", "before 5B began"), ("2037-01-12", "not yet come")]
)
def test_a_wrong_clock_stays_a_question_until_the_date_is_given(teacher, handed_in, date, words):
    teacher.seating(date="2027-02-01").press("Move the pupil", pupil="Bo", seat="1-1")
    file = handed_in((3, 4), date=date)
    teacher.collect(file)
    teacher.today = "2038-01-01"
    assert (teacher.scores(), words in teacher.questions()[0]) == ({}, True)
    teacher.press("Save", date="2027-02-08")
    teacher.collect(file)
    assert (teacher.scores(), teacher.questions()) == ({"Bo": (3, 4)}, [])


def test_a_lesson_from_before_the_class_was_typed_in_is_asked_about_once(teacher, handed_in):
    teacher.collect(handed_in((3, 4), date="2026-12-18"))
    teacher.press("The date is right")
    teacher.collect(handed_in((5, 6), date="2026-12-18", table="Table 2"))
    assert (teacher.scores(), teacher.questions()) == ({"Ada": (3, 4), "Cy": (5, 6)}, [])


def test_answers_from_an_absent_pupils_seat_or_an_empty_one(teacher, handed_in):
    teacher.seating().press("Mark absent", pupil="Bo", date=DAY)
    teacher.collect(handed_in((3, 4), (1, 2), (5, 6), (0, 0)))
    assert teacher.scores() == {"Ada": (3, 4)}
    assert teacher.questions()[0].startswith("Who answered at seats 2, 3 of table 1, in 5B")
    teacher.press("Open the register")
    teacher.press("Save the register", **{"seat-1-3": "Di"})
    assert teacher.questions()[0].startswith("Who answered at seat 2 ")
    teacher.press("Nobody: leave those answers out")
    assert (teacher.scores(), teacher.questions()) == ({"Ada": (3, 4), "Di": (5, 6)}, [])
    teacher.collect(handed_in((0, 1), (0, 1), date="2027-01-18", table="Table 2"))
    assert teacher.scores()["Di"] == (5, 7)


def test_a_link_of_an_unknown_class_says_so_and_chooses_none(teacher, handed_in):
    text = teacher.collect(handed_in((3, 4), class_="6C", class_id="c1")).text
    assert ("a class 6C that is not on this desk" in text, "box" in text) == (True, False)
    assert "Choose their class" in teacher.press("Save").problems[0]
    teacher.press("Save", class_="5B")
    assert teacher.scores() == {"Ada": (3, 4)}


def test_the_register_shows_a_lesson_and_mends_it_down_to_one_seat(teacher, handed_in):
    teacher.add_class("6A", ["Eve", "Flo"], 1)
    teacher.collect(handed_in((3, 4), (1, 4)), handed_in((5, 6), (2, 6), game_number=200))
    text = teacher.register(DAY).text
    for words in ("absent 10 answers", "which is longer, 12 answers", "No results have come in"):
        assert words in text
    assert "Register of 5B" in teacher.press("Save", place=0, **{"seat-2": None}).text
    assert teacher.scores() == {"Ada": (8, 10), "Bo": (2, 6)}
    teacher.register(DAY)
    teacher.press("Save the register", **{"seat-1-1": "Bo"})
    assert teacher.scores() == {"Bo": (8, 10), "Ada": (2, 6)}
    teacher.register(DAY)
    teacher.press("Save", place=1, class_="6A", date=teacher.today)
    assert teacher.scores(class_="6A") == {"Eve": (5, 6), "Flo": (2, 6)}
    teacher.register(DAY)
    assert "(left out)" in teacher.press("Leave out").text
    teacher.press("Save")
    assert teacher.scores(class_="5B") == {"Bo": (3, 4)}


def test_results_of_no_lesson_that_were_left_out_can_be_taken_back(teacher, handed_in):
    teacher.collect(handed_in((3, 4), date=""))
    teacher.press("Leave out")
    assert teacher.questions() == []
    teacher.press("Save", date=DAY)
    assert teacher.scores() == {"Ada": (3, 4)}
