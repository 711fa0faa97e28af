"""Keeps in memory only the code that is in use."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..hardware.board import Board

_PACKAGE = "beatkeeper."


class Loader:
    """One mode is loaded at a time: setup, the deal, the menus or a kind of play.

    What was loaded at power-on stays, and the rest of `sys.modules` belongs to the mode, unless
    a module's `RESIDENT` says otherwise. Unloading is always safe, as an object that is in use
    keeps its own code alive. So a game's modules stay, or the next would load a second copy.
    """

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._core = _resident(_loaded(), True)
        self.current = ""
        self._visitors: set[str] = set()
        # Kept apart from `sys.modules`, so that a desktop that unloads nothing runs the same way.
        self._asked_for: dict[str, Any] = {}
        self._visited: list[str] = []

    def enter(self, name: str, first_half: str = "") -> "Any":
        """The module of that name, after unloading any other mode and any visitor.

        Loading leaves as much garbage as code, so a large mode names a module to load first.
        """
        if name != self.current:
            if self.current or self._asked_for:  # not at power-on, which has no time for it
                self.leave()
            self.current = name
            if first_half:
                self.load(first_half)
        self._end_visits()
        return self.load(name)

    def load(self, name: str) -> "Any":
        """The module of that name, which stays as long as the mode does."""
        if name not in self._asked_for:
            if _PACKAGE + name not in sys.modules:
                if self.current:  # not at power-on, when there is little garbage and no time
                    gc.collect()  # or the code would land among it, and break up the heap
                self._board.import_module(_PACKAGE + name)
            self._asked_for[name] = sys.modules[_PACKAGE + name]
        return self._asked_for[name]

    def visit(self, name: str) -> "Any":
        """The module of that name, which stays until the mode is entered again."""
        if not self.has(name):
            before = _loaded()
            self.load(name)
            self._visited.append(name)
            self._visitors |= _loaded() - before
        return self._asked_for[name]

    def has(self, name: str) -> bool:
        return name in self._asked_for

    def leave(self) -> None:
        self._visited.clear()
        while self._asked_for:  # these go first, as listing the rest takes memory
            name, module = self._asked_for.popitem()
            name = _PACKAGE + name
            if not (name in self._core or getattr(module, "RESIDENT", False)):
                self._board.unload(name)
        loaded = _loaded()
        self._core |= _resident(loaded, False)
        self.current, self._visitors = "", loaded - self._core
        self._end_visits()

    def _end_visits(self) -> None:
        while self._visited:
            del self._asked_for[self._visited.pop()]
        while self._visitors:
            self._board.unload(self._visitors.pop())


def _resident(names: set[str], usually: bool) -> set[str]:
    return {name for name in names if getattr(sys.modules[name], "RESIDENT", usually)}


def _loaded() -> set[str]:
    return {name for name in sys.modules if name.startswith(_PACKAGE)}
