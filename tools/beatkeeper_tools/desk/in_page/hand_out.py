"""The Hand out tab: a lesson for each table, as a link, a file or the files of a box."""

import hashlib
import json
import re
from dataclasses import replace
from urllib.parse import urldefrag

from beatkeeper.practice.drill import DRILLS
from beatkeeper.rules.games import STEP_DECKS
from beatkeeper.saves import storage
from beatkeeper.setting_table import BY_KEY

from ...common import codes
from ...common.errors import UserError, quoted
from ...common.language import tr
from ...decks.reading import Card
from ...install.backup_file import read_backup
from ...install.config_file import DeviceConfig
from ...install.data_files import data_files
from ...record.school_class import SchoolClass
from . import form
from .deck import own_cards
from .desk import Desk, Fields, files_in

_TABLES_WITH_NO_CLASS = 6
_FOR_THE_CLASS_VIEW = ("deck", "step", "syllables", "language")


def show(desk: Desk, fields: Fields) -> None:
    desk.reply.html["tables"] = ""  # so that no link outlasts a lesson that has become faulty
    if "address" in fields:
        desk.lesson["address"] = fields["address"].strip()
    desk.show("tables", "tables.html", **_sheet(desk, fields), on_paper=False)


def print_sheet(desk: Desk, fields: Fields) -> None:
    sheet = _sheet(desk, fields)
    desk.print("tables.html", **sheet, on_paper=True)
    if sheet["is_local"]:
        desk.reply.problems.append(
            tr("The sheet has no codes, as the player's page has no web address.")
        )


def as_file(desk: Desk, fields: Fields) -> None:
    chosen, table = desk.class_in(fields), int(fields["table"])
    name, code = _name_of(chosen), _code_for(desk.lesson, chosen, table, own_cards(desk.lesson))
    desk.reply.lesson_file = "-".join(filter(None, ("lesson", name, f"table-{table}.html"))), code


def for_a_box(desk: Desk, fields: Fields) -> None:
    """The box keeps its pins and its display's settings, which its builder chose."""
    config = _at_table(form.config_of(desk.lesson), desk.class_in(fields), int(fields["table"]))
    box = fields["box"]
    cards = own_cards(desk.lesson)
    if unknown := _unknown_to(box["settings"], config, cards):
        raise UserError(
            tr(
                "This box's Beatkeeper is too old to know {}. Update it first, below. "
                "Nothing was sent.",
                quoted(unknown[0]),
            )
        )
    if storage.CONFIG in box["files"]:
        try:
            old = storage.decode(bytes.fromhex(box["files"][storage.CONFIG]))
        except ValueError:
            raise UserError(
                tr(
                    "This box's config is damaged or too new, so its pins are not known. Give it "
                    "one with beatkeeper flash --config. Nothing was sent."
                )
            ) from None
        config.pins = old["pins"]
        config.settings |= {
            key: old["settings"][key] for key in form.OF_THE_BOX if key in old["settings"]
        }
    # What an earlier lesson or a menu has set must not linger in an unlocked box.
    config.settings = {
        key: BY_KEY[key].default for key in form.KEYS if key in box["settings"]
    } | config.settings
    files = data_files(config, cards)
    desk.reply.for_the_box = {name: raw.hex() for name, raw in reversed(files.items())}
    desk.say(tr("The box now has the lesson for {}. You can unplug it.", config.table))


def open_backup(desk: Desk, fields: Fields) -> None:
    """A browser opens a port only in answer to a click, so restoring takes a second one."""
    path, desk.reply.html["restoring"] = files_in(fields)[0], ""
    read_backup(path)
    desk.show("restoring", "restoring.html", path=path)
    desk.reply.reveals = "restoring"


def _unknown_to(keys: list[str], config: DeviceConfig, cards: list[Card] | None) -> list[str]:
    """A box that has only those settings. It would pass over a value that is too new for it."""
    unknown = [key for key in config.settings if key not in keys]
    if "step" not in keys:  # which came with all of these
        games = [name for name, drill in DRILLS.items() if drill.is_a_game]
        unknown += [str(it) for it in config.settings.values() if it in (*STEP_DECKS, *games)]
        unknown += [card.metre for card in cards or () if card.metre]
    return unknown


def _sheet(desk: Desk, fields: Fields) -> dict[str, object]:
    chosen = desk.class_in(fields)
    address = urldefrag(desk.lesson["address"] or fields["player"]).url
    if not re.fullmatch(r"(https?|file)://\S+", address):
        raise UserError(
            tr("{} is not a web address. It must begin with https://.", quoted(address))
        )
    config, cards = form.config_of(desk.lesson), own_cards(desk.lesson)
    # A sheet is printed ahead, so it has the newest seating, and says from when that holds.
    name, since, plan = "", "", [list[str]()] * _TABLES_WITH_NO_CLASS
    if chosen:
        name, since = chosen.name, max(chosen.seatings)
        plan = [[who and chosen.pupils[who].name for who in it] for it in chosen.seatings[since]]
    tables = [
        (table, f"{address}#{_code_for(desk.lesson, chosen, table, cards)}", seats)
        for table, seats in enumerate(plan, 1)
    ]
    sheet: dict[str, object] = {
        "name": name,
        "since": since,
        "tables": tables,
        "lesson": desk.lesson,
    }
    shown = {key: it for key, it in config.settings.items() if key in _FOR_THE_CLASS_VIEW}
    sheet["class_view"] = (
        f"{address.partition('?')[0]}?class#{_code('', DeviceConfig(shown), cards)}"
    )
    return sheet | {
        "is_local": address.startswith("file:"),
        "is_the_unit": form.is_the_unit(desk.lesson),
    }


def _name_of(chosen: SchoolClass | None) -> str:
    return chosen.name if chosen else ""


def _at_table(config: DeviceConfig, chosen: SchoolClass | None, table: int) -> DeviceConfig:
    """Each has its own pitch, so that pupils can tell their box from the next."""
    pitches = form.choices(BY_KEY["pitch"])
    pitch = int(pitches[(table - 1) % len(pitches)])
    settings, class_id = config.settings | {"pitch": pitch}, chosen.id if chosen else ""
    return replace(config, table=tr("Table {}", table), settings=settings, class_id=class_id)


def _code_for(
    lesson: dict[str, str], chosen: SchoolClass | None, table: int, cards: list[Card] | None
) -> str:
    """The unit's is the same whichever of its lessons is in the form, as the page asks for that."""
    is_the_unit = form.is_the_unit(lesson)
    config = form.config_of(lesson | {"deck": STEP_DECKS[0]} if is_the_unit else lesson)
    return _code(_name_of(chosen), _at_table(config, chosen, table), cards, is_the_unit)


def _code(
    class_name: str, config: DeviceConfig, cards: list[Card] | None, is_the_unit: bool = False
) -> str:
    """The same lesson always has the same stamp, and so the same saved game."""
    deck = [
        {key: it for key, it in vars(card).items() if it or key != "metre"} for card in cards or ()
    ]
    everything = json.dumps([vars(config), deck])
    files = data_files(config, cards, hashlib.sha256(everything.encode()).hexdigest()[:12])
    fields: dict[str, object] = {"class": class_name, "config": files[storage.CONFIG].decode()}
    fields |= {"unit": 1} if is_the_unit else {}
    return codes.packed(codes.LESSON, fields, files.get(storage.DECK, b""))
