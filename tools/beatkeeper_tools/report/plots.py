"""A pupil's lessons as small plots, by Leather. They hold only numbers, and never a name."""

from collections.abc import Sequence
from xml.etree import ElementTree

import leather
from markupsafe import Markup

WIDTH, HEIGHT = 260, 120
_COLOUR = "#1d5fb8"
_MOST_DOTTED = 12  # with more lessons, the line alone is clearer

leather.theme.background_color = "none"
leather.theme.label_color, leather.theme.tick_color = "#555", "#ddd"
leather.theme.tick_font_family, leather.theme.tick_font_size = "inherit", 12


class Plotter:
    """All of its plots have the same axes, so that pupils can be compared."""

    def __init__(self, lessons: int, ticks: Sequence[int]) -> None:
        chart, self._slot = leather.Chart(), _Slot()
        chart.add_x_scale(1, max(2, lessons))
        chart.add_y_scale(ticks[0], ticks[-1])
        chart.add_x_axis(sorted({1, lessons}))
        chart.add_y_axis(ticks)
        chart.add_series(leather.Series([(1, 0)]), self._slot)
        self._before, self._after = _svg(chart.to_svg_group(WIDTH, HEIGHT)).split("<slot />")

    def plot(self, points: list[tuple[int, int]]) -> Markup:
        """An SVG group. Each point is a lesson's number, from 1, and a value."""
        shapes = [leather.Line(_COLOUR)] + [leather.Dots(_COLOUR)] * (len(points) <= _MOST_DOTTED)
        series = leather.Series(points)
        drawn = [_svg(shape.to_svg(*self._slot.layout, series, None)) for shape in shapes]
        return Markup(self._before + "".join(drawn) + self._after)


class _Slot(leather.Line):  # type: ignore[misc]
    """Marks where a pupil's line goes, so that the axes are drawn only once."""

    def to_svg(self, *given: object) -> ElementTree.Element:
        self.layout = given[:4]  # the width, the height and the two scales
        return ElementTree.Element("slot")


def _svg(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, "unicode")
