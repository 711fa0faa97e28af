from fractions import Fraction
from itertools import product

import pytest

from beatkeeper.rules.decks import faces_for, rhythm_deck
from beatkeeper.rules.games import Rules
from beatkeeper.rules.values import beats_text, best_of, card_value

BEATS = dict(zip("bwhqest", (8, 4, 2, 1, *map(Fraction, ("1/2", "1/4", "1/8"))), strict=True))
DOTS = {"": 1, ".": Fraction(3, 2), "..": Fraction(7, 4)}


def test_every_note_is_worth_an_exact_number_of_ticks():
    for letter, dots, rest, triplet in product(BEATS, DOTS, ("", "r"), ("", "3")):
        beats = BEATS[letter] * DOTS[dots] * (Fraction(2, 3) if triplet else 1)
        assert card_value(letter + dots + rest + triplet) == 96 * beats


def test_aces_are_high_and_suits_do_not_count():
    assert best_of({1: "KS", 2: "AH", 3: "10C", 4: "A"}) == [2, 4]


@pytest.mark.parametrize(("card", "text"), [("h", "2"), ("e.", "3/4"), ("q e3", "1 1/3")])
def test_beats_as_a_child_writes_them(card, text):
    assert beats_text(card_value(card)) == text


def test_the_decks():
    assert len(set(faces_for(Rules("war"), []))) == 52
    ours = rhythm_deck()
    assert len(ours) == Rules("time-war").deck_size == 50
    assert all(any(mark in card for card in ours) for mark in (".", "..", "r", "3", " "))
