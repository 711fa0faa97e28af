"""Loads and unloads code, as all of it together would not fit in a Pico's memory.

An import inside an import takes much of the stack, which the buttons' interrupts share. So each
module is imported after all that it needs, by the table in `needs`. The modules that the loop
itself imports are not in that table, and always stay.

Names are those within the package, such as "saves.writer". Lists of them are kept as bytes,
because MicroPython searches all its names for each new string.
"""

import sys

from .hints import Any, Callable

PACKAGE = "beatkeeper."
# An import leaves about 3 KB of garbage. Code or a screen that landed among too much of that would
# be spread over the whole heap, and leave no large gap.
_IMPORTS_PER_COLLECTION = 8


class Loader:
    def __init__(self, collect_garbage: "Callable[[], None]") -> None:
        self.collect_garbage = collect_garbage
        self._asked_for: dict[str, Any] = {}
        self._staying = set(sys.modules)
        self._starting = True  # until the first switch, `needs` stays loaded to save time
        self._imports = 0  # since the last collection

    def __getitem__(self, name: str) -> Any:
        """A module that was asked for by the last `switch_to`, or since."""
        return self._asked_for[name]

    def has(self, names: list[str]) -> bool:
        return all(name in self._asked_for for name in names)

    def load(self, name: str) -> Any:
        """Beside what is loaded already."""
        if name not in self._asked_for:
            self._load_in_turn(_in_order([name.encode()], self._table(), []), [name])
            if not self._starting:
                self._unload("needs")
        return self._asked_for[name]

    def call(self, name: str, function: str, *arguments: object) -> Any:
        """In a module that is wanted too seldom to keep. What it needs must be loaded."""
        answer = getattr(self._import(name), function)(*arguments)
        self._unload(name)
        self._collect()  # or the next screen would land among its remains, and split the gap
        return answer

    def switch_to(self, names: list[str]) -> None:
        """Unloads all but these modules and what they need, and loads any that are missing."""
        order = _in_order([name.encode() for name in names], self._table(), [])
        self._unload_all_but(order)
        self._collect()
        self._load_in_turn(order, names)
        order.clear()  # it takes 2 KB, at the moment when the heap is fullest
        if not self._starting:  # the first screen is waiting, and little has been imported for it
            self._collect()
        self._starting = False

    def _table(self) -> dict[bytes, bytes]:
        table: dict[bytes, bytes] = self._import("needs").NEEDS
        return table

    def _unload_all_but(self, wanted: list[bytes]) -> None:
        """One that is too new for the table goes too, if it was asked for."""
        table, asked_for = self._table(), [name.encode() for name in self._asked_for]
        self._asked_for.clear()
        for name in self._imported():
            if name not in wanted and (name in asked_for or name in table):
                self._unload(name.decode())

    def _load_in_turn(self, order: list[bytes], names: list[str]) -> None:
        present = self._imported()
        for name in order:
            if name not in present:
                if self._imports == _IMPORTS_PER_COLLECTION:
                    self._collect()
                self._import(name.decode())
                self._imports += 1
        for each in names:
            self._asked_for[each] = self._import(each)

    def _collect(self) -> None:
        self.collect_garbage()
        self._imports = 0

    def _import(self, name: str) -> Any:
        return imported(name)

    def _imported(self) -> list[bytes]:
        staying, skipped = self._staying, len(PACKAGE)
        return [
            name.encode()[skipped:]
            for name in sys.modules
            if name not in staying and name.startswith(PACKAGE)
        ]

    def _unload(self, name: str) -> None:
        """It is emptied too, so that a stale pointer to one of its parts cannot keep the rest."""
        name = PACKAGE + name
        folder, _, last = name.rpartition(".")
        delattr(sys.modules[folder], last)
        sys.modules.pop(name).__dict__.clear()


def imported(name: str) -> Any:
    """For code that is used at once and not kept, such as a migration."""
    name = PACKAGE + name
    __import__(name)
    return sys.modules[name]


def _in_order(names: list[bytes], table: dict[bytes, bytes], order: list[bytes]) -> list[bytes]:
    """Adds each name to `order`, after those that it needs."""
    for name in names:
        if name not in order:
            _in_order(table.get(name, b"").split(), table, order)
            order.append(name)
    return order
