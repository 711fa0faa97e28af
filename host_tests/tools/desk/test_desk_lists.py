"""A list of pupils, as people paste it and as schools' systems export it."""

import openpyxl
import pytest

from teacher import InProcess

PUPILS = [("Iris", "Tamm"), ("Noé", "Bakker"), ("Ravi", "Ode"), ("Una", "Zeller")]
NAMES = [f"{first} {last}" for first, last in PUPILS]
PRIVATE = ("/2016", "asthma", "@", "Externe")


def lines(form, above="", below=""):
    rows = (
        form.format(first=first, last=last, capitals=last.upper(), n=n, note="asthma" * (n == 1))
        for n, (first, last) in enumerate(PUPILS, 1)
    )
    return above + "\n".join(rows) + below


@pytest.mark.parametrize(
    "pasted",
    [
        "Zoë Adams\nBo Li\n",
        "\ufeffName\r\n\r\n  Zoe\u0308\u00a0Adams \r\nBo  Li",
        "First name\tSurname\nZoë\tAdams\nBo\tLi",
        "Zoë\tAdams\nBo\tLi",
        "1. Zoë Adams\n2) Bo Li",
        "1\tZoë Adams\n2\tBo Li",
        "• Zoë Adams\n- Bo Li",
        "Zoë Adams, Bo Li,",
        "Zoë Adams, asthma\nBo Li, Front Row",
        "Adams, Zoë\nLi, Bo",
    ],
)
def test_a_list_as_people_paste_it(pasted):
    teacher = InProcess()
    teacher.add_class("5B", [pasted], 6)
    assert list(teacher.pupils()) == ["Zoë Adams", "Bo Li"]
    assert len(teacher.links()) == 2


@pytest.mark.parametrize(
    ("text", "has_parts", "has_numbers"),
    [
        (lines("{last}, {first}", "Student\n\n   Marks Available\n"), True, False),
        (
            lines("{last}\t{first}\tp{n}@x.example", "Last Name\tFirst Name\tEmail\nDue\t\t\n"),
            True,
            False,
        ),
        (lines("{last}, {first}").replace("\n", "; "), True, False),
        (
            lines(
                "700{n}\t{first} {last}\t",
                "Teacher Name:\tA Wren\t\nClass:\tSong 4\t\nTask Name:\tEcho\t\nType:\tMARKS\t\n"
                "Out of:\t10.0\t\nStudent Num\tStudent Name\tMark\n",
            ),
            False,
            True,
        ),
        (
            lines("{capitals} {first};0{n}/05/2016;6A;Externe", "Élèves;Né le;Classe;Régime\n"),
            True,
            False,
        ),
        (
            lines('"{last}","{first}","4C"', '"Legal Surname","Chosen Forename","Form"\n'),
            True,
            False,
        ),
        (
            lines(
                "{first} {last}\t0{n}/02/2016\t{note}",
                "Form 4C\n\nName\tBorn\tNeeds\n",
                "\nIn all: 4",
            ),
            False,
            False,
        ),
        (lines("{last}{n}\t{last}\t{first}", "name\tlongName\tforeName\n"), True, False),
        (lines("700{n}\t{last}, {first}"), True, True),
        (lines("{first};{last};0770090012{n}", "Nombre;Apellidos;Teléfono\n"), True, False),
    ],
)
@pytest.mark.parametrize("is_dropped", [False, True])
def test_an_export_gives_its_pupils_and_nothing_else(
    file, text, has_parts, has_numbers, is_dropped
):
    teacher = InProcess()
    teacher.act("new_class.read", *[file(text.encode("utf-16"))] * is_dropped, names=text)
    assert not any("Tamm" in item or "TAMM" in item for item in teacher.stored.values())
    teacher.press("Add the class", name="4C", tables=1)
    rows = list(teacher.pupils().values())
    assert [set(row["pupil"].lower().split()) for row in rows] == [
        set(name.lower().split()) for name in NAMES
    ]
    parts = [(row["first_name"], row["surname"].title()) for row in rows]
    assert parts == (PUPILS if has_parts else [("", "")] * 4)
    assert [row["number"] for row in rows] == [f"700{n}" * has_numbers for n in range(1, 5)]
    names = next(text for name, text in teacher.stored.items() if name.startswith("class/"))
    assert [word for word in PRIVATE if word in names] == []


def test_the_teacher_corrects_the_guess():
    teacher = InProcess()
    text = lines("{first}\t{last}\tK-{n}", below="\nTest\tPupil\tK-9")
    corrections = {"use-0": "first_name", "use-1": "surname", "use-2": "number", "pupil-4": None}
    teacher.add_class("4C", [text], 1, **corrections, **{"cell-0-0": "Iris B"})
    rows = teacher.pupils()
    assert list(rows) == ["Iris B Tamm", *NAMES[1:]]
    assert (rows["Una Zeller"]["surname"], rows["Una Zeller"]["number"]) == ("Zeller", "K-4")


def test_a_workbook_keeps_long_numbers_whole(tmp_path):
    book, teacher = openpyxl.Workbook(), InProcess()
    for row in [("ID", "Name"), (202712345.0, NAMES[0]), (202712346.0, NAMES[1])]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    teacher.act("new_class.read", tmp_path / "class.xlsx")
    teacher.press("Add the class", name="4C", tables=1)
    assert [row["number"] for row in teacher.pupils().values()] == ["202712345", "202712346"]


@pytest.mark.parametrize(
    ("name", "pupils", "corrections", "words"),
    [
        ("5C", ["Sam", "Bo", "sam"], {}, "Two pupils are called 'Sam'"),
        ("5C", [f"P{n}x" for n in range(13)], {}, "Choose 3 tables"),
        ("5C", [" "], {}, "no names"),
        ("5C", ["x" * 61], {}, "over the limit"),
        ("5C", ["Sam"] * 9000, {}, "too long"),
        ("5C", ["Sam"], {"use-0": ""}, "which column"),
        ("5C", ["Sam"], {"pupil-0": None}, "Tick each row"),
        (" ", ["Sam"], {}, "Give the class a name"),
        ("5b", ["Sam"], {}, "already a class"),
    ],
)
def test_a_class_that_is_refused_changes_nothing(teacher, name, pupils, corrections, words):
    reply = teacher.add_class(name, pupils, 2, **corrections)
    assert (words in reply.problems[0], reply.stored) == (True, {})
