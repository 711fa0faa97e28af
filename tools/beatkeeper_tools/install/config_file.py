"""The TOML file that sets up a device: any setting, other pins, a lock and the table's name."""

import json
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from beatkeeper.hardware.pins import HEADER_GPIOS, NO_PIN, OWN_LED, PINS, i2c_bus
from beatkeeper.screens.menus.gate import LONGEST_CODE
from beatkeeper.screens.menus.rows import LANGUAGE_NAMES
from beatkeeper.setting_table import BY_KEY, LONGEST_BAR, Setting, beats_listed
from beatkeeper.words import LANGUAGES

from ..common.errors import UserError, quoted, suggestion
from ..common.language import tr
from ..common.textfile import read_text
from ..rhythms.words import plain

MOST_KB = 32
LONGEST_LINE = 500

_SHORTEST_CODE = 3
_TABLE_BYTES = 60  # of UTF-8, as each game's results hold it
_TEXT_KEYS = {"table": "table", "table_name": "table", "teacher_code": "code", "code": "code"}
_LOCK = Setting("lock", False)
_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_LED_WORDS = dict.fromkeys(("none", "no", "off", "false"), NO_PIN)
_LED_WORDS |= dict.fromkeys(("led", "onboard", "on-board", "builtin", "built-in"), OWN_LED)
_LANGUAGE_WORDS = dict(zip(map(plain, LANGUAGE_NAMES), LANGUAGES, strict=True))
_LANGUAGE_WORDS |= {"german": "de", "french": "fr", "spanish": "es"}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_ASSIGNMENT = re.compile(r"\s*([a-z][a-z0-9_ \t-]*?)\s*=\s*([^#]*?)\s*(#.*)?$")

Value = int | str | bool


@dataclass
class DeviceConfig:
    settings: dict[str, Value] = field(default_factory=dict)
    pins: dict[str, int] = field(default_factory=dict)
    locked: bool = False
    table: str = ""
    teacher_code: str = ""  # seats, in order
    class_id: str = ""  # only the desk gives one


def read_config(path: Path) -> DeviceConfig:
    text = read_text(path, MOST_KB)
    try:
        return config_in(text)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def allowed_values(setting: Setting) -> str:
    if isinstance(setting.default, bool):
        return "true or false"
    choices = [f'"{word}"' for word in setting.words]
    if setting.lists_beats:
        choices.append(f'beats from 1 to {LONGEST_BAR}, such as "1,4"')
    if setting.span:
        choices.append(f"{setting.span[0]} to {setting.span[1]}")
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def config_in(text: str) -> DeviceConfig:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise UserError(f"line {number} is over the limit of {LONGEST_LINE} characters.")
    try:
        table = tomllib.loads("".join(_tidy(line) + "\n" for line in lines))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{error}. Give each setting once, on a line like: tempo = 80") from None
    config = DeviceConfig(pins=_pins(_section(table, "pins")))
    entries = [*_section(table, "settings").items(), *table.items()]
    for key, value in entries:
        name = _key(key)
        if name == "lock":
            config.locked = bool(_value(_LOCK, value))
        elif name in _TEXT_KEYS:
            _take_text(config, name, value)
        elif name in config.settings:
            raise UserError(f"{name} is set twice. Remove one.")
        elif name in BY_KEY:
            config.settings[name] = _value(BY_KEY[name], value)
        elif name.replace("_", "") in PINS:
            raise UserError(f"{name} is a pin. Put it below a line that says [pins].")
        else:
            hint = suggestion(name, [*BY_KEY, "lock", "pins", "table", "teacher_code"])
            raise UserError(f"{quoted(key)} is not a setting.{hint} See docs/settings.md.")
    return config


def _tidy(line: str) -> str:
    """Forgives letter case, curly quotes, spaces in a key and a word without quotes."""
    key, equals, typed = line.partition("=")
    if equals and _key(key.lower()) in _TEXT_KEYS:
        return f"{_key(key.lower())} = {_as_typed(typed.strip())}"
    line = line.lower().translate(_STRAIGHT_QUOTES)
    match = _ASSIGNMENT.match(line)
    if not match:
        return line
    value = match[2]
    if re.fullmatch(r"[a-z][\w ?-]*|0\d+|\d+([ ,]+\d+)+", value):
        value = f'"{value}"'
    return f"{_key(match[1])} = {value}"


def _as_typed(typed: str) -> str:
    """A name keeps its case, and its apostrophes."""
    if curly := re.fullmatch(r"[\u201c\u201e\u2018](.*)[\u201c\u201d\u2019]\s*(#.*)?", typed):
        return json.dumps(curly[1], ensure_ascii=False)
    if typed.startswith(('"', "'")):
        return typed
    return json.dumps(re.sub(r"(^|\s)#(?!\d).*", "", typed), ensure_ascii=False)


