"""The ways in which a rhythm may be written, by what each means."""

import pytest

from beatkeeper_tools.rhythms.card_text import parse_rhythm

SPELLINGS = [
    ("b w h q e s t", ["b w h q e s t"]),
    ("h. qr e3", ["dotted half, quarter rest, triplet eighth"]),
    ("q. e e e s s", ["♩. ♪ ♫ ♬"]),
    ("s s e", ["2 sixteenths + an eighth", "♬ ♪"]),
    ("q e.", ["quarter dotted eighth"]),
    (
        "e3 e3 e3",
        ["quaver triplet", "eighth-note triplet", "triplet eighths", "a triplet of eighths"],
    ),
    ("e3 e3 e3", ["triplet e e e", "♪♪♪³"]),
    ("e3 e3", ["two triplet eighths"]),
    ("e3 e3 e3 q", ["eighth note triplet quarter note"]),
    ("h~ q", ["half tied to quarter", "h~q"]),
    (
        "h",
        [
            "Minim (Half Note)",
            "minim (2 beats)",
            "Halbe (zwei Schläge)",
            "blanche (2 temps)",
            "blanca (2 pulsos)",
        ],
    ),
    ("[e e e] [e e e]", ["[3 eighths] [3 eighths]"]),
    ("b w h q e s t", ["double whole, whole, half, quarter, eighth, sixteenth, thirty-second"]),
    ("b w h q e s t", ["breve, semibreve, minim, crotchet, quaver, semiquaver, demisemiquaver"]),
    (
        "b w h q e s t",
        ["Doppelganze, Ganze, Halbe, Viertel, Achtel, Sechzehntel, Zweiunddreißigstel"],
    ),
    ("h. qr e3 e3 e3", ["punktierte Halbe, Viertelpause, Achteltriole"]),
    ("b w h q e s t", ["carrée, ronde, blanche, noire, croche, double croche, triple croche"]),
    ("wr hr qr er sr", ["pause, demi-pause, soupir, demi-soupir, quart de soupir"]),
    ("h. e3 e3 e3", ["blanche pointée, triolet de croches"]),
    ("q s s e", ["noire deux doubles croche"]),
    ("sr sr", ["deux quarts de soupir"]),
    ("b w h q e s t", ["cuadrada, redonda, blanca, negra, corchea, semicorchea, fusa"]),
    ("h. qr e3 e3 e3", ["blanca con puntillo, silencio de negra, tresillo de corcheas"]),
    ("q h h. w", ["ta, ta-a, ta-a-a, ta-a-a-a", "tah, too, toom, toe"]),
    ("e e s s s s", ["ti-ti, tika-tika", "tee-tee, ti-ri-ti-ri"]),
    ("e s s s s e e. s s e.", ["ti-tika, tika-ti, tim-ka, ka-tim"]),
    ("q. e e q e e3 e3 e3", ["tam ti, syn-co-pa, tri-o-la"]),
    ("h s s s s", ["ta - a ti ka ti ka"]),
    ("q q qr q", ["ta ta rest ta", "ta ta sh ta", "ta ta za ta", "ta ta zi ta"]),
    ("h", ["too-oo"]),
    ("e e s s s s", ["ta-di ta-ka-di-mi"]),
    ("e s s s s e e. s", ["ta-di-mi, ta-ka-di, ta-mi"]),
]


@pytest.mark.parametrize(("notes", "texts"), SPELLINGS)
def test_each_is_read(notes, texts):
    assert {parse_rhythm(text) for text in texts} == {notes}
