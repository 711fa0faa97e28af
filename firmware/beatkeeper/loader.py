"""Loads and unloads code, as all of it together would not fit in a Pico's memory.

An import inside an import takes much of the stack, which the buttons' interrupts share. So each
module is imported after all that it needs, in the order that `needs` gives. The modules that the
loop itself imports are not listed there, and always stay.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

PACKAGE = "beatkeeper."


class Loader:
    """Its names are those within the package, such as "saves.writer"."""

    def __init__(self, collect_garbage: "Callable[[], None]") -> None:
        self._collect_garbage = collect_garbage
        self._loaded: dict[str, Any] = {}

    def __getitem__(self, name: str) -> "Any":
        """A module that is loaded already."""
        return self._loaded[name]

    def has(self, names: list[str]) -> bool:
        return all(name in self._loaded for name in names)

    def load(self, name: str) -> "Any":
        """Beside what is loaded already, until the next `switch_to`."""
        if name not in self._loaded:
            self._load_in_turn(_in_order([name], self._import("needs").TABLE, []))
        return self._loaded[name]

    def switch_to(self, names: list[str]) -> None:
        """Unloads all but these modules and what they need, and loads any that are missing."""
        table = self._import("needs").TABLE
        wanted = _in_order(names, table, [])
        for name in self._imported():
            if name not in wanted and (name in self._loaded or _heading(name) in table):
                self._loaded.pop(name, None)
                self._unload(name)
        self._collect_garbage()  # or the new code would be scattered among the old
        self._load_in_turn(wanted)

    def _load_in_turn(self, names: list[str]) -> None:
        for name in names:
            if name not in self._loaded:
                self._loaded[name] = self._import(name)

    def _import(self, name: str) -> "Any":
        return imported(name)

    def _imported(self) -> list[str]:
        return [name[len(PACKAGE) :] for name in sys.modules if name.startswith(PACKAGE)]

    def _unload(self, name: str) -> None:
        """It is emptied too, so that a stale pointer to one of its parts cannot keep the rest."""
        name = PACKAGE + name
        folder, _, last = name.rpartition(".")
        delattr(sys.modules[folder], last)
        sys.modules.pop(name).__dict__.clear()


def imported(name: str) -> "Any":
    """For code that is used at once and not kept, such as a migration."""
    name = PACKAGE + name
    __import__(name)
    return sys.modules[name]


def _heading(name: str) -> bytes:
    return b"\n" + name.encode() + b":"


def _in_order(names: list[str], table: bytes, order: list[str]) -> list[str]:
    """Adds each name to `order`, after those that it needs."""
    for name in names:
        if name not in order:
            heading = _heading(name)
            at = table.find(heading)
            if at >= 0:
                line = table[at + len(heading) : table.find(b"\n", at + 1)]
                _in_order(line.decode().split(), table, order)
            order.append(name)
    return order
