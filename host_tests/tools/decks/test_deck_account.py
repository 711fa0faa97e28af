"""Every cell that holds something is used, or is named as left out."""

import datetime
import re
import subprocess
import sys

import pytest

from beatkeeper_tools.decks.deck_file import Choice, read_deck
from beatkeeper_tools.decks.reading import Card
from spreadsheets import Merged, ods, xls, xlsx

HEADER = ["Rhythm", "Copies", "Name"]
CARDS = [["q", 4, "ta"], ["e e", 3, "ti-ti"], ["h", 2, "ta-a"]]
NINE = [Card(notes, name) for notes, copies, name in CARDS for _ in range(copies)]
JANUARY_8 = datetime.date(2026, 1, 8)

both_kinds = pytest.mark.parametrize("write", [xlsx, ods])  # an .xls file is too small for some
every_kind = pytest.mark.parametrize("write", [xlsx, xls, ods])


@every_kind
def test_deck_begins_with_what_it_used_and_what_it_left_out(command, tmp_path, write):
    rows = [["Year 5"], [*HEADER, "Colour"], *([*row, "red"] for row in CARDS), ["Total", 9]]
    path = write(tmp_path / "d", Deck=rows, Class=[["Name", "Notes"], ["Ann", "shy"]], hidden=rows)
    assert command("deck", "--deck", path)[1].splitlines()[:2] == [
        "Read sheet 'Deck': rhythms from column A ('Rhythm'), copies from column B ('Copies'), "
        "names from column C ('Name').",
        "Left out: column D ('Colour'); cell A1 ('Year 5'); row 6 ('Total'); sheet 'Class'; "
        "hidden sheet 'hidden'.",
    ]


def test_another_command_says_so_only_if_something_was_left_out(command, file):
    odds = ("odds", "--games", 1, "--json", "--deck")
    assert command(*odds, file("notes,copies\nq,4\nh,4"))[2] == ""
    _, output, errors = command(*odds, file("notes,copies,Set\nq,4,x\nh,4,y"))
    assert (output[0], "Left out: column C ('Set')." in errors) == ("{", True)


@pytest.mark.parametrize("above", ["Rhythm\n" + "ta ta\n" * 6, "Rhythm\tCopies\tName\nq\t6\t\n"])
@pytest.mark.parametrize("row", ["ta blip ta ta", "half nite", "q q x q", "ta-ki-da ta", "q q r q"])
def test_a_row_that_looks_like_a_card_stops_the_deck(refusal, file, above, row):
    line = above.count("\n") + 1
    assert f"line {line}, cell A{line}" in refusal("deck", "--deck", file(f"{above}{row}\nh"))


@pytest.mark.parametrize(("other", "last"), [("too too", "w"), ("ta-a ta-a", "h")])
def test_too_oo_is_a_half_note_unless_the_deck_has_another_word_for_that(file, capsys, other, last):
    assert read_deck(file(f"{other}\n" * 6 + "too-oo"))[-1].notes == last
    assert ("read as a whole note" in capsys.readouterr().err) == (last == "w")


def test_many_rows_that_are_left_out_are_all_named(command, file):
    listing = command("deck", "--deck", file("notes,copies\nq,6\n" + "remark\n" * 20))[1]
    assert "cell A7 ('remark'); rows 8 to 22." in listing


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("Rhythm,,,Copies\nq,e,e,4\nh,q,,3", [7, 7]),
        ("Rhythm,Copies,,Rhythm,Copies\nq,4,,w,3\nh,4,,e e,3", [14, 8]),
        ("q,4,w,3\nh,4,e,3", [14, 8]),
        ("Rhythm,#\n" + "q,4\nh,4\n" * 3, [24, 6]),
        ("Rhythm,Count\n" + "h.,3\nw,4\n" * 3, [21, 6]),
        ("dotted half,3\nwhole note,4\n" * 3, [21, 6]),
        ("Rhythm,Copies,Amount\nq,3,5\nh,3,5", [6, 10]),
    ],
)
def test_what_reads_two_ways_is_refused_with_the_option_for_each(
    command, refusal, file, text, sizes
):
    path = file(text)
    options = re.findall(r"--columns (\S*\w)", refusal("deck", "--deck", path))
    listings = [command("deck", "--deck", path, "--columns", option)[1] for option in options]
    assert [int(re.search(r"(\d+) cards\.", listing)[1]) for listing in listings] == sizes
    assert listings[0] != listings[1]


