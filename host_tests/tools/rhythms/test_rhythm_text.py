"""Rhythms as musicians write them."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beatkeeper.rules.values import MAX_NOTES, NOTE_LETTERS, TICKS_PER_BEAT, card_value
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.rhythms.card_text import in_words, parse_rhythm

NOTES = list(map("".join, product(NOTE_LETTERS, ("", ".", ".."), ("", "r", "3", "r3"))))

SPELLINGS = {
    "e3 e3 e3": "quaver triplet|eighth note triplet|triplet quavers|triplet e e e|♪♪♪³|³♪♪♪|"
    "an eighth-note triplet|a triplet of eighths|three triplet eighths|tri-o-la|Achteltriole|"
    "triolet de croches|tresillo de corcheas|♪³♪³♪³",
    "e3": "triplet eighth|one triplet eighth|croche de triolet|Triolenachtel",
    "e3 e3": "two triplet eighths",
    "e3 er3 e3": "triplet e er e",
    "q3 q3 q3": "quarter-note triplet",
    "q e3 e3 e3": "quarter, eighth-note triplets|quarter triplet eighths|♩♪♪♪³",
    "e3 e3 e3 q": "eighth note triplet quarter note",
    "q~ e3 e3 e3": "quarter tied to triplet eighths",
    "e e e e": "2 ♫|2 ti-ti|four quavers",
    "s s s s": "2 ♬|ta-ka-di-mi|takadimi|ta ka di mi|tika-tika|ti-ri-ti-ri|4 16th notes",
    "q q qr q": "ta ta rest ta|ta, ta, sh, ta|ta ta za ta|ta ta zi ta"
    "|quarter quarter quarter-rest quarter",
    "q q e e q": "ta ta ti-ti ta|ta ta ta-di ta|ta ta ta di ta",
    "h s s e s e.": "too-oo ta-ka-di ta-ka",
    "e s s": "ti-tika|ta-di-mi",
    "e. s": "tim-ka|ta-mi|dotted eighth sixteenth",
    "s s e": "2 sixteenths + an eighth|tika-ti",
    "q e e": "1 quarter 2 eighths|negra y dos corcheas|a quarter and a pair of eighths",
    "h": "Minim (Half Note)|minim [half]|minim (2 beats)|ta-a|Halbe Note|blanche|blanca",
    "w": "ta-a-a-a|Ganze|ronde|redonda",
    "q": "Viertel|noire|negra|♩ (quarter note)",
    "e": "croche|corchea|Achtelnote",
    "s": "double croche|semicorchea|Sechzehntel",
    "t": "Zweiunddreißigstel|triple-croche|fusa",
    "q.": "punktierte Viertel|noire pointée|noire pointe\u0301e|negra con puntillo|q. (1½ beats)",
    "qr": "Viertelpause|soupir|silencio de negra|quarter note rest",
    "qr qr": "two quarter rests",
    "q wr": "noire, pause",
    "h~ q": "half tied to quarter|h~q|h ~ q|blanche liée à une noire",
    "q~ q": "two tied quarters",
    "[e e e] [e e e]": "[3 eighths] [3 eighths]|[♪♪♪][♪♪♪]",
    "[e e e~] q.": "[e e e] tied to q.",
    "q s s e": "noire deux doubles croche|ta ti ka ti|noire, 2 doubles, croche",
    "s s s s h": "quatre doubles blanche|ti ri ti ri ta - a|ti - ka - ti - ka ta a",
    "e. s q": "croche pointée double noire|ti - i ka ta|tim ka ta|ti i ri ta",
    "sr sr e": "deux quarts de soupir + croche|2 quarts de soupirs, croche",
    "h hr": "blanche + demie-pause",
    "hr hr er er wr wr": "deux demi-pauses, deux demis soupirs, deux pauses",
    "e q e e3 e3 e3": "syn co pa tri o la|syn - co - pa tri ple ti",
    "s e.": "ka tim|ka ti-i",
    "h.": "dotted half (3 counts)|ta a a|Halbe punktiert (drei Schläge)|h. (three beats)",
    "h h": "blanca (2 pulsos) blanche (deux temps)|Halbe (2 Zählzeiten), blanca (dos tiempos)",
    "q. e": "q. (1,5 temps) e (half a beat)|q. (one and a half beats) e (½ Schlag)|ta i ti",
    "s s s s s s s s": "eight sixteenths|eight sixteenth notes",
}


@pytest.mark.parametrize("notes", SPELLINGS)
def test_each_spelling(notes):
    read = {text: parse_rhythm(text) for text in SPELLINGS[notes].split("|")}
    assert read == dict.fromkeys(read, notes)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("dotted ♩.", "q.", "q.."),
        ("♩ quarter note", "q", "q q"),
        ("minim half note", "h", "h h"),
        ("two eighth-note triplets", "e3 e3", "e3 e3 e3 e3 e3 e3"),
        ("two eighth triplets quarter", "e3 e3", "e3 e3 e3 e3 e3 e3"),
        ("triplet q e", "q3 e", "q3 e3"),
        ("triplet quarter eighth", "q3 e", "q3 e3"),
        ("♩♪³", "q e3", "q3 e3"),
        ("e e e triplet", "e e e3 e3 e3", "e3 e3 e3"),
        ("ta rest", "qr", "q qr"),
        ("half-rest-quarter", "hr q", "h qr q"),
        ("quarter quarter rest quarter", "q qr q", "q q qr q"),
        ("Q Q R Q", "q qr q", "q q qr q"),
        ("h r", "hr", "h qr"),
        ("two ta", "q q", "h q"),
        ("pause", "wr", "qr"),
        ("two quarters rest", "qr qr", "q q qr"),
        ("eight sixteenth", "s s s s s s s s", "e s"),
        ("dotted eight sixteenth", "s. s. s. s. s. s. s. s.", "e. s"),
        ("quarter eight sixteenth", "q s s s s s s s s", "q e s"),
        ("e e e [e e e]", "e e e", "e e e + [e e e]"),
    ],
)
def test_what_reads_two_ways_is_refused_with_both(refusal, text, one, other):
    message = refusal("judge", text, "h")
    assert f'could be "{one}" (' in message
    assert f'or "{other}" (' in message


@pytest.mark.parametrize("text", ["h | q~ | q", "| h | q ~ q ||", "half / quarter tied to quarter"])
def test_bar_lines_only_part_the_notes(text):
    assert parse_rhythm(text) == "h q~ q"


def test_the_judge_points_out_a_triplet_that_plain_notes_cut_short(command):
    assert "card 2 has an incomplete" in command("judge", "h", "triplet eighth quarter")[2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("eighths", "how many"),
        ("quarter of a whole", "which note"),
        ("ta a quarter", "hyphen"),
        ("ti ka tim", "ti-ka tim, or ti ka-tim"),
        ("double quarter", "could be a double croche"),
        ("double noire", "could be a double croche"),
        ("dotted eight", "Did you mean 'eighth', as \"e.\""),
        ("Halbe (drei Schläge)", "does not match"),
        ("noire (1,5 temps)", "does not match"),
        ("|: q q :|", "is not a note"),
        ("minim (quarter note)", "does not match"),
        ("minim (3 beats)", "does not match"),
        ("h~", "a tie joins two notes"),
        ("h tied to quarter rest", "a tie joins two notes"),
        ("[q q]", "no beam"),
        ("[e er e]", "no beam"),
        ("[e e", "do not pair up"),
        ("dotted ♫", "several notes"),
    ],
)
def test_what_cannot_be_read(refusal, text, words):
    assert words in refusal("judge", text, "h")


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        *[("minum", "minim"), ("eigth", "eighth"), ("corchia", "corchea"), ("crochet", None)],
        *[("hemidemisemiquaver", None), ("semifusa", None), ("semiminima", None), ("croma", None)],
    ],
)
def test_a_suggestion_never_changes_the_value(refusal, word, meant):
    suggested = refusal("judge", word, "h").partition("Did you mean '")[2].partition("'")[0]
    assert suggested == (meant or "")


@st.composite
def cards(draw):
    notes = draw(st.lists(st.sampled_from(NOTES + ["e", "s"] * 40), min_size=1, max_size=MAX_NOTES))
    for place in range(len(notes) - 1):
        pair = notes[place] + notes[place + 1]
        if "r" not in pair and draw(st.booleans()):
            notes[place] += "~"
    for place in range(0, len(notes) - 1, 2):
        flagged = all(note[0] in "est" and "r" not in note for note in notes[place : place + 2])
        if flagged and draw(st.booleans()):
            notes[place : place + 2] = "[" + notes[place], notes[place + 1] + "]"
    return " ".join(notes)


@given(cards())
def test_any_card_in_words_reads_back(card):
    assert parse_rhythm(in_words(card)) == card


def test_the_longest_card_in_words_reads_back():
    card = " ".join(["t..r3"] * MAX_NOTES)
    assert parse_rhythm(in_words(card)) == card


@given(
    st.lists(
        st.sampled_from(
            [
                *"qe3.~[](),+♪³",
                "ta",
                "rest",
                "two",
                "triplet",
                "dotted",
                "of",
                "tied",
                "note",
                "eighths",
                "pause",
                "2 beats",
            ]
        ),
        max_size=8,
    )
)
def test_any_jumble_of_words_is_a_card_or_a_message(jumble):
    try:
        card = parse_rhythm(" ".join(jumble))
    except UserError:
        return
    assert parse_rhythm(in_words(card)) == card


def test_music21_agrees_on_what_each_card_is_worth(lacking):
    """It reads the notation that is engraved, and its own names for the notes."""
    try:
        import music21
    except ModuleNotFoundError:
        lacking('needs music21: pip install ".[music21]"')
    from beatkeeper_tools.rhythms.mei import to_mei

    rhythms = {*NOTES, *SPELLINGS, *(card for deck in BUILT_IN.values() for card in deck)}
    for rhythm in sorted(rhythms):
        score = to_mei(rhythm).replace("<rest", "<note")  # it fails on a triplet of rests alone
        notes = music21.converter.parse(score, format="mei").recurse().notesAndRests
        beats = sum(Fraction(note.quarterLength) for note in notes)
        assert beats * TICKS_PER_BEAT == card_value(rhythm), rhythm
    for kind, dots in product(
        ("breve", "whole", "half", "quarter", "eighth", "16th", "32nd"), range(3)
    ):
        duration = music21.duration.Duration(type=kind, dots=dots)
        assert (
            card_value(parse_rhythm(duration.fullName)) == duration.quarterLength * TICKS_PER_BEAT
        )
