"""What each release offered to programs, and what docs/api.md says is offered now."""

import ast
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .commits import PACKAGES, RELEASES, extract

PAGE = "docs/api.md"


def listed(page: str, heading: str) -> set[str]:
    """The full paths in the table under that heading. Each row has a prefix, and names in it."""
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([\w.]+)` \|(.*)\|$", section, re.MULTILINE)
    return {f"{prefix}.{name}" for prefix, names in rows for name in re.findall(r"`(\w+)`", names)}


def released_names() -> dict[str, set[str]]:
    """By module, for the releases that had no page, and so offered all that had no underscore."""
    names: dict[str, set[str]] = {}
    for release in RELEASES:
        with tempfile.TemporaryDirectory() as scratch:
            extract(release, Path(scratch), *PACKAGES.values(), "docs/*.md")
            if not Path(scratch, PAGE).exists():
                for module, source in _public_modules(Path(scratch)):
                    names.setdefault(module, set()).update(names_in(source))
    return dict(sorted(names.items()))


def names_in(source: str) -> set[str]:
    """Those that a module defines, or hands on as its own."""
    found: set[str] = set()
    for statement in ast.parse(source).body:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                found.add(name)
            case ast.ImportFrom(_, aliases):
                found |= {alias.name for alias in aliases if alias.asname == alias.name}
            case ast.Assign([ast.Name("__all__")], value):
                found |= set(ast.literal_eval(value))
            case ast.AnnAssign(ast.Name(name)):
                found.add(name)
            case ast.Assign(targets):
                nodes = (node for target in targets for node in getattr(target, "elts", [target]))
                found |= {node.id for node in nodes if isinstance(node, ast.Name)}
    return {name for name in found if not name.startswith("_")} - {"TYPE_CHECKING"}


def _public_modules(checkout: Path) -> Iterator[tuple[str, str]]:
    for package, folder in PACKAGES.items():
        for path in (checkout / folder / package).rglob("*.py"):
            module = ".".join(path.relative_to(checkout / folder).with_suffix("").parts)
            if "._" not in (module := module.removesuffix(".__init__")):
                yield module, path.read_text("utf-8")
