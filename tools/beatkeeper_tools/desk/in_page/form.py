"""The lesson's form, from the firmware's table of settings. All of its values are text."""

import json

from beatkeeper.rules.games import step_of
from beatkeeper.setting_table import BY_KEY, TABLE, Setting
from beatkeeper.words import phrase

from ...common.language import tr
from ...install.config_file import DeviceConfig, Value, config_in
from . import unit

MAIN = [BY_KEY[key] for key in ("game", "tempo", "time_limit", "heats", "volume")]
PARTS = [setting for setting in TABLE if "lesson" in setting.menus]
OF_THE_BOX = ("display", "flip", "loud_voice")  # a lesson leaves these as they are
_ELSEWHERE = ("deck", "language", "pitch", *OF_THE_BOX)  # each table has its own pitch
OTHERS = [
    setting
    for setting in TABLE
    if setting not in MAIN + PARTS
    and setting.key not in _ELSEWHERE
    and not setting.key.startswith("metronome")
]
_SETTINGS = [*MAIN, *PARTS, *OTHERS, BY_KEY["deck"]]
KEYS = [setting.key for setting in _SETTINGS]

BROWSERS = "auto"  # for the language, until one is chosen

# The ready lessons: a name, what its cards have, and a tempo. Harder cards take longer to read.
LESSONS = {
    "first": (phrase("First steps"), phrase("single notes and rests"), 60),
    "level-1": (phrase("Level 1"), phrase("plain notes"), 72),
    "level-2": (phrase("Level 2"), phrase("eighths and rests"), 72),
    "level-3": (phrase("Level 3"), phrase("dots and sixteenths"), 66),
    "level-4": (phrase("Level 4"), phrase("triplets and ties"), 60),
}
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


def title_of(deck: str) -> str:
    if deck in unit.LESSONS:
        return f"{tr('Step {}', step_of(deck))}: {tr(unit.LESSONS[deck].title)}"
    name, cards, _ = LESSONS[deck]
    return f"{tr(name)}: {tr(cards)}"


def is_the_unit(fields: dict[str, str]) -> bool:
    """Another deck or step makes it a lesson of the teacher's own."""
    return fields["unit"] == "on" and fields["deck"] in unit.LESSONS and fields["step"] == "deck"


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
    language = ["language"] if fields["language"] != BROWSERS else []
    keys = dict.fromkeys([*changed, "deck", "lock", *code, *language])
    return config_in("\n".join(f"{key} = {json.dumps(fields[key])}" for key in keys))


READY = {
    deck: fields_of(DeviceConfig(_IN_A_CLASS | {"deck": deck, "tempo": tempo}, locked=True))
    | {"unit": "off"}
    for deck, (_, _, tempo) in LESSONS.items()
} | {
    deck: fields_of(DeviceConfig(unit.SETTINGS | {"deck": deck}, locked=True)) | {"unit": "on"}
    for deck in unit.LESSONS
}
FIRST = READY["level-1"] | {"teacher_code": "", "language": BROWSERS}
FIRST |= {"cards": "", "deck_title": "", "address": ""}
