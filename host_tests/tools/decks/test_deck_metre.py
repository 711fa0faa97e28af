"""A deck that states its metre, and one whose cards are all as long as each other."""

import pytest

from beatkeeper_tools.decks.deck_file import read_deck

JIG = ["[e e e] [e e e]", "q. q.", "q e q.", "q.", "[e. s e]", "h."]
COUNTED = "".join(f"{card},{beats}\n" for card, beats in zip(JIG, "222112", strict=True))
PLAIN = "".join(f"{card}\n" for card in JIG)


@pytest.mark.parametrize(
    "text",
    [
        f"Rhythm,Beats\n{COUNTED}",
        f"Metre: 6/8\nRhythm,Beats\n{COUNTED}",
        f"Time signature,6/8\nRhythm,Beats\n{COUNTED.replace(',2', ',6').replace(',1', ',3')}",
        f"TAKTART 6 / 8\n{PLAIN}",
        f"Rhythm\n{PLAIN}Mesure : 6/8",
        "Rhythm,Compás\n" + PLAIN.replace("\n", ",6/8\n"),
    ],
)
def test_six_eight_is_stated_or_follows_from_the_beats(command, file, text):
    path = file(text, "deck.csv")
    status, output, errors = command("deck", "--deck", path)
    assert (status, errors, "Left out" in output) == (0, "", False)
    assert "The deck is in 6/8." in output
    assert [(card.notes, card.metre, card.beats) for card in read_deck(path)] == [
        (card, "6/8", beats) for card, beats in zip(JIG, "222112", strict=True)
    ]


def test_one_wrong_count_does_not_make_it_six_eight(command, file):
    output, errors = command("deck", "--deck", file("Rhythm,Copies,Beats\nq,5,1\nh.,5,2"))[1:]
    assert ("6/8" in output, "lasts 3 beats" in errors) == (False, True)


@pytest.mark.parametrize("stated", ["Metre: 5/4", "Metre: 3/4\nMetre: 4/4", "Metre,08-Jun"])
def test_any_other_metre_is_named_and_the_deck_still_opens(command, file, stated):
    status, output, errors = command("deck", "--deck", file(f"{stated}\nRhythm,Copies\nq,5\nh,5"))
    assert (status, "10 cards" in output) == (0, True)
    assert "is not used, as a deck has just one of 2/4, 3/4, 4/4, 6/8" in errors


def test_flashcards_are_no_use_for_time_war_and_are_offered_for_the_drills(command, file):
    status, _, errors = command("deck", "--deck", file("ta ta ti-ti ta,3\nh h,3", "deck.csv"))
    assert status == 0
    assert "every round of Time War would be a war. Use it under Practice" in errors
