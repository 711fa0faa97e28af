"""A class over the term: seats, absences, corrected names, and erasing."""

import pytest


def retype(teacher, date, ticked=None, **seats):
    """Seats are named as t1s2."""
    typed = {f"seat-{name[1]}-{name[3]}": pupil for name, pupil in seats.items()}
    return teacher.seating(date=date).press("Save the seating", also_collected=ticked, **typed)


def sheet(teacher):
    return teacher.act("hand_out.print_sheet").text.partition(" on. ")[2].replace("5B, ", "")


def test_each_lesson_goes_by_the_seating_of_its_day(teacher, handed_in):
    days = {"2027-01-04": 1, "2027-01-17": 2, "2027-01-18": 4, "2027-02-01": 8}
    teacher.collect(*(handed_in((n, 9), date=day) for day, n in days.items()))
    seats = {"t1s1": "bo", "t1s2": "", "t1s3": "Ada", "t2s3": "Eve"}
    reply = retype(teacher, "2027-01-18", **seats)
    assert ("the results of 2027-01-18, 2027-02-01." in reply.problems[0], reply.said) == (True, [])
    assert teacher.scores() == {"Ada": (15, 36)}
    assert retype(teacher, "2027-01-18", "on", **seats).said[1] == "These count as new pupils: Eve."
    assert teacher.scores() == {"Bo": (12, 18), "Ada": (3, 18)}
    assert teacher.scores(since="2027-01-19") == {"Bo": (8, 9)}


@pytest.mark.parametrize(
    ("seats", "seated"),
    [
        ({"t2s4": "Bo"}, "Table 1 1 Ada Table 2 1 Cy 2 Di 4 Bo"),
        ({"t2s1": "Bo"}, "Table 1 1 Ada 2 Cy Table 2 1 Bo 2 Di"),
        ({"t1s1": "Bo", "t1s2": "Cy"}, "Table 1 1 Bo 2 Cy Table 2 1 Ada 2 Di"),
    ],
)
def test_a_pupil_who_is_typed_into_a_seat_moves_there(teacher, seats, seated):
    assert retype(teacher, "2027-04-05", **seats).problems == []
    assert sheet(teacher) == seated


@pytest.mark.parametrize(
    ("seats", "words"),
    [
        ({"t1s1": "Adah"}, "'Ada' would have no seat"),
        ({"t1s3": "Di", "t1s4": "Di"}, "two new seats"),
    ],
)
def test_a_seating_that_would_split_or_lose_a_pupil_is_refused(teacher, seats, words):
    reply = retype(teacher, "2027-01-18", **seats)
    assert (words in reply.problems[0], reply.stored) == (True, {})


def test_a_pupil_is_moved_by_choosing_the_seat_or_leaves(teacher, handed_in):
    teacher.collect(handed_in((3, 4), (1, 4)))
    teacher.seating().press("Move the pupil", pupil="Ada", seat="2-2")
    teacher.seating().press("Move the pupil", pupil="Bo", seat="")
    assert sheet(teacher) == "Table 1 1 Di Table 2 1 Cy 2 Ada"
    assert teacher.scores() == {"Ada": (3, 4), "Bo": (1, 4)}


def test_a_cleared_seat_is_an_absence_and_the_next_marks_are_hers(teacher, handed_in):
    assert "Marked absent on 2027-01-11" in retype(teacher, "2027-01-11", t1s2="").said[0]
    teacher.collect(handed_in((3, 4)), handed_in((1, 4), (2, 4), date="2027-01-18"))
    assert (teacher.scores(), teacher.questions()) == ({"Ada": (4, 8), "Bo": (2, 4)}, [])


def test_a_table_that_is_all_absent_is_not_missing(teacher, handed_in):
    for pupil in ("Cy", "Di"):
        teacher.seating().press("Mark absent", pupil=pupil, date="2027-01-11")
    assert "2027-01-11 5B 1 none" in teacher.collect(handed_in((3, 4))).text


def test_a_pupil_who_is_put_back_is_in_the_later_seatings_too(teacher):
    teacher.seating(date="2027-01-05").press("Move the pupil", pupil="Bo", seat="")
    retype(teacher, "2027-01-14", t1s2="Di")
    said = retype(teacher, "2027-01-07", t1s2="Bo").said
    assert said == ["Saved the seating of 5B from 2027-01-07 until 2027-01-14."]
    assert sheet(teacher) == "Table 1 1 Ada 2 Di 3 Bo Table 2 1 Cy"


def test_a_corrected_name_keeps_its_marks_and_its_parts(teacher, handed_in):
    teacher.add_class("6A", ["Tam, Iris", "Ode, Ravi"], 1)
    teacher.collect(handed_in((3, 4), class_="6A", date=teacher.today))
    refused = teacher.seating("6A").press("Save", "Iris", name="ravi ode")
    assert "Two pupils" in refused.problems[0]
    teacher.seating("6A").press("Save", "Iris", name="Iris Tamm", number="71")
    teacher.seating("6A").press("Rename the class", name="7A")
    row = teacher.pupils(class_="7A")["Iris Tamm"]
    assert [row[it] for it in ("surname", "number", "percent")] == ["Tamm", "71", "75"]
    assert "already" in teacher.seating("7A").press("Rename the class", name="5b").problems[0]


def test_an_erased_pupil_is_gone_and_nothing_brings_him_back(teacher, handed_in, file):
    files = [
        handed_in((3, 4), (77777, 88888)),
        handed_in((0, 0), (66666, 88888), date="2027-01-18"),
    ]
    teacher.collect(*files)
    before = file(teacher.saved("backup.export"))
    teacher.seating().press("Erase", '"Bo"')
    teacher.collect(*files, handed_in((5, 6), (77778, 88889)))
    teacher.take_in(before)
    kept = [*teacher.stored.values(), teacher.saved("backup.export").decode()]
    assert [word for word in ('"Bo"', ",77777,", ",66666,", ",77778,") if word in str(kept)] == []
    assert (teacher.scores(), teacher.questions()) == ({"Ada": (5, 6)}, [])
    assert "seat" not in teacher.act("reports.show").text


def test_removing_a_class_removes_all_of_its_results_and_no_others(teacher, handed_in):
    teacher.add_class("5C", ["Eve"], 1)
    left_out = handed_in((1, 2), table="Table 2")
    teacher.collect(handed_in((3, 4)), left_out, handed_in((5, 6), class_="5C", date=teacher.today))
    teacher.register("2027-01-11")
    teacher.press("Leave out", "Table 2")
    teacher.seating().press("Remove this class")
    assert "were not taken" in teacher.collect(left_out).said[0]
    kept = str([*teacher.stored.values(), teacher.saved("backup.export")])
    assert ("Ada" in kept, "Table 2" in kept, teacher.scores()) == (False, False, {"Eve": (5, 6)})
