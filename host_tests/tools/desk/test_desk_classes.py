"""Names, seats, and the export of everything."""

import json
from pathlib import Path

import pytest

from teacher import InProcess

FIXTURES = Path(__file__).parents[2] / "fixtures"


def reseat(teacher, date, *tables, **ticked):
    seats = {
        f"seat-{table}-{seat}": name
        for table, names in enumerate(tables, 1)
        for seat, name in enumerate(names, 1)
    }
    return teacher.act("classes.reseat", class_="5B", date=date, **seats, **ticked)


def rights(teacher):
    return {name: int(row["right"]) for name, row in teacher.pupils().items()}


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë Adams\nBo Li\n",
        "\ufeffName\r\n\r\n  Zoe\u0308\u00a0Adams \r\nBo  Li",
        "First name\tSurname\nZoë\tAdams\nBo\tLi",
        "1. Zoë Adams\n2) Bo Li",
        "1\tZoë Adams\n2\tBo Li",
        "• Zoë Adams\n- Bo Li",
        "Zoë Adams, Bo Li,",
    ],
)
def test_a_list_as_people_paste_it(pasted):
    teacher = InProcess()
    teacher.add_class("5B", [pasted], 6)
    assert list(teacher.pupils()) == ["Zoë Adams", "Bo Li"]
    assert len(teacher.links()) == 2


@pytest.mark.parametrize(
    ("name", "pupils", "words"),
    [
        ("5C", ["Sam", "Bo", "sam"], "Two pupils are called 'Sam'"),
        ("5C", [f"P{n}x" for n in range(13)], "Choose 3 tables"),
        ("5C", [" "], "no names"),
        ("5C", ["x" * 61], "over the limit"),
        ("5C", ["Sam"] * 9000, "too long"),
        (" ", ["Sam"], "Give the class a name"),
        ("5b", ["Sam"], "already a class"),
    ],
)
def test_a_class_that_is_refused_changes_nothing(teacher, name, pupils, words):
    reply = teacher.add_class(name, pupils, 2)
    assert (words in reply.problems[0], reply.stored) == (True, {})


def test_each_lesson_goes_by_the_seating_of_its_day(teacher, handed_in):
    days = {"2027-01-04": 1, "2027-01-17": 2, "2027-01-18": 4, "2027-02-01": 8}
    teacher.act("collect.from_files", *(handed_in((n, 9), date=day) for day, n in days.items()))
    seating = ("2027-01-18", ["bo", "", "Ada"], ["Eve", "Cy"])
    assert "the results of 2027-01-18, 2027-02-01." in reseat(teacher, *seating).problems[0]
    assert rights(teacher)["Ada"] == 15
    reply = reseat(teacher, *seating, also_collected="on")
    assert reply.said[1] == "These count as new pupils: Eve."
    assert rights(teacher) == {"Bo": 12, "Ada": 3, "Eve": 0, "Cy": 0}
    assert (
        "Two pupils" in teacher.act("classes.rename", class_="5B", old="Bo", new="Ada").problems[0]
    )
    teacher.act("classes.rename", class_="5B", old="Ada", new="Adah")
    assert rights(teacher)["Adah"] == 3
    assert teacher.pupils(since="2027-01-19")["Bo"]["right"] == "8"


def test_a_sheet_that_is_printed_ahead_has_the_new_seats(teacher):
    reseat(teacher, "2027-01-18", ["Di", "Ada"], ["Bo"])
    sheet = teacher.act("hand_out.print_sheet").text
    assert "from 2027-01-18 on. 5B, Table 1 1 Di 2 Ada 5B, Table 2 1 Bo" in sheet


def test_removing_a_class_removes_its_names_and_results_alone(teacher, handed_in):
    teacher.add_class("5C", ["Eve"], 1)
    teacher.act("collect.from_files", handed_in((3, 4)), handed_in((5, 6), class_="5C"))
    teacher.act("classes.remove", class_="5B")
    assert not any("Ada" in text or "5B" in text for text in teacher.stored.values())
    assert rights(teacher) == {"Eve": 5}


def test_an_import_adds_everything_and_takes_nothing_away(teacher, handed_in, file):
    teacher.act("lesson.change", tempo="99")
    teacher.act("deck.change", cards="q, 6")
    teacher.act("collect.from_files", handed_in((3, 4)))
    export = file(teacher.saved("backup.export"))
    fresh = InProcess()
    for _ in range(2):
        fresh.act("backup.restore", export)
        assert fresh.saved("backup.export") == export.read_bytes()
    used = InProcess()
    used.add_class("5B", ["Eve"], 1)
    used.act("deck.change", cards="h, 8")
    used.act("collect.from_files", handed_in((1, 2), date="2027-01-12"))
    said = " ".join(used.act("backup.restore", export).said)
    assert ("replace your own deck" in said, "your seating stands" in said) == (True, True)
    assert (rights(used), used.act("deck.show").fields["cards"]) == ({"Eve": 4}, "h, 8")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"beatkeeper-desk": 2}, "newer"),
        ({"classes": {"5B": {}}}, "damaged"),
        ({"classes": {"5B": {"2027-01-11": [[7]]}}}, "damaged"),
        ({"results": {"columns": ["seat"], "games": [["", [[1]]]]}}, "damaged"),
        ({"places": {"x": ["5B", 0, ""]}}, "table's number"),
        ({"lesson": None}, "damaged"),
    ],
)
def test_a_faulty_export_changes_nothing(teacher, file, change, words):
    export = json.loads(teacher.saved("backup.export")) | change
    reply = InProcess().act("backup.restore", file(json.dumps(export)))
    assert (words in reply.problems[0], reply.stored) == (True, {})


def test_what_a_newer_desk_stored_is_left_alone(teacher):
    teacher.stored["beatkeeper-desk"] = "2"
    reply = teacher.add_class("5C", ["Eve"], 1)
    assert ("newer desk" in reply.problems[0], reply.stored) == (True, {})


def test_the_first_desks_export_opens_with_the_code_and_the_file_that_it_was_given():
    teacher = InProcess()
    lesson = teacher.act("backup.restore", FIXTURES / "desk1/export.json").fields
    assert (lesson["tempo"], "Two quarters" in lesson["cards"]) == ("120", True)
    assert rights(teacher) == {"Ada": 4, "Zoë": 0, "Table 1, seat 3": 0}
    files = [*FIXTURES.glob("csv?/*.csv"), FIXTURES / "web2/results-code.txt"]
    said = teacher.act("collect.from_files", *files).said
    assert ["had all of these" in sentence for sentence in said] == [True] * 3
