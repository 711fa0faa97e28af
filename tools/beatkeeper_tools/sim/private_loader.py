"""Gives each simulated board on CPython its own copy of the modules that come and go.

So a board can really unload one, while other boards and the host's own code go on using theirs.
Code that is run after it was unloaded finds its module empty, and fails as it would on a Pico.
"""

import builtins
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec, resolve_name
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from beatkeeper.loader import PACKAGE, Loader
from beatkeeper.needs import NEEDS

LISTED = {PACKAGE + name.decode() for name in NEEDS}
# These two would take most of the time. A tuple's type holds nothing of its module.
_COLLECTIONS, _resolved = SimpleNamespace(namedtuple=cache(namedtuple)), cache(resolve_name)


class PrivateLoader(Loader):
    def __init__(self, collect_garbage: Callable[[], None]) -> None:
        super().__init__(collect_garbage)
        self._own: dict[str, ModuleType] = {}
        self._builtins = vars(builtins) | {"__import__": self._for_a_statement}

    def _import(self, name: str) -> ModuleType:
        whole = PACKAGE + name
        if whole not in self._own:
            module = ModuleType(whole)
            vars(module).update(__package__=whole.rpartition(".")[0], __builtins__=self._builtins)
            exec(_code_of(whole), vars(module))
            self._own[whole] = module
        return self._own[whole]

    def _imported(self) -> list[bytes]:
        return [name.removeprefix(PACKAGE).encode() for name in self._own]

    def _unload(self, name: str) -> None:
        vars(self._own.pop(PACKAGE + name)).clear()

    def _for_a_statement(
        self, name: str, names: dict[str, Any], _: object, wanted: tuple[str, ...], level: int
    ) -> object:
        """Stands in for `__import__`. The firmware imports its own modules with `from .`."""
        if name == "collections":
            return _COLLECTIONS
        if not level:
            return __import__(name, fromlist=wanted or ())
        whole = _resolved("." * level + name, names["__package__"])
        if whole in LISTED:
            return self._import(whole.removeprefix(PACKAGE))
        found: dict[str, object] = {}
        for each in wanted:
            if f"{whole}.{each}" in LISTED:
                found[each] = self._import(f"{whole}.{each}".removeprefix(PACKAGE))
            elif (whole, each) == (PACKAGE + "loader", "imported"):
                found[each] = self._import
            else:
                found[each] = getattr(__import__(whole, fromlist=[each]), each)
        return SimpleNamespace(**found)


@cache
def _code_of(module: str) -> CodeType:
    code: CodeType = find_spec(module).loader.get_code(module)  # type: ignore[union-attr]
    return code
