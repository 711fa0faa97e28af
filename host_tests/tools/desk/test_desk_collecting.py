"""Results reach the right pupil, once, however they come."""

from itertools import permutations
from pathlib import Path

import pytest

from beatkeeper_tools.common import codes
from teacher import InProcess

FIXTURES = Path(__file__).parents[2] / "fixtures"
NO_LABELS = {"date": "", "class_": "", "device": ""}


def test_in_any_order_and_twice_a_game_counts_once_as_far_as_it_got(handed_in):
    files = [
        handed_in((2, 4), (1, 4)),
        handed_in((7, 10), (3, 10)),  # the same game, later
        handed_in((1, 1), game_number=200),
        handed_in((5, 6), table="Table 2"),
    ]
    for order in permutations(files):
        teacher = InProcess()
        teacher.collect(*order[:2])
        teacher.add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2)
        teacher.collect(*order)
        assert teacher.scores() == {"Ada": (8, 11), "Bo": (3, 10), "Cy": (5, 6)}


def test_released_files_wait_until_the_teacher_says_whose_they_are(teacher):
    assert "Tisch Ö, game 1" in teacher.collect(FIXTURES / "csv1/beatkeeper-results.csv").text
    assert "the lesson's date" in teacher.press("Save", table=2).problems[0]
    assert "still to come" in teacher.press("Save", table=2, date="2027-04-01").problems[0]
    teacher.press("Save", table=2, date="2027-01-11")
    assert teacher.scores() == {"Cy": (0, 2), "Di": (0, 1)}
    for raw in ("v4/all-answer/results1", "v6/a-drill-in-a-lesson/results6"):
        assert "Whose are these?" in InProcess().collect(FIXTURES / raw).text


@pytest.mark.parametrize(
    ("answer", "score"),
    [("Yes: count only its new answers", (6, 9)), ("No: it is another game", (8, 13))],
)
def test_with_no_ids_it_asks_whether_a_game_has_come_again(teacher, handed_in, answer, score):
    for table, date, seat in ((1, "11", (2, 4)), (2, "11", (3, 6)), (1, "18", (6, 9))):
        teacher.collect(handed_in(seat, **NO_LABELS))
        teacher.press("Save", table=table, date=f"2027-01-{date}")
    assert teacher.scores() == {"Ada": (2, 4), "Cy": (3, 6)}
    assert "game of 2027-01-11 again" in teacher.questions()[0]
    teacher.press(answer)
    assert (teacher.scores()["Ada"], teacher.questions()) == (score, [])


def test_with_no_ids_two_perfect_tables_are_still_two(teacher, handed_in):
    for table, offset in ((1, 20), (2, 35)):
        teacher.collect(handed_in((4, 4), offset_ms=offset, spread_ms=9, **NO_LABELS))
        teacher.press("Save", table=table, date="2027-01-11")
    assert teacher.scores() == {"Ada": (4, 4), "Cy": (4, 4)}


def test_the_rest_of_a_lesson_follows_what_was_moved(teacher, handed_in):
    teacher.collect(handed_in((3, 4)))
    teacher.register("2027-01-11")
    teacher.press("Save", table=2)
    teacher.collect(handed_in((5, 6), game_number=200), handed_in((1, 1), date="2027-01-18"))
    assert teacher.scores() == {"Ada": (1, 1), "Cy": (8, 10)}


def test_next_years_class_of_the_same_name_inherits_nothing(teacher, handed_in):
    def class_id():
        config = codes.unpacked(codes.LESSON, teacher.links()[0].partition("#")[2])[0]["config"]
        return config.partition('"class":"')[2].partition('"')[0]

    old = [handed_in((7, 26), date=f"2027-01-1{day}", class_id=class_id()) for day in (1, 2, 3)]
    old_link = teacher.links()[0]
    teacher.collect(old[0])
    teacher.seating().press("Remove this class")
    teacher.today = "2027-09-06"
    teacher.add_class("5B", ["Eve"], 1)
    assert teacher.links()[0] != old_link
    teacher.collect(*old, handed_in((26, 26), date=teacher.today, class_id=class_id()))
    assert (teacher.scores(), teacher.questions()) == ({"Eve": (26, 26)}, [])
    teacher.collect(handed_in((7, 26), date="2027-02-01"))  # from a link that has only the name
    assert (teacher.scores(), len(teacher.questions())) == ({"Eve": (26, 26)}, 1)


@pytest.mark.parametrize("whole_first", [False, True])
def test_a_file_with_no_device_column_is_the_same_file(teacher, handed_in, whole_first):
    files = [handed_in((3, 26), device=""), handed_in((3, 26))]
    teacher.collect(*files[:: -1 if whole_first else 1], *files)
    assert (teacher.scores(), teacher.questions()) == ({"Ada": (3, 26)}, [])


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";").encode("cp1252"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: ("\n" + text.replace("\n", "\r") + ",,,\r\r").encode(),
        lambda text: (text + text).encode(),
        lambda text: (text + "Total,,,,,,6,4,3" + "," * 50 + "\n").encode(),
        lambda text: (text + ",3,Summe,0,0,,6,4,3" + "," * 50 + "\n").encode(),
        *(
            lambda text, date=date: text.replace("2027-01-18", date).encode()
            for date in ("18/01/2027", "1/18/2027", "18.01.27", "18-Jan-27", "2027/01/18")
        ),
        lambda text: (
            "sep=,\n5B\n" + text.replace("seat", "Seat").replace(",4,", ",4.0,")
        ).encode(),
    ],
)
def test_a_file_that_was_saved_again_is_the_same_file(teacher, handed_in, resave):
    path = handed_in((3, 4), table="=Grün 1", date="2027-01-18")
    teacher.act("collect.from_files", path)
    path.write_bytes(resave(path.read_text("utf-8-sig")))
    assert teacher.act("collect.from_files", path).said == [
        "results.csv (5B, =Grün 1): you had all of these already."
    ]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text.replace("2027-01-11", "11/01/2027"), "the date has become '11/01/2027'"),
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
    assert teacher.scores() == {"Cy": (5, 6)}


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
