"""Numbers each module's private variables, so that all the modules can share those few names.

Functions and classes keep theirs, for tracebacks.
"""

import ast
import re
from collections import Counter
from functools import cache

_PRIVATE = re.compile(r"\b_[A-Za-z]\w*")


@cache
def shared_names(sources: tuple[str, ...], callers: tuple[str, ...] = ()) -> frozenset[str]:
    """Those that must stay: any that two modules use, and all in a module that another extends.

    The `callers` use those modules, but are not numbered themselves.
    """
    classes = [_classes_in(source) for source in sources]
    uses = Counter(name for text in sources + callers for name in set(_PRIVATE.findall(text)))
    shared = {name for name, modules in uses.items() if modules > 1}
    extended = set[str]().union(*(bases - own for own, bases in classes))
    for source, (own, _) in zip(sources, classes, strict=True):
        if own & extended:  # one object may then have the attributes of both modules
            shared |= set(re.findall(r"(?<=\.)_\w+", source))
    return frozenset(shared)


@cache
def with_numbered_names(source: str, shared: frozenset[str]) -> str:
    """`source` has been folded, so a constant has no name to save."""
    named = re.findall(r"\b(?:def|class) (\w+)", source) + re.findall(r"(\w+) = const\(", source)
    own = sorted(set(_PRIVATE.findall(source)) - shared - set(named))
    numbers = {name: f"_{number}" for number, name in enumerate(own)}
    return _PRIVATE.sub(lambda name: numbers.get(name[0], name[0]), source)


def _classes_in(source: str) -> tuple[set[str], set[str]]:
    """Its own, and their bases."""
    classes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base).rpartition(".")[2] for each in classes for base in each.bases}
    return {each.name for each in classes}, bases
