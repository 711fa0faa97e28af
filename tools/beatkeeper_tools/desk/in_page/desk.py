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
from ...record.review import Reviews
from ...record.school_class import SchoolClass
from ...record.term import Term
from .shelf import Changes, Contents, Shelf

Fields = dict[str, Any]  # a form's values, with `today`, the `spoken` language and any `files`
_TEMPLATES = templates_of(__package__)


@dataclass
class Reply:
    """A `Reply` of types.d.ts."""

    said: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    html: dict[str, str] = field(default_factory=dict)  # by the id of the element that it fills
    classes: list[str] = field(default_factory=list)
    chosen: str = ""  # the class that every step is about
    is_a_report: bool = False  # of that class, and so worth showing when the desk is next opened
    reveals: str = ""  # the id of an element to scroll to
    fields: dict[str, str] = field(default_factory=dict)  # for the lesson's form
    download: tuple[str, str] | None = None  # its name, and its contents in base 64
    backup: tuple[str, str] | None = None  # the same, for the file that is kept up to date
    lesson_file: tuple[str, str] | None = None  # its name, and the lesson's code
    for_the_box: dict[str, str] = field(default_factory=dict)  # files, in hex
    prints: bool = False
    is_collected: bool = False  # the last table of a lesson has just come in
    stored: Changes = field(default_factory=dict)


class Desk:
    """What an action changes is stored. One that is refused leaves the term as it was."""

    def __init__(self) -> None:
        self.reply, self.contents = Reply(), Contents()
        self.parts_seen: dict[tuple[object, ...], set[int]] = {}  # of each day's codes, by device
        self._items: dict[str, str] | None = {}  # the browser's, until they have been read
        self._shelf: Shelf
        self._reviews: Reviews | None = None

    def act(self, action: str, fields: str, *items: str) -> str:
        """`action` is as "deck.show". `items` are names and their texts, by turns.

        They are given only the first time, and when another tab has changed any.
        """
        self.reply, given = Reply(), json.loads(fields)
        if items:
            self._items = dict(zip(items[::2], items[1::2], strict=True))
        try:
            self.reply.chosen = given.get("chosen", "")
            with speaking(given.get("spoken", "en")):
                self._open(given["today"])
                self._run(action, given)
        except UserError as error:
            self.reply.problems.append(str(error))
        self.reply.classes = [school_class.name for school_class in self.term.by_name()]
        self.class_in({})
        return json.dumps(vars(self.reply))

    @property
    def term(self) -> Term:
        return self.contents.term

    @property
    def lesson(self) -> dict[str, str]:
        return self.contents.lesson

    def reviews(self) -> Reviews:
        self._reviews = Reviews(self.term, self._reviews)
        return self._reviews

    def show(self, element: str, template: str, **values: object) -> None:
        names = [school_class.name for school_class in self.term.by_name()]
        self.reply.html[element] = _TEMPLATES.get_template(template).render(values, classes=names)

    def print(self, template: str, **values: object) -> None:
        self.show("paper", template, **values)
        self.reply.prints = True

    def say(self, sentence: str) -> None:
        self.reply.said.append(sentence)

    def download(self, name: str, contents: bytes) -> None:
        self.reply.download = name, base64.b64encode(contents).decode()

    def class_in(self, fields: Fields) -> SchoolClass | None:
        """The one that a form names, or that is chosen, or else the first. It is then chosen."""
        named = self.term.class_named(fields.get("class") or self.reply.chosen)
        chosen = named or next(iter(self.term.by_name()), None)
        self.reply.chosen = chosen.name if chosen else ""
        return chosen

    def class_named(self, fields: Fields) -> SchoolClass:
        if chosen := self.term.class_named(fields["class"]):
            return chosen
        raise changed_elsewhere()

    def _open(self, today: str) -> None:
        if self._items is not None:
            self._shelf = Shelf(self._items, today)
            self.contents, self._items = self._shelf.opened, None
            self.reply.fields = {"teacher_code": self.lesson["teacher_code"]}

    def _run(self, action: str, fields: Fields) -> None:
        module, name = action.split(".")
        before = self.term.copy()
        try:
            getattr(importlib.import_module(f".{module}", __package__), name)(self, fields)
            self.reply.stored = self._shelf.store(self.contents)
        except Exception:
            self.contents.term, self.reply.said, self.reply.for_the_box = before, [], {}
            self.reply.stored = self._shelf.store(self.contents)  # what was typed into the form
            raise


def changed_elsewhere() -> UserError:
    return UserError(tr("That has been changed in another tab. Reload this one."))


def files_in(fields: Fields) -> list[Path]:
    """The page has written them to the current folder."""
    return [Path(name) for name in fields["files"]]
