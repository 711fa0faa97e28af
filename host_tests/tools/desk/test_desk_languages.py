"""The desk, the printed cards and the report, in the teacher's language."""

import re
from itertools import product

import pytest

from beatkeeper.words import LANGUAGES
from beatkeeper_tools.common import codes
from beatkeeper_tools.common.language import speaking
from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.rhythms.card_text import in_words, parse_rhythm
from teacher import InProcess, text_on_pages

NOTES = ["".join(note) for note in product("whqest", ("", ".", ".."), ("", "r"))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rhythm_reader_knows_each_card_by_the_name_that_is_printed(language):
    cards = NOTES + [card for deck in BUILT_IN.values() for card in deck]
    if language == "fr":  # its whole rest is "pause", which the reader takes for any rest
        cards = [card for card in cards if not re.search(r"w\.*r", card)]
    with speaking(language):
        assert [parse_rhythm(in_words(card)) for card in cards] == cards


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en-gb", ["A crotchet is one beat", "minim rest", "semibreve"]),
        ("de", ["Beatkeepers erste Karten, Nr. 1", "Viertelpause", "Ganze"]),
        ("fr", ["corrigé", "demi-soupir", "ronde"]),
        ("es", ["soluciones", "silencio de negra", "redonda"]),
    ],
)
def test_the_command_and_the_desk_print_the_same_names(command, tmp_path, language, names):
    pdf = tmp_path / "deck.pdf"
    status, said, _ = command("deck", "--deck", "first", "--pdf", pdf, "--language", language)
    assert (status, said[:14]) == (0, "Wrote 50 cards")
    desk = InProcess()
    desk.act("deck.change", deck="first")
    printed = desk.act("deck.print_cards", backs="0", spoken=language).text
    for text in (" ".join(text_on_pages(pdf.read_bytes())), printed):
        assert [name for name in names if name not in text] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_deck_that_is_copied_reads_back_under_its_own_headings(language):
    desk = InProcess()
    reply = desk.act("deck.copy", spoken=language)
    assert reply.problems == []
    assert reply.text.startswith("50 ")
    assert desk.act("deck.show").text.startswith("50 cards")


def test_what_is_wrong_is_said_in_the_language_of_the_moment():
    desk = InProcess()
    reply = desk.act("deck.change", cards="Rhythmus,Anzahl\nVirtel,6", spoken="de")
    assert "'virtel' ist keine Note. Meinten Sie 'viertel'?" in reply.problems[0]
    assert "'virtel' n'est pas une note" in desk.act("deck.show", spoken="fr").problems[0]
    two = desk.act("deck.change", cards="q,h\ne,w\nh,q\nq q,e\nw,h\nh.,q", spoken="es").problems
    assert two[0].endswith("encabezados: Ritmo, Copias, Nombre.")


@pytest.mark.parametrize("heading", ["Vorname", "Name, Vorname", "Élèves", "Prénom", "Nombre"])
def test_a_heading_over_the_names_is_no_pupil(heading):
    assert "has 2 pupils" in InProcess().add_class("5B", [heading, "Ana", "Léo"], 1).said[0]


def test_a_link_has_a_language_only_once_the_teacher_has_chosen_one():
    def config(desk):
        return codes.unpacked(codes.LESSON, desk.links(spoken="de")[0].partition("#")[2])[0][
            "config"
        ]

    desk = InProcess()
    assert "language" not in config(desk)
    desk.act("lesson.change", language="en")
    assert '"language":"en"' in config(desk)


@pytest.mark.parametrize(
    ("typed", "language"),
    [("de", "de"), ("Deutsch", "de"), ("Français", "fr"), ("es_MX", "es"), ("en_GB", "en-gb")],
)
def test_a_config_file_names_a_language_as_people_do(file, typed, language):
    reply = InProcess().act("lesson.open_config", file(f"Language = {typed}"))
    assert reply.fields["language"] == language


def test_the_report_is_translated_and_its_csv_is_not(device, command, tmp_path):
    player = device().do("press 1;hold tie 1s;choose Which is longer?;press play")
    player.do("until Look first;until A [;wait .3s;press 1;" * 10 + "until Scores;wait 1s")
    for name, raw in player.files.contents.items():
        (tmp_path / name).write_bytes(raw)
    page, sheet = tmp_path / "report.html", tmp_path / "rows.csv"
    options = ("--report", page, "--csv", sheet, "--language", "fr")
    assert command("results", "--data", tmp_path, *options)[0] == 0
    html = page.read_text("utf-8")
    assert ('lang="fr"' in html, "Que travailler ensuite" in html, "Place 1" in html) == (True,) * 3
    assert "which-is-longer" in sheet.read_text("utf-8")
