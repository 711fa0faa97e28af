"""A rhythm as engraved notation on a one-line staff, by Verovio."""

import io
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import verovio
from svglib.svglib import svg2rlg

from beatkeeper.rules.values import NOTE_LETTERS, TICKS_PER_BEAT, note_ticks

_DURATIONS = dict(zip(NOTE_LETTERS, ("breve", "1", "2", "4", "8", "16", "32"), strict=True))
_SCORE = """<mei xmlns="http://www.music-encoding.org/ns/mei" meiversion="5.0"><meiHead/>
<music><body><mdiv><score><scoreDef><staffGrp><staffDef n="1" lines="1"/></staffGrp></scoreDef>
<section><measure right="invis"><staff n="1"><layer n="1">{}</layer></staff></measure></section>
</score></mdiv></body></music></mei>"""
_OPTIONS = {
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
_SVG = "{http://www.w3.org/2000/svg}"
ElementTree.register_namespace("", _SVG.strip("{}"))


def to_mei(rhythm: str) -> str:
    parts: list[str] = []
    start = 0
    for triplets, run in groupby(rhythm.split(), key=lambda note: "3" in note):
        notes = list(run)
        if triplets:
            parts += map(_triplet, _triplet_groups(notes))
        else:
            parts.append(_beamed(notes, start))
        start += sum(map(note_ticks, notes))
    return _SCORE.format("".join(parts))


def _triplet(notes: list[str]) -> str:
    bracket = 'bracket.place="above"' if notes[1:] else 'bracket.visible="false"'
    return (
        f'<tuplet num="3" numbase="2" num.place="above" {bracket}>{_beamed(notes, None)}</tuplet>'
    )


def _triplet_groups(notes: list[str]) -> list[list[str]]:
    """A group is complete when it lasts as long as plain notes could."""
    groups: list[list[str]] = [[]]
    for note in notes:
        if groups[-1][1:] and sum(map(note_ticks, groups[-1])) % 3 == 0:
            groups.append([])
        groups[-1].append(note)
    return groups


def _beamed(notes: list[str], start: int | None) -> str:
    """Flagged notes share a beam within a beat; with no `start`, throughout."""
    keyed = []
    for place, note in enumerate(notes):
        flagged = note[0] in "est" and "r" not in note
        beat = (
            0 if start is None else (start + sum(map(note_ticks, notes[:place]))) // TICKS_PER_BEAT
        )
        keyed.append((beat if flagged else -1 - place, _element(note)))
    groups = ([element for _, element in group] for _, group in groupby(keyed, lambda k: k[0]))
    return "".join(f"<beam>{''.join(group)}</beam>" if group[1:] else group[0] for group in groups)


def _element(note: str) -> str:
    length = f'dur="{_DURATIONS[note[0]]}" dots="{note.count(".")}"'
    if "r" not in note:
        return f'<note {length} loc="0" stem.dir="up"/>'
    return f'<rest {length} loc="0"/>' if note[0] == "b" else f"<rest {length}/>"  # on the line


def _is_ink(element: ElementTree.Element) -> bool:
    """An empty group would spoil ReportLab's measure of the drawing."""
    empty = element.tag == f"{_SVG}g" and len(element) == 0
    return not empty and "placeholder" not in element.get("class", "")


class Engraver:
    def __init__(self) -> None:
        verovio.enableLog(verovio.LOG_ERROR)
        self._toolkit = verovio.toolkit()
        self._toolkit.setOptions(_OPTIONS)

    def drawing(self, rhythm: str) -> Any:
        """A ReportLab drawing, at the same scale for every rhythm."""
        self._toolkit.loadData(to_mei(rhythm))
        root = ElementTree.fromstring(self._toolkit.renderToSVG())
        # Verovio hides its placeholders and colours its lines by CSS that svglib does not follow.
        root.remove(root.findall(f"{_SVG}style")[0])
        for element in reversed(list(root.iter())):
            element[:] = filter(_is_ink, element)
            if "stroke-width" in element.attrib:
                element.set("stroke", "black")
        return svg2rlg(io.BytesIO(ElementTree.tostring(root)))
