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
        self._scales = leather.Linear(1, max(2, lessons)), leather.Linear(ticks[0], ticks[-1])
        self._axes = leather.Axis(sorted({1, lessons})), leather.Axis(ticks)

    def plot(self, points: list[tuple[int, int]]) -> Markup:
        """An SVG group. Each point is a lesson's number, from 1, and a value."""
        chart = leather.Chart()
        chart.set_x_scale(self._scales[0])
        chart.set_y_scale(self._scales[1])
        chart.set_x_axis(self._axes[0])
        chart.set_y_axis(self._axes[1])
        shape = _DottedLine if len(points) <= _MOST_DOTTED else leather.Line
        chart.add_series(leather.Series(points), shape(_COLOUR))
        return Markup(ElementTree.tostring(chart.to_svg_group(WIDTH, HEIGHT), "unicode"))


class _DottedLine(leather.Line):  # type: ignore[misc]
    """As a second series, the dots would bring a legend."""

    def to_svg(self, *layout: object) -> ElementTree.Element:
        group: ElementTree.Element = super().to_svg(*layout)
        group.append(leather.Dots(_COLOUR).to_svg(*layout))
        return group
