"""A menu's rows: which settings it lists, and what it calls their values."""

from ...hints import Item
from ...setting_table import BY_KEY, TABLE
from ...words import LANGUAGES, tr, tr_n

# Each in its own words, so that a reader can find theirs from any other.
LANGUAGE_NAMES = ("English", "Deutsch", "Français", "Español", "British")
_MOST_LISTED = 5


def settings_in(menu: str) -> list[Item]:
    return [setting.key for setting in TABLE if menu in setting.menus]


def value_text(key: str, value: int | str | bool) -> str:
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    if isinstance(value, int):
        return _with_unit(value, BY_KEY[key].unit)
    if key == "language":
        return LANGUAGE_NAMES[LANGUAGES.index(value)]
    if len(value.split(",")) > _MOST_LISTED:
        return tr("many")
    return tr(value.replace("-", " "))


def _with_unit(number: int, unit: str) -> str:
    if unit == "beats":
        return tr_n("{} beat", "{} beats", number)
    if unit == "bars":
        return tr_n("{} bar", "{} bars", number)
    if unit == "min":
        return tr("{} min", number)
    return tr("{} BPM", number) if unit else str(number)
