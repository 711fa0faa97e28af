"""Rhythms in words. The web page runs this too, so it keeps to MicroPython's subset."""

from beatkeeper.rules.values import NOTE_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

AMERICAN = ("double whole", "whole", "half", "quarter", "eighth", "sixteenth", "thirty-second")
DOTTED = ("", "dotted ", "double-dotted ")


def name_of(letter: str, dots: int, is_rest: bool) -> str:
    """Each is translated whole, as a dot's word may have to agree with its note's."""
    return DOTTED[dots] + AMERICAN[NOTE_LETTERS.index(letter)] + (" rest" if is_rest else "")


def in_words(rhythm: str, tr: "Callable[..., str]" = str.format) -> str:
    parts: list[str] = []
    tied = False
    for note in rhythm.split():
        dots = note.count(".")
        name = tr(name_of(note.lstrip("[")[0], dots, "r" in note))
        if "3" in note:  # English alone puts its dots before that word
            name = tr("triplet {}", name).replace(
                "triplet " + DOTTED[dots], DOTTED[dots] + "triplet "
            )
        name = ("[" if "[" in note else "") + name + ("]" if "]" in note else "")
        parts.append(tr("{0} tied to {1}", parts.pop(), name) if tied else name)
        tied = "~" in note
    return " + ".join(parts)
