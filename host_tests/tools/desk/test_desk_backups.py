"""What the desk stores, exports and imports."""

import json
from pathlib import Path

import pytest

from beatkeeper_tools.desk.in_page import shelf
from teacher import InProcess

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def export_of(tmp_path_factory):
    def write(teacher):
        path = tmp_path_factory.mktemp("export") / "desk.json"
        path.write_bytes(teacher.saved("backup.export"))
        return path

    return write


@pytest.fixture
def copy(teacher, export_of):
    other = InProcess(today=teacher.today)
    other.take_in(export_of(teacher))
    return other


def test_a_new_desk_takes_all_of_an_export_after_showing_it(teacher, handed_in, export_of):
    teacher.act("lesson.change", tempo="99", address="https://a.example/")
    teacher.act("deck.change", cards="q, 6")
    teacher.collect(handed_in((3, 4), (1, 4)), handed_in((1, 2), date="", device=""))
    teacher.seating().press("Erase", '"Bo"')
    teacher.seating().press("Mark absent", pupil="Cy")
    export, fresh = export_of(teacher), InProcess()
    shown = fresh.act("backup.preview", export).text
    assert "Adds the class 5B, with 3 pupils. Adds 1 result to 5B. Adds 1 result of no" in shown
    assert "Ada" not in str(fresh.stored)
    for _ in range(2):
        fresh.take_in(export)
        assert fresh.saved("backup.export") == export.read_bytes()


def test_the_lesson_the_code_and_the_address_stay_unless_they_are_ticked(teacher, export_of):
    teacher.act("lesson.change", tempo="99", teacher_code="111")
    export, used = export_of(teacher), InProcess()
    used.act("lesson.change", teacher_code="222", address="https://b.example/", deck="first")
    before = used.act("lesson.show").fields
    assert used.take_in(export).fields == before
    assert used.take_in(export, "code").fields == before | {"teacher_code": "111"}
    after = used.take_in(export, "my lesson").fields
    assert (after["tempo"], after["address"]) == ("99", "https://b.example/")


def test_a_class_that_was_typed_in_twice_is_a_question_and_moves_no_marks(
    teacher, handed_in, export_of
):
    teacher.collect(handed_in((3, 4), (1, 4)))
    other = InProcess(today="2027-01-05")
    other.add_class("5B", ["Bo", "Ada", "Di", "Eve"], 2)
    other.today = teacher.today
    other.collect(handed_in((10, 10), (0, 10), date="2027-01-18"))
    other.collect(handed_in((7, 7), table="Table 2"))
    export, stored = export_of(other), dict(teacher.stored)

    assert "typed in separately" in teacher.act("backup.preview", export).text
    teacher.press("Import it")
    assert teacher.scores() == {"Ada": (3, 4), "Bo": (1, 4)}
    assert teacher.scores(class_="5B (2)") == other.scores()

    teacher.stored = stored
    teacher.take_in(export, "typed in separately")
    assert teacher.scores() == {"Ada": (3, 14), "Bo": (11, 14)}
    assert "seats table 2 of 5B differently" in teacher.questions()[0]
    teacher.press("My register is right")
    assert teacher.scores()["Cy"] == (7, 7)
    assert "adds nothing" in teacher.act("backup.preview", export).text


def test_a_name_that_was_corrected_on_another_desk_is_still_one_pupil(
    teacher, copy, handed_in, export_of
):
    teacher.collect(handed_in((3, 4)))
    copy.seating().press("Save", '"Ada"', name="Adah")
    copy.collect(handed_in((1, 4), date="2027-01-18"))
    teacher.take_in(export_of(copy))
    assert teacher.scores() == {"Ada": (4, 8)}
    teacher.take_in(export_of(copy), "Change Ada to Adah")
    assert teacher.scores() == {"Adah": (4, 8)}


def test_another_desks_seating_and_corrections_move_marks_only_if_asked(
    teacher, copy, handed_in, export_of
):
    file = handed_in((3, 4))
    teacher.collect(file)
    copy.seating(date="2027-01-05").press("Move the pupil", pupil="Bo", seat="1-1")
    copy.collect(file)
    teacher.take_in(export_of(copy))
    assert teacher.scores() == {"Ada": (3, 4)}
    teacher.take_in(export_of(copy), "Take its register")
    assert teacher.scores() == {"Bo": (3, 4)}
    copy.register("2027-01-11")
    copy.press("Save", table=2)
    teacher.take_in(export_of(copy))
    assert teacher.scores() == {"Bo": (3, 4)}
    teacher.take_in(export_of(copy), "table and date")
    assert teacher.scores() == {"Cy": (3, 4)}


