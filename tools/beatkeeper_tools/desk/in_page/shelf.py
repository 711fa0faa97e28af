"""The record as the items of the browser's storage. Each is JSON, and is written when it changes.

The items have the same names as an export's fields, but for these.

  `class/ID`    one class
  `results/N`   the results whose source gives that N, so that one hand-in rewrites little
  `backup-due`  whether results have come in, or been mended, since the last export
"""

import json
import secrets
from binascii import crc32
from dataclasses import dataclass, field
from typing import Any

from ...common.errors import UserError
from ...common.language import tr
from ...record import first_desk, stored
from ...record.result import Result
from ...record.stored import FORMAT, MOST_MB, VERSION, as_json
from ...record.term import Term
from . import form

_BUNDLES = 256
_CODE_LENGTH = 4

Changes = dict[str, str | None]  # the text of each item, or None to remove it


@dataclass
class Contents:
    term: Term = field(default_factory=Term)
    lesson: dict[str, str] = field(default_factory=dict)
    is_backup_due: bool = False

    def copy(self) -> "Contents":
        return Contents(self.term.copy(), dict(self.lesson), self.is_backup_due)


class Shelf:
    def __init__(self, items: dict[str, str], today: str) -> None:
        """`opened` is what the desk starts from, which may be more than is stored."""
        data = {name: json.loads(text) for name, text in items.items()}
        self._sizes = {name: len(text) for name, text in items.items()}
        self._version, self._held = data.get(FORMAT, 0), Contents()
        if self._version > VERSION:
            raise UserError(
                tr("A newer desk has been used in this browser. Open that one instead.")
            )
        if self._version == 1:
            term, lesson = first_desk.term_of(data, today), first_desk.lesson_of(data)
        else:
            self._held = _contents_of(data)
            term, lesson = self._held.term.copy(), self._held.lesson
        lesson = form.FIRST | (lesson or {"teacher_code": _random_code()})
        self.opened = Contents(term, lesson, self._held.is_backup_due)

    def store(self, now: Contents) -> Changes:
        changes = self._changes(now)
        sizes = self._sizes | {name: len(text or "") for name, text in changes.items()}
        if sum(sizes.values()) > max((MOST_MB - 1) << 20, sum(self._sizes.values())):
            raise UserError(tr("The desk is full. Export everything, and remove an old class."))
        self._sizes, self._held, self._version = sizes, now.copy(), VERSION
        return changes

    def _changes(self, now: Contents) -> Changes:
        old, new = self._held.term, now.term
        changes: Changes = {}
        if self._version != VERSION:
            changes = dict.fromkeys(("classes", "places", "results")) | {FORMAT: as_json(VERSION)}
        for name, before, after in (
            ("lesson", self._held.lesson, now.lesson),
            ("backup-due", self._held.is_backup_due, now.is_backup_due),
            ("erased", old.erased, new.erased),
            ("same", old.same, new.same),
        ):
            if before != after:
                changes[name] = as_json(after)
        for each in old.classes.keys() | new.classes.keys():
            if (kept := new.classes.get(each)) is not old.classes.get(each):
                changes[f"class/{each}"] = kept and as_json(stored.class_data(kept))
        changed = [it for it in new.results.values() if it is not old.results.get(it.id)]
        changed += [old.results[each] for each in old.results.keys() - new.results.keys()]
        bundles: dict[int, list[Result]] = {_bundle_of(result): [] for result in changed}
        for result in new.results.values() if bundles else ():
            bundles.get(_bundle_of(result), []).append(result)
        for number, results in bundles.items():
            changes[f"results/{number}"] = (
                as_json(stored.results_data(results)) if results else None
            )
        return changes


def _contents_of(data: dict[str, Any]) -> Contents:
    term = Term(erased=data.get("erased", {}), same=data.get("same", {}))
    for name, item in data.items():
        if name.startswith("class/"):
            term.classes[item["id"]] = stored.class_of(item)
        elif name.startswith("results/"):
            term.put(stored.results_in(item))
    return Contents(term, data.get("lesson", {}), data.get("backup-due", False))


def _bundle_of(result: Result) -> int:
    return crc32(result.source.encode()) % _BUNDLES


def _random_code() -> str:
    """Four different seats, so never 1111, and not in order."""
    while True:
        seats = secrets.SystemRandom().sample("123456", _CODE_LENGTH)
        if seats not in (sorted(seats), sorted(seats, reverse=True)):
            return "".join(seats)