def test_a_rhythm_can_be_spread_over_columns_that_are_named_by_letter_or_heading(file):
    deck = read_deck(
        file("Rhythm,,,Stack\nq,e,e,4\nh,q,,3"), Choice(columns="notes=a+B+c, copies=stack")
    )
    assert deck == [Card("q e e")] * 4 + [Card("h q")] * 3


@pytest.mark.parametrize(
    "header", ["Rhythm,Beats\nhalf, quarter,3", "Rhythm,Name\nhalf, half,walk"]
)
def test_a_comma_that_may_have_cut_a_rhythm_in_two_is_refused(refusal, file, header):
    assert 'line 2 could be "h", or "h ' in refusal(
        "deck", "--deck", file(header + "\nwhole,4" * 5)
    )


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Rhythm,Count,Quantity\nq,1,4\nw,4,3\nh,2,2", 9),
        ("Rhythm,Copies,Notes\nq,4,easy\nh,2,", 6),
        ("Flashcard,Copies\nq,4\nh,2", 6),
        ("Name,Copies\nquarter note,4\nhalf note,2", 6),
        ("Rhythm,Copies,Group\nq,4,E\nh,2,H", 6),
        ("No.,Rhythm\n" + "".join(f"{n},q q | h\n" for n in range(1, 7)), 6),
        ("q q | h\n" * 6, 6),
        ("Rhythm\nEasy\nq\nq\nq\nDotted notes\nh\nh\nh\n* a half lasts two beats, see over", 6),
        ('notes,copies,name\nq,4,"ta\none, two"\nh,2,', 6),
        ("notes,copies\nq,4\nh,2\n,1\n,1\n,1", 6),
    ],
)
def test_shapes_that_read_only_one_way(file, text, size):
    assert len(read_deck(file(text))) == size


@both_kinds
@pytest.mark.parametrize(
    "rows",
    [
        [["Year 5 deck"], [], *CARDS],
        [HEADER, [Merged("Quarter note", columns=3)], *CARDS[:2], ["Dotted notes"], CARDS[2]],
        [HEADER, *CARDS, [], ["Cut them out", "and shuffle"]],
        [
            [*HEADER, "Beats"],
            *([*row, 1 + (row[0] == "h")] for row in CARDS),
            *[["", "", "", 0]] * 3,
        ],
        {1: HEADER, 2: CARDS[0], 3: CARDS[1], 4: CARDS[2], 1_048_576: [""] * 25 + ["x"]},
    ],
    ids=["title", "sections", "footnote", "filled down", "far away"],
)
def test_what_is_no_card_does_not_stop_a_deck(tmp_path, write, rows):
    assert read_deck(write(tmp_path / "deck", Deck=rows)) == NINE


@every_kind
def test_a_merged_cell_counts_for_each_of_its_rows_but_a_tall_row_is_one_card(tmp_path, write):
    rows = [
        HEADER,
        ["q", Merged(3, rows=2)],
        ["e"],
        [Merged("h", 2), Merged(2, 2), "a"],
        ["", "", "b"],
    ]
    assert (
        read_deck(write(tmp_path / "d", d=rows))
        == [Card("q")] * 3 + [Card("e")] * 3 + [Card("h", "a")] * 2
    )


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is set as Linux sets it")
@both_kinds
def test_a_stray_cell_far_away_takes_no_memory(tmp_path, write):
    path = write(tmp_path / "deck", d={1: ["q", 6], 1_048_576: [""] * 700 + ["x"]})
    limited = f'ulimit -v 700000; "{sys.executable}" -m beatkeeper_tools deck --deck "{path}"'
    assert "cell ZY1048576 ('x')" in subprocess.check_output(limited, shell=True, text=True)