def test_what_was_removed_on_either_desk_is_asked_about(teacher, copy, handed_in, export_of):
    teacher.collect(handed_in((3, 4)))
    backup = export_of(teacher)
    teacher.seating().press("Remove this class")
    teacher.take_in(backup)
    assert "Ada" not in str(teacher.stored)
    teacher.take_in(backup, "Bring back 5B")
    assert teacher.scores() == {"Ada": (3, 4)}
    copy.seating().press("Erase", '"Ada"')
    teacher.take_in(export_of(copy))
    assert teacher.scores() == {"Ada": (3, 4)}
    teacher.take_in(export_of(copy), "Remove Ada")
    assert "Ada" not in str(teacher.stored)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data.update({"beatkeeper-desk": 3}), "newer"),
        (lambda data: data.update(lesson=None), "damaged"),
        (lambda data: data["classes"][0].update(seatings={}), "damaged"),
        (lambda data: data["classes"][0].update(pupils={}), "damaged"),
        (lambda data: data["classes"][0].update(name=7), "damaged"),
        (lambda data: data["results"]["list"][0][4]["1"].pop(), "damaged"),
        (lambda data: data["results"]["list"][0][5].__setitem__(1, "1"), "damaged"),
    ],
)
def test_a_faulty_export_changes_nothing(teacher, handed_in, file, spoil, words):
    teacher.collect(handed_in((3, 4)))
    spoil(export := json.loads(teacher.saved("backup.export")))
    reply = teacher.take_in(file(json.dumps(export)))
    assert (words in reply.problems[0], reply.stored) == (True, {})


def test_the_desk_refuses_to_grow_past_what_it_can_import(teacher, handed_in, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_MB", 1)
    reply = teacher.collect(handed_in((3, 4)))
    assert ("desk is full" in reply.problems[0], teacher.scores()) == (True, {})


def test_a_hand_in_rewrites_only_a_little_of_the_term(teacher, handed_in):
    teacher.collect(*(handed_in((3, 4), date=f"2027-02-{day}") for day in range(10, 29)))
    written = teacher.collect(handed_in((3, 4))).stored
    assert 5 * len(str(written)) < len(str(teacher.stored))


def test_a_backup_is_due_once_after_new_results(teacher, handed_in):
    assert teacher.act("backup.if_due").download is None
    assert not teacher.collect(handed_in((3, 4))).is_collected
    assert teacher.collect(handed_in((3, 4), table="Table 2")).is_collected
    assert b"Ada" in teacher.saved("backup.if_due")
    assert teacher.act("backup.if_due").download is None


def test_each_desk_has_a_code_of_its_own_which_lasts():
    desks = [InProcess() for _ in range(20)]
    codes = [desk.act("lesson.show").fields["teacher_code"] for desk in desks]
    assert (len(set(codes)) > 10, "2112" in codes) == (True, False)
    assert [desk.act("lesson.show").fields["teacher_code"] for desk in desks] == codes


def test_what_a_newer_desk_stored_is_left_alone(teacher):
    teacher.stored["beatkeeper-desk"] = "3"
    reply = teacher.add_class("5C", ["Eve"], 1)
    assert ("newer desk" in reply.problems[0], reply.stored) == (True, {})


@pytest.mark.parametrize("is_stored", [False, True])
def test_the_first_desk_opens_with_the_code_and_the_file_that_it_was_given(is_stored):
    teacher, export = InProcess(), FIXTURES / "desk1/export.json"
    if is_stored:
        teacher.stored = {k: json.dumps(v) for k, v in json.loads(export.read_bytes()).items()}
    else:
        teacher.take_in(export)
    lesson = teacher.act("lesson.show").fields
    assert (lesson["tempo"], lesson["teacher_code"]) == ("120", "2112")
    assert "Two quarters" in lesson["cards"]
    assert teacher.scores() == {"Ada": (4, 6), "Zoë": (0, 5)}
    assert [words[:22] for words in teacher.questions()] == ["Who answered at seat 3"]
    files = [*FIXTURES.glob("csv[12]/*.csv"), FIXTURES / "web2/results-code.txt"]
    assert ["had all of these" in each for each in teacher.collect(*files).said] == [True] * 3
    assert "adds nothing" in teacher.act("backup.preview", export).text
    assert not {"classes", "places", "results"} & teacher.stored.keys()


def test_a_first_desk_keeps_the_code_of_the_sheets_that_it_printed():
    teacher = InProcess()
    teacher.stored = {"beatkeeper-desk": "1", "classes": '{"5B": {"2027-01-04": [["Ada"]]}}'}
    assert teacher.act("lesson.show").fields["teacher_code"] == "2112"


@pytest.mark.parametrize("is_stored", [False, True])
def test_the_second_desk_opens_with_the_box_and_the_file_that_it_was_given(is_stored):
    teacher = InProcess()
    if is_stored:
        teacher.stored = json.loads((FIXTURES / "desk2/storage.json").read_bytes())
    else:
        teacher.take_in(FIXTURES / "desk2/export.json")
    pupils = [(row["pupil"], row["number"], row["answers"]) for row in teacher.pupils().values()]
    assert pupils == [("Ada Tamm", "7001", "1"), ("Zoë Ode", "7002", "1"), ("Bo Li", "7003", "0")]
    assert "had all of these" in teacher.collect(FIXTURES / "csv3/results.csv").said[0]
    box = {it.name: it.read_bytes().hex() for it in FIXTURES.glob("v7/a-drill-after-a-volume/*")}
    assert "16 new results" in teacher.act("collect.from_a_box", box={"files": box}).said[0]
