"""Deck files, and the printed deck."""

import json
import re
import sys

import pytest
from pypdf import PdfReader

from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.decks.deck_file import read_deck
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.printing.engrave import Engraver
from beatkeeper_tools.rhythms.mei import to_mei

CLEAN = "notes,copies,name\nq. e,2,tam-ti\nh,4,\n"
MEANING = [Card("q. e", "tam-ti")] * 2 + [Card("h")] * 4


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nNotes, copies and more;;\n;;\n NOTES ;Copies;Name\n\nQ. E;2,0;tam-ti\n;;\nH;4\n",
        ',Name,Colour,Copies,Notes\n,"tam-ti",red,2.0,"dotted quarter, eighth"\n,,,4,minim',
        "q. e,2,tam-ti\nh,4\nw,0",
        "#,notes,copies,name\n1,q. e,2,tam-ti\n2,h,4,\n,Total,6,",
    ],
)
def test_a_deck_as_spreadsheets_export_it(file, contents):
    assert read_deck(file(contents)) == MEANING


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Title\n\n" + CLEAN + "x,1", "line 6, cell A6 (notes): 'x' is not a note"),
        (CLEAN + "q,many", "line 4, cell B4 (copies): 'many'"),
        (CLEAN + "q,1.5", "cell B4"),
        (CLEAN + "q,-1", "cell B4"),
        (CLEAN + ",3", "cell A4"),
        (CLEAN + "q,", "cell B4"),
        (CLEAN + ",q,4", "cell A4"),
        (CLEAN + "#NAME?,3", "cell A4"),
        (CLEAN + 'q,1,"ta\nh,1,', "quotation mark is not closed"),
        (CLEAN + "q,1," + "n" * 41, "cell C4 (name)"),
        (CLEAN + "q " * 13 + ",1", "limit of 12 notes"),
        (CLEAN + "q,203", "limit of 208 cards"),
        ("notes,copies\nq,5", "needs 6 to 208"),
        ("hello", "no header"),
        (b"PK\x03\x04", "Save it as .xlsx, .ods or CSV"),
    ],
)
def test_a_bad_deck(refusal, file, text, words):
    assert words in refusal("odds", "--deck", file(text))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_our_deck_prints_fifty_cards_and_a_key(command, tmp_path, paper, size):
    assert command("deck", "--pdf", tmp_path / "deck.pdf", "--paper", paper)[0] == 0
    pages = PdfReader(tmp_path / "deck.pdf").pages
    texts = [page.extract_text() for page in pages]
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    assert [text.count("Beatkeeper's own deck, no.") for text in texts[:6]] == [9] * 5 + [5]
    assert re.search(r"2\s+1\s+dotted quarter \+ eighth rest", "".join(texts[6:]))


@pytest.mark.slow
def test_each_table_gets_a_deck_whose_backs_lie_behind_its_fronts(command, tmp_path):
    pdf = tmp_path / "class.pdf"
    assert command("deck", "--pdf", pdf, "--deck", "level-1", "--backs", "1", "Blue")[0] == 0
    pages = PdfReader(pdf).pages

    def places(page, words):
        found = []
        page.extract_text(visitor_text=lambda text, _, at, *__: words in text and found.append(at))
        return [
            (int(at[4] * 3 // page.mediabox.width), int(at[5] * 3 // page.mediabox.height))
            for at in found
        ]

    assert [len(places(page, "Blue")) for page in pages[:24]] == [0] * 12 + [0, 9] * 5 + [0, 5]
    assert [(2 - x, y) for x, y in places(pages[22], "no.")] == places(pages[23], "Blue")
    assert "answer key" in pages[24].extract_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--backs", "1"], "Add --pdf"),
        (["--pdf", "x.pdf", "--backs", *"1" * 13], "1 to 12 labels"),
        (["--deck", "level-5"], "Built in: beatkeeper, level-1"),
    ],
)
def test_bad_options(refusal, arguments, words):
    assert words in refusal("deck", *arguments)


@pytest.mark.parametrize(
    ("level", "new", "not_yet"),
    [(1, "qhw", "esr.3~"), (2, "er", "s.3~"), (3, "s.", "3~"), (4, "3~", "")],
)
def test_each_level_brings_its_own_notes_and_plays_like_our_deck(command, level, new, not_yet):
    marks = set("".join(BUILT_IN[f"level-{level}"]))
    assert (marks >= set(new), marks & set(not_yet)) == (True, set())
    _, output, _ = command("odds", "--deck", f"level-{level}", "--games", 60, "--seed", 1, "--json")
    assert 0.10 < json.loads(output)["wars_per_round"] < 0.17


def test_a_name_is_printed_as_text(command, file, tmp_path):
    name = "<b>Ж&amp;) Tj (\\"
    deck = file(f"notes,copies,name\nq,5,{name}\nh,1,\u65e5")
    status, _, errors = command("deck", "--pdf", tmp_path / "deck.pdf", "--deck", deck)
    assert (status, "font lacks" in errors) == (0, True)
    assert PdfReader(tmp_path / "deck.pdf").pages[0].extract_text().count(name) == 5


@pytest.mark.parametrize(
    ("rhythm", "shape"),
    [
        ("e e e e", "beam note note /beam beam note note /beam"),
        ("q. e", "note note"),
        ("[e e e] [e e e]", "beam note note note /beam beam note note note /beam"),
        ("[e e] e e", "beam note note /beam note note"),
        ("h~ q", "note note tie"),
        ("e er e", "note rest note"),
        ("e3 e3 e3 q3 e3", "tuplet beam note note note /beam /tuplet tuplet note note /tuplet"),
    ],
)
def test_beams_follow_the_beat_and_triplets_group_in_threes(rhythm, shape):
    assert re.findall(r"<(/?(?:beam|tuplet|note|rest|tie))", to_mei(rhythm)) == shape.split()


def test_a_whole_rest_hangs_below_the_line_and_a_half_rest_sits_on_it():
    whole, half = (Engraver().drawing(rest).getBounds() for rest in ("wr", "hr"))
    assert whole[3] == pytest.approx(half[1], abs=1)


def test_without_the_extra_the_message_says_what_to_install(refusal, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab.graphics", None)
    assert "[pdf]" in refusal("deck", "--pdf", tmp_path / "deck.pdf")
