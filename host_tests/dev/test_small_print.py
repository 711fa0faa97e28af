"""The tests read an emulated Pico's screen from its pixels alone."""

import pytest

from beatkeeper_dev import scenes
from beatkeeper_dev.emulator.small_print import small_print


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("call-six", "Round 15 | Who won? [SEAT] or [TIE]"),
        ("too-early", "Round 1 | [Too early! Wait]"),
        (
            "menu-rules",
            "3/5 | Face down auto [Short pile] [last card] All at war off Even piles off",
        ),
    ],
)
def test_it_reads_the_small_font_and_nothing_else(scene, words):
    assert small_print(scenes.rehearsed(scene)[0].panel.frame()).startswith(words)
