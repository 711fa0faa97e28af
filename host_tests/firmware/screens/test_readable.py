"""What a player can read from their seat."""

import re
from itertools import combinations

import pytest

from beatkeeper import words
from beatkeeper.graphics.canvas import MEDIUM, SMALL
from beatkeeper.graphics.notation import BIG_NOTES, HUGE_NOTES, NOTES
from beatkeeper_dev import scenes
from beatkeeper_dev.languages.texts import template
from player import counts_drawn_for, goes_clockwise, lies_as_on_the_display

LID = {1: (1, 0), 2: (2, 0), 3: (3, 1), 4: (2, 2), 5: (1, 2), 6: (0, 1)}

# Those that no scene shows, or not with so large a number.
MESSAGES = {
    **dict.fromkeys(("Pick up {} card", "{0} card to {1}", "{} cards go|to the pot"), 18),
    **dict.fromkeys(("PLAY deals {} in", "UNDO if {} won", "Seat {} won", "{}: too few"), 4),
    **dict.fromkeys(("Too few cards", "Same card again", "Flip one more"), 0),
    **dict.fromkeys(("Flipped again?|Take it back", "UNDO if a tie", "Look first"), 0),
}


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_each_message_fits_in_the_large_font(device, language):
    device(language=language)
    for text, number in MESSAGES.items():
        plural = template().find(text).msgid_plural
        said = words.tr_n(text, plural, number, 4) if plural else words.tr(text, number)
        assert max(map(MEDIUM.width, said.split("|"))) <= 128, said


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_any_seats_counts_lie_as_the_seats_do(players):
    for seats in combinations(range(1, 7), players):
        assert lies_as_on_the_display({seat: [10 * at for at in LID[seat]] for seat in seats})
    assert goes_clockwise(counts_drawn_for(range(1, 7)))


@pytest.mark.parametrize("seats", ["1 2 3 6", "2 4", "1 3 5", "1 2 3 4 5 6"])
def test_counts_are_large_and_apart_beside_a_picture(device, seats):
    player = device(game="war").do(f"press {seats};press play;press play").win(seats[0])
    digits = [glyph for _, y, glyph, _ in player.sim.marks() if 15 < y < 48]
    assert sum(glyph.font is SMALL for glyph in digits) == len(seats.split())


def test_six_counts_of_three_digits_fit(device):
    player = device().start(6).options("Recount").do("hold 2 5s;press play;" * 5 + "hold 2 5s")
    assert min(player.counts) > 99


@pytest.mark.parametrize("scene", ["dealt-level-3", "dealt-ranks", "scores", "drill-scores"])
def test_so_do_the_cards_and_the_scores(scene):
    places = {}
    for x, y, glyph, _ in scenes.rehearsed(scene)[0].marks():
        if glyph.font is SMALL and x % 64 < 3 and y > 15 and re.match("[1-6]", glyph.character):
            places[int(glyph.character)] = (x, y)
    assert goes_clockwise(places)
    assert places[1] == min(places.values())


@pytest.mark.parametrize(
    ("scene", "font"),
    [
        *[(scene, HUGE_NOTES) for scene in ("dealt-single", "dealt-three", "dealt-two", "hear")],
        *[(scene, BIG_NOTES) for scene in ("judge-winner", "longer-large", "tap-it")],
        ("dealt-level-3", NOTES),
    ],
)
def test_notation_is_as_large_as_there_is_room_for(scene, font):
    fonts = {glyph.font for _, _, glyph, _ in scenes.rehearsed(scene)[0].marks()}
    assert fonts & {NOTES, BIG_NOTES, HUGE_NOTES} == {font}
