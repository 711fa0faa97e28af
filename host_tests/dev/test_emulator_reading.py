"""The tests read an emulated Pico's screen from its pixels alone."""

import re

import pytest

from beatkeeper_dev import scenes
from beatkeeper_dev.emulator.reading import words_on


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("call-six", r"Round 15 \|.* Who won\?$"),
        ("too-early", r"14:58 Round 1 \| \[Too early! Wait\]$"),
        (
            "menu-rules",
            r"^House rules 3/5 Too few cards for a war \| Face down auto \[Short pile\]",
        ),
    ],
)
def test_it_reads_the_words_in_both_fonts(scene, words):
    assert re.search(words, words_on(scenes.rehearsed(scene)[0].panel.frame()))
