"""Results reach the right pupil, once, however they come."""

import html
import re
from itertools import permutations
from pathlib import Path

import pytest

from beatkeeper_tools.common import codes
from teacher import InProcess

FIXTURES = Path(__file__).parents[2] / "fixtures"
NO_LABELS = {"date": "", "class_": "", "device": ""}


def scores(teacher):
    return {name: (int(r["right"]), int(r["answers"])) for name, r in teacher.pupils().items()}


def place(teacher, table, date="2027-01-11", class_="5B"):
    """Answers the first question about whose results these are."""
    asked = teacher.act("collect.show").html["collected"]
    sitting = html.unescape(re.search(r'name="sitting"(?:><option)? value="(.*?)"', asked)[1])
    return teacher.act("collect.place", sitting=sitting, class_=class_, table=table, date=date)


def test_in_any_order_and_twice_a_game_counts_once_as_far_as_it_got(handed_in):
    files = [
        handed_in((2, 4), (1, 4)),
        handed_in((7, 10), (3, 10)),  # the same game, later
        handed_in((1, 1), device="d2"),  # another tablet with the same link
        handed_in((5, 6), table="Table 2"),
    ]
    for order in permutations(files):
        teacher = InProcess()
        teacher.act("collect.from_files", *order[:2])
        teacher.add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2)
        teacher.act("collect.from_files", *order)
        assert scores(teacher) == {"Ada": (8, 11), "Bo": (3, 10), "Cy": (5, 6), "Di": (0, 0)}


def test_released_files_wait_until_the_teacher_says_whose_they_are(teacher):
    first = FIXTURES / "csv1/beatkeeper-results.csv"
    assert "Tisch Ö, game 1" in teacher.act("collect.from_files", first).text
    assert "in no report yet" in teacher.act("reports.show").problems[0]
    assert "the lesson's date" in place(teacher, "2", "").problems[0]
    place(teacher, "2")
    assert scores(teacher) == {
        **{"Ada": (0, 0), "Bo": (0, 0), "Cy": (0, 2), "Di": (0, 1)},
        "Table 2, seat 3": (0, 1),
    }
    for raw in ("v4/all-answer/results1", "v6/a-drill-in-a-lesson/results6"):
        reply = InProcess().act("collect.from_files", FIXTURES / raw)
        assert (reply.problems, "Whose are these?" in reply.text) == ([], True)


def test_tablets_that_shared_one_table_name_are_kept_apart_and_a_box_read_twice_is_not(
    teacher, handed_in
):
    for table, seat in (("1", (2, 4)), ("2", (3, 6)), ("1", (6, 9))):
        teacher.act("collect.from_files", handed_in(seat, **NO_LABELS))
        place(teacher, table)
    assert (scores(teacher)["Ada"], scores(teacher)["Cy"]) == ((6, 9), (3, 6))


def test_a_table_that_used_the_wrong_link_is_moved_or_left_out(teacher, handed_in):
    assert "2027-01-11 5B 1 2" in teacher.act("collect.from_files", handed_in((3, 4))).text
    place(teacher, "2")
    assert (scores(teacher)["Ada"], scores(teacher)["Cy"]) == ((0, 0), (3, 4))
    place(teacher, "", "", class_="")
    assert set(scores(teacher).values()) == {(0, 0)}
    assert teacher.act("reports.show").problems == []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";").encode("cp1252"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: ("\n" + text.replace("\n", "\r") + ",,,\r\r").encode(),
        lambda text: (text + text).encode(),
        lambda text: (
            "sep=,\n5B\n" + text.replace("seat", "Seat").replace(",4,", ",4.0,")
        ).encode(),
    ],
)
def test_a_file_that_was_saved_again_is_the_same_file(teacher, handed_in, resave):
    path = handed_in((3, 4), table="=Grün 1")
    teacher.act("collect.from_files", path)
    path.write_bytes(resave(path.read_text("utf-8-sig")))
    assert teacher.act("collect.from_files", path).said == [
        "results.csv (5B, =Grün 1): you had all of these already."
    ]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text.replace("2027-01-11", "11/01/2027"), "line 2: the date has become"),
        (lambda text: text[:-30], "line 2: the line is cut short"),
        (lambda text: text.replace(",4,3,", ",four,3,"), "answers cannot be 'four'"),
        (lambda text: text.replace(",4,3,", ",2,3,"), "impossible"),
        (lambda text: text.replace("seat", "Platz"), "no column 'seat'"),
        (lambda text: "", "not a file of results"),
        (lambda text: "beatkeeper 3 00000000\n{}", "damaged, too new"),
        (lambda text: "x" * 5_000_000, "over the limit"),
    ],
)
def test_a_faulty_file_is_named_and_costs_only_itself(teacher, handed_in, spoil, words):
    bad = handed_in((3, 4), name="bad.csv")
    bad.write_text(spoil(bad.read_text("utf-8-sig")), "utf-8")
    reply = teacher.act("collect.from_files", bad, handed_in((5, 6), table="Table 2"))
    assert ["bad.csv" in problem and words in problem for problem in reply.problems] == [True]
    assert (scores(teacher)["Ada"], scores(teacher)["Cy"]) == ((0, 0), (5, 6))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("hello", "holds no results"),
        (codes.packed(codes.LESSON, {}), "holds no results"),
        (codes.packed(codes.RESULTS, {"games": [[1, {}]], "labels": {}}), "damaged"),
        (codes.packed(codes.RESULTS, {"games": []})[:-3], "damaged"),
        ("results=2.abc", "newer"),
    ],
)
def test_a_faulty_code_says_so_and_changes_nothing(teacher, code, words):
    reply = teacher.act("collect.from_codes", codes=code)
    assert (words in reply.problems[0], reply.stored) == (True, {})
