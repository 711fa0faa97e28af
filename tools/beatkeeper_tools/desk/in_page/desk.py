"""What an action is given, and what it gives back. `act` is the one way in from JavaScript."""

import base64
import importlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...common.errors import UserError
from ...common.language import speaking, tr
from ...common.templates import templates_of
from ...report.term import FORMAT, VERSION, Place, Term, games_stored
from . import form

Fields = dict[str, Any]  # a form's values, with `today`, the `spoken` language and any `files`
_TEMPLATES = templates_of(__package__)


@dataclass
class Reply:
    """A `Reply` of types.d.ts."""

    said: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    html: dict[str, str] = field(default_factory=dict)  # by the id of the element that it fills
    fields: dict[str, str] = field(default_factory=dict)  # for the lesson's form
    download: tuple[str, str] | None = None  # its name, and its contents in base 64
    lesson_file: tuple[str, str] | None = None  # its name, and the lesson's code
    for_the_box: dict[str, str] = field(default_factory=dict)  # files, in hex
    prints: bool = False
    stored: dict[str, str] = field(default_factory=dict)  # the items that changed


class Desk:
    """Each item of the browser's storage is JSON, and is parsed again only once it has changed."""

    def __init__(self) -> None:
        self.term, self.lesson, self.reply = Term(), dict(form.FIRST), Reply()
        self._items: dict[str, str] = {}

    def act(self, action: str, fields: str, *items: str) -> str:
        """`action` is as "deck.show". `items` are names and their texts, by turns."""
        self.reply = Reply()
        module, name = action.split(".")
        given = json.loads(fields)
        try:
            with speaking(given.get("spoken", "en")):
                self._take(dict(zip(items[::2], items[1::2], strict=True)))
                getattr(importlib.import_module(f".{module}", __package__), name)(self, given)
        except UserError as error:
            self.reply.problems.append(str(error))
        return json.dumps(vars(self.reply))

    def keep(self, *names: str) -> None:
        for name in (FORMAT, *names):
            self._items[name] = self.reply.stored[name] = json.dumps(self._item(name))

    def export(self) -> bytes:
        names = (FORMAT, "lesson", "classes", "places", "results")
        return json.dumps({name: self._item(name) for name in names}).encode()

    def show(self, element: str, template: str, **values: object) -> None:
        self.reply.html[element] = _TEMPLATES.get_template(template).render(values)

    def print(self, template: str, **values: object) -> None:
        self.show("paper", template, **values)
        self.reply.prints = True

    def say(self, sentence: str) -> None:
        self.reply.said.append(sentence)

    def download(self, name: str, contents: bytes) -> None:
        self.reply.download = name, base64.b64encode(contents).decode()

    def class_in(self, fields: Fields) -> str:
        """The one that was chosen, or else the first; "" if there is none."""
        chosen = fields.get("class")
        return str(chosen if chosen in self.term.classes else min(self.term.classes, default=""))

    def _item(self, name: str) -> object:
        term = self.term
        if name == "results":
            return term.stored_games()
        return {
            FORMAT: VERSION,
            "lesson": self.lesson,
            "classes": term.classes,
            "places": term.places,
        }[name]

    def _take(self, items: dict[str, str]) -> None:
        if json.loads(items.get(FORMAT, "1")) > VERSION:
            raise UserError(
                tr("A newer desk has been used in this browser. Open that one instead.")
            )
        changed = {
            name: json.loads(text) for name, text in items.items() if text != self._items.get(name)
        }
        if "lesson" in changed:
            self.lesson = form.FIRST | changed["lesson"]
        if "classes" in changed:
            self.term.classes = changed["classes"]
        if "places" in changed:
            self.term.places = {key: Place(*place) for key, place in changed["places"].items()}
        if "results" in changed:
            self.term.games = games_stored(changed["results"])
        self._items = items


def files_in(fields: Fields) -> list[Path]:
    """The page has written them to the current folder."""
    return [Path(name) for name in fields["files"]]
