"""Decks as teachers keep them: in workbooks, under their own headings, in any encoding."""

import zipfile

import pytest

from beatkeeper_tools.decks.deck_file import read_deck
from beatkeeper_tools.decks.reading import Card
from spreadsheets import ods, xls, xlsx

ROWS = [
    ["Year 5"],
    [],
    ["Rhythm", "How many?", "Name"],
    ["q. e", 2, "tam ti"],
    ["minim", 4],
    ["All", 6],
]
MEANING = [Card("q. e", "tam ti")] * 2 + [Card("h")] * 4


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_workbook_with_other_sheets(tmp_path, write):
    path = write(tmp_path / "deck", marks=[["Pupil", "Mark"]], deck=ROWS, hidden=ROWS)
    assert read_deck(path) == MEANING


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        ({"a": ROWS, "b": ROWS}, "the sheets 'a' and 'b' both hold a deck"),
        ({"a": [*ROWS[:4], ["quater", 4]]}, "line 5, cell A5"),
        ({"a": ROWS + [[0] * 100] * 500}, "limit of 50,000 filled cells"),
        ({"a": [[f"{n} {'x' * 30_000}"] for n in range(800)]}, "20 MB unpacked"),
    ],
)
def test_a_bad_workbook(refusal, tmp_path, sheets, words):
    assert words in refusal("deck", "--deck", xlsx(tmp_path / "deck.xlsx", **sheets))


def rewritten(path, change):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(path.with_name("new"), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return path.with_name("new")


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_sheet_that_breaks_off_is_not_read_in_part(refusal, tmp_path, write):
    path = rewritten(
        write(tmp_path / "whole", deck=[["q", 6], ["h", 6], ["minim", 6]]),
        lambda name, xml: xml[:-150] if name.endswith(("content.xml", "sheet1.xml")) else xml,
    )
    assert "no spreadsheet that can be opened" in refusal("deck", "--deck", path)


@pytest.mark.parametrize(
    "changes",
    [
        {
            b"schemas.openxmlformats.org/%s/2006" % part: b"purl.oclc.org/ooxml/" + part
            for part in (b"spreadsheetml", b"officeDocument")
        },
        {b'<family val="2"/>': b'<family val="34"/>', b"<pageMargins ": b'<pageMargins odd="1" '},
    ],
    ids=["Strict Open XML", "another program's styles"],
)
def test_an_excel_file_in_a_rarer_form(tmp_path, changes):
    def change(_name, xml):
        for old, new in changes.items():
            xml = xml.replace(old, new)
        return xml

    assert read_deck(rewritten(xlsx(tmp_path / "deck", deck=ROWS), change)) == MEANING


@pytest.mark.parametrize("heading", ["", "Rhythm\n", "My deck\n\nRhythms\n"])
def test_a_sheet_of_rhythms_alone(file, heading):
    deck = read_deck(file(heading + 'q\nh\nta-a\n"q, e"\nw\nw\nTotal: 6\n'))
    assert [card.notes for card in deck] == ["q", "h", "h", "q e", "w", "w"]


def test_under_a_lone_heading_a_comma_is_part_of_the_rhythm(file):
    assert read_deck(file("Rhythm\n" + "quarter, eighth\n" * 6)) == [Card("q e")] * 6


def test_numbers_under_an_unknown_heading_are_not_passed_over(refusal, file):
    rows = "q,1\nh,2\n" * 3
    assert "column B ('Lots')" in refusal("deck", "--deck", file("Rhythm,Lots\n" + rows))
    assert len(read_deck(file("Rhythm,Beats\n" + rows))) == 6


@pytest.mark.parametrize(
    "last", [",8,", "Total cards in deck,8,", "Insgesamt,8", ",9,Sum", "Altogether:,8.0"]
)
def test_a_totals_row_however_it_is_labelled(file, last):
    assert len(read_deck(file("notes,copies,name\nq,4,ta\nh,4,\n" + last))) == 8


def test_a_misspelt_last_row_is_no_total_though_it_adds_up(refusal, file):
    assert "'quater'" in refusal("deck", "--deck", file("notes,copies\nq,4\nh,4\nquater,8"))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("четверть", "cp1251"), ("noire pointée", "mac-roman"), ("四分音符", "utf-16-le")],
        *[(name, "cp1252") for name in ("noire pointée", "niño", "María", "“ta”", "1½", "größer")],
    ],
)
def test_deck_lists_the_names_as_typed(command, file, name, encoding):
    deck = file(f"notes;copies;name\r\nq;3;{name}\r\nh;3;\r\n".encode(encoding))
    assert f" {name}\n" in command("deck", "--deck", deck)[1]


def test_names_are_composed(file):
    assert read_deck(file("notes,copies,name\nq.,6,pointe\u0301e"))[0].name == "point\u00e9e"


def test_an_incomplete_triplet_is_a_card_with_a_warning(command, file):
    status, listing, errors = command("deck", "--deck", file("notes,copies\nq3 e3,3\nq e3 e3,3"))
    assert (status, "6 cards" in listing) == (0, True)
    assert errors.count("\n") == 1
    assert 'line 3: "q e3 e3" has an incomplete triplet, and counts 1 2/3 beats' in errors
