"""Imports run one way between folders, those for type checkers too, and private stays private."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

from beatkeeper_dev import needs

ROOT = Path(__file__).parents[1]

# A folder may import from itself and from those before it. "." is the modules at the top.
FOLDERS = {
    "beatkeeper": "rules . hardware play graphics practice saves state screens loop",
    "beatkeeper.screens": ". play menus tools practice",
    "beatkeeper_tools": (
        "common rhythms decks results install sim record box report printing web desk commands "
        "cli ."
    ),
}
ON_THE_PICO_ONLY = {
    *(f"beatkeeper.hardware.{name}" for name in ("pico", "pio_player", "pio_start", "supply")),
    *("beatkeeper.archive", "beatkeeper.alarm"),
}
PORTABLE = {"binascii", "collections", "io", "json"}


def sources(folder):
    paths = sorted((ROOT / folder).glob("*/**/*.py"))
    names = (".".join(path.relative_to(ROOT / folder).with_suffix("").parts) for path in paths)
    return {name: path.read_text("utf-8") for name, path in zip(names, paths, strict=True)}


FIRMWARE = sources("firmware")
SOURCES = FIRMWARE | sources("tools")
TREES = {module: ast.parse(source) for module, source in SOURCES.items()}


def imports_in(module, nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                found = {f"{base}.{alias.name}", f"{base}.{alias.name}.__init__"} & SOURCES.keys()
                yield f"{base}.{alias.name}" if found else base


IMPORTS = {module: set(imports_in(module, ast.walk(tree))) for module, tree in TREES.items()}


def folder_of(module, package):
    folder = module.removeprefix(f"{package}.").partition(".")[0]
    return folder if f"{package}.{folder}.__init__" in SOURCES else "."


@pytest.mark.parametrize("package", FOLDERS)
def test_each_folder_imports_only_from_those_before_it(package):
    order = FOLDERS[package].split()
    inside = [module for module in SOURCES if module.startswith(f"{package}.")]
    assert {folder_of(module, package) for module in inside} == set(order)
    for module in set(inside):
        allowed = order[: order.index(folder_of(module, package)) + 1]
        for name in IMPORTS[module]:
            if name.startswith(f"{package}."):
                assert folder_of(name, package) in allowed, f"{module} imports {name}"


def test_only_the_picos_own_modules_touch_the_platform_and_the_rules_touch_nothing():
    for module in FIRMWARE.keys() - ON_THE_PICO_ONLY:
        running = [n for n in TREES[module].body if not ast.unparse(n).startswith("if TYPE_CHECK")]
        names = imports_in(module, (node for statement in running for node in ast.walk(statement)))
        outside = {name for name in names if name.split(".")[0] != "beatkeeper"}
        allowed = {"sys"} if module == "beatkeeper.loader" else PORTABLE
        assert outside <= (set() if ".rules." in module else allowed), module


def test_the_wheel_needs_nothing_from_the_development_tools():
    for module, names in IMPORTS.items():
        if not module.startswith("beatkeeper_dev"):
            assert not any(name.startswith("beatkeeper_dev") for name in names), module


def test_there_is_no_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= IMPORTS.keys()


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name != "_replace"  # a tuple's


def test_no_module_has_an_underscore_and_nothing_reaches_for_anothers():
    for module, tree in TREES.items():
        assert not any(map(is_private, module.split("."))), module
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and is_private(node.attr):
                assert ast.unparse(node.value) in ("self", "super()"), f"{module}:{node.lineno}"
            elif isinstance(node, ast.ImportFrom):
                assert not any(is_private(n.name) for n in node.names), f"{module}:{node.lineno}"


def test_only_the_loader_loads_code_once_a_module_has_been_imported():
    for module in FIRMWARE.keys() - {"beatkeeper.loader"}:
        assert "__import__" not in SOURCES[module], module
        for node in ast.walk(TREES[module]):
            if isinstance(node, ast.FunctionDef):
                assert not list(imports_in(module, ast.walk(node))), f"{module}:{node.lineno}"


def test_the_loaders_table_is_up_to_date():
    assert needs.PATH.read_text("utf-8") == needs.source(), "run `make words`"
