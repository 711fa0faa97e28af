import json

import pytest


@pytest.mark.parametrize(
    ("card", "total"),
    [
        *[("b", "8"), ("t", "1/8"), ("q. e", "2"), ("H..", "7/2"), ("qr", "1"), ("Q.R", "3/2")],
        *[("e3", "1/3"), ("e3r er3 e3", "1"), ("q+e, s", "7/4"), ("t..3", "7/48")],
        ("dotted quarter + eighth rest", "2"),
        ("Double-Dotted Half Note", "7/2"),
        ("double whole rest and thirty-second note", "65/8"),
        ("minim crotchet quaver semiquaver demisemiquaver", "31/8"),
        ("semi-breve", "4"),
        ("triplet eighth quarter", "4/3"),
        ("quaver triplet", "1"),
        ("two sixteenths + 3 quavers", "2"),
        ("♩. ♪ ♫ ♬", "7/2"),
        ("\U0001d15e\U0001d16d \U0001d13d \U0001d15d \U0001d162", "65/8"),
        ("\U0001d157\U0001d165\U0001d158\U0001d165\U0001d16e", "5/2"),
    ],
)
def test_a_rhythms_total(command, card, total):
    assert json.loads(command("judge", card, "w", "--json")[1])["totals"] == [total, "4"]


@pytest.mark.parametrize(
    ("cards", "winners"),
    [
        (["q. e", "h"], [1, 2]),
        (["q", "h", "e3"], [2]),
        (["Q", "H"], [2]),
        (["KS", "10H"], [1]),
        (["KS 10H"], [1]),
        (["Q", "j", "q♥"], [1, 3]),
        (["q", "k"], [2]),
        (["2", "A", "ad"], [2, 3]),
    ],
)
def test_winners(command, cards, winners):
    assert json.loads(command("judge", *cards, "--json")[1])["winners"] == winners


def test_in_words(command):
    assert command("judge", "q. er", "minim")[1] == (
        "1: dotted quarter + eighth rest = 2 beats\n2: half = 2 beats\nCards 1 and 2 tie.\n"
    )


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (["KS", "h"], "only one kind"),
        (["q", "KS"], "only one kind"),
        (["quater", "h"], "Did you mean 'quarter'?"),
        (["h", "q..."], "card 2: 'q...' has too many marks"),
        (["h", ""], "no notes"),
        (["dotted", "h"], "which note"),
        (["KS", "11H"], "'11h' is not a note"),
        (["q"] * 7, "at most 6"),
        (["q " * 999, "h"], "limit of 600"),
    ],
)
def test_bad_cards(refusal, cards, words):
    assert words in refusal("judge", *cards)
