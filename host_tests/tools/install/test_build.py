"""The build compiles each module once, and what it folds away changes no behaviour."""

import mpy_cross
import pytest

from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.install import bytecode
from beatkeeper_tools.install.folding import folded, keywords_in, with_stock_parameters
from beatkeeper_tools.install.numbering import shared_names, with_numbered_names


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """Those of the compiler, with a cache that starts empty."""
    runs, run = [], mpy_cross.run
    monkeypatch.setattr(bytecode, "cache", lambda: tmp_path)
    monkeypatch.setattr(mpy_cross, "run", lambda *a, **k: runs.append(a) or run(*a, **k))
    return runs


def test_a_module_is_compiled_again_only_if_its_text_name_or_options_change(runs):
    builds = [("x = 1", "a.py"), ("x = 2", "a.py"), ("x = 1", "b.py"), ("x = 1", "a.py", "-O3")]
    first = [bytecode.bytecode(*build) for build in builds]
    assert [bytecode.bytecode(*build) for build in builds] == first
    assert len(runs) == len(builds)


@pytest.mark.parametrize(
    "damage", [lambda raw: b"", lambda raw: raw[:-9], lambda raw: raw[:15] + b"\0" + raw[16:]]
)
def test_a_damaged_cache_never_reaches_a_board(runs, tmp_path, damage):
    whole = bytecode.bytecode("x = 1", "a.py")
    [kept] = tmp_path.rglob("*.gz")
    kept.write_bytes(damage(kept.read_bytes()))
    assert bytecode.bytecode("x = 1", "a.py") == whole
    assert len(runs) == 2


def test_a_cache_that_cannot_be_written_is_done_without(runs, tmp_path):
    (tmp_path / "bytecode").write_text("a file, where the folder would be")
    assert bytecode.bytecode("x = 1", "a.py").startswith(b"M")


def test_source_that_does_not_compile_is_named(runs):
    with pytest.raises(UserError, match=r"cannot compile a\.py.*SyntaxError"):
        bytecode.bytecode("x = = 1", "a.py")


SOURCE = """
from . import phases
from ..hardware.ticks import MINUTE_MS
from .match import UNDO_DEPTH, Clock
ONE, TWO = range(2)
def f(clock: Clock):
    return "é", MINUTE_MS // 2, phases.PAUSED, f"{UNDO_DEPTH}", TWO
"""


def test_folding_gives_the_same_values_with_fewer_names():
    plain, small = ({"__package__": "beatkeeper.play", "const": int} for _ in range(2))
    exec(SOURCE, plain)
    exec("from __future__ import annotations" + folded(SOURCE, "beatkeeper.play"), small)
    assert small["f"](None) == plain["f"](None)
    assert plain.keys() - small.keys() == {"phases", "MINUTE_MS", "Clock"}


PARAMETERS = """
width = 10
class Box:
    def area(self, width, height=width, scale=1, unit="cm"):
        width += sum([width for _ in range(2)]) + (lambda width: width)(1)
        return width * height * scale, f"{unit}", self.__class__.__name__
answer = Box().area(3, scale=2), width
"""


def test_a_parameter_loses_its_name_only_where_no_caller_uses_it():
    plain, small = {}, {}
    exec(PARAMETERS, plain)
    exec(with_stock_parameters(PARAMETERS, keywords_in(PARAMETERS)), small)
    assert small["answer"] == plain["answer"] == ((200, "cm", "Box"), 10)
    names = small["Box"].area.__code__.co_varnames
    assert {"width", "height", "scale", "unit"} & set(names) == {"scale", "unit"}


BASE = """
_STEP = [1]
class Base:
    def __init__(self):
        self._count, self._shared = _STEP[0], 2
    def count(self):
        return self._count
"""
LEAF = """
_MORE = [10]
class Leaf(Base):
    def _grow(self):
        self._own, self._other = _MORE[0], 100
    def total(self):
        self._grow()
        return f"{self._own + self._other + self._shared + self.count()}"
"""


def test_private_variables_are_numbered_unless_two_modules_could_then_clash():
    shared, base = shared_names((BASE, LEAF)), {}
    exec(with_numbered_names(BASE, shared), base)
    leaf = {"Base": base["Base"]}
    exec(with_numbered_names(LEAF, shared), leaf)
    made = leaf["Leaf"]()
    assert (made.total(), hasattr(made, "_grow")) == ("113", True)
    assert (set(vars(made)), "_0" in base) == ({"_count", "_shared", "_1", "_2"}, True)
