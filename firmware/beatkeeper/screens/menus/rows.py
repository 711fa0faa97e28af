"""A menu's rows: settings and what it calls their values, and the rows that do something."""

from ...hints import Job
from ...setting_table import BY_KEY, TABLE
from ...words import LANGUAGES, tr, tr_n

# Each in its own words, so that a reader can find theirs from any other.
LANGUAGE_NAMES = ("English", "Deutsch", "Français", "Español", "British")
_MOST_LISTED = 5


class Row:
    """Its texts are translated as they are drawn. One that opens nothing has no arrow."""

    def __init__(self, label: str, hint: str, act: Job, value: str = ">") -> None:
        self.label, self.hint, self.act, self.value = label, hint, act, value


TYPE_CHECKING = False
if TYPE_CHECKING:
    Item = Row | str  # a setting's row is its key
else:
    Item = object


def settings_in(menu: str) -> list[Item]:
    return [setting.key for setting in TABLE if menu in setting.menus]


def value_text(key: str, value: int | str | bool) -> str:
    if key == "pace":
        value = value == "ready"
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