@both_kinds
def test_a_key_beside_a_deck_with_no_header_is_settled_by_sheet(refusal, command, tmp_path, write):
    path = write(tmp_path / "d", Deck=CARDS, Key=[["Note", "Beats"], *[["w", 4], ["h", 2]] * 3])
    assert "--sheet 'Deck' or --sheet 'Key'" in refusal("deck", "--deck", path)
    assert "9 cards" in command("deck", "--deck", path, "--sheet", "deck")[1]
    assert "Choose from: 'Deck', 'Key'" in refusal("odds", "--deck", path, "--sheet", "x")


@every_kind
@pytest.mark.parametrize(("row", "cell"), [([JANUARY_8, 9], "A5"), (["w", JANUARY_8], "B5")])
def test_a_date_in_place_of_a_rhythm_or_its_copies_is_called_that(
    refusal, tmp_path, write, row, cell
):
    message = refusal("deck", "--deck", write(tmp_path / "d", d=[HEADER, *CARDS, row]))
    assert (f"cell {cell}" in message, "turned it into a date" in message) == (True, True)


@every_kind
def test_a_name_or_beats_that_became_a_date_get_a_warning(command, tmp_path, write):
    rows = [[*HEADER, "Beats"], ["q", 3, JANUARY_8, 1], ["e", 3, "ti", JANUARY_8]]
    status, _, errors = command("deck", "--deck", write(tmp_path / "d", d=rows))
    assert (status, errors.count("turned it into a date")) == (0, 2)


def test_a_date_in_a_csv_file_is_called_that_too(refusal, file):
    assert "into a date" in refusal("deck", "--deck", file("notes,copies\nq,4\nh,4\n08-Jan,8"))


@pytest.mark.parametrize(("cell", "words"), [("=B1", "no saved result"), ("#REF!", "'#ref!'")])
def test_an_error_or_an_unsaved_formula_is_not_taken_for_an_empty_cell(
    refusal, tmp_path, cell, words
):
    assert words in refusal("deck", "--deck", xlsx(tmp_path / "d", d=[*[["q"]] * 6, [cell]]))


def test_a_column_of_beats_is_compared_with_each_rhythm(command, file):
    text = "Rhythm;Copies;Beats\nq.;2;1,5\ne3;2;0.33\nh;2;3\nq e;2;1 1/2\nw;2;four beats"
    status, _, errors = command("deck", "--deck", file(text))
    assert (status, errors.count("but cell")) == (0, 1)
    assert "line 4: \"h\" lasts 2 beats, but cell C4 says '3'" in errors


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--sheet", "x"], "no sheets to choose from"),
        (["--columns", "A"], "Write it like: notes=A"),
        (["--columns", "copies=B"], "where the rhythms are"),
        (["--columns", "notes=Q"], "Give its letter"),
        (["--columns", "notes=A", "--deck", "level-1"], "are for a spreadsheet"),
    ],
)
def test_a_bad_choice(refusal, file, options, words):
    assert words in refusal("deck", "--deck", file("q,6"), *options)


def test_a_name_that_may_be_the_rest_of_its_rhythm_gets_a_warning(command, file):
    errors = command("deck", "--deck", file("Rhythm,Name\nhalf, quarter\n" + "q,ta\n" * 5))[2]
    assert (errors.count("\n"), "'quarter' was taken as the name of 'half'" in errors) == (1, True)


def test_the_option_for_two_tables_takes_each_ones_own_copies(refusal, file):
    text = "Rhythm,Beats,Copies,Rhythm,Beats,Copies\nq,1,4,h,2,3"
    both = "notes=A,copies=C,beats=B,notes=D,copies=F,beats=E"
    assert f"--columns {both}." in refusal("deck", "--deck", file(text))
