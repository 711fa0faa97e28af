"""The lesson's form, from the firmware's table of settings. All of its values are text."""

import json

from beatkeeper.rules.levels import LEVELS
from beatkeeper.setting_table import BY_KEY, TABLE, Setting

from ...install.config_file import DeviceConfig, Value, config_in

MAIN = [BY_KEY[key] for key in ("game", "tempo", "time_limit", "heats", "volume")]
PARTS = [setting for setting in TABLE if "lesson" in setting.menus]
OF_THE_BOX = ("display", "flip", "loud_voice")  # a lesson leaves these as they are
_ELSEWHERE = ("deck", "pitch", *OF_THE_BOX)  # the deck has its tab, and each table its pitch
OTHERS = [
    setting
    for setting in TABLE
    if setting not in MAIN + PARTS
    and setting.key not in _ELSEWHERE
    and not setting.key.startswith("metronome")
]
_SETTINGS = [*MAIN, *PARTS, *OTHERS, BY_KEY["deck"]]
KEYS = [setting.key for setting in _SETTINGS]

LEVEL_NAMES = {
    1: "plain notes",
    2: "eighths and rests",
    3: "dots and sixteenths",
    4: "triplets and ties",
}
_TEMPOS = {1: 72, 2: 72, 3: 66, 4: 60}  # harder cards take longer to read
_IN_A_CLASS: dict[str, Value] = {
    "time_limit": 12,
    "heats": 3,
    "equal_piles": True,
    "volume": 2,
    "ticking": False,
    "part_1": "cards",
    "part_2": "which-is-longer",
    "part_3": "tap-it",
    "part_4": "keep-the-beat",
    "part_5": "off",
}


def text_of(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def choices(setting: Setting) -> list[str]:
    if isinstance(setting.default, bool):
        return ["on", "off"]
    numbers = range(setting.span[0], setting.span[1] + 1) if setting.span else ()
    return [*setting.words, *map(str, numbers)]


def fields_of(config: DeviceConfig) -> dict[str, str]:
    values = {each.key: config.settings.get(each.key, each.default) for each in _SETTINGS}
    return {key: text_of(value) for key, value in (values | {"lock": config.locked}).items()}


def config_of(fields: dict[str, str]) -> DeviceConfig:
    """By way of the reader of config files. A default is left out, to keep a link short."""
    changed = [each.key for each in _SETTINGS if fields[each.key] != text_of(each.default)]
    code = ["teacher_code"] if fields["teacher_code"].strip() else []
    keys = dict.fromkeys([*changed, "deck", "lock", *code])
    return config_in("\n".join(f"{key} = {json.dumps(fields[key])}" for key in keys))


READY = {
    str(level): fields_of(
        DeviceConfig(_IN_A_CLASS | {"deck": f"level-{level}", "tempo": _TEMPOS[level]}, locked=True)
    )
    for level in LEVELS
}
FIRST = READY["1"] | {"teacher_code": "2112", "cards": "", "deck_title": "", "address": ""}
