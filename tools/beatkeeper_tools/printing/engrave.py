"""A rhythm as engraved notation on a one-line staff, by Verovio."""

import io
from typing import Any
from xml.etree import ElementTree

import verovio
from svglib.svglib import svg2rlg

from ..rhythms.mei import OPTIONS, to_mei

_SVG = "{http://www.w3.org/2000/svg}"
ElementTree.register_namespace("", _SVG.strip("{}"))


def _is_ink(element: ElementTree.Element) -> bool:
    """An empty group would spoil ReportLab's measure of the drawing."""
    empty = element.tag == f"{_SVG}g" and len(element) == 0
    return not empty and "placeholder" not in element.get("class", "")


class Engraver:
    def __init__(self) -> None:
        verovio.enableLog(verovio.LOG_ERROR)
        self._toolkit = verovio.toolkit()
        self._toolkit.setOptions(OPTIONS)

    def drawing(self, rhythm: str, metre: str = "") -> Any:
        """A ReportLab drawing, at the same scale for every rhythm."""
        self._toolkit.loadData(to_mei(rhythm, metre))
        root = ElementTree.fromstring(self._toolkit.renderToSVG())
        # Verovio hides its placeholders and colours its lines by CSS that svglib does not follow.
        root.remove(root.findall(f"{_SVG}style")[0])
        for element in reversed(list(root.iter())):
            element[:] = filter(_is_ink, element)
            if "stroke-width" in element.attrib:
                element.set("stroke", "black")
        return svg2rlg(io.BytesIO(ElementTree.tostring(root)))
