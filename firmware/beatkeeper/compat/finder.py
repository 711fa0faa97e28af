"""Serves the released paths in CPython. Each is the very module that it moved to."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from .paths import forwarder, homes


class Finder:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        found = homes(name)
        if found is None:
            return None
        return ModuleSpec(name, self, is_package=not found)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        found = homes(module.__name__)
        if found:
            names: dict[str, object] = {}
            exec(forwarder(module.__name__), names)
            real = sys.modules[module.__name__] = importlib.import_module(found[0])
            vars(real).update(names)


def serve() -> None:
    sys.meta_path.insert(0, Finder())
