"""Spares a board the names that only a reader or a type checker needs.

The source cannot say `const` itself, as CPython has no such thing. docs/performance.md has what
this saves.
"""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from types import ModuleType

from beatkeeper.words import key_of

_Texts = dict[ast.expr | ast.arg, str]
# Every MicroPython has these at fixed places, so they take no heap, and no search on import.
_STOCK_NAMES = ("isalpha", "isdigit", "islower", "isspace", "isupper", "lstrip", "rstrip", "rsplit")


@cache
def folded(source: str, package: str) -> str:
    """Other lines stay as they are: `ast.unparse` adds brackets that make MicroPython allocate."""
    source = _with_numbers_filled_in(source, package)
    lines, tree = source.splitlines(), ast.parse(source)
    used = {node.id for node in _running(tree) if isinstance(node, ast.Name)}
    for statement in reversed(tree.body):
        if (replacement := _fold(statement, used, package)) is not None:
            lines[statement.lineno - 1 : statement.end_lineno] = replacement
    return "\n".join(lines)


@cache
def with_keys(source: str, table: bytes) -> str:
    """Each text that is only ever translated gives way to its key, if `table` has that."""
    keys: _Texts = {}

    def replace(nodes: list[ast.expr], text: str) -> None:
        if b"\n%06x" % key_of(text) in table:
            keys.update({it: str(key_of(text)) for it in nodes if it.end_lineno == it.lineno})

    for node in _running(ast.parse(source), skipping=ast.JoinedStr):
        match node:
            case ast.Call(ast.Name("tr" | "tr_n" as name), [ast.Constant(str(text)), *_]):
                replace(node.args[: 1 + (name == "tr_n")], text)
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(text))]) if "{" not in text:
                replace([node], text)
            case ast.keyword("label" | "hint", ast.Constant(str(text))):  # of a setting
                replace([node.value], text)
    return _replaced(source, keys)


@cache
def keywords_in(source: str) -> frozenset[str]:
    nodes = ast.walk(ast.parse(source))
    return frozenset(node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg)


@cache
def with_stock_parameters(source: str, keywords: frozenset[str]) -> str:
    """Bytecode keeps each parameter's name. Unless a caller may use it, a built-in one will do."""
    tree, names = ast.parse(source), _Texts()
    classes = [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]
    for function in tree.body + [statement for each in classes for statement in each.body]:
        if isinstance(function, ast.FunctionDef):
            names |= _stock_parameters(function, keywords | {"self"})
    return _replaced(source, names)


def _stock_parameters(function: ast.FunctionDef, kept: frozenset[str]) -> _Texts:
    body = [node for statement in function.body for node in _running(statement)]
    for node in body:
        if isinstance(node, ast.JoinedStr):  # which misplaces what is inside it
            kept |= {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    free = [each.arg for each in function.args.args if each.arg not in kept]
    stock = dict(zip(free, _STOCK_NAMES, strict=False))
    named: _Texts = {node: node.id for node in body if isinstance(node, ast.Name)}
    named |= {node: node.arg for node in function.args.args + body if isinstance(node, ast.arg)}
    return {node: stock[name] for node, name in named.items() if name in stock}


def _replaced(source: str, texts: _Texts) -> str:
    """Each of those nodes lies on one line. A parameter keeps its annotation."""
    lines = source.encode().splitlines()
    for node in sorted(texts, key=lambda node: -node.col_offset):
        line, start = lines[node.lineno - 1], node.col_offset
        end = start + len(node.arg) if isinstance(node, ast.arg) else node.end_col_offset
        lines[node.lineno - 1] = line[:start] + texts[node].encode() + line[end:]
    return b"\n".join(lines).decode()


def _fold(statement: ast.stmt, used: set[str], package: str) -> list[str] | None:
    match statement:
        case ast.Assign([ast.Name(name)]) if name.startswith("__"):  # `const` would hide it
            return None
        case ast.Assign([ast.Name("TYPE_CHECKING")]):
            return []
        case ast.If(ast.Name("TYPE_CHECKING"), _, otherwise):
            return [ast.unparse(each) for each in otherwise]
        case ast.ImportFrom(module, names, level) if level:
            names = [name for name in names if (name.asname or name.name) in used]
            whole = resolve_name("." * level + (module or ""), package)  # a name it has anyway
            return [ast.unparse(ast.ImportFrom(whole, names, 0))] if names else []
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return _constants(targets, values)
        case ast.Assign([ast.Tuple(targets)], ast.Call(ast.Name("range"), [ast.Constant()])):
            return _constants(targets, [ast.Constant(place) for place in range(len(targets))])
        case ast.Assign([target], value):
            return _constants([target], [value])
    return None


def _constants(names: list[ast.expr], values: list[ast.expr]) -> list[str] | None:
    if not all(isinstance(name, ast.Name) for name in names) or not all(map(_is_fixed, values)):
        return None
    pairs = zip(map(ast.unparse, names), map(ast.unparse, values), strict=True)
    return [f"{name} = const({value})" for name, value in pairs]


def _is_fixed(value: ast.expr) -> bool:
    if isinstance(value, ast.Tuple):
        return all(map(_is_fixed, value.elts))
    return _is_number(value) or (
        isinstance(value, ast.Constant) and type(value.value) in (str, bytes)
    )


def _is_number(value: ast.expr) -> bool:
    if isinstance(value, ast.BinOp):
        return _is_number(value.left) and _is_number(value.right)
    return isinstance(value, ast.Constant) and type(value.value) is int


def _with_numbers_filled_in(source: str, package: str) -> str:
    """The whole numbers that it takes from our other modules, by name or as `module.NAME`."""
    tree = ast.parse(source)
    numbers = dict(_imported_numbers(tree, package))
    found: _Texts = {
        node: f"({numbers[ast.unparse(node)]})"
        for node in _running(tree, skipping=ast.JoinedStr)  # which misplaces what is inside it
        if isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node) in numbers
    }
    return _replaced(source, found)


def _imported_numbers(tree: ast.Module, package: str) -> Iterator[tuple[str, int]]:
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom) and statement.level:
            path = resolve_name("." * statement.level + (statement.module or ""), package)
            for name in statement.names:
                try:
                    value = getattr(__import__(path, fromlist=[name.name]), name.name)
                except ImportError:  # it runs only on a Pico, so its numbers stay names
                    continue
                members = {name.name: value}
                if isinstance(value, ModuleType):
                    members = {f"{name.name}.{key}": each for key, each in vars(value).items()}
                yield from ((key, each) for key, each in members.items() if type(each) is int)


def _running(node: ast.AST, skipping: type[ast.AST] | tuple[()] = ()) -> Iterator[ast.AST]:
    """Every node but those of annotations, which MicroPython passes over."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            annotates = field in ("annotation", "returns")
            if isinstance(child, ast.AST) and not annotates and not isinstance(child, skipping):
                yield from _running(child, skipping)
