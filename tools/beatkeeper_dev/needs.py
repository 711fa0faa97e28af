"""Writes the firmware's `needs.py`, which tells its loader what each module imports."""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name

from beatkeeper_tools.install.firmware import PACKAGE

PATH = PACKAGE / "needs.py"
_PLAYERS = ("hardware.pio_player", "hardware.plain_player")  # a board has one, and keeps it
_ALWAYS_LOADED = ("loop.supervisor", "hardware.pico", "archive", "alarm", *_PLAYERS)
_HEADING = '''\
"""The modules that come and go, each with those that it needs first. `make words` writes this."""
'''


def source() -> str:
    """A module that is needed by way of another is left out, which keeps the table small."""
    modules = {
        ".".join(path.relative_to(PACKAGE).with_suffix("").parts)
        for path in [PATH, *PACKAGE.rglob("[a-z]*.py")]
    }
    staying = {name for root in _ALWAYS_LOADED for name in (root, *_all_needs(root))}
    lines = []
    for module in sorted(modules - staying):
        needs = set() if module == PATH.stem else set(_imports(module)) - staying
        needs -= {name for other in needs for name in _all_needs(other)}
        lines.append(f'    b"{module}": b"{" ".join(sorted(needs))}",\n')
    return f"{_HEADING}\nNEEDS = {{\n{''.join(lines)}}}  # fmt: skip\n"


@cache
def _all_needs(module: str) -> frozenset[str]:
    return frozenset(name for each in _imports(module) for name in (each, *_all_needs(each)))


def _imports(module: str) -> Iterator[str]:
    """Those of ours at the top of its file, which are all that run."""
    path = PACKAGE.joinpath(*module.split(".")).with_suffix(".py")
    folder = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for statement in ast.parse(path.read_text("utf-8")).body:
        if isinstance(statement, ast.ImportFrom) and statement.level:
            base = resolve_name("." * statement.level + (statement.module or ""), folder)
            for name in (base, *(f"{base}.{alias.name}" for alias in statement.names)):
                if PACKAGE.parent.joinpath(*name.split(".")).with_suffix(".py").exists():
                    yield name.partition(".")[2]


if __name__ == "__main__":
    PATH.write_text(source(), "utf-8")
