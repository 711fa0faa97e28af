"""What the menus call a setting's values."""

from ...setting_table import BY_KEY

_MOST_LISTED = 5


def value_text(key: str, value: int | str | bool) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int):
        unit = BY_KEY[key].unit
        return f"{value} {unit.rstrip('s') if value == 1 else unit}".strip()
    if len(value.split(",")) > _MOST_LISTED:
        return "many"
    return value.replace("-", " ")
