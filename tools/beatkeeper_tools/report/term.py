"""All that a teacher keeps: the classes, their seating by date, and the collected results.

Nothing is worked out when results come in. They are matched to pupils each time that they are
read, so the order of collecting and seating makes no difference.
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..common.errors import UserError
from ..common.language import tr
from ..common.textfile import read_text
from ..results.rows import COLUMNS
from .findings import Marked
from .seating import MOST_TABLES, Plan, checked_plan, tidy
from .sources import checked, is_date

if TYPE_CHECKING:
    from ..results.rows import Row

FORMAT, VERSION = "beatkeeper-desk", 1
_MOST_KB = 64 * 1024


class Place(NamedTuple):
    """With no class, the results are left out."""

    class_name: str
    table: int
    date: str


class Game(NamedTuple):
    source: str  # the file or the box that it first came from
    rows: "list[Row]"

    @property
    def sitting(self) -> str:
        """Names one table's lesson. Without labels, that can be told only within one source."""
        row = self.rows[0]
        if row["device"]:
            return json.dumps([row["class"], row["table"], row["date"], row["device"]])
        return json.dumps([self.source, row["table"], row["lesson"] or -row["game_number"]])

    @property
    def contents(self) -> tuple[object, ...]:
        return tuple(value for row in self.rows for value in row.values())

    @property
    def progress(self) -> tuple[object, ...]:
        """Of two copies of one game, the later has more."""
        row = self.rows[0]
        answers = sum(row["answers"] for row in self.rows)
        return answers, row["finished"] == "yes", bool(row["false_idea"]), str(self.contents)


@dataclass
class Term:
    classes: dict[str, dict[str, Plan]] = field(default_factory=dict)  # plans, by first date
    games: list[Game] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)  # by sitting, where the teacher said

    def collect(self, games: list[Game]) -> int:
        """Returns how many were new."""
        known, before = {game.contents for game in self.games}, len(self.games)
        for game in games:
            if game.contents not in known:
                known.add(game.contents)
                self.games.append(game)
        return len(self.games) - before

    def sittings(self) -> dict[str, list[Game]]:
        sittings: dict[str, list[Game]] = {}
        for game in self.games:
            sittings.setdefault(game.sitting, []).append(game)
        return sittings

    def place_of(self, sitting: str, game: Game) -> Place | None:
        """None until the teacher has said whose it is."""
        row = game.rows[0]
        place = self.places.get(sitting) or Place(row["class"], table_in(row["table"]), row["date"])
        left_out = sitting in self.places and not place.class_name
        return place if left_out or (place.class_name in self.classes and all(place)) else None

    def sittings_of(self, class_name: str) -> dict[str, tuple[Place, list[Game]]]:
        return {
            sitting: (place, games)
            for sitting, games in self.sittings().items()
            if (place := self.place_of(sitting, games[0])) and place.class_name == class_name
        }

    def unplaced(self) -> dict[str, list[Game]]:
        sittings = self.sittings().items()
        return {name: games for name, games in sittings if not self.place_of(name, games[0])}

    def plan_on(self, class_name: str, date: str) -> Plan:
        """Before the first plan, that one holds."""
        plans = self.classes[class_name]
        return plans[max((since for since in plans if since <= date), default=min(plans))]

    def pupils(self, class_name: str) -> list[str]:
        plan = self.classes[class_name][max(self.classes[class_name])]
        return [name for table in plan for name in table if name]

    def marked(self, class_name: str, since: str = "") -> list[Marked]:
        """In order of date. A game that was collected again, further on, counts once."""
        latest: dict[tuple[Any, ...], Game] = {}
        for place, games in self.sittings_of(class_name).values():
            if place.date >= since:
                for game in games:
                    row = game.rows[0]
                    key = (place.date, place.table, row["device"], row["game_number"], row["game"])
                    other = latest.setdefault(key, game)
                    if other is not game and game.progress > other.progress:
                        latest[key] = game
        marked = []
        for (date, table, *_), game in sorted(latest.items()):
            seats = self.plan_on(class_name, date)[table - 1 : table]
            for row in game.rows:
                name = seats and seats[0][row["seat"] - 1]
                marked.append(
                    Marked(name or tr("Table {0}, seat {1}", table, row["seat"]), date, row)
                )
        return marked

    def merge(self, other: "Term") -> list[str]:
        """Where the two differ, this one stands. Returns the classes in which they did."""
        self.collect(other.games)
        self.places = other.places | self.places
        differing = []
        for name, plans in other.classes.items():
            merged = self.classes[name] = plans | self.classes.get(name, {})
            if any(merged[date] != plan for date, plan in plans.items()):
                differing.append(name)
        return differing

    def stored_games(self) -> dict[str, Any]:
        games = [[game.source, [list(row.values()) for row in game.rows]] for game in self.games]
        return {"columns": COLUMNS, "games": games}


def games_of(source: str, rows: "list[Row]") -> list[Game]:
    """A seat that comes again begins another copy of its game, as in two files that were joined."""
    copies: dict[tuple[object, ...], list[dict[int, Row]]] = {}
    for row in rows:
        key = tuple(row[column] for column in ("device", "class", "table", "game_number", "game"))
        own = copies.setdefault(key, [{}])
        if row["seat"] in own[-1]:
            own.append({})
        own[-1][row["seat"]] = {column: row[column] for column in COLUMNS}
    return [
        Game(source, [seats[seat] for seat in sorted(seats)])
        for own in copies.values()
        for seats in own
    ]


def table_in(name: str) -> int:
    """0 unless the name has one number, which a table can have."""
    numbers = re.findall(r"[0-9]+", name)
    return int(numbers[0]) if len(numbers) == 1 and int(numbers[0]) <= MOST_TABLES else 0


def games_stored(data: dict[str, Any]) -> list[Game]:
    columns = data["columns"]
    return [
        Game(source, [dict(zip(columns, row, strict=True)) for row in rows])
        for source, rows in data["games"]
    ]


def read_export(path: Path) -> tuple[Term, dict[str, str]]:
    """A file that the desk exported: the term, and the fields of the lesson's form."""
    text = read_text(path, _MOST_KB)
    try:
        data = json.loads(text)
        if data[FORMAT] > VERSION:
            raise UserError(tr("{} is from a newer Beatkeeper. Open it with that one.", path))
        term = Term(
            {tidy(name): _plans(plans) for name, plans in data["classes"].items()},
            [_game(game) for game in games_stored(data["results"])],
            {sitting: checked_place(Place(*place)) for sitting, place in data["places"].items()},
        )
        return term, {key: str(value) for key, value in data["lesson"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UserError(
            tr(
                "{} is damaged, or was not exported by the desk. Give the file that Export "
                "everything saved.",
                path,
            )
        ) from None


def checked_place(place: Place) -> Place:
    if place.class_name and not (place.table in range(1, MOST_TABLES + 1) and is_date(place.date)):
        raise UserError(tr("Give the table's number, 1 to {}, and the lesson's date.", MOST_TABLES))
    return place


def _plans(plans: dict[str, Plan]) -> dict[str, Plan]:
    if not plans or not all(map(is_date, plans)):
        raise ValueError("no dates")
    return {date: checked_plan(plan) for date, plan in plans.items()}


def _game(game: Game) -> Game:
    (only,) = games_of(str(game.source), [checked(row) for row in game.rows])
    return only
