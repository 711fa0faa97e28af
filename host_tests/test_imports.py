"""Imports run one way, those for type checkers too."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]

# A module may import from its own layer and from those before it.
LAYERS = [
    "rules",
    "board ticks pins sounds settings _modes _costs _archive _alarm",
    "_play game dealt_game table_setup",
    "storage _saves saved_game config",
    "drivers graphics grid beeper buttons _idle",
    "device",
    "screens",
    "saver display _chores app error_screen supervisor",
]
LAYER_OF = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
ON_THE_PICO_ONLY = {"beatkeeper.drivers.pico", "beatkeeper._archive", "beatkeeper._alarm"}
PORTABLE = {"binascii", "collections", "io", "json"}


def modules(folder):
    paths = sorted((ROOT / folder).glob("*/**/*.py"))
    return {".".join(path.relative_to(ROOT / folder).with_suffix("").parts): path for path in paths}


FIRMWARE, TOOLS = modules("firmware"), modules("tools")


def imports_of(module, running=False):
    """With `running`, an import for type checkers does not count."""
    tree = ast.parse((FIRMWARE | TOOLS)[module].read_text(encoding="utf-8"))
    if running:
        tree.body = [n for n in tree.body if not ast.unparse(n).startswith("if TYPE_CHECKING")]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                submodule = f"{base}.{alias.name}"
                yield submodule if submodule in FIRMWARE | TOOLS else base


def test_the_firmwares_layers():
    for module in FIRMWARE.keys() - {"beatkeeper.__init__"}:
        layer = LAYER_OF[module.split(".")[1]]
        for name in filter(FIRMWARE.__contains__, imports_of(module)):
            assert LAYER_OF[name.split(".")[1]] <= layer, f"{module} imports {name}"


def test_only_the_picos_own_modules_touch_the_platform_and_the_rules_touch_nothing():
    for module in FIRMWARE.keys() - ON_THE_PICO_ONLY:
        outside = {n for n in imports_of(module, running=True) if n.split(".")[0] != "beatkeeper"}
        allowed = {"gc", "sys"} if module == "beatkeeper._modes" else PORTABLE
        assert outside <= (set() if ".rules." in module else allowed), module


def test_no_screen_knows_the_flow():
    importers = {name for name in FIRMWARE if "beatkeeper.screens._navigation" in imports_of(name)}
    assert importers == {"beatkeeper.app", "beatkeeper._chores", "beatkeeper.screens.flow"}


def test_the_wheel_needs_nothing_from_the_development_tools():
    for module in TOOLS:
        if module.startswith("beatkeeper_tools"):
            assert not any(name.startswith("beatkeeper_dev") for name in imports_of(module))


def test_there_is_no_cycle():
    graph = {module: set(imports_of(module)) for module in FIRMWARE | TOOLS}
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()
