"""A rhythm on a one-line staff, in the form that Verovio engraves."""

from beatkeeper.rules.bars import METRES
from beatkeeper.rules.grouping import grouped, notes_in
from beatkeeper.rules.values import NOTE_LETTERS

_DURATIONS = dict(zip(NOTE_LETTERS, ("breve", "1", "2", "4", "8", "16", "32"), strict=True))
_SCORE = """<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="5.0"><meiHead/>
<music><body><mdiv><score><scoreDef><staffGrp><staffDef n="1" lines="1"{}/></staffGrp></scoreDef>
<section><measure right="{}"><staff n="1"><layer n="1">{}</layer></staff>{}</measure></section>
</score></mdiv></body></music></mei>"""
_TIE = '<tie startid="#n{}" endid="#n{}" curvedir="below"/>'
OPTIONS = {  # Verovio's
    **dict.fromkeys(("header", "footer", "breaks"), "none"),
    **dict.fromkeys(("adjustPageWidth", "adjustPageHeight"), True),
    "spacingLinear": 0.12,
    "spacingNonLinear": 0.3,  # nearly even, so that width gives no hint of length
    "measureMinWidth": 1,
    "leftMarginNote": 1.6,
    "leftMarginRest": 1.6,
    "rightMarginNote": 0.6,
    "rightMarginRest": 0.6,
    "leftMarginRightBarLine": 2,
}


def to_mei(rhythm: str, metre: str = "", as_a_bar: bool = False) -> str:
    """The metre says where beams go. A bar shows its time signature too, and its bar line."""
    notes = rhythm.split()
    beams, triplets = grouped(notes_in(rhythm), METRES[metre or "4/4"][1])
    parts = []
    for place, note in enumerate(notes):
        part = _element(note, f"n{place}")
        if beams[place] and not beams[place - 1]:
            part = "<beam>" + part
        elif beams[place - 1] and not beams[place]:
            part += "</beam>"
        parts.append(part)
    for first, last in triplets.items():
        bracket = (
            'bracket.place="above" bracket.visible="true"'
            if last > first
            else 'bracket.visible="false"'
        )
        parts[first] = f'<tuplet num="3" numbase="2" num.place="above" {bracket}>{parts[first]}'
        parts[last] += "</tuplet>"
    ties = [_TIE.format(place, place + 1) for place, note in enumerate(notes) if "~" in note]
    signature = ' meter.count="{}" meter.unit="{}"'.format(*metre.split("/")) if as_a_bar else ""
    return _SCORE.format(
        signature, "single" if as_a_bar else "invis", "".join(parts), "".join(ties)
    )


def _element(note: str, name: str) -> str:
    letter = note.lstrip("[")[0]
    length = f'dur="{_DURATIONS[letter]}" dots="{note.count(".")}"'
    if "r" not in note:
        return f'<note xml:id="{name}" {length} loc="0" stem.dir="up"/>'
    return f'<rest {length} loc="0"/>' if letter == "b" else f"<rest {length}/>"  # on the line
