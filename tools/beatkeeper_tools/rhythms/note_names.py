"""Rhythms in words. The web page runs this too, so it keeps to MicroPython's subset."""

from beatkeeper.rules.values import NOTE_LETTERS

AMERICAN = ("double whole", "whole", "half", "quarter", "eighth", "sixteenth", "thirty-second")


def in_words(rhythm: str) -> str:
    """Which `parse_rhythm` reads back as the same card."""
    return " + ".join([_note_in_words(note) for note in rhythm.split()]).replace("~ +", " tied to")


def _note_in_words(note: str) -> str:
    def marked(mark: str, words: str) -> str:
        return words if mark in note else ""

    return (
        marked("[", "[")
        + ("", "dotted ", "double-dotted ")[note.count(".")]
        + marked("3", "triplet ")
        + AMERICAN[NOTE_LETTERS.index(note.lstrip("[")[0])]
        + marked("r", " rest")
        + marked("]", "]")
        + marked("~", "~")
    )