def _take_text(config: DeviceConfig, key: str, value: object) -> None:
    text, is_table = " ".join(str(value).split()), _TEXT_KEYS[key] == "table"
    if config.table if is_table else config.teacher_code:
        raise UserError(f"{key} is set twice. Remove one.")
    if is_table:
        if not isinstance(value, str) or re.search(r"[\x00-\x1f\x7f-\x9f]", text):
            raise UserError(f'table cannot be {quoted(value)}. Give a name: table = "Table 3"')
        if len(text.encode()) > _TABLE_BYTES:
            raise UserError(f"table is over the limit of {_TABLE_BYTES} bytes. Shorten the name.")
        config.table = text
        return
    config.teacher_code = re.sub(r"[][\s,-]", "", text)
    if not re.fullmatch(f"[1-6]{{{_SHORTEST_CODE},{LONGEST_CODE}}}", config.teacher_code):
        raise UserError(
            tr(
                "{0} cannot be {1}. Give {2} to {3} seats, each 1 to 6: teacher_code = 2112",
                key,
                quoted(value),
                _SHORTEST_CODE,
                LONGEST_CODE,
            )
        )


def _key(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip())


def _section(table: dict[str, object], name: str) -> dict[str, object]:
    section = table.pop(name, {})
    if not isinstance(section, dict):
        raise UserError(f"{name} is a section. Write [{name}] on a line of its own.")
    return section


def _value(setting: Setting, typed: object) -> Value:
    value = typed
    if setting.lists_beats and re.fullmatch(r"\[?\s*\d+([\s,]+\d+)*\s*\]?", str(typed)):
        beats = re.findall(r"\d+", str(typed))
        if set(beats_listed(beats).split(",")) == set(beats):
            return beats_listed(beats)
    if isinstance(value, str):
        value = _key(value).replace("_", "-").removesuffix("?")
        if isinstance(setting.default, bool):
            value = _SWITCH_WORDS.get(value, value)
        elif setting.key == "language" and value not in LANGUAGES:  # as Deutsch, or de-AT
            value = _LANGUAGE_WORDS.get(plain(value), re.sub(r"-[a-z]{2}$", "", value))
        elif re.fullmatch(r"[0-9]{1,9}", value):
            value = int(value)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if not setting.allows(value) and value in (0, "off", "none", "false"):
        value = next((word for word in setting.words if word in ("off", "none")), value)
    if not (isinstance(value, int | str) and setting.allows(value)):
        raise UserError(f"{setting.key} cannot be {quoted(typed)}. Use {allowed_values(setting)}.")
    return value


def _pins(table: dict[str, object]) -> dict[str, int]:
    moved: dict[str, int] = {}
    for key, typed in table.items():
        name = _key(key).replace("_", "")
        if _key(key) in (*BY_KEY, *_TEXT_KEYS, "lock"):
            raise UserError(f"{_key(key)} is a setting. Move it above the line [pins].")
        if name not in PINS:
            hint = suggestion(name, PINS)
            raise UserError(f"{quoted(key)} is not a pin.{hint} The pins are {', '.join(PINS)}.")
        if name in moved:
            raise UserError(f"pin {name} is set twice. Remove one.")
        moved[name] = _gpio(name, typed)
    _check_wiring(PINS | moved)
    return moved


def _gpio(name: str, typed: object) -> int:
    text = str(typed).strip().lower()
    if name == "led" and text in _LED_WORDS:
        return _LED_WORDS[text]
    match = re.fullmatch(r"(?:gp|gpio)? ?([0-9]{1,2})", text)
    if match and (int(match[1]) in HEADER_GPIOS or (name, int(match[1])) == ("led", OWN_LED)):
        return int(match[1])
    others = f", {OWN_LED} for the Pico's own LED, or none" if name == "led" else ""
    raise UserError(
        f"pin {name} cannot be {quoted(typed)}: the Pico has no such pin on its header. "
        f"Use a GP number, 0 to 22 or 26 to 28{others}."
    )


def _check_wiring(pins: dict[str, int]) -> None:
    users: dict[int, str] = {}
    for name, gpio in pins.items():
        if gpio in users:
            raise UserError(f"GP{gpio} is used by both {users[gpio]} and {name}. Move one.")
        users[gpio] = name
    sda, scl = pins["sda"], pins["scl"]
    if sda % 2:
        raise UserError(f"GP{sda} cannot be sda. Use an even GP number.")
    if scl % 2 == 0 or i2c_bus(scl) != i2c_bus(sda):
        usable = [f"GP{g}" for g in HEADER_GPIOS if g % 2 and i2c_bus(g) == i2c_bus(sda)]
        raise UserError(f"GP{scl} cannot be scl with sda on GP{sda}. Use {', '.join(usable)}.")
