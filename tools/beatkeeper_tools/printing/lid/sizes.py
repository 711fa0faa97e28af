"""Sizes as a builder copies them from a shop's page. All become millimetres."""

import re

from ...common.errors import UserError, quoted

_BOX_MM, _HOLE_MM = (40, 600), (5, 100)
_MM_IN = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4, "\u2033": 25.4}
_LENGTH = re.compile(
    r"(?:(?P<whole>\d+[.,]?\d*|\.\d+)|(?:(?P<units>\d+)[ -])?(?P<top>\d+)/(?P<bottom>[1-9]\d*))"
    rf" ?(?P<unit>{'|'.join(_MM_IN)})?",
    re.ASCII,
)
_LONGEST_TEXT = 60


def box(text: str) -> tuple[float, float]:
    """The longer side first. Of three sizes, the smallest is the box's depth."""
    lengths = _lengths(text)
    if len(lengths) not in (2, 3):
        raise UserError(f"--box {quoted(text)} is not two sizes. Write it as 200x150, or 8x6in.")
    width, height = sorted(lengths, reverse=True)[:2]
    _check("--box", text, [width, height], _BOX_MM)
    return width, height


def hole(flag: str, text: str) -> float:
    lengths = _lengths(text)
    if len(lengths) != 1:
        raise UserError(f"{flag} {quoted(text)} is not a size. Write it as 24, or 1-1/8in.")
    _check(flag, text, lengths, _HOLE_MM)
    return lengths[0]


def written(*lengths: float) -> str:
    return " x ".join(f"{round(length, 1):g}" for length in lengths) + " mm"


def _lengths(text: str) -> list[float]:
    """A number with no unit has the last one's. Empty, if any part cannot be read."""
    if len(text) > _LONGEST_TEXT:
        return []
    lengths, unit = [], "mm"
    for part in reversed(re.split(r"x|\u00d7|\*|by", text.lower())):
        if not (found := _LENGTH.fullmatch(" ".join(part.split()))):
            return []
        unit = found["unit"] or unit
        if found["whole"]:
            number = float(found["whole"].replace(",", "."))
        else:
            number = int(found["units"] or 0) + int(found["top"]) / int(found["bottom"])
        lengths.append(number * _MM_IN[unit])
    return lengths


def _check(flag: str, text: str, lengths: list[float], limits: tuple[int, int]) -> None:
    if not all(limits[0] <= length <= limits[1] for length in lengths):
        raise UserError(
            f"{flag} {quoted(text)} is {written(*lengths)}, and must be {limits[0]} to "
            f"{limits[1]} mm. If you meant cm or in, write that after it."
        )
