"""The translators' files, and what `make words` makes of them."""

import gettext
import io

import polib
import pytest

from beatkeeper import words
from beatkeeper_dev.languages import files
from beatkeeper_dev.languages.checks import faults_in
from beatkeeper_dev.languages.table import table

POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"


def test_all_that_is_made_from_them_is_fresh():
    assert [path.name for path, raw in files.generated().items() if path.read_bytes() != raw] == []


@pytest.mark.parametrize("language", files.TRANSLATED)
def test_each_is_whole_and_sound_and_says_who_wrote_it(language):
    file = files.merged(language)
    assert file.untranslated_entries() + file.fuzzy_entries() + file.obsolete_entries() == []
    assert list(faults_in(file)) == []
    assert "no native speaker" in file.header


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Seat {} won", "Gewonnen", "braces"),
        ("Seat {} won", "{0} {1} gewinnt", "braces"),
        ("Seat {} won", "Platz {", "braces"),
        ("Seat {} won", "Platz {seat}", "braces"),
        ("[UNDO] back", "[ZURÜCK] weg", "names of the buttons"),
        ("Heats|won", "Sätze", "each |"),
        ("KEEP THE BEAT", "TAKT HALTEN", "each of the 3 beats"),
        ("Volume", "Głośność", "'ł', which the box cannot draw"),
    ],
)
def test_a_faulty_translation_is_named(english, translation, fault):
    file = files.merged("de")
    file.find(english).msgstr = translation
    found = next(faults_in(file))
    assert translation in found
    assert fault in found


def test_the_box_takes_a_language_with_three_plural_forms(tmp_path, monkeypatch):
    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": POLISH}
    forms = {0: "{} takt", 1: "{} takty", 2: "{} taktów"}
    file.append(polib.POEntry(msgid="{} bar", msgid_plural="{} bars", msgstr_plural=forms))
    polish = gettext.GNUTranslations(io.BytesIO(file.to_binary()))
    (tmp_path / "words.txt").write_bytes(table([gettext.NullTranslations(), polish]))
    monkeypatch.setattr(words, "_table", words._Table(str(tmp_path / "words.txt")))
    words._table.choose(words.LANGUAGES[1])
    said = [words.tr_n("{} bar", "{} bars", count) for count in (1, 2, 5, 12, 22, 212, 224)]
    assert [text.split()[1][4:] for text in said] == ["", "y", "ów", "ów", "y", "ów", "y"]
    assert words.tr("Volume") == "Volume"
