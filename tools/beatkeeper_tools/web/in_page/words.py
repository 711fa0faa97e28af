"""What is written on the screen, for a screen reader."""

from beatkeeper.words import tr

from ...rhythms.note_names import name_of
from ...sim.reading import NOTATION_FONTS, read_out
from .calls import Call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...sim.reading import Run


def runs_of(calls: list[Call]) -> "list[Run]":
    """Notes on one line make one run, as a triplet may be drawn a note at a time."""
    runs: list[Run] = []
    for call in calls:
        line = (call.font, not call.ink, call.y)
        if call.font in NOTATION_FONTS and runs and runs[-1][:3] == line:
            runs[-1] = line + (runs[-1][3] + call.text,)
        elif call.text:
            runs.append(line + (call.text,))
    return runs


def spoken(calls: list[Call]) -> str:
    """Notes go by their names."""
    names: dict[str, str] = {}  # a crowded screen has a hundred notes, of few kinds

    def named(note: str) -> str:
        if note not in names:
            names[note] = _name_of(note)
        return names[note]

    return " ".join(read_out(runs_of(calls), named).split()).strip("| ")


def _name_of(note: str) -> str:
    words = [tr("triplet")] if "3" in note else []
    words += [tr(name_of(note[0], 0, "r" in note))] + [tr("dot")] * note.count(".")
    return " ".join(words + [tr("tied to")] if "~" in note else words)
